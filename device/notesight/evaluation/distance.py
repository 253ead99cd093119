"""A photo as the glasses' camera would see its note from some distance. This is a simulation."""

import cv2
import numpy as np

from notesight.evaluation.photos import Box
from notesight.vision.geometry import Array, Pyramid, shift

DISTANCES_CM = (20, 30, 40, 50, 60)
FRAME = (640, 480)
PIXELS_AT_1_CM = 190 * 40  # a note's length, for the OV5647's lens
NOISE = 2  # grey levels


def from_distance(picture: Array, box: Box, centimetres: int) -> Array:
    """Only size and noise are simulated: not focus, shake or light."""
    corners = np.reshape(box, (2, 2)) * picture.shape[1::-1]
    shrink = np.ptp(corners, axis=0).max() / (PIXELS_AT_1_CM / centimetres)
    to_picture = shift(*corners.mean(0)) @ np.diag([shrink, shrink, 1]) @ shift(-FRAME[0] / 2, -FRAME[1] / 2)
    frame = Pyramid(picture).view(to_picture, FRAME)
    return cv2.add(frame, np.random.default_rng(centimetres).normal(0, NOISE, frame.shape), dtype=cv2.CV_8U)
