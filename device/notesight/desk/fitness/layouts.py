"""The front end for any currency: tell faces, and which way up they lie, by the coarse layout of their print."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from notesight.desk.fitness.rectangles import has_colour, tiles
from notesight.desk.outline import Outline, find_outline
from notesight.errors import NoteSightError
from notesight.vision.geometry import Array, Pyramid

MIN_LENGTH = 160
MIN_CONTRAST = 0.005
SAME_FACE, KNOWN_FACE = 0.65, 0.55  # correlations: to join a face in training, and to be taken for it later


class UnusableError(NoteSightError):
    """The picture was read, but it cannot be judged."""


def _detail(note: Array) -> Array:
    shade = np.log(note[..., 0] + 0.1)
    detail: Array = cv2.GaussianBlur(shade, (0, 0), 0.6) - cv2.GaussianBlur(shade, (0, 0), 2)
    return detail - detail.mean()


def layout(note: Array) -> Array:
    """Of a note's tiles, at length 1."""
    detail = _detail(note)
    return detail / np.linalg.norm(detail)


@dataclass(frozen=True)
class Scan:
    outline: Outline
    tiles: Array

    @classmethod
    def of(cls, pixels: Array, colour: bool = False) -> "Scan":
        """With `colour`, a grey scan is refused: it would look free of soil."""
        pyramid = Pyramid(pixels)
        outline = find_outline(pyramid)
        if not outline.alone:
            raise UnusableError("more than one thing is in the scan: scan one note at a time")
        if not outline.note_shaped:
            raise UnusableError("no whole note found: scan it on a plain, dark background, or crop to its edges")
        if outline.size[0] < MIN_LENGTH:
            raise UnusableError(f"too small: the note must be at least {MIN_LENGTH} pixels long")
        note = tiles(pyramid, outline)
        if _detail(note).std() < MIN_CONTRAST:
            raise UnusableError("no print found in the scan")
        if colour and not has_colour(note):
            raise UnusableError("the scan is grey, and the model needs colour: scan in colour, or train with --grey")
        return cls(outline, note)


def _nearest(faces: Array, seen: Array) -> tuple[int, bool, float]:
    likeness = np.einsum("fyx,tyx->ft", faces, np.array([seen, seen[::-1, ::-1]]))
    face, turned = np.unravel_index(likeness.argmax(), likeness.shape)
    return int(face), bool(turned), float(likeness.max())


def upright(note: Array, turned: bool) -> Array:
    return note[::-1, ::-1] if turned else note


def find_faces(notes: Sequence[Array]) -> Array:
    """The mean layout of each face among these tiles. Upright is the way that most of its scans lie."""
    sums: list[Array] = []
    leanings: list[int] = []
    faces = np.zeros((len(notes), *notes[0].shape[:2]), np.float32)
    for seen in map(layout, notes):
        face, turned, likeness = _nearest(faces[: len(sums) + 1], seen)
        if likeness < SAME_FACE:
            face, turned = len(sums), False
            sums.append(np.zeros_like(seen))
            leanings.append(0)
        sums[face] += upright(seen, turned)
        leanings[face] += 1 if turned else -1
        faces[face] = sums[face] / np.linalg.norm(sums[face])
    return np.array([upright(face, leaning > 0) for face, leaning in zip(faces, leanings, strict=False)])


def face_of(faces: Array, note: Array, at_least: float = KNOWN_FACE) -> tuple[int, bool]:
    """Which face these tiles show, and whether it is upside down."""
    face, turned, likeness = _nearest(faces, layout(note))
    if likeness < at_least:
        raise UnusableError("not a design that this model was trained on")
    return face, turned
