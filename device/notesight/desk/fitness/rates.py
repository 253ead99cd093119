"""Error rates and thresholds, from the scores of fit and of unfit notes. A note above the threshold is fit."""

import math

import numpy as np

from notesight.vision.geometry import Array


def _lowest(unfit: Array, false_fit: float) -> float:
    return float(np.sort(unfit)[::-1][min(math.floor(false_fit * len(unfit) + 1e-9), len(unfit) - 1)])


def false_unfit(fit: Array, unfit: Array, false_fit: float) -> float:
    """The share of fit notes that fail when at most `false_fit` of the unfit ones pass."""
    return float(np.mean(fit <= _lowest(unfit, false_fit)))


def equal_error(fit: Array, unfit: Array) -> float:
    """The least that the worse of the two rates can be."""
    cuts = np.concatenate([fit, unfit])
    failed = np.searchsorted(np.sort(fit), cuts, "right") / len(fit)
    passed = 1 - np.searchsorted(np.sort(unfit), cuts, "right") / len(unfit)
    return float(np.maximum(failed, passed).min())


def threshold(fit: Array, unfit: Array, false_fit: float) -> float:
    """As low as `false_fit` allows, then as far up the gap to the next fit note as is safe for both."""
    lowest = _lowest(unfit, false_fit)
    if not (fit > lowest).any():
        return lowest
    next_fit = fit[fit > lowest].min()
    return float(next_fit + unfit[unfit < next_fit].max()) / 2
