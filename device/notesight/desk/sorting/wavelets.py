"""The quaternion wavelet transform (QWT), its rotated filters (RQWF), and the features made from them.

Two trees of filters, h and g, give wavelets that are a Hilbert pair. Using either along x and either along y gives
the four parts of a quaternion. Each sub-band is computed at once in the frequency domain, where turning its filter
is exact.
"""

import functools
import itertools
from collections.abc import Callable

import cv2
import numpy as np

from notesight.vision.geometry import Array

SIZE = (272, 144)  # the paper's 270 x 140, rounded up to halve three times
LEVELS = 3
BANDS = ("smooth", "across", "down", "diagonal")  # the direction in which the picture varies

# Low-pass filters of tree h: Abdelnour and Selesnick's for the first level, and Kingsbury's Q-shift after it.
# Tree g has each reversed, so as to lag by a sample at the first level and by half a sample after that.
_A, _B, _C = 0.08838834764832, 0.695879989034, 0.01122679215254
FIRST = np.array([0, -_A, _A, _B, _B, _A, -_A, _C, _C, 0])
LATER = np.concatenate(
    [
        [0.00325314, -0.00388321, 0.03466035, -0.0388728, -0.11720389, 0.27529538, 0.75614564],
        [0.56881042, 0.01186609, -0.1067118, 0.02382538, 0.01702522, -0.00543948, -0.0045569],
    ]
)


def filters(tree: int, level: int) -> tuple[Array, Array]:
    """The low-pass and high-pass filters of tree h (0) or g (1), at a level counted from 0."""
    low = ((LATER, LATER[::-1]) if level else (FIRST, np.roll(FIRST[::-1], -1)))[tree]
    return low, low[::-1] * (-1.0) ** np.arange(len(low))


def response(tree: int, level: int, high: int, frequencies: Array) -> Array:
    """Of all the filters that lead to one band, in one dimension."""
    steps = [filters(tree, step)[high if step == level else 0] for step in range(level + 1)]
    delay = np.exp(-1j * frequencies)
    return np.prod([np.polyval(taps[::-1], delay ** (2**step)) for step, taps in enumerate(steps)], axis=0)


@functools.cache
def _bank(shape: tuple[int, int], degrees: int) -> list[Array]:
    """For each level, the responses by band and tree along y. Trees h and g along x share one complex response."""
    y, x = np.meshgrid(*(2 * np.pi * np.fft.fftfreq(side) for side in shape), indexing="ij")
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    u, v = cos * x + sin * y, cos * y - sin * x
    # A turned filter has no response beyond its own band, nor where the two ends of ours meet.
    inside = (np.maximum(abs(u), abs(v)) <= np.pi) & (np.maximum(abs(x), abs(y)) < np.pi) if degrees else 1
    bank = []
    for level in range(LEVELS):
        along = [response(0, level, high, u) + 1j * response(1, level, high, u) for high in (0, 1)]
        down = [[response(tree, level, high, v) * inside for tree in (0, 1)] for high in (0, 1)]
        pairs = [[along[high_x] * tree for tree in down[high_y]] for high_y, high_x in np.ndindex(2, 2)]
        bank.append(np.array(pairs, np.complex64))
    return bank


def transform(grey: Array, degrees: int = 0) -> list[Array]:
    """For each level, the coefficients by band, quaternion part, row and column. The picture wraps around."""
    height, width = grey.shape
    spectrum = cv2.dft(grey.astype(np.float32), flags=cv2.DFT_COMPLEX_OUTPUT).view(np.complex64)[..., 0]
    levels = []
    for level, responses in enumerate(_bank((height, width), degrees)):
        step = 2 ** (level + 1)
        rows, columns = height // step, width // step
        parts = np.empty((4, 2, 2, rows, columns), np.float32)
        for band, tree in itertools.product(range(4), range(2)):
            # Folding the spectrum keeps every `step`th sample.
            folded = (responses[band, tree] * spectrum).reshape(step, rows, width).sum(0)
            folded = folded.reshape(rows, step, columns).sum(1)
            parts[band, tree] = cv2.idft(folded[..., None].view(np.float32)).transpose(2, 0, 1)
        levels.append(parts.reshape(4, 4, rows, columns) / np.float32(height * width))
    return levels


def _statistics(groups: list[Array]) -> Array:
    """The deviation of every sub-band, then the energy (mean magnitude) of each."""
    bands = [group.reshape(-1, group.shape[-2] * group.shape[-1]) for group in groups]
    return np.concatenate([*(band.std(1) for band in bands), *(np.abs(band).mean(1) for band in bands)])


def _dwt(grey: Array) -> Array:
    import pywt

    levels = []
    for _ in range(LEVELS):
        grey, details = pywt.dwt2(grey, "db4", mode="periodization")
        levels.append(np.array([grey, *details]))
    return _statistics(levels)


def _dual_tree(grey: Array) -> Array:
    """Sums and differences of the quaternion's parts give six complex bands a level, and two smooth ones."""
    magnitudes = []
    for parts in transform(grey):
        hh, gh, hg, gg = parts.transpose(1, 0, 2, 3)
        magnitudes.append(np.stack([np.hypot(hh - gg, gh + hg), np.hypot(hh + gg, gh - hg)], 1) / np.sqrt(2))
    return _statistics([*(level[1:] for level in magnitudes), magnitudes[-1][0]])


def _quaternion(*angles: int) -> Callable[[Array], Array]:
    return lambda grey: _statistics([level for degrees in angles for level in transform(grey, degrees)])


CHOSEN = "QWT + RQWF"
FEATURE_SETS: dict[str, Callable[[Array], Array]] = {
    "DWT": _dwt,
    "DT-CWT": _dual_tree,
    "QWT": _quaternion(0),
    "RQWF": _quaternion(45),
    CHOSEN: _quaternion(0, 45),
}


def features(note: Array, name: str = CHOSEN) -> Array:
    """Of a rectified BGR note of SIZE, whatever its exposure and contrast."""
    grey = cv2.cvtColor(note, cv2.COLOR_BGR2GRAY).astype(np.float32)
    return FEATURE_SETS[name]((grey - grey.mean()) / (grey.std() + 1))
