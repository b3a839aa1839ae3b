"""Fits a bot's weights to finished games, by temporal differences."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# This share of a position's target comes from the game's end, and the rest from the next position's value.
_LAMBDA = 0.7
_PASSES = 80


class TrainingGame(NamedTuple):
    """A finished game, with a row of features for each turn's end as its player saw it. Seats alternate."""

    rows: Floats
    known: Floats
    """The part of each position's value that needs no weights."""
    result: float
    """The final lead of the last row's seat, or a value from -1 to 1 where only winning counts."""


def _targets(values: Floats, result: float) -> Floats:
    targets = np.empty_like(values)
    for turn in reversed(range(len(values))):
        targets[turn] = result
        result = -(_LAMBDA * result + (1 - _LAMBDA) * values[turn])
    return targets


def fit(games: Sequence[TrainingGame], prior: Floats, penalty: Floats, *, odds: bool) -> Floats:
    """Fits weights by ridge regression toward the prior. With `odds`, a value is the log odds of winning."""
    rows, known = np.vstack([game.rows for game in games]), np.hstack([game.known for game in games])
    ends = np.cumsum([len(game.known) for game in games])[:-1]
    # The curve's steepest slope is used for every position, so that no step overshoots.
    step = np.linalg.inv(rows.T @ rows * (0.5 if odds else 1) + np.diag(penalty))
    weights = prior
    for _ in range(_PASSES):
        values = known + rows @ weights
        expected = np.tanh(values / 2) if odds else values
        pairs = zip(np.split(expected, ends), games, strict=True)
        errors = np.hstack([_targets(each, game.result) for each, game in pairs]) - expected
        weights = weights + step @ (rows.T @ errors - penalty * (weights - prior)) / 2
    return weights
