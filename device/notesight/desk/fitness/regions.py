"""Show which rectangles the stumps chose: each in its channel's colour, and the stronger the more it counts."""

import cv2
import numpy as np

from notesight.desk.fitness.boost import Stumps
from notesight.desk.fitness.rectangles import CHANNELS, COLUMNS, INSET, MEASURES, ROWS
from notesight.vision.geometry import Array, Pyramid, between, rectangle

SIZE = (720, 360)
_COLOURS = ((255, 255, 255), (0, 255, 255), (255, 0, 255), (255, 90, 0), (0, 255, 0), (0, 0, 255))
_TILE = np.array(SIZE) / (COLUMNS + 2 * INSET, ROWS + 2 * INSET)


def draw_regions(stumps: Stumps, side: int, scan: Array, corners: Array) -> Array:
    """`corners` are the upright note's, in a scan of that side."""
    note = Pyramid(scan).view(between(rectangle(*SIZE), corners), SIZE, cv2.BORDER_REPLICATE)
    canvas = cv2.cvtColor(cv2.cvtColor(note, cv2.COLOR_BGR2GRAY) // 2, cv2.COLOR_GRAY2BGR)
    strengths = stumps.shares / max(stumps.shares.max(), 1e-9)
    for index in np.argsort(strengths):
        if stumps.side[index] == side:
            x0, y0, x1, y1 = ((stumps.rectangle[index] + INSET) * np.tile(_TILE, 2)).astype(int).tolist()
            colour, area = _COLOURS[stumps.channel[index]], canvas[y0:y1, x0:x1]
            area[:] = area + 0.2 * strengths[index] * (np.array(colour) - area)
            cv2.rectangle(canvas, (x0, y0), (x1, y1), colour, 1 + int(strengths[index] > 0.7))
    return canvas


def in_words(stumps: Stumps) -> list[tuple[int, str, str, str, str, str]]:
    """The same for a screen reader, strongest first: side, measure, channel, across, down and share."""

    def span(ends: Array, tiles: int) -> str:
        return f"{ends[0] / tiles:.0%} to {ends[1] / tiles:.0%}"

    return [
        (
            int(stumps.side[index]) + 1,
            MEASURES[stumps.measure[index]],
            CHANNELS[stumps.channel[index]],
            span(stumps.rectangle[index, ::2], COLUMNS),
            span(stumps.rectangle[index, 1::2], ROWS),
            f"{stumps.shares[index]:.1%}",
        )
        for index in np.argsort(-stumps.shares, kind="stable")
    ]
