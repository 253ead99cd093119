"""Every check: its stage, what it needs, and the words for it. The paper's 18 features are marked."""

import math
from dataclasses import dataclass

STAGES = ("thread", "ink", "printing", "artwork")
MIN_DPI, ENGRAVING_DPI, LETTERS_DPI, MICRO_DPI = 60, 170, 280, 550

_UV = "an ultraviolet capture"
_LETTERS = f"the front at {LETTERS_DPI} dpi or more, or a close-up of the letters"
_MICRO = f"the front at {MICRO_DPI} dpi or more, or a close-up of the micro letters"


@dataclass(frozen=True)
class Check:
    stage: str
    needs: str
    fault: str = ""  # of a gate, which is judged alone. The others of a stage are judged together, by its vote.
    published: bool = True
    decisive: bool = True  # whether passing it counts for anything: a photocopy passes the others
    bounds: tuple[float, float] = (-math.inf, math.inf)  # of a learned threshold: few samples can put it in the noise


GLEAM = "thread gleam"  # it can only pass: a scanner shows the same metal as black
CHECKS = {
    "thread glow": Check(
        "thread", _UV, "no security thread glows under ultraviolet", published=False, bounds=(0.2, math.inf)
    ),
    "thread registration": Check(
        "thread", f"{_UV} with the thread lit between its windows", "the thread's parts do not lie on one line"
    ),
    "thread text": Check("thread", "an ultraviolet close-up of the thread", "the thread's text is missing or wrong"),
    "thread continuity": Check(
        "thread",
        "a bright backlit capture",
        "no unbroken thread shows against the light",
        published=False,
        bounds=(0.2, math.inf),
    ),
    GLEAM: Check("thread", "a photo of the front in which the thread catches the light", published=False),
    "paper glow": Check(
        "ink",
        _UV,
        "the paper glows under ultraviolet, as office paper does",
        published=False,
        decisive=False,
        bounds=(0, 0.9),
    ),
    "colour composition": Check("ink", _UV),
    "micro letter colour": Check("ink", f"{_MICRO}, in colour"),
    "ink fluidity": Check("ink", _LETTERS),
    "engraved lines": Check(
        "printing",
        f"the front at {ENGRAVING_DPI} dpi or more",
        "the portrait lacks its fine engraved lines, as a copy does (or the scan is out of focus)",
        published=False,
        bounds=(2.6, math.inf),
    ),
    "dominant intensity": Check("printing", _LETTERS),
    "hole count": Check("printing", _LETTERS),
    "average hue": Check("printing", f"{_LETTERS}, in colour"),
    "RMS contrast": Check("printing", _LETTERS),
    "key tone": Check("printing", _LETTERS),
    "average colour": Check("printing", f"{_LETTERS}, in colour"),
    "edge roughness": Check("printing", _LETTERS),
    "area difference": Check("printing", _LETTERS),
    "correlation": Check("printing", _LETTERS),
    "design elements": Check("artwork", "the whole front", "missing or covered", published=False, decisive=False),
    "dot distribution": Check("artwork", _MICRO),
    "cluster distribution": Check("artwork", _MICRO),
    "dot density": Check("artwork", _MICRO),
    "latent numeral": Check("artwork", "a co-axial close-up of the latent image"),
}


def key_of(capture: str, check: str) -> str:
    """A measure from a close-up and the same from a whole note are on different scales, so each has its own key."""
    return f"{capture}:{check}"


def check_of(key: str) -> str:
    return key.partition(":")[2]
