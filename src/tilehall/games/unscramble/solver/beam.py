"""A beam search: the best so many states after each move, by a cost that adds up over tiles."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.solver.bounds import trace
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.endgame import trouble
from tilehall.games.unscramble.solver.fingerprints import Fingerprints, Memory
from tilehall.games.unscramble.solver.machine import Array, Machine
from tilehall.games.unscramble.solver.pricing import BARRED, Pricer, Prices

# Of the best moves, most lead to states that are met already, by the same moves in another order.
_SPARE = 3
_STALL = 12
_ENDS_A_STEP = 24
_FEW_WRONG = 80
_MOST_HISTORY = 20_000_000
_MOST_TILES = 20_000_000
_WIDEST = 40_000
# So many states are priced at once, which keeps the arrays in the processor's cache.
_PART = 256
# The work that goes to states that may move anywhere, beside that for the rest.
_LEAPING, _ROVING = 0.3, 2
_NARROW = 24
# In moves, about what it costs the endgame to put in a ring.
_ODD = 3.0


class Pace(NamedTuple):
    """A beam widens or narrows, so as to take so many steps by then."""

    steps: int
    until: float


class Beam:
    def __init__(self, machine: Machine, pricer: Pricer, start: Array, odd: bool, *, roving: bool) -> None:
        """A `roving` one lets more of its states leap to another part of the board."""
        self._machine, self._pricer, self.start, self.width = machine, pricer, start, _NARROW
        self._leaping = (
            1 if pricer.near_share > 0.6 else pricer.near_share * (_ROVING if roving else _LEAPING)
        )
        self._fingerprints = Fingerprints(machine)
        self._states, self._scores, self._odd = start[None], np.zeros(1, np.float32), np.array([odd])
        self._prints = self._fingerprints.of(self._states)
        self._memory = Memory(20)
        self._memory.admit(self._prints, 1)
        self._history: list[tuple[Array, Array]] = []
        self._ends: list[tuple[float, int, int]] = []

    @property
    def depth(self) -> int:
        return len(self._history)

    @property
    def promise(self) -> float:
        """A guess at the length of the best solution that it leads to."""
        return min(self._ends)[0]

    def run(self, budget: Budget, most_steps: float, pace: Pace | None = None) -> None:
        """Until it solves the board, stops gaining, or could no longer beat `most_steps`."""
        above_lowest, gained = 0.0, 0
        self._note_ends()
        while self.depth < most_steps and self.depth - gained < _STALL:
            before = budget.spent
            if (change := self._step(budget)) is None or self._note_ends():
                return
            if (above_lowest := above_lowest + change) < 0:
                above_lowest, gained = 0, self.depth
            if pace:
                self._keep_pace(pace, budget.spent - before, pace.until - budget.spent)

    def _keep_pace(self, pace: Pace, taken: float, left: float) -> None:
        if len(self._states) * 2 > self.width or left <= 0:
            allowed = max(left, 0) / max(pace.steps - self.depth, _STALL / 2)
            widest = min(_WIDEST, _MOST_HISTORY // pace.steps, _MOST_TILES // self._machine.size)
            wanted = self.width * min(allowed / max(taken, 1e-6), 64) ** 0.6
            self.width = int(min(max(wanted, self.width / 2, _NARROW) + 0.5, widest))

    def _step(self, budget: Budget) -> float | None:
        """How much the best cost changes, or None if no new state is left."""
        machine, states = self._machine, self._states
        # Most states go on near their last move. Otherwise the beam fills with the same far-apart moves in
        # every order, and each state costs as much as the board is large.
        free = min(1 + int(len(states) * self._leaping), len(states))
        lots = [
            (first, self._pricer.every(states[:free][first : first + _PART]))
            for first in range(0, free, _PART)
        ]
        for first in range(free, len(states), _PART):
            some = slice(first, first + _PART)
            lots.append((first, self._pricer.near(states[some], self._history[-1][1][some])))
        rows, moves, scores = self._best(lots, _SPARE * self.width)
        lifted, turned = machine.lifted(states, rows, moves)
        prints = self._prints[rows] + self._fingerprints.change(moves, lifted, turned)
        kept = self._memory.admit(prints, self.width)
        budget.charge(250 + sum(prices.lookups for _, prices in lots) / 70 + len(rows) / 4)
        if not len(kept):
            return None
        rows, moves = rows[kept], moves[kept]
        self._states = machine.children(states, rows, moves, turned[kept])
        self._scores, self._prints = scores[kept] - scores[kept[0]], prints[kept]
        self._odd = self._odd[rows] ^ machine.is_ring[moves]
        self._history.append((rows.astype(np.int32), moves.astype(np.int32)))
        return float(scores[kept[0]])

    def _best(self, lots: list[tuple[int, Prices]], most: int) -> tuple[Array, Array, Array]:
        """The states, moves and scores of the best so many, in order."""
        totals = [p.changes + self._scores[first : first + len(p.rows), None] for first, p in lots]
        everything = np.concatenate([total.ravel() for total in totals])
        bar = min(np.partition(everything, most)[most] if len(everything) > most else inf, BARRED / 2)
        found = []
        for total, (first, prices) in zip(totals, lots, strict=True):
            places = np.flatnonzero(total <= bar)
            rows, moves = prices.choices(places)
            found.append((rows + first, moves, total.take(places)))
        rows, moves, scores = map(np.concatenate, zip(*found, strict=True))
        order = np.argsort(scores, kind="stable")[:most]
        return rows[order], moves[order], scores[order]

    def _note_ends(self) -> bool:
        """Keep the best states as places to start the endgame from. True if one is solved."""
        machine, solved = self._machine, self._machine.solved
        some = _ENDS_A_STEP if np.count_nonzero(self._states[0] != solved) < _FEW_WRONG else 1
        troubles = trouble(self._states[:some], solved).sum(axis=1)
        strays = np.maximum(machine.each_tile(machine.steps, self._states[:some]) - 3, 0).sum(axis=1)
        # About what the endgame would add.
        lengths = self.depth + troubles * (1.4 + troubles / 25) + 2.0 * strays + _ODD * self._odd[:some]
        self._ends += zip(lengths.tolist(), [self.depth] * len(lengths), range(len(lengths)), strict=True)
        if len(self._ends) > 4000:
            self._ends = sorted(self._ends)[:1000]
        return not troubles[0]

    def ends(self) -> Iterator[list[int]]:
        """Lists of moves, those that seem nearest to a short solution first."""
        for _, depth, row in sorted(self._ends):
            yield trace(self._history[:depth], row)
