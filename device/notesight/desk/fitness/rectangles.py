"""A note's features: the mean and deviation of six colour channels in overlapping rectangles.

Turning a picture would soften it, and its contrast is what we measure. So the note is cut into small tiles, which are
moved to where they lie in the scan and read from its integral images. Every rectangle is a block of tiles.
"""

import cv2
import numpy as np

from notesight.desk.outline import Outline, turn
from notesight.vision.geometry import Array, Pyramid, between, lattice, project, rectangle

ROWS, COLUMNS = 16, 32
LENGTH = 320  # pixels: contrast depends on resolution, so every note is brought to this one
INSET = 0.3  # tiles left out at each edge, where the bed may show
CHANNELS = ("intensity", "yellow-blue", "red-green", "blue", "green", "red")
MEASURES = ("mean", "deviation")
_OPPONENTS = np.array([[1 / 3, 1 / 3, 1 / 3], [-2, 1, 1], [1, -2, 1]], np.float32)  # from B, G and R


def _spans(tiles: int) -> list[tuple[int, int]]:
    sizes = [size for size in (2, 4, 8, 16, 32) if size <= tiles]
    return [(start, start + size) for size in sizes for start in range(0, tiles - size + 1, size // 2)]


# Left, top, right and bottom, in tiles. Models name a feature by these numbers, not by its place in the list.
RECTANGLES = np.array([(x0, y0, x1, y1) for y0, y1 in _spans(ROWS) for x0, x1 in _spans(COLUMNS)])
TILE_CORNERS = rectangle(COLUMNS + 2 * INSET, ROWS + 2 * INSET) - INSET


def _means(integral: Array, x0: Array, y0: Array, x1: Array, y1: Array) -> Array:
    sums = integral[y1, x1] - integral[y0, x1] - integral[y1, x0] + integral[y0, x0]
    return sums / ((x1 - x0) * (y1 - y0))[:, None]


def tiles(pyramid: Pyramid, outline: Outline) -> Array:
    """By row and column: each channel's mean and then its mean square, over the note's mean intensity."""
    length, height = outline.size
    level, factor = pyramid.level(length / LENGTH / 1.25)
    left, top = np.maximum(outline.corners.min(0) / factor, 0).astype(int)
    right, bottom = np.ceil(outline.corners.max(0) / factor).astype(int)
    scale = LENGTH * factor / length
    scan = cv2.resize(level[top:bottom, left:right], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    corners = (outline.corners / factor - (left, top)) * scale
    centres = project(between(TILE_CORNERS, corners), lattice(ROWS, COLUMNS, 1, 0.5))
    half = LENGTH / 2 * np.array([1, height / length]) / (COLUMNS + 2 * INSET, ROWS + 2 * INSET)
    half = half[::-1] if turn(corners)[0] % 180 else half
    limit = np.array(scan.shape[1::-1])
    start = np.clip(np.round(centres - half), 0, limit - 1).astype(int)
    end = np.clip(np.round(centres + half), start + 1, limit).astype(int)
    integrals = [
        cv2.integral2(planes, sdepth=cv2.CV_64F) for planes in (cv2.transform(scan.astype("f4"), _OPPONENTS), scan)
    ]
    means, squares = (np.hstack([_means(pair[power], *start.T, *end.T) for pair in integrals]) for power in (0, 1))
    brightness = max(means[:, 0].mean(), 1)
    return np.hstack([means / brightness, squares / brightness**2]).reshape(ROWS, COLUMNS, -1).astype(np.float32)


def has_colour(note: Array) -> bool:
    return bool(note[..., len(CHANNELS) + 1 : len(CHANNELS) + 3].mean() > 1e-4)


def measured(note: Array, rectangles: Array = RECTANGLES) -> Array:
    """From a note's tiles: the features by rectangle, measure and channel."""
    integral = np.zeros((ROWS + 1, COLUMNS + 1, note.shape[2]))
    integral[1:, 1:] = note.cumsum(0, dtype=np.float64).cumsum(1)
    means, squares = np.hsplit(_means(integral, *rectangles.T), 2)
    return np.stack([means, np.sqrt(np.maximum(squares - means**2, 0))], 1).astype(np.float32)
