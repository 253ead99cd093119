"""The nine features of printing technique, from intaglio letters (dark strokes on light paper), and one of our own."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from notesight.vision.geometry import Array

DPI = 300
BLOCK = 32  # pixels
BLUE_WEIGHT = 0.3  # the paper's p, between 0 and 0.5
THRESHOLD_STEP = 0.15  # the paper's sc, as a share of the contrast between ink and paper


def is_coloured(patch: Array) -> bool:
    return bool(np.ptp(patch[::3, ::3], axis=2).mean() > 1.5)


def text_line(patch: Array) -> Array:
    """The heaviest line of text, cut out by projecting the dark pixels on each axis."""
    ink = Letters.of(patch).ink
    rows = ink.mean(1)
    peak = int(np.convolve(rows, np.ones(1 + len(rows) // 4), "same").argmax())
    gaps = np.flatnonzero(rows < 0.15 * rows.max())
    top, bottom = gaps[gaps < peak].max(initial=0), gaps[gaps > peak].min(initial=len(rows))
    columns = np.flatnonzero(ink[top:bottom].any(0))
    return patch[max(top - 2, 0) : bottom + 3, max(columns[0] - 2, 0) : columns[-1] + 3] if len(columns) else patch


@dataclass(frozen=True)
class Letters:
    colour: Array
    grey: Array
    threshold: float  # Otsu's
    ink: Array

    @classmethod
    def of(cls, patch: Array) -> "Letters":
        grey = cv2.cvtColor(patch, cv2.COLOR_BGR2GRAY)
        threshold, ink = cv2.threshold(grey, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
        return cls(patch, grey, threshold, ink > 0)

    @property
    def legible(self) -> bool:
        """Whether there is both ink and paper. No feature means anything otherwise."""
        return min(self.grey.shape) >= 8 and 0.01 < self.ink.mean() < 0.9 and self.contrast > 10

    @property
    def contrast(self) -> float:
        return float(self.grey[~self.ink].mean() - self.grey[self.ink].mean())


def dominant_intensity(letters: Letters) -> float:
    return float(np.bincount(letters.grey.ravel()).argmax())


def hole_count(letters: Letters) -> float:
    """Eight-connected patches of paper enclosed by ink, for each pixel of ink."""
    paper = np.pad(~letters.ink, 1, constant_values=True).astype(np.uint8)
    return float((cv2.connectedComponents(paper, connectivity=8)[0] - 2) / letters.ink.sum())


def average_hue(letters: Letters) -> float:
    """Of the ink, in degrees. The mean is taken round the circle, and runs from -180 so that reds stay together."""
    hues = cv2.cvtColor(letters.colour, cv2.COLOR_BGR2HSV)[..., 0][letters.ink] * (np.pi / 90)
    return float(np.angle(np.exp(1j * hues).mean(), deg=True))


def rms_contrast(letters: Letters) -> float:
    return float(letters.grey.std(ddof=1))


def key_tone(letters: Letters) -> float:
    return float(letters.grey[letters.ink].mean())


def average_colour(letters: Letters) -> float:
    """A blend of the ink's blue and its black, which is CMYK's K."""
    ink = letters.colour[letters.ink].astype(float)
    return float(np.mean(BLUE_WEIGHT * ink[:, 0] + (1 - BLUE_WEIGHT) * (255 - ink.max(1))))


def _perimeter(ink: Array) -> int:
    return int((ink[1:] != ink[:-1]).sum() + (ink[:, 1:] != ink[:, :-1]).sum())


def edge_roughness(letters: Letters) -> float:
    smooth = _perimeter(cv2.medianBlur(letters.ink.astype(np.uint8), 3))
    return (_perimeter(letters.ink) - smooth) / max(smooth, 1)


def area_difference(letters: Letters) -> float:
    wider = letters.grey <= letters.threshold + THRESHOLD_STEP * letters.contrast
    return float(wider.sum() / letters.ink.sum() - 1)


def correlation(letters: Letters) -> float:
    """Between the picture and its black and white version."""
    return float(np.corrcoef(letters.grey.ravel(), ~letters.ink.ravel())[0, 1])


def engraving(portrait: Array, scanned_dpi: float) -> float:
    """How much of the fine detail, in a patch at DPI, is regular lines. A copier's grain gives about 2.

    It is the mean square of each block's power spectrum, once every ring of frequencies has a mean of 1.
    """
    grey = portrait.astype(np.float32).mean(2)
    detail = grey - cv2.GaussianBlur(grey, (0, 0), 2)
    blocks = sliding_window_view(detail, (BLOCK, BLOCK))[:: BLOCK // 2, :: BLOCK // 2].reshape(-1, BLOCK, BLOCK)
    power = np.abs(np.fft.fft2(blocks * np.outer(np.hanning(BLOCK), np.hanning(BLOCK)))) ** 2
    rings = np.round(np.hypot(*np.meshgrid(*[np.fft.fftfreq(BLOCK) * BLOCK] * 2)))
    finest = min(14, int(BLOCK / 2 * scanned_dpi / DPI))
    each = [power[:, rings == ring] for ring in range(4, finest + 1)]
    whitened = np.hstack([ring / (ring.mean(1, keepdims=True) + 1e-6) for ring in each])
    return float(np.median(np.square(whitened).mean(1)))
