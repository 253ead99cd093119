"""Facing and value by the fitness learner: stumps for each name and way up, against all the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from notesight.desk.archive import flattened, opened_model, restored, save_model
from notesight.desk.fitness.boost import Stumps, all_features
from notesight.desk.fitness.layouts import UnusableError, face_of, find_faces, upright
from notesight.desk.fitness.model import MIN_NOTES
from notesight.desk.fitness.rectangles import CHANNELS, COLUMNS, ROWS
from notesight.errors import NoteSightError
from notesight.vision.geometry import Array

KIND = "names"


@dataclass(frozen=True)
class Namer:
    names: tuple[str, ...]
    faces: tuple[Array, ...]  # for each name, the layouts that it was taught with
    stumps: tuple[Stumps, ...]
    colour: bool

    @classmethod
    def train(cls, examples: Mapping[str, Sequence[Array]], colour: bool = True) -> "Namer":
        """Each example is one side's tiles. Turned over, it is also an example of what the name is not."""
        if not examples or min(map(len, examples.values())) < MIN_NOTES:
            raise NoteSightError(f"each name needs a subfolder with at least {MIN_NOTES} usable scans")
        faces = [find_faces(notes) for notes in examples.values()]
        notes = np.array(
            [
                [upright(note, face_of(own, note, -1)[1])]
                for own, group in zip(faces, examples.values(), strict=True)
                for note in group
            ]
        )
        features = all_features(np.concatenate([notes, notes[:, :, ::-1, ::-1]]), colour)
        owners = np.repeat(np.arange(len(examples) + 1), [*map(len, examples.values()), len(notes)])
        stumps = tuple(Stumps.fit(features, owners == index) for index in range(len(examples)))
        return cls(tuple(examples), tuple(faces), stumps, colour)

    def __call__(self, note: Array) -> tuple[str, bool]:
        """The name, and whether the note is upside down. The stumps and the layout must agree."""
        scores = np.array([[stumps(upright(note, turned)[None]) for turned in (False, True)] for stumps in self.stumps])
        index, turned = np.unravel_index(scores.argmax(), scores.shape)
        face, by_layout = face_of(np.concatenate(self.faces), note)
        owners = np.repeat(np.arange(len(self.names)), [len(faces) for faces in self.faces])
        if scores.max() <= 0 or (int(owners[face]), by_layout) != (int(index), bool(turned)):
            raise UnusableError("not sure which note this is")
        return self.names[index], by_layout

    def save(self, path: Path) -> None:
        arrays: dict[str, Array] = {}
        for index, (faces, stumps) in enumerate(zip(self.faces, self.stumps, strict=True)):
            arrays |= flattened(str(index), stumps) | {f"{index}.faces": faces}
        save_model(path, KIND, {"names": self.names, "colour": self.colour}, arrays)

    @classmethod
    def load(cls, path: Path) -> "Namer":
        with opened_model(path, KIND) as (labels, arrays):
            each = range(len(labels["names"]))
            faces = tuple(arrays[f"{index}.faces"].reshape(-1, ROWS, COLUMNS) for index in each)
            stumps = tuple(restored(str(index), Stumps, arrays) for index in each)
            max(one(np.ones((1, ROWS, COLUMNS, 2 * len(CHANNELS)))) for one in stumps)
            return cls(tuple(map(str, labels["names"])), faces, stumps, labels["colour"])
