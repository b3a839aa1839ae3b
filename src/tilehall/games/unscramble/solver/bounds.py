"""How few moves could possibly solve a position."""

import numpy as np

from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.fingerprints import Fingerprints
from tilehall.games.unscramble.solver.machine import Array, Machine
from tilehall.games.unscramble.solver.pricing import Pricer

# A move pays the charges of its tiles' steps, which come to this much for every operator.
_PAID = 6
_LOOKED_AT_ONCE = 200_000
_MOST_TILES = 30_000_000


def lower_bound(machine: Machine, state: Array) -> int:
    owed = int(machine.each_tile(machine.charges, state).sum())
    return max(-(-owed // _PAID), int(machine.each_tile(machine.steps, state).max()))


class GaveUp(Exception):
    pass


class Prover:
    """Tries every list of moves that leaves no more owing than the moves to come could pay."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._fingerprints = machine, Fingerprints(machine)
        self._pricer = Pricer(machine, machine.charges)

    def within(self, start: Array, most: int, budget: Budget, until: float) -> list[int] | None:
        """A solution of at most so many moves, or None if there is none."""
        machine, states = self._machine, start[None]
        owed, prints = np.array([self._pricer.cost(start)]), self._fingerprints.of(states)
        history: list[tuple[Array, Array]] = []
        part = max(_LOOKED_AT_ONCE // len(machine.moves), 1)
        for left in reversed(range(most)):
            found, count = [], 0
            for first in range(0, len(states), part):
                if budget.spent > until or count * machine.size > _MOST_TILES:
                    raise GaveUp
                prices = self._pricer.every(states[first : first + part])
                totals = prices.changes + owed[first : first + part, None]
                rows, moves = prices.choices(places := np.flatnonzero(totals <= left * _PAID))
                lifted, turned = machine.lifted(states, rows := rows + first, moves)
                after = prints[rows] + self._fingerprints.change(moves, lifted, turned)
                found.append((rows, moves, totals.take(places), turned, after))
                count += len(rows)
                budget.charge(150 + prices.lookups / 70 + len(rows) / 2)
            if not count:
                return None
            columns = list(map(np.concatenate, zip(*found, strict=True)))
            kept = np.unique(columns[-1], return_index=True)[1]
            rows, moves, owed, turned, prints = (column[kept] for column in columns)
            states = machine.children(states, rows, moves, turned)
            history.append((rows, moves))
            if not owed[row := int(owed.argmin())]:
                return trace(history, row)
        return None


def trace(history: list[tuple[Array, Array]], row: int) -> list[int]:
    """The moves that led to a state, from each step's parent rows and moves."""
    moves = []
    for rows, made in reversed(history):
        moves.append(int(made[row]))
        row = rows[row]
    return moves[::-1]
