"""Time the desk commands from files, start to exit, and watch their memory as the pile grows."""

import argparse
import io
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

import cv2
import numpy as np
import pypdfium2

from notesight.evaluation.manifest import manifest
from notesight.vision.picture import read_picture

COMMAND = [sys.executable, "-m", "notesight"]
A4, NOTE_LENGTH = (595.2, 841.92), 1840  # in points, and in pixels at 300 dpi


def pile(folder: Path, files: Sequence[Path], count: int) -> Path:
    for index, file in enumerate(itertools.islice(itertools.cycle(files), count)):
        shutil.copyfile(file, folder / f"{index}.jpg")  # a link to a file would count once
    return folder


def scanned_pdf(path: Path, files: Sequence[Path], count: int) -> Path:
    """A4 pages at 300 dpi, each a JPEG of one real note on a dark bed."""
    pages = []
    for index, file in enumerate(files):
        note, bed = read_picture(file).pixels, np.full((3508, 2480, 3), 30, np.uint8)
        height = NOTE_LENGTH * note.shape[0] // note.shape[1]
        bed[200 + 100 * index :, 300:][:height, :NOTE_LENGTH] = cv2.resize(note, (NOTE_LENGTH, height))
        pages.append(cv2.imencode(".jpg", bed)[1].tobytes())
    with pypdfium2.PdfDocument.new() as pdf:
        for jpeg in itertools.islice(itertools.cycle(pages), count):
            image, page = pypdfium2.PdfImage.new(pdf), pdf.new_page(*A4)
            image.load_jpeg(io.BytesIO(jpeg), inline=True)
            image.set_matrix(pypdfium2.PdfMatrix().scale(*A4))
            page.insert_obj(image)
            page.gen_content()
        pdf.save(path)
    return path


def timed(name: str, count: int, *arguments: str | Path) -> None:
    """Processor time counts every worker. Memory is the peak of the largest process."""
    started = perf_counter()
    process = subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime
    print(
        f"{name:28} {count:6} notes: {perf_counter() - started:6.2f} s, {seconds:6.2f} s of processor, "
        f"{1000 * seconds / count:7.1f} ms each, {usage.ru_maxrss // 1024} MB{', FAILED' if status else ''}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("banknotes", type=Path)
    parser.add_argument("--most", type=int, default=10_000, help="scans in the largest pile")
    parser.add_argument("--pdf", action="store_true", help="time sort on PDFs of 10 and 200 pages instead")
    options = parser.parse_args()
    root = options.banknotes
    scans = [row for row in manifest(root, "test") if row["kind"] == "scan" and row["notes"][:3] in ("CNY", "USD")]
    naira = [row for row in manifest(root, "fitness") if row["notes"] == "NGN:1000"]
    rupees = [row for row in manifest(root, "authenticity") if row["notes"].startswith("INR")]
    with tempfile.TemporaryDirectory() as scratch:
        if options.pdf:
            whole = [root / row["file"] for row in scans if "partial" not in row["tags"]][::10][:10]
            for count in (10, 200):
                pdf = scanned_pdf(Path(scratch, f"{count}.pdf"), whole, count)
                timed("sort, a PDF", count, "sort", "--json", "--jobs", "1", pdf)
            return
        model, report = Path(scratch, "model"), Path(scratch, "report.html")
        grades = [f"--{row['tags']}={root / row['file']}" for row in naira if row["tags"] != "borderline"]
        timed("fitness train", len(grades), "fitness", "train", *grades, "--out", model)
        # The largest pile of rupees is of ultraviolet pictures, which are the quickest.
        ultraviolet = [row for row in rupees if "uv" in row["tags"].split()]
        for command, rows, many in (
            (["sort"], scans, scans),
            (["fitness", "grade", "--model", str(model)], 10 * naira, naira),
            (["authenticate"], rupees, ultraviolet),
        ):
            for chosen, count, more in (
                (rows, 1, []),
                (rows, len(rows), ["--jobs", "1"]),
                (many, 100, ["--report", str(report)]),
                (many, options.most, ["--report", str(report)]),
            ):
                folder = pile(Path(tempfile.mkdtemp(dir=scratch)), [root / row["file"] for row in chosen], count)
                timed(" ".join([command[0], *more[:1]]), count, *command, "--json", *more, folder)


if __name__ == "__main__":
    main()
