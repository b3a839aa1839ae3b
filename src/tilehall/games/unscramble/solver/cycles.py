"""Finds moves that cycle three tiles and disturb no other.

An approach brings the tiles to where a basic cycle can turn them, and the approach is then undone.
"""

import heapq
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.rules.board import board_of
from tilehall.games.unscramble.rules.operators import EVEN_TRIAD, ODD_TRIAD
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.model import Array, PuzzleModel
from tilehall.games.unscramble.solver.simplifying import inverse_moves


class Cycle(NamedTuple):
    """The tile on a goes to b, that on b to c, and that on c to a. Their three twists add up to 0."""

    a: int
    b: int
    c: int
    twist_a: int
    twist_b: int


def _basic_cycles(model: PuzzleModel) -> dict[Cycle, list[int]]:
    """The moves of each basic cycle: a three-tile move or, with rings alone, a commutator of two rings."""
    sequences = [[move] for move, each in enumerate(model.permutations) if len(each.destinations) == 3] or [
        [one, other, one ^ 1, other ^ 1]
        for moves in model.moves_at
        for one, other in product(moves, moves)
        if len(model.permutations[one].destinations.keys() & model.permutations[other].destinations.keys())
        == 1
    ]
    basic = {}
    for sequence in sequences:
        ends = {
            cell: _follow(model, cell, sequence)
            for move in sequence[:2]
            for cell in model.permutations[move].destinations
        }
        for a, (b, twist_a) in ends.items():
            if b != a:
                c, twist_b = ends[b]
                basic[Cycle(a, b, c, twist_a, twist_b)] = sequence
    return basic


def _follow(model: PuzzleModel, cell: int, moves: list[int]) -> tuple[int, int]:
    """The cell that the moves carry a tile to, and the twist that they give it."""
    total = 0
    for destinations, twist in map(model.permutations.__getitem__, moves):
        if cell in destinations:
            cell, total = destinations[cell], total + twist
    return cell, total % 6


# Places on an endless board are numbered x + y * _ROW along two of its axes, so that they can be subtracted.
_REACH = 6
_ROW = 2 * _REACH + 1
_PLACES = _ROW**2
_MAX_WORK = 1_200_000


def _axes(model: PuzzleModel) -> Array:
    """Each cell's coordinates along two axes of the grid."""
    rows = np.array([cell.r for cell in model.board.cells])
    across = model.centres[:, 0] - rows / 2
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
def _approach_lengths(operators: tuple[str, ...]) -> tuple[Array, int]:
    """For each cycle's number, 1 + the length of its approach on an endless board, or 0 if that is unknown.

    The second value is the shortest that an unknown approach can be.
    """
    sample = PuzzleModel(board_of(8, 9), operators)
    axes, middle = _axes(sample), int(np.hypot(*sample.centres.T).argmin())
    axes -= axes[middle]
    offsets = np.stack(np.divmod(np.arange(_PLACES), _ROW)[::-1], axis=-1) - _REACH
    # These hold where each move of the middle tile sends every place, and its twist, relative to that tile.
    lands = np.tile(offsets, (len(sample.moves_at[middle]), 1, 1))
    twists = np.zeros(lands.shape[:2], int)
    for land, twist, move in zip(lands, twists, sample.moves_at[middle], strict=True):
        destinations, amount = sample.permutations[move]
        places = (axes[list(destinations)] + _REACH) @ (1, _ROW)
        land[places], twist[places] = axes[list(destinations.values())], amount
        land -= axes[destinations[middle]]
        twist -= amount
    a, b, c, twist_a, twist_b = np.array(list(_basic_cycles(sample))).T
    found = _key(axes[b] - axes[a], axes[c] - axes[a], twist_a, twist_b)
    lengths, length = np.zeros(_PLACES**2 * 36 + 1, np.int8), 1

    def parts(keys: Array) -> tuple[Array, ...]:
        return np.unravel_index(keys, (_PLACES, _PLACES, 6, 6))

    while True:
        lengths[found[lengths[found] == 0]] = length
        lengths[-1] = 0
        # Each cycle is also entered starting from its other two cells.
        b, c, twist_a, twist_b = parts(np.flatnonzero(lengths == length))
        to_b, to_c, twist_c = offsets[b], offsets[c], -twist_a - twist_b
        found = np.r_[_key(to_c - to_b, -to_b, twist_b, twist_c), _key(-to_c, to_b - to_c, twist_c, twist_a)]
        lengths[found[lengths[found] == 0]] = length
        lengths[-1] = 0
        b, c, twist_a, twist_b = parts(np.flatnonzero(lengths == length))
        if not 0 < len(b) * len(lands) < _MAX_WORK or length > _REACH:
            return lengths, length
        found = _key(
            lands[:, b], lands[:, c], twist_a + twists[:, b], twist_b - twists[:, b] + twists[:, c]
        ).ravel()
        length += 1


