"""The front end, step 1: find a note's edges on the scanner's bed by fitting a line to each."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from notesight.vision.edges import fitted, long_side_first, note_shaped, size_of
from notesight.vision.geometry import Array, Pyramid, frame_corners

WORKING_SIDE = 320
BED_TOLERANCE = 14  # grey levels by which the bed may vary
MIN_BED = 0.25  # of the picture's border
MIN_AREA = 0.02  # of the picture
COMPANY = 0.1  # of the note's area: any more beside it may be another note
# A note's own white margin looks like a white bed. Print that lies square and fills this much is a tight scan.
PAPER_LEVEL, TIGHT_AREA, TIGHT_DEGREES = 110, 0.66, 1.5


@dataclass(frozen=True)
class Outline:
    corners: Array  # clockwise, a long side first; the print may be either way up
    alone: bool = True  # nothing else of a note's size lies on the bed

    @property
    def size(self) -> tuple[float, float]:
        return size_of(self.corners)

    @property
    def note_shaped(self) -> bool:
        return note_shaped(self.corners)


def turn(corners: Array) -> tuple[int, float]:
    """How far clockwise the first side is turned: the nearest of 0, 90, 180 and 270 degrees, and the slant from it."""
    x, y = corners[1] - corners[0] + corners[2] - corners[3]
    degrees = math.degrees(math.atan2(y, x))
    quarters = round(degrees / 90)
    return quarters % 4 * 90, round(degrees - 90 * quarters, 1) + 0.0


def border(picture: Array) -> Outline:
    return Outline(long_side_first(frame_corners(picture)))


def _bed(small: Array) -> Array | None:
    """The commonest colour of the picture's border, if it is common enough to be a bed."""
    ring = np.concatenate([small[0], small[-1], small[:, 0], small[:, -1]])[::4].astype(np.int16)
    alike = np.abs(ring[::8, None] - ring).max(2) <= BED_TOLERANCE
    best = alike[alike.sum(1).argmax()]
    return np.median(ring[best], axis=0) if best.mean() >= MIN_BED else None


def find_outline(pyramid: Pyramid) -> Outline:
    """The largest note on a plain bed. Where no bed shows, the picture's border is the edge."""
    whole = border(pyramid.picture)
    small, factor = pyramid.level(max(pyramid.picture.shape[:2]) / WORKING_SIDE)
    bed = _bed(small)
    if bed is None:
        return whole
    mask = cv2.bitwise_not(cv2.inRange(cv2.blur(small, (2, 2)), bed - BED_TOLERANCE, bed + BED_TOLERANCE))
    for operation in (cv2.MORPH_CLOSE, cv2.MORPH_OPEN):
        mask = cv2.morphologyEx(mask, operation, np.ones((3, 3), np.uint8))
    contours = sorted(cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=cv2.contourArea)
    if not contours or (area := cv2.contourArea(contours[-1])) < MIN_AREA * mask.size:
        return whole
    corners = fitted(contours[-1])
    if corners is None:
        if whole.note_shaped:
            return whole
        corners = cv2.boxPoints(cv2.minAreaRect(contours[-1]))  # a torn note, or white paper on a white bed
    alone = sum(map(cv2.contourArea, contours[:-1])) < COMPANY * area
    found = Outline(long_side_first(corners * factor), alone)
    square = abs(turn(corners)[1]) < TIGHT_DEGREES and cv2.contourArea(corners) > TIGHT_AREA * mask.size
    tight = whole.note_shaped and (not found.note_shaped or (square and bed.mean() > PAPER_LEVEL))
    return whole if tight else found
