"""The learner: 40 boosted stumps, each a threshold on one feature of one side."""

from dataclasses import dataclass

import numpy as np

from notesight.desk.fitness.rectangles import CHANNELS, MEASURES, RECTANGLES, measured
from notesight.vision.geometry import Array

STUMPS = 40
CANDIDATES = 200  # features drawn for each round. With all, a small set would give one stump 40 times.
RATE = 0.3


def all_features(notes: Array, colour: bool) -> Array:
    """From tiles by note and side, the features by note, side, rectangle, measure and channel."""
    channels = len(CHANNELS) if colour else 1
    features = np.empty((*notes.shape[:2], len(RECTANGLES), len(MEASURES), channels), np.float32)
    for index in np.ndindex(notes.shape[:2]):
        features[index] = measured(notes[index])[..., :channels]
    return features


@dataclass(frozen=True)
class Stumps:
    """Each array has an entry for every stump."""

    side: Array
    rectangle: Array
    measure: Array
    channel: Array
    threshold: Array
    votes: Array  # at or below the threshold, and above it

    @classmethod
    def fit(cls, features: Array, members: Array) -> "Stumps":
        """Boosting on the exponential loss, which is AdaBoost. Both classes weigh the same in all."""
        from sklearn.ensemble import GradientBoostingClassifier
        from sklearn.utils.class_weight import compute_sample_weight

        booster = GradientBoostingClassifier(
            loss="exponential",
            n_estimators=STUMPS,
            max_depth=1,
            max_features=CANDIDATES,
            learning_rate=RATE,
            init="zero",
            random_state=0,
        ).fit(features.reshape(len(features), -1), members, compute_sample_weight("balanced", members))
        trees = [tree.tree_ for tree in booster.estimators_[:, 0]]
        side, rectangle, measure, channel = np.unravel_index([max(t.feature[0], 0) for t in trees], features.shape[1:])
        # A tree stays a single leaf once nothing is left to learn.
        votes = [RATE * tree.value[1:, 0, 0] if tree.node_count > 1 else np.zeros(2) for tree in trees]
        thresholds = np.array([tree.threshold[0] for tree in trees])
        return cls(side, RECTANGLES[rectangle], measure, channel, thresholds, np.array(votes))

    def __call__(self, note: Array) -> float:
        """From a note's tiles by side, its score: positive for a member. Only the chosen features are computed."""
        each = np.arange(len(self.side))
        features = np.array([measured(side, self.rectangle) for side in note])
        above = features[self.side, each, self.measure, self.channel] > self.threshold
        return float(self.votes[each, above.astype(int)].sum())

    @property
    def shares(self) -> Array:
        """Each stump's part in the score."""
        reach = np.abs(self.votes[:, 1] - self.votes[:, 0])
        return reach / max(reach.sum(), 1e-9)
