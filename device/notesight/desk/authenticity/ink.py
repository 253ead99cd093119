"""The three features of ink, and the glow of the paper."""

import cv2
import numpy as np

from notesight.desk.authenticity.printing import Letters
from notesight.vision.geometry import Array

GLOWING = 60  # of green: the lamp alone gives none
SMOOTHING = 9  # grey levels


def colour_composition(centre: Array) -> float:
    """Under ultraviolet, the share of the central zone in which green exceeds blue, and blue red."""
    blue, green, red = cv2.split(centre)
    return float(np.mean((green > blue) & (blue > red)))


def paper_dullness(centre: Array) -> float:
    """Under ultraviolet, the share of it that has no blue-white glow. Office paper has brighteners."""
    blue, green, _ = cv2.split(centre)
    glowing = ((green > GLOWING) & (blue >= green)).astype(np.uint8)
    # The thread glows too, but it is narrow.
    broad = cv2.morphologyEx(glowing, cv2.MORPH_OPEN, np.ones((1, 1 + centre.shape[1] // 10), np.uint8))
    return 1 - float(broad.mean())


def micro_letter_spread(letters: Letters) -> float:
    """The deviation of the letters' b* in CIELAB under D65."""
    lab = cv2.cvtColor(letters.colour.astype(np.float32) / 255, cv2.COLOR_BGR2Lab)
    return float(lab[..., 2][letters.ink].std(ddof=1))


def ink_fluidity(letters: Letters) -> float:
    """At the strokes' edges, how far the histogram's ink peak overshoots the steady level on its lighter side."""
    edges = cv2.morphologyEx(letters.ink.astype(np.uint8), cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)) > 0
    counts = np.convolve(np.bincount(letters.grey[edges], minlength=256), np.ones(SMOOTHING) / SMOOTHING, "same")
    peak = int(counts[: int(letters.threshold) + 1].argmax())
    paper = letters.grey[~letters.ink].mean() - letters.contrast / 4  # where the paper's own peak begins
    tail = counts[peak : max(int(paper), peak + 2)]
    rises = np.flatnonzero(np.diff(tail) > 0)
    steady = tail[rises[0] if len(rises) else 0 :].mean()
    return float(tail[0] / max(steady, 1) - 1)
