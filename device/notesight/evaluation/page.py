"""The report that people read."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from notesight.conversation.phrases import describe
from notesight.errors import NoteSightError
from notesight.evaluation.measure import Record
from notesight.pages import embedded, write_page
from notesight.vision.annotate import annotate
from notesight.vision.picture import read_picture

WORST_FIRST = ("wrong", "alarm", "short", "refused")
THUMBNAIL = 320


def _gallery(record: Record, most: int) -> dict[str, Any]:
    misses = [
        trial
        for outcome in WORST_FIRST
        for trial in record.trials
        if trial.outcome == outcome and (trial.group != "optional" or outcome == "wrong")
    ]

    def figures() -> Iterator[dict[str, Any]]:
        for trial in misses[:most]:
            try:
                source = embedded(annotate(read_picture(trial.photo.path).pixels, trial.reading), THUMBNAIL)
            except NoteSightError:  # it went away during the run, whose counts still stand
                continue
            yield {"trial": trial, "say": describe(trial.reading), "source": source}

    return {"misses": len(misses), "figures": list(figures())}


def _columns(confusion: Mapping[str, Mapping[str, int]]) -> list[str]:
    """Every value that was shown or said, in order; then the other answers."""
    names = {*confusion, *(name for row in confusion.values() for name in row)}
    values = sorted((name for name in names if ":" in name), key=lambda name: (name[:3], int(name[4:])))
    return values + [name for name in ("several", "nothing") if name in names]


def write_report(path: Path, results: dict[str, Any], records: Mapping[str, Record], pictures: int) -> None:
    galleries = {name: _gallery(record, pictures) for name, record in records.items()}
    columns = {name: _columns(engine["confusion"]) for name, engine in results["engines"].items()}
    write_page(path, "evaluation.html", **results, galleries=galleries, columns=columns)
