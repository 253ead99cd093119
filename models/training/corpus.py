"""The pictures that training starts from: the sets `references`, `world`, `train`, `held-train` and `hands`."""

import argparse
import pickle
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from notesight.evaluation.manifest import manifest
from notesight.vision import align
from notesight.vision.fast.describe import registered
from notesight.vision.fast.grid import NOTE_CORNERS, NOTE_HEIGHT, NOTE_WIDTH
from notesight.vision.geometry import Array, Pyramid, between, project
from notesight.vision.picture import read_picture

# Kept out of training, so that thresholds are chosen on photos that the nets have not seen.
HELD_OUT = ("monikutee/", "BluebirdSeven/", "santoprestandrea/", "Isha1056/", "chris017/")
# Kept out of all training, so that enrolment is measured on currencies that the nets have not seen.
UNSEEN = ("TRY", "BRL", "THB", "JPY")
TEXTURE_SIZE = (2 * NOTE_WIDTH, 2 * NOTE_HEIGHT)
TEXTURE_CORNERS = 2 * NOTE_CORNERS


@dataclass
class Design:
    """One face. Its textures are aligned BGRA pictures, transparent where the photo did not reach."""

    family: str
    aspect: float
    scans: list[Array]
    photos: list[Array] = field(default_factory=list)
    value: str = ""  # as the manifest has it, such as EUR:20
    series: str = ""

    @cached_property
    def layout(self) -> Array:
        """A unit vector whose product with another design's says how alike the two look from afar."""
        grey = cv2.resize(self.scans[0][..., 1], (40, 20), interpolation=cv2.INTER_AREA).astype(np.float32)
        detail: Array = (grey - cv2.GaussianBlur(grey, (0, 0), 3)).ravel()
        return detail / np.linalg.norm(detail)


@dataclass
class Corpus:
    designs: list[Design]
    scenes: list[Array]
    placed: list[tuple[Array, Array]]  # a real photo of one note, and that note's corners
    hands: list[Array] = field(default_factory=list)  # BGRA

    @cached_property
    def by_currency(self) -> dict[str, list[Design]]:
        designs = defaultdict(list)
        for design in self.designs:
            designs[design.family[:3]].append(design)
        return designs

    @cached_property
    def photographed(self) -> list[Design]:
        """The designs of which there is more than one picture, so that one can be matched to another."""
        return [design for design in self.designs if len(design.scans) + len(design.photos) > 1]


def texture(picture: Array, corners: Array) -> Array:
    return Pyramid(cv2.cvtColor(picture, cv2.COLOR_BGR2BGRA)).view(between(TEXTURE_CORNERS, corners), TEXTURE_SIZE)


def scanned_design(family: str, pictures: list[Array]) -> Design:
    corners = align.common_corners(pictures)
    scans = [texture(scan, outline) for scan, outline in zip(pictures, corners, strict=True) if outline is not None]
    for scan in scans:
        scan[..., :3] = cv2.inpaint(scan[..., :3].copy(), (scan[..., 3] < 255).astype(np.uint8), 2, cv2.INPAINT_TELEA)
        scan[..., 3] = 255
    return Design(family, pictures[0].shape[1] / pictures[0].shape[0], scans)


def place(photo: Array, candidates: list[tuple[Design, align.SiftFeatures]]) -> tuple[Design, Array] | None:
    """The design in a photo and its corners, if one homography explains most of the note that is in view."""
    seen = align.features(photo)
    found = [(design, match) for design, known in candidates if (match := align.register(known, seen))]
    if not found:
        return None
    design, (homography, support) = max(found, key=lambda pair: len(pair[1][1]))
    corners = project(homography, TEXTURE_CORNERS)
    if not cv2.isContourConvex(corners):
        return None
    in_view = (texture(photo, corners)[..., 3] > 0).sum()
    return (design, corners) if cv2.contourArea(cv2.convexHull(support)) > 0.4 * in_view else None


def _lengthwise(picture: Array) -> Array:
    return cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE) if picture.shape[0] > picture.shape[1] else picture


def load(root: Path) -> Corpus:
    rows = [row for row in manifest(root) if row["notes"][:3] not in UNSEEN]
    faces = defaultdict(list)
    for row in sorted((row for row in rows if row["set"] in ("references", "world")), key=lambda row: row["file"]):
        faces[row["notes"], row["side"], row["series"]].append(_lengthwise(read_picture(root / row["file"]).pixels))
    corpus = Corpus([], [], [])
    photographed = {row["notes"] for row in rows if row["set"] in ("train", "held-train")}
    by_value: dict[str, list[tuple[Design, align.SiftFeatures]]] = defaultdict(list)
    for (value, side, series), pictures in faces.items():
        design = scanned_design(value[:3] + side, pictures)
        design.value, design.series = value, series
        corpus.designs.append(design)
        if value in photographed:
            by_value[value] += [(design, align.features(design.scans[0][..., :3]))]
    for row in rows:
        if row["set"] == "hands":
            corpus.hands.append(np.asarray(cv2.imread(str(root / row["file"]), cv2.IMREAD_UNCHANGED)))
        if row["set"] not in ("train", "held-train") or row["source"].startswith(HELD_OUT):
            continue
        photo = read_picture(root / row["file"]).pixels
        if not row["notes"]:
            corpus.scenes.append(photo)
        elif by_value[row["notes"]] and (found := place(photo, by_value[row["notes"]])):
            design, corners = found
            design.photos.append(texture(photo, corners))
            if not {"wad", "folded"} & set(row["tags"].split()):
                corpus.placed.append((photo, corners))
    for design in corpus.designs:
        textures = registered(design.scans + design.photos)
        design.scans, design.photos = textures[: len(design.scans)], textures[len(design.scans) :]
    return corpus


def cached(root: Path, folder: Path) -> Corpus:
    """Registering the photos takes minutes, so the result is kept beside the checkpoints."""
    path = folder / "corpus.pickle"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(load(root)))
    corpus: Corpus = pickle.loads(path.read_bytes())
    return corpus


def parser(module: str, description: str | None) -> argparse.ArgumentParser:
    """With the arguments of every command that learns from the corpus."""
    arguments = argparse.ArgumentParser(prog=f"python -m training.{module}", description=description)
    arguments.add_argument("banknotes", type=Path, help="the folder with manifest.csv")
    arguments.add_argument("--seed", type=int, default=0)
    arguments.add_argument("--checkpoints", type=Path, default=Path("build/training"))
    return arguments
