"""Moves that pass three tiles round and disturb no other: a set-up, a plain cycle, and the set-up undone."""

import heapq
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.rules.board import board_of
from tilehall.games.unscramble.rules.operators import EVEN_TRIAD, ODD_TRIAD
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.machine import Array, Machine
from tilehall.games.unscramble.solver.tidying import undoing


class Cycle(NamedTuple):
    """The tile on a goes to b, that on b to c, and that on c to a. Their three twists add up to nothing."""

    a: int
    b: int
    c: int
    twist_a: int
    twist_b: int


def _plain_cycles(machine: Machine) -> dict[Cycle, list[int]]:
    """Three-tile moves; or with rings alone, commutators of two that share one cell."""
    recipes = [[move] for move, turn in enumerate(machine.turns) if len(turn.goes) == 3] or [
        [one, other, one ^ 1, other ^ 1]
        for moves in machine.touching
        for one, other in product(moves, moves)
        if len(machine.turns[one].goes.keys() & machine.turns[other].goes.keys()) == 1
    ]
    plain = {}
    for recipe in recipes:
        ends = {
            cell: _follow(machine, cell, recipe) for move in recipe[:2] for cell in machine.turns[move].goes
        }
        for a, (b, twist_a) in ends.items():
            if b != a:
                c, twist_b = ends[b]
                plain[Cycle(a, b, c, twist_a, twist_b)] = recipe
    return plain


def _follow(machine: Machine, cell: int, moves: list[int]) -> tuple[int, int]:
    total = 0
    for goes, twist in map(machine.turns.__getitem__, moves):
        if cell in goes:
            cell, total = goes[cell], total + twist
    return cell, total % 6


# Places on an endless board are numbered x + y * _ROW along two of its axes, so that they can be subtracted.
_REACH = 6
_ROW = 2 * _REACH + 1
_PLACES = _ROW**2
_MOST_WORK = 1_200_000


def _axes(machine: Machine) -> Array:
    rows = np.array([cell.r for cell in machine.board.cells])
    across = machine.centres[:, 0] - rows / 2
    return np.stack([np.rint(across - across[0]).astype(int), rows], axis=-1)


def _key(to_b: Array, to_c: Array, twist_a: Array, twist_b: Array) -> Array:
    """A cycle's number, from where b and c are as seen from a; -1 if one is out of reach."""
    (bx, by), (cx, cy) = np.moveaxis(to_b + _REACH, -1, 0), np.moveaxis(to_c + _REACH, -1, 0)
    inside = (np.minimum(np.minimum(bx, by), np.minimum(cx, cy)) >= 0) & (
        np.maximum(np.maximum(bx, by), np.maximum(cx, cy)) < _ROW
    )
    return np.where(
        inside, ((bx + by * _ROW) * _PLACES + cx + cy * _ROW) * 36 + twist_a % 6 * 6 + twist_b % 6, -1
    )


@lru_cache(maxsize=16)
def _set_up_lengths(operators: tuple[str, ...]) -> tuple[Array, int]:
    """By a cycle's number, one more than the length of its set-up on an endless board, or 0 if not known.

    With it comes the least that those which are not known can take.
    """
    sample = Machine(board_of(8, 9), operators)
    axes, middle = _axes(sample), int(np.hypot(*sample.centres.T).argmin())
    axes -= axes[middle]
    offsets = np.stack(np.divmod(np.arange(_PLACES), _ROW)[::-1], axis=-1) - _REACH
    # Where each move of the middle tile leaves every place, and with what twist, as seen from that tile.
    lands = np.tile(offsets, (len(sample.touching[middle]), 1, 1))
    twists = np.zeros(lands.shape[:2], int)
    for land, twist, move in zip(lands, twists, sample.touching[middle], strict=True):
        goes, amount = sample.turns[move]
        places = (axes[list(goes)] + _REACH) @ (1, _ROW)
        land[places], twist[places] = axes[list(goes.values())], amount
        land -= axes[goes[middle]]
        twist -= amount
    a, b, c, twist_a, twist_b = np.array(list(_plain_cycles(sample))).T
    found = _key(axes[b] - axes[a], axes[c] - axes[a], twist_a, twist_b)
    lengths, length = np.zeros(_PLACES**2 * 36 + 1, np.int8), 1

    def parts(keys: Array) -> tuple[Array, ...]:
        return np.unravel_index(keys, (_PLACES, _PLACES, 6, 6))

    while True:
        lengths[found[lengths[found] == 0]] = length
        lengths[-1] = 0
        # The same cycles, starting from their other two cells.
        b, c, twist_a, twist_b = parts(np.flatnonzero(lengths == length))
        to_b, to_c, twist_c = offsets[b], offsets[c], -twist_a - twist_b
        found = np.r_[_key(to_c - to_b, -to_b, twist_b, twist_c), _key(-to_c, to_b - to_c, twist_c, twist_a)]
        lengths[found[lengths[found] == 0]] = length
        lengths[-1] = 0
        b, c, twist_a, twist_b = parts(np.flatnonzero(lengths == length))
        if not 0 < len(b) * len(lands) < _MOST_WORK or length > _REACH:
            return lengths, length
        found = _key(
            lands[:, b], lands[:, c], twist_a + twists[:, b], twist_b - twists[:, b] + twists[:, c]
        ).ravel()
        length += 1


