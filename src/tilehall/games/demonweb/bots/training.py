"""Turns a position into the row of numbers that the tuner fits weights to."""

from collections.abc import Sequence

import numpy as np

from tilehall.games.demonweb.bots import evaluation
from tilehall.games.demonweb.rules.state import DemonwebState


def feature_row(state: DemonwebState, seat: int) -> tuple[Sequence[float], float]:
    """What each weight multiplies, and the part of the position's worth that needs no weights."""
    position, row, known = state.position, np.zeros((len(evaluation.FEATURES), len(evaluation.HORIZONS))), 0.0
    for house, turns in enumerate(evaluation.turns_left(position, seat, evaluation.rounds_left(position))):
        sign, features = 1 if house == seat else -1, evaluation.seat_features(position, house, seat)
        row += sign * np.outer(features, evaluation.horizon_shares(turns))
        known += sign * evaluation.points_off_map(position, house, evaluation.cards_owned(position, house))
        if not turns:
            named = zip(evaluation.FEATURES, features, strict=True)
            known += sign * sum(evaluation.AT_THE_END.get(name, 0) * amount for name, amount in named)
    return row.ravel().tolist(), known
