"""Support vector machines with a radial kernel: fitted by scikit-learn, then kept and run as plain arrays."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from notesight.vision.geometry import Array

FAR = 20  # the kernel is as good as 0 from here, and smaller numbers are slow


@dataclass(frozen=True)
class Machines:
    """Several machines that share their support vectors."""

    vectors: Array  # already scaled by the root of gamma
    weights: Array  # by vector and machine
    biases: Array
    gamma: Array

    @classmethod
    def fit(cls, samples: Array, members: Array, cost: float, gamma: float) -> "Machines":
        """One machine for each column of `members`, which says of each sample whether it belongs."""
        from sklearn.metrics.pairwise import rbf_kernel
        from sklearn.svm import SVC

        kernel = rbf_kernel(samples.astype(np.float64), gamma=gamma)
        weights, biases = np.zeros(members.shape, np.float32), []
        for column, belongs in enumerate(members.T):
            machine = SVC(C=cost, kernel="precomputed", class_weight="balanced").fit(kernel, belongs)
            weights[machine.support_, column] = machine.dual_coef_[0]
            biases.append(machine.intercept_[0])
        used = weights.any(1)
        return cls((samples[used] * gamma**0.5).astype(np.float16), weights[used], np.array(biases), np.array(gamma))

    @cached_property
    def _ready(self) -> tuple[Array, Array]:
        vectors = self.vectors.astype(np.float32)
        return vectors, np.square(vectors).sum(1)

    def _apart(self, samples: Array) -> Array:
        vectors, squares = self._ready
        scaled = (samples * np.sqrt(self.gamma)).astype(np.float32)
        return np.square(scaled).sum(-1, keepdims=True) + squares - 2 * scaled @ vectors.T

    def __call__(self, samples: Array) -> Array:
        """Each sample's signed distance from each machine's boundary: positive where it belongs."""
        return np.exp(-np.minimum(self._apart(samples), FAR)) @ self.weights + self.biases

    def leanings(self, sample: Array) -> Array:
        """The distances without the biases, scaled so that they do not vanish for a sample far from all."""
        apart = self._apart(sample)
        return np.exp(-np.minimum(apart - apart.min(), FAR)) @ self.weights