class Cycles:
    def __init__(self, machine: Machine) -> None:
        self._machine, self._plain, self._axes = machine, _plain_cycles(machine), _axes(machine)
        self._lengths, self._unknown = _set_up_lengths(machine.operators)
        # A triad carries a tile nearly two cells, and the others one.
        self._stride = 1.6 if {EVEN_TRIAD, ODD_TRIAD} & set(machine.operators) else 1.0
        self.exist = bool(self._plain)
        self._found: dict[Cycle, list[int]] = {}

    def guess(self, a: Array, b: Array, c: Array, twist_a: Array, twist_b: Array) -> Array:
        """How long each cycle's set-up is. The board's edge can make it longer."""
        to_b, to_c = self._axes[b] - self._axes[a], self._axes[c] - self._axes[a]
        known = self._lengths[_key(to_b, to_c, twist_a, twist_b)]
        around = sum(
            abs(side[..., 0]) + abs(side[..., 1]) + abs(side.sum(axis=-1))
            for side in (to_b, to_c, to_c - to_b)
        )
        # The small share draws the tiles together even where the first two terms are level.
        far = np.maximum(self._unknown, around / 4 / self._stride) + around / 50
        return np.where(known, known - 1, far)

    def moves_for(self, cycle: Cycle, budget: Budget, patience: float) -> list[int] | None:
        """None if it is not found in so many tries. With endless patience, only if there is no way."""
        if cycle not in self._found:
            if (moves := self._search(cycle, budget, patience)) is None:
                return None
            if len(self._found) > 50_000:
                self._found.clear()
            self._found[cycle] = moves
        return self._found[cycle]

    def _search(self, start: Cycle, budget: Budget, patience: float) -> list[int] | None:
        turns, touching = self._machine.turns, self._machine.touching
        set_ups: dict[Cycle, list[int]] = {start: []}
        queue = [(0.0, start)]
        while queue and (patience := patience - 1) >= 0:
            a, b, c, twist_a, twist_b = cycle = heapq.heappop(queue)[1]
            set_up = set_ups[cycle]
            if cycle in self._plain:
                return set_up + self._plain[cycle] + undoing(set_up)
            new = []
            for move in {*touching[a], *touching[b], *touching[c]}:
                goes, twist = turns[move]
                on_a, on_b, on_c = twist * (a in goes), twist * (b in goes), twist * (c in goes)
                cells = goes.get(a, a), goes.get(b, b), goes.get(c, c)
                moved = Cycle(*cells, (twist_a - on_a + on_b) % 6, (twist_b - on_b + on_c) % 6)
                if moved not in set_ups:
                    set_ups[moved] = [*set_up, move]
                    new.append(moved)
            budget.charge(80 + 3 * len(new))
            if new:
                for moved, guess in zip(new, self.guess(*np.array(new).T).tolist(), strict=True):
                    heapq.heappush(queue, (len(set_up) + 1.6 * guess, moved))
        return None


@lru_cache(maxsize=2)
def cycles_of(machine: Machine) -> Cycles:
    return Cycles(machine)