class Cycles:
    """Finds and remembers the moves for cycles on one board."""

    def __init__(self, model: PuzzleModel) -> None:
        self._model, self._basic, self._axes = model, _basic_cycles(model), _axes(model)
        self._lengths, self._unknown = _approach_lengths(model.operators)
        # A triad carries a tile nearly two cells, and the others one.
        self._stride = 1.6 if {EVEN_TRIAD, ODD_TRIAD} & set(model.operators) else 1.0
        self.exist = bool(self._basic)
        self._found: dict[Cycle, list[int]] = {}

    def estimate_approach(self, a: Array, b: Array, c: Array, twist_a: Array, twist_b: Array) -> Array:
        """Estimates the length of each cycle's approach. The board's edge can make it longer."""
        to_b, to_c = self._axes[b] - self._axes[a], self._axes[c] - self._axes[a]
        known = self._lengths[_key(to_b, to_c, twist_a, twist_b)]
        around = sum(
            abs(side[..., 0]) + abs(side[..., 1]) + abs(side.sum(axis=-1))
            for side in (to_b, to_c, to_c - to_b)
        )
        # The last term draws the tiles together even where the first two are equal.
        far = np.maximum(self._unknown, around / 4 / self._stride) + around / 50
        return np.where(known, known - 1, far)

    def moves_for(self, cycle: Cycle, budget: Budget, max_tries: float) -> list[int] | None:
        """The moves that make the cycle, or None if they are not found in `max_tries`."""
        if cycle not in self._found:
            if (moves := self._search(cycle, budget, max_tries)) is None:
                return None
            if len(self._found) > 50_000:
                self._found.clear()
            self._found[cycle] = moves
        return self._found[cycle]

    def _search(self, start: Cycle, budget: Budget, max_tries: float) -> list[int] | None:
        permutations, moves_at = self._model.permutations, self._model.moves_at
        approaches: dict[Cycle, list[int]] = {start: []}
        queue = [(0.0, start)]
        while queue and (max_tries := max_tries - 1) >= 0:
            a, b, c, twist_a, twist_b = cycle = heapq.heappop(queue)[1]
            approach = approaches[cycle]
            if cycle in self._basic:
                return approach + self._basic[cycle] + inverse_moves(approach)
            new = []
            for move in {*moves_at[a], *moves_at[b], *moves_at[c]}:
                destinations, twist = permutations[move]
                on_a, on_b, on_c = (
                    twist * (a in destinations),
                    twist * (b in destinations),
                    twist * (c in destinations),
                )
                cells = destinations.get(a, a), destinations.get(b, b), destinations.get(c, c)
                moved = Cycle(*cells, (twist_a - on_a + on_b) % 6, (twist_b - on_b + on_c) % 6)
                if moved not in approaches:
                    approaches[moved] = [*approach, move]
                    new.append(moved)
            budget.charge(80 + 3 * len(new))
            if new:
                for moved, estimate in zip(
                    new, self.estimate_approach(*np.array(new).T).tolist(), strict=True
                ):
                    heapq.heappush(queue, (len(approach) + 1.6 * estimate, moved))
        return None


@lru_cache(maxsize=2)
def cycles_of(model: PuzzleModel) -> Cycles:
    return Cycles(model)
