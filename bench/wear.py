"""Simulated wear: the fitness paper's five stages, drawn on a clean scan under varied exposure and paper tone.

0 is new. 1 is crumpled. 2 has soil on its fold lines. 3 has heavy soil there, and some between. 4 is soiled and
yellowed all over, with worn ink. Wear varies within a stage, so the end of one stage meets the start of the next.
"""

import cv2
import numpy as np

from notesight.vision.geometry import Array

FIT_STAGES, UNFIT_STAGES = (0, 1, 2), (3, 4)
SEBUM = np.array([1, 0.62, 0.42], np.float32)  # how strongly soil absorbs blue, green and red
EXPOSURE = (0.75, 1.05)
PAPER_TONE = 0.025  # the deviation of each channel's gain


def _clouds(rng: np.random.Generator, size: tuple[int, int], cells: int) -> Array:
    return cv2.resize(rng.normal(0, 1, (cells, 2 * cells)).astype(np.float32), size, interpolation=cv2.INTER_CUBIC)


def _creases(rng: np.random.Generator, size: tuple[int, int], count: int) -> Array:
    """The middle and quarter folds first, then short creases anywhere."""
    lines = np.zeros(size[::-1], np.float32)
    folds = [((x, 0), (x, 1)) for x in (0.5, 0.25, 0.75)] + [((0, 0.5), (1, 0.5))]
    for index in range(count):
        ends = np.array(folds[index]) if index < len(folds) else rng.uniform(0, 1, 2) + rng.normal(0, 0.15, (2, 2))
        start, end = ((ends + rng.normal(0, 0.012, (2, 2))) * size).astype(int).tolist()
        cv2.line(lines, start, end, rng.uniform(0.4, 1), 1 + (index < len(folds)))
    return cv2.GaussianBlur(lines, (0, 0), size[0] / 500)


def worn(scan: Array, stage: int, rng: np.random.Generator) -> Array:
    """A tight scan of the same note after that much use, from a scanner that drifts."""
    age, size = stage + rng.uniform(0, 1), (scan.shape[1], scan.shape[0])

    def grown(*amounts: float) -> float:
        """From the amount at the start of each stage, and at the end of the last."""
        return float(np.interp(age, range(6), amounts))

    creases = _creases(rng, size, round(grown(0, 0, 12, 22, 35, 50)))
    relief = (
        1
        + 0.12 * (creases - np.roll(creases, (1, 2), (0, 1)))
        + grown(0, 0, 0.015, 0.02, 0.02, 0.02) * _clouds(rng, size, 9)
    )
    patches = np.maximum(1 + 0.35 * _clouds(rng, size, 4) + 0.25 * _clouds(rng, size, 30), 0)
    soil = grown(0, 0, 0, 0.25, 0.45, 0.6) * creases + grown(0, 0, 0, 0.04, 0.18, 0.4) * patches
    note: Array = scan.astype(np.float32)
    note += grown(0, 0, 0, 0.03, 0.1, 0.2) * (float(np.percentile(scan[::8, ::8], 95)) - note)
    note *= np.exp(-soil[..., None] * SEBUM) * relief[..., None]
    note *= (rng.uniform(*EXPOSURE) * rng.normal(1, PAPER_TONE, 3)).astype(np.float32)
    noisy = note + 2 * rng.standard_normal((*size[::-1], 1), np.float32)
    slip: Array = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), rng.normal(0, 0.3), 1)
    slip[:, 2] += rng.normal(0, size[0] / 400, 2)
    return cv2.warpAffine(np.clip(noisy, 0, 255).astype(np.uint8), slip, size, borderMode=cv2.BORDER_REPLICATE)
