"""Carries the tiles of a large board to near their homes, by making many far-apart moves at once."""

import numpy as np

from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.model import SPAN, Array, PuzzleModel

# A tile costs this power of its distance. At 1 the moves soon run out, and at 2 each achieves less.
_POWER = 1.5
# A round makes this share of the moves that are the best at all their cells, since the rest may get better.
_SHARE = 0.3
# A move must gain more than rounding could, or the rounds might never end.
_MIN_GAIN = 0.01
# Below this mean distance in cells, a beam makes better moves.
_NEAR_HOME = 2.2


def transport(model: PuzzleModel, start: Array, max_moves: float, budget: Budget) -> list[int]:
    """Greedy moves that ignore rotations. They stop near home, after `max_moves`, or when none helps."""
    costs, starts = (model.straight_distances**_POWER).ravel(), np.arange(model.size) * model.size
    sources, targets, cell_moves = (
        model.sources.T.copy(),
        model.targets.T.copy(),
        model.padded_moves_at.T.copy(),
    )
    ends, shares = targets * model.size, np.where(model.is_ring, 1, 0.5)
    # No two prices may be equal, or two moves could both be the best at one cell.
    tie_breaks = np.arange(len(model.moves)) * 1e-9
    homes = (start // SPAN).astype(np.intp)
    moves: list[int] = []
    while len(moves) < max_moves and model.straight_distances.take(starts + homes).mean() > _NEAR_HOME:
        before = costs.take(starts + homes).take(sources)
        prices = (costs.take(ends + homes.take(sources)) - before).sum(axis=0) * shares + tie_breaks
        best_nearby = prices.take(cell_moves).min(axis=0).take(sources).min(axis=0)
        best = np.flatnonzero((prices == best_nearby) & (prices < -_MIN_GAIN))
        budget.charge(50 + len(prices) / 20)
        if not len(best):
            break
        best = best[np.argsort(prices[best])[: int(len(best) * _SHARE) + 1]]
        homes[targets[:, best]] = homes[sources[:, best]]
        moves += best.tolist()
    return moves
