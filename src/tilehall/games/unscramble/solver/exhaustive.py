"""An exhaustive search, which finds a shortest solution or proves that none is so short."""

import numpy as np

from tilehall.games.unscramble.solver.bounds import WEIGHT_PER_MOVE
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.hashing import StateHasher
from tilehall.games.unscramble.solver.model import Array, PuzzleModel, moves_leading_to
from tilehall.games.unscramble.solver.pricing import Pricer

_MOVES_PER_BATCH = 200_000
_MAX_TILES = 30_000_000


class GaveUp(Exception):
    """The search ran out of time or memory."""


class ExhaustiveSearch:
    """Tries every list of moves that the lower bound does not rule out."""

    def __init__(self, model: PuzzleModel) -> None:
        self._model, self._hasher = model, StateHasher(model)
        self._pricer = Pricer(model, model.weighted_distances)

    def solution_within(self, start: Array, max_moves: int, budget: Budget, until: float) -> list[int] | None:
        """A solution of at most `max_moves`, or None if there is none. Raises GaveUp after `until`."""
        model, states = self._model, start[None]
        remaining, hashes = np.array([self._pricer.cost(start)]), self._hasher.of(states)
        history: list[tuple[Array, Array]] = []
        batch = max(_MOVES_PER_BATCH // len(model.moves), 1)
        for left in reversed(range(max_moves)):
            found, count = [], 0
            for first in range(0, len(states), batch):
                if budget.spent > until or count * model.size > _MAX_TILES:
                    raise GaveUp
                prices = self._pricer.all_moves(states[first : first + batch])
                totals = prices.changes + remaining[first : first + batch, None]
                rows, moves = prices.choices(places := np.flatnonzero(totals <= left * WEIGHT_PER_MOVE))
                before, turned = model.moved_tiles(states, rows := rows + first, moves)
                after = hashes[rows] + self._hasher.change(moves, before, turned)
                found.append((rows, moves, totals.take(places), turned, after))
                count += len(rows)
                budget.charge(150 + prices.changes.size / 40 + len(rows) / 2)
            if not count:
                return None
            columns = list(map(np.concatenate, zip(*found, strict=True)))
            kept = np.unique(columns[-1], return_index=True)[1]
            rows, moves, remaining, turned, hashes = (column[kept] for column in columns)
            states = model.children(states, rows, moves, turned)
            history.append((rows, moves))
            if not remaining[row := int(remaining.argmin())]:
                return moves_leading_to(history, row)
        return None
