"""Train one net on one core, and write it where the package ships it. Run again to resume."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from notesight.settings import SHIPPED
from training import corpus, describing, detailing, locating, nets
from training.export import export
from training.fit import Course, fit
from training.quantise import quantise

COURSES = {
    "locator": Course("locator", nets.Locator, locating.batch, locating.loss, steps=18000, rate=2e-3),
    "describer": Course("describer", nets.Describer, describing.batch, describing.loss, steps=11000, rate=2e-3),
    "detail": Course("detail", nets.Detail, detailing.batch, detailing.loss, steps=7000, rate=3e-3),
}


def main() -> None:
    parser = corpus.parser("train", __doc__)
    parser.add_argument("net", choices=COURSES)
    parser.add_argument("--steps", type=int)
    parser.add_argument(
        "--start", type=Path, metavar="FOLDER", help="go on from the net there, not from random weights"
    )
    parser.add_argument("--out", type=Path, default=SHIPPED)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    pictures, name = corpus.cached(options.banknotes, options.checkpoints), options.net
    course = replace(COURSES[name], start=options.start and options.start / f"{name}.bin")
    net = fit(replace(course, steps=options.steps or course.steps), pictures, options.seed, options.checkpoints)
    samples = course.batch(np.random.default_rng([options.seed, 0]), pictures)[0]
    export(net, name, options.out, torch.from_numpy(samples[:1]))
    quantise(options.out / f"{name}.param", options.out / f"{name}.bin", samples)


if __name__ == "__main__":
    main()
