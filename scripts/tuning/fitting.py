"""Fits weights to the positions of finished games, by temporal differences."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# How much of a position's target comes from the game's end, and not from the next position's worth.
_LAMBDA = 0.7
_PASSES = 80


class Game(NamedTuple):
    """A row for the end of each turn, as the seat that played it saw it. The seats alternate."""

    rows: Floats
    known: Floats
    """The part of each position's worth that needs no weights."""
    result: float
    """For the seat of the last row: its final lead, or from -1 to 1 where only winning counts."""


def _targets(worths: Floats, result: float) -> Floats:
    targets = np.empty_like(worths)
    for turn in reversed(range(len(worths))):
        targets[turn] = result
        result = -(_LAMBDA * result + (1 - _LAMBDA) * worths[turn])
    return targets


def fit(games: Sequence[Game], prior: Floats, penalty: Floats, *, odds: bool) -> Floats:
    """Ridge regression toward the prior. With `odds`, a worth is the log of the odds of winning."""
    rows, known = np.vstack([game.rows for game in games]), np.hstack([game.known for game in games])
    ends = np.cumsum([len(game.known) for game in games])[:-1]
    # The curve's steepest slope stands for every position's, so that no step overshoots.
    step = np.linalg.inv(rows.T @ rows * (0.5 if odds else 1) + np.diag(penalty))
    weights = prior
    for _ in range(_PASSES):
        worths = known + rows @ weights
        expected = np.tanh(worths / 2) if odds else worths
        pairs = zip(np.split(expected, ends), games, strict=True)
        misses = np.hstack([_targets(each, game.result) for each, game in pairs]) - expected
        weights = weights + step @ (rows.T @ misses - penalty * (weights - prior)) / 2
    return weights
