"""Points, homographies and sampling without aliasing."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
OUTSIDE = (110, 110, 110, 0)  # what a view shows beyond the picture's edge


def rectangle(width: float, height: float) -> Array:
    return np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)


def frame_corners(picture: Array) -> Array:
    return rectangle(picture.shape[1], picture.shape[0])


def project(homography: Array, points: Array) -> Array:
    return cv2.perspectiveTransform(np.asarray(points, np.float32).reshape(1, -1, 2), homography)[0]


def between(source: Array, target: Array) -> Array:
    """The homography that takes four points to four others."""
    return cv2.getPerspectiveTransform(np.asarray(source, np.float32), np.asarray(target, np.float32))


def shift(x: float, y: float) -> Array:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], np.float64)


def lattice(rows: int, columns: int, step: float, start: float = 0) -> Array:
    """The (x, y) of each cell of a grid, row by row."""
    y, x = np.mgrid[:rows, :columns]
    return (np.stack([x.ravel(), y.ravel()], axis=1) * step + start).astype(np.float32)


def within(points: Array, picture: Array) -> Array:
    x, y = points.T
    return (x >= 0) & (y >= 0) & (x < picture.shape[1]) & (y < picture.shape[0])


class Pyramid:
    """A picture and its halvings, made when first needed."""

    def __init__(self, picture: Array) -> None:
        self.picture = picture
        self._levels = [picture]

    def level(self, shrink: float) -> tuple[Array, int]:
        """The level to sample when the result is `shrink` times smaller than the picture, and its own factor."""
        wanted = max(0, math.floor(math.log2(max(shrink, 1)) + 0.3))
        while len(self._levels) <= wanted and min(self._levels[-1].shape[:2]) >= 2:
            height, width = (side // 2 for side in self._levels[-1].shape[:2])
            even = self._levels[-1][: 2 * height, : 2 * width]
            self._levels.append(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))
        index = min(wanted, len(self._levels) - 1)
        return self._levels[index], 2**index

    def resized(self, size: tuple[int, int]) -> Array:
        height, width = self.picture.shape[:2]
        return cv2.resize(self.level(math.sqrt(width * height / (size[0] * size[1])))[0], size)

    def view(self, to_picture: Array, size: tuple[int, int], border: int = cv2.BORDER_CONSTANT) -> Array:
        """A view of `size` pixels, given the homography from the view to the picture."""
        width, height = size
        middle = project(to_picture, np.add([[0, 0], [1, 0], [0, 1]], (width / 2, height / 2)))
        (ax, ay), (bx, by) = (middle[1:] - middle[0]).tolist()
        level, factor = self.level(math.sqrt(abs(ax * by - ay * bx)))
        centre = 0.5 / factor - 0.5
        to_level = np.array([[1 / factor, 0, centre], [0, 1 / factor, centre], [0, 0, 1]]) @ to_picture
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(level, to_level, size, flags=flags, borderMode=border, borderValue=OUTSIDE)

    def through(self, mesh: Array, step: int) -> Array:
        """A bent view, given the point of the picture at the middle of each square of `step` pixels."""
        area = cv2.contourArea(mesh[[0, 0, -1, -1], [0, -1, -1, 0]]) / ((mesh.shape[0] - 1) * (mesh.shape[1] - 1))
        level, factor = self.level(math.sqrt(area) / step)
        spots = cv2.resize((mesh + 0.5) / factor - 0.5, None, fx=step, fy=step)
        return cv2.remap(level, spots, None, cv2.INTER_LINEAR, borderValue=OUTSIDE)  # type: ignore[call-overload]
