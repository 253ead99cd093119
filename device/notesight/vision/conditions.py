"""Light and movement in a stream of frames, judged on a thumbnail."""

import cv2
import numpy as np

from notesight.vision.geometry import Array
from notesight.vision.reading import Reading, View

THUMBNAIL = (32, 24)
DARK, BLANK, CHANGED = 48, 5, 24  # grey levels of 255


class Conditions:
    def __init__(self) -> None:
        self._before: Array | None = None  # as of the last change, so that slow movement adds up

    def view(self, frame: Array, reading: Reading, taken_s: float) -> View:
        height, width = frame.shape[:2]
        samples = cv2.resize(frame, (4 * THUMBNAIL[0], 4 * THUMBNAIL[1]), interpolation=cv2.INTER_NEAREST)
        grey = cv2.cvtColor(cv2.resize(samples, THUMBNAIL, interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2GRAY)
        levels = np.sort(grey, axis=None)
        low, high = int(levels[len(levels) // 50]), int(levels[-len(levels) // 50])
        changed = self._before is not None and int(cv2.absdiff(grey, self._before).max()) > CHANGED
        if changed or self._before is None:
            self._before = grey
        return View(reading, taken_s, (width, height), high < DARK, high - low < BLANK, changed)
