"""Make ncnn run a net's inner convolutions on bytes. The file keeps 16-bit weights, and gains the scales."""

from pathlib import Path

import ncnn
import numpy as np

from notesight.vision.geometry import Array

CLIPPED = 0.002  # per cent of a layer's inputs
LEVELS = 127


def _ceilings(layers: Path, weights: Path, blobs: list[str], pictures: Array) -> Array:
    net = ncnn.Net()
    net.opt.num_threads, net.opt.lightmode = 1, False
    net.load_param(str(layers))
    net.load_model(str(weights))
    seen = []
    for picture in pictures:
        with net.create_extractor() as extractor:
            extractor.input("in0", ncnn.Mat(picture).clone())
            seen.append([np.array(extractor.extract(blob)[1]) for blob in blobs])
    return np.array([np.percentile(np.abs(values), 100 - CLIPPED) for values in zip(*seen, strict=True)])


def quantise(layers: Path, weights: Path, pictures: Array) -> None:
    """Rewrite both files. The first layer and the outputs stay as they are."""
    lines = [line.split() for line in layers.read_text().splitlines()]
    convolutions = [words for words in lines if words[0] == "Convolution"]
    ceilings = _ceilings(layers, weights, [words[4] for words in convolutions], pictures)
    parts = []
    with weights.open("rb") as file:
        for words, ceiling in zip(convolutions, ceilings, strict=True):
            options = {key: int(value) for key, value in (word.split("=") for word in words[6:])}
            parts.append(file.read(4 + 2 * options["6"] + 4 * options["0"]))
            if words[4] != "in0" and not words[5].startswith("out"):
                kernel = np.frombuffer(parts[-1], "<f2", options["6"], 4).reshape(options["0"], -1).astype(float)
                scales = [*LEVELS / np.abs(kernel).max(1).clip(1e-6), LEVELS / ceiling]
                parts.append(np.array(scales, "<f4").tobytes())
                words.append("8=2")
    layers.write_text("".join(" ".join(words) + "\n" for words in lines))
    weights.write_bytes(b"".join(parts))
