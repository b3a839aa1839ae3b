"""A position as the tuner sees it."""

from collections.abc import Sequence

import numpy as np

from tilehall.games.demonweb.bots import evaluation as judge
from tilehall.games.demonweb.rules.state import DemonwebState


def feature_row(state: DemonwebState, seat: int) -> tuple[Sequence[float], float]:
    """What each weight multiplies, and the part of the position's worth that needs no weights."""
    table, row, known = state.table, np.zeros((len(judge.NAMES), len(judge.HORIZONS))), 0.0
    for house, turns in enumerate(judge.turns_left(table, seat, judge.rounds_left(table))):
        sign, features = 1 if house == seat else -1, judge.describe(table, house, seat)
        row += sign * np.outer(features, judge.shares(turns))
        known += sign * judge.banked(table, house, judge.owned(table, house))
        if not turns:
            named = zip(judge.NAMES, features, strict=True)
            known += sign * sum(judge.AT_THE_END.get(name, 0) * amount for name, amount in named)
    return row.ravel().tolist(), known
