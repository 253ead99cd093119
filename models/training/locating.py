"""What the locator learns: for each cell of a frame, whether it shows a note, and how that panel of paper lies."""

import functools

import cv2
import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from notesight.money import PRACTICE_CODE
from notesight.packs import practice
from notesight.vision.fast.grid import LOCATOR_STRIDE, LOCATOR_UNIT, NOTE_HEIGHT, NOTE_WIDTH
from notesight.vision.fast.nets import colour_input
from notesight.vision.geometry import Array, Pyramid, between, frame_corners, lattice, project
from training import render, scenes
from training.corpus import Corpus, Design, scanned_design
from training.inventions import Rng, invent, pick
from training.nets import channels_last
from training.scenes import Layer

BATCH = 16
SIZES = [(224, 160), (224, 128), (160, 224), (128, 224), (192, 192), (192, 160), (160, 160), (160, 128), (256, 128)]
PAPER, SEAM, WEIGHT = 0, 10, 11  # columns of the targets; the placement lies between the first two


def placement(pose: Array, cells: Array) -> Array:
    """What these cells of one panel should say; `notesight.vision.fast.locate` reads it back."""
    centre = cells.mean(0)
    near = project(pose, project(np.linalg.inv(pose), centre) + np.array([[0, 0], [1, 0], [0, 1]]))
    along, down = (near[1] - near[0]) * NOTE_WIDTH / 2, (near[2] - near[0]) * NOTE_HEIGHT / 2
    reach = max(np.hypot(*along), 1)
    direction = complex(*along) / reach
    across = complex(*down) / direction
    height = max(abs(across.imag), 1)
    twice, four_times = direction**2, direction**4
    shape = [twice.real, twice.imag, *np.log(np.divide([reach, height], LOCATOR_UNIT)), across.real / height]
    shape += [four_times.real, four_times.imag]
    return np.hstack([(centre - cells) / reach, np.tile(shape, (len(cells), 1))]).clip(-3, 3)


def real_frame(rng: Rng, corpus: Corpus, size: tuple[int, int]) -> tuple[Array, list[Layer]]:
    photo, corners = pick(rng, corpus.placed)
    scale = render.log_uniform(rng, 0.4, 2.2) * max(size) / max(photo.shape[:2])
    centre = np.divide(size, 2) + rng.normal(0, 0.12 * scale * max(photo.shape[:2]), 2)
    sides = scale * photo.shape[1], scale * photo.shape[0]
    outline = render.quadrilateral(rng, centre, *sides, scenes.any_angle(rng), 0.02)
    to_frame = between(frame_corners(photo), outline)
    seen = Pyramid(photo).view(np.linalg.inv(to_frame), size)
    inside = cv2.fillPoly(np.zeros(size[::-1], np.uint8), [outline.round().astype(np.int32)], (255,))
    corners = project(to_frame, corners)
    mask = cv2.fillPoly(np.zeros_like(inside), [corners.round().astype(np.int32)], (255,))
    layer = Layer(
        0, corpus.designs[0], between(render.span_corners(render.WHOLE), corners), cv2.bitwise_and(mask, inside)
    )
    return cv2.copyTo(seen, inside, render.backdrop(rng, corpus, size)), [layer]


def _picture_of(rng: Rng, design: Design) -> tuple[Design, Array]:
    return design, pick(rng, design.photos if design.photos and rng.random() < 0.35 else design.scans)


@functools.cache
def _practice_notes() -> list[Design]:
    return [scanned_design(PRACTICE_CODE, [practice.draw(face)]) for face in practice.FACES]


def _made_up(rng: Rng, corpus: Corpus) -> list[Design]:
    return _practice_notes() if rng.random() < 0.6 else [invent(rng, corpus) for _ in range(2)]


