"""Fits the numbers that turn a network's values into chances of winning."""

from collections.abc import Sequence

import numpy as np

from scripts.tuning.fitting import Fitter, Turns

_NEWTON_STEPS = 12
# This keeps the fit finite when a few games happen to be predicted perfectly.
_RIDGE = 1


def fit_odds(fitter: Fitter, games: Sequence[Turns], draw: float) -> list[float]:
    """A logistic regression, with one factor for each phase. `draw` is the result of a drawn game."""
    rows = np.vstack([game.phases * fitter.values(game)[:, None] for game in games]).astype(float)
    # The seats alternate, and a result is for the last row's.
    signs = np.hstack(
        [np.sign(game.result - draw) * (-1.0) ** np.arange(len(game.known))[::-1] for game in games]
    )
    odds = np.zeros(rows.shape[1])
    for _ in range(_NEWTON_STEPS):
        expected = np.tanh(rows @ odds / 2)
        curvature = rows.T * (1 - expected**2) / 2 @ rows + _RIDGE * np.eye(len(odds))
        odds += np.linalg.solve(curvature, rows.T @ (signs - expected) - _RIDGE * odds)
    return list(odds)
