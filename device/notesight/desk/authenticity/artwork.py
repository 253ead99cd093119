"""The four features of artwork: three of the dots within strokes, and the latent numeral. And missing elements."""

from dataclasses import dataclass

import cv2
import numpy as np

from notesight.desk.authenticity.designs import Box, part
from notesight.desk.authenticity.printing import Letters
from notesight.vision.geometry import Array

ELEMENT_DPI = 70
GAP = 7  # pixels: dots nearer than this belong to one stroke
CLUSTER_SPAN = 12.0  # pixels
CELLS = 8  # along each side of the grid in which dots are counted
MAX_DOTS = 2000  # clustering takes the square of this in memory
UPRIGHT_LINES = np.array([[-2, 4, -2]] * 3, np.float32)
LATENT_SIZE = (32, 16)


@dataclass(frozen=True)
class Dots:
    centres: Array
    stroke_area: int
    size: tuple[int, int]

    @classmethod
    def of(cls, letters: Letters) -> "Dots":
        ink = cv2.medianBlur(letters.ink.astype(np.uint8), 3)
        strokes = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones((GAP, GAP), np.uint8))
        centres = cv2.connectedComponentsWithStats(ink, connectivity=8)[3][1:]
        return cls(centres, max(int(strokes.sum()), 1), (ink.shape[1], ink.shape[0]))


def dot_distribution(dots: Dots) -> float:
    """The entropy in bits of where the dots lie: greatest when they are spread evenly."""
    counts = np.histogramdd(dots.centres, CELLS, [(0, side) for side in dots.size])[0]
    shares = counts[counts > 0] / max(len(dots.centres), 1)
    return float(-np.sum(shares * np.log2(shares)))


def cluster_distribution(dots: Dots) -> float:
    """Clusters of dots by complete linkage, for each pixel of stroke."""
    from scipy.cluster.hierarchy import fclusterdata

    if len(dots.centres) < 2:
        return len(dots.centres) / dots.stroke_area
    top = dots.centres[:MAX_DOTS]  # they come row by row
    clusters = fclusterdata(top, CLUSTER_SPAN, "distance", method="complete").max()
    return float(clusters * len(dots.centres) / len(top) / dots.stroke_area)


def dot_density(dots: Dots) -> float:
    return len(dots.centres) / dots.stroke_area


def latent_image(panel: Array) -> Array:
    """Where the panel's lines run upright and not across: the hidden numeral, as a short vector for a net to read."""
    response = cv2.filter2D(cv2.cvtColor(panel, cv2.COLOR_BGR2GRAY).astype(np.float32), -1, -UPRIGHT_LINES)
    lines = (response > max(0.4 * float(np.percentile(response, 99.5)), 40)).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(lines, connectivity=8)
    areas = stats[:, cv2.CC_STAT_AREA]
    kept = areas > max(0.2 * areas[1:].max(initial=0) ** 0.75, 5)  # anything smaller is clutter
    kept[0] = False
    numeral = cv2.resize(kept[labels.astype(int)].astype(np.float32), LATENT_SIZE, interpolation=cv2.INTER_AREA)
    return numeral.ravel() / max(float(numeral.max()), 1e-6)


def presence(note: Array, likeness: Array, elements: dict[str, Box]) -> dict[str, float]:
    """For each element of a note at ELEMENT_DPI: 0, or less if its place is both unlike the design and bare.

    Unlike alone would blame a seal that was printed a little to one side, or a scribble.
    """
    shade = np.log(cv2.cvtColor(note, cv2.COLOR_BGR2GRAY).astype(np.float32) + 10)
    detail = np.abs(cv2.GaussianBlur(shade, (0, 0), 0.6) - cv2.GaussianBlur(shade, (0, 0), 2))
    usual = max(part(detail, elements["portrait"]).mean(), 1e-6)
    scores = {}
    for name, box in elements.items():
        bare = 1 if name == "portrait" else np.clip(1.1 - part(detail, box).mean() / usual, 0, 1)
        scores[name] = float(min(part(likeness, box).mean() - np.median(likeness), 0) * bare)
    return scores