def drawn_frame(rng: Rng, corpus: Corpus, size: tuple[int, int]) -> tuple[Array, list[Layer]]:
    canvas = scenes.room(rng, corpus, size)
    if rng.random() < 0.09:
        for _ in range(rng.integers(3)):
            tip = rng.uniform((0, 0), size)
            render.hand(rng, corpus, canvas, tip, rng.uniform(0, 7), render.log_uniform(rng, 50, 300))
        return scenes.refocused(rng, canvas, []), []
    kin = _made_up(rng, corpus) if rng.random() < 0.2 else []
    first = pick(rng, kin or (corpus.photographed if rng.random() < 0.5 else corpus.designs))
    close = rng.random() < 0.22  # several notes, so near that they may fill the frame
    arrangement = pick(rng, [scenes.fanned, scenes.fanned, scenes.heaped, scenes.wad] if close else scenes.ARRANGEMENTS)
    panels = scenes.framed(rng, arrangement(rng, first.aspect), size, 0.09, close)
    others = [first] if rng.random() < 0.35 else kin or corpus.by_currency[first.family[:3]]
    notes = [_picture_of(rng, pick(rng, others) if index else first) for index in range(len(panels))]
    layers = scenes.draw(rng, corpus, canvas, panels, notes)
    return scenes.refocused(rng, canvas, layers), layers


def seams(layers: list[Layer], size: tuple[int, int]) -> Array:
    """The cells in which one note meets another."""
    notes = np.zeros(size[::-1], np.uint8)
    for layer in layers:
        notes[layer.mask > 0] = layer.note + 1
    reach = np.ones((LOCATOR_STRIDE + 1,) * 2, np.uint8)
    highest, lowest = cv2.dilate(notes, reach), cv2.erode(notes - np.uint8(1), reach) + np.uint8(1)
    return (highest != lowest)[::LOCATOR_STRIDE, ::LOCATOR_STRIDE].ravel()


def batch(rng: Rng, corpus: Corpus) -> list[Array]:
    size = pick(rng, SIZES)
    cells = lattice(size[1] // LOCATOR_STRIDE, size[0] // LOCATOR_STRIDE, LOCATOR_STRIDE)
    frames, targets = [], np.zeros((BATCH, len(cells), WEIGHT + 1), np.float32)
    for target in targets:
        canvas, layers = (real_frame if rng.random() < 0.13 else drawn_frame)(rng, corpus, size)
        if rng.random() < 0.08:  # a small picture set into a plain frame
            left, top, right, bottom = (rng.uniform(0, 0.3, 4) * (size * 2)).astype(int)
            outside = np.full(size[::-1], 255, np.uint8)
            outside[top : size[1] - bottom, left : size[0] - right] = 0
            canvas[outside > 0] = cv2.mean(canvas)[:3] if rng.random() < 0.5 else rng.uniform(0, 255)
            layers = scenes.covered(layers, outside)
        blur = 2.2 if rng.random() < 0.12 else 0.7
        frames.append(np.array(colour_input(render.photograph(rng, canvas, rng.uniform(0.05, 1), blur))))
        for layer in layers:
            on = layer.mask[::LOCATOR_STRIDE, ::LOCATOR_STRIDE].ravel() > 0
            if on.any():
                target[on, PAPER], target[on, PAPER + 1 : SEAM] = 1, placement(layer.pose, cells[on])
                target[on, WEIGHT] = on.sum().clip(max=14) / on.sum() ** 0.85  # so that small panels count too
        if len(layers) > 1:
            target[:, SEAM] = seams(layers, size)
    return [np.stack(frames), targets]


def loss(net: nn.Module, frames: Tensor, targets: Tensor) -> dict[str, Tensor]:
    said = net(channels_last(frames)).float().flatten(2).transpose(1, 2)
    weight = targets[..., WEIGHT] / targets[..., WEIGHT].sum().clamp(min=1)
    error = functional.smooth_l1_loss(said[..., 1:SEAM], targets[..., 1:SEAM], reduction="none", beta=0.05)
    error = (error * weight[..., None]).sum((0, 1))
    entropy = functional.binary_cross_entropy_with_logits
    return {
        "paper": 5 * entropy(said[..., PAPER], targets[..., PAPER], 1 + targets[..., WEIGHT]),
        "seam": 5 * entropy(said[..., SEAM], targets[..., SEAM]),
        "centre": 1.0 * error[:2].sum(),
        "angle": 0.5 * error[2:4].sum(),
        "edges": 0.4 * error[7:9].sum(),
        "size": 1.2 * error[4:6].sum(),
        "shear": 0.5 * error[6],
    }
