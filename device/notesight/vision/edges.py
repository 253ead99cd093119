"""The edges of a note whose design is not known yet."""

import cv2
import numpy as np

from notesight.vision.geometry import Array, Pyramid, between, project, rectangle
from notesight.vision.reading import Reading

ASPECTS = (1.5, 3.0)  # of any banknote
MIN_STRAIGHT = 0.6  # of a side's points, within EDGE_TOLERANCE of its line
EDGE_TOLERANCE = 2.5
NOTE, MARGIN = (160, 80), 36  # pixels, in the view that is cut
MIN_AGREEMENT = 0.7  # the share of the larger of two outlines of one note that the other covers


def size_of(corners: Array) -> tuple[float, float]:
    """Along the first side, and across it."""
    sides = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    return float(sides[::2].mean()), float(sides[1::2].mean())


def note_shaped(corners: Array) -> bool:
    length, height = size_of(corners)
    return ASPECTS[0] * height <= length <= ASPECTS[1] * height


def long_side_first(corners: Array) -> Array:
    """Of the two long sides, the one that runs rightwards or downwards."""
    if cv2.contourArea(corners, oriented=True) < 0:
        corners = corners[::-1]
    sides = np.roll(corners, -1, axis=0) - corners
    first = int(np.linalg.norm(sides[1::2], axis=1).sum() > np.linalg.norm(sides[::2], axis=1).sum())
    return np.roll(corners, -first - 2 * int(sides[first].sum() < 0), axis=0)


def fitted(contour: Array) -> Array | None:
    """The corners where the lines of the four sides meet, if the sides are straight."""
    points = contour.reshape(-1, 2).astype(np.float32)
    box = cv2.boxPoints(cv2.minAreaRect(points))
    sides = np.roll(box, -1, axis=0) - box
    lengths = np.linalg.norm(sides, axis=1)
    offsets = points[:, None] - box
    along = (offsets * sides).sum(2) / lengths**2
    nearest = (np.abs(offsets[..., 0] * sides[:, 1] - offsets[..., 1] * sides[:, 0]) / lengths).argmin(1)
    lines = []
    for side in range(4):
        edge = points[(nearest == side) & (np.abs(along[:, side] - 0.5) < 0.42)]  # corners are often folded
        if len(edge) < 5:
            return None
        dx, dy, x, y = cv2.fitLine(edge[:: 1 + len(edge) // 40], cv2.DIST_HUBER, 1, 0.1, 0.01).ravel()
        line = np.array([dy, -dx, dx * y - dy * x])
        if np.mean(np.abs(edge @ line[:2] + line[2]) < EDGE_TOLERANCE) < MIN_STRAIGHT:
            return None
        if abs(sides[side] @ line[:2]) > 0.25 * lengths[side]:
            return None
        lines.append(line)
    meetings = np.cross(np.roll(lines, 1, axis=0), lines)
    return (meetings[:, :2] / meetings[:, 2:]).astype(np.float32)


def _cut(pyramid: Pyramid, guess: Array) -> tuple[Array, bool]:
    """GrabCut parts the note from what lies round the guess. Gives its outline, and whether its sides are straight."""
    width, height = NOTE[0] + 2 * MARGIN, NOTE[1] + 2 * MARGIN
    to_picture = between(rectangle(*NOTE) + MARGIN, guess)
    view = cv2.cvtColor(pyramid.view(to_picture, (width, height), cv2.BORDER_REPLICATE), cv2.COLOR_BGR2LAB)
    mask = np.full((height, width), cv2.GC_BGD, np.uint8)
    for inset, label in ((6, cv2.GC_PR_BGD), (MARGIN, cv2.GC_PR_FGD), (MARGIN + 22, cv2.GC_FGD)):
        mask[inset:-inset, inset:-inset] = label
    cv2.setRNGSeed(0)
    cv2.grabCut(view, mask, (0, 0, 0, 0), np.zeros((1, 65)), np.zeros((1, 65)), 2, cv2.GC_INIT_WITH_MASK)
    paper = cv2.morphologyEx(mask & 1, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    contour = max(cv2.findContours(paper, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=cv2.contourArea)
    corners = fitted(contour)
    rough = cv2.boxPoints(cv2.minAreaRect(contour))
    return long_side_first(project(to_picture, rough if corners is None else corners)), corners is not None


def find_edges(pyramid: Pyramid, guess: Array) -> Array | None:
    """The corners of the note at about this place, if two cuts in a row agree on four straight edges."""
    guess = long_side_first(guess)
    for _ in range(4):
        corners, straight = _cut(pyramid, guess)
        moved = np.linalg.norm(corners[:, None] - guess, axis=2).min(1).max()
        if straight and moved < 0.02 * size_of(corners)[0]:
            return corners if note_shaped(corners) else None
        guess = corners
    return None


def outlines_in(reading: Reading) -> list[Array]:
    """Of every note that an engine saw, read or not."""
    return [np.array(corners, np.float32) for corners in (*(note.corners for note in reading.notes), *reading.unread)]


def edges_near(pyramid: Pyramid, guess: Array) -> Array | None:
    """The same, unless they are those of something else: a panel of the print, or a sheet under the note."""
    corners = find_edges(pyramid, guess)
    if corners is None:  # a guess that cuts into the note can lead the search astray
        corners = find_edges(pyramid, 1.1 * guess - 0.1 * guess.mean(0))
    if corners is None:
        return None
    areas = cv2.contourArea(corners), cv2.contourArea(guess)
    return corners if cv2.intersectConvexConvex(corners, guess)[0] >= MIN_AGREEMENT * max(areas) else None


def overhang(corners: Array, picture: Array) -> Array:
    """How far the note reaches past the picture's left, top, right and bottom, as a share of its length."""
    return np.concatenate([-corners.min(0), corners.max(0) - picture.shape[1::-1]]) / max(size_of(corners))
