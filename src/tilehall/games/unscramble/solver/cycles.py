"""Finds moves that cycle three tiles and disturb no other.

An approach brings the tiles to where a basic cycle can turn them, and the approach is then undone.
"""

import heapq
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice, product
from typing import NamedTuple
from weakref import WeakKeyDictionary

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
    basic = {
        Cycle(a, b, destinations[b], twist, twist): [move]
        for move, (destinations, twist) in enumerate(model.permutations)
        if len(destinations) == 3
        for a, b in destinations.items()
    }
    return basic or _ring_commutators(model)


def _ring_commutators(model: PuzzleModel) -> dict[Cycle, list[int]]:
    sequences = [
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


_Steps = Iterator[tuple[float, Cycle, list[int]]]


class Cycles:
    """Finds and remembers the moves for cycles on one board."""

    def __init__(self, model: PuzzleModel) -> None:
        self._model, self._basic = model, _basic_cycles(model)
        x, y = _axes(model).T
        self._axes = np.stack([x, y, x + y])
        """Three coordinates for each cell, whose differences add up to twice the steps between two."""
        self._lengths, self._unknown = _approach_lengths(model.operators)
        # A triad carries a tile nearly two cells, and the others one.
        self._stride = 1.6 if {EVEN_TRIAD, ODD_TRIAD} & set(model.operators) else 1.0
        self.exist = bool(self._basic)
        # Each budget has its own answers, or a steady one would be charged less after an earlier search.
        self._found: WeakKeyDictionary[Budget, dict[Cycle, list[int]]] = WeakKeyDictionary()

    def estimate_approach(self, cells: Array, twists: Array, rows: Array | slice = slice(None)) -> Array:
        """Estimates the length of each cycle's approach. The board's edge can make it longer.

        `cells` stacks a, b and c, and `twists` stacks the twists of a and b. `rows` gives the row of cells
        for each row of twists, so that cycles can share their cells.
        """
        at_a, at_b, at_c = self._axes.take(cells, axis=1).swapaxes(0, 1)
        sides = np.stack([at_b - at_a, at_c - at_a, at_c - at_b], axis=1)
        around = abs(sides).sum(axis=(0, 1))
        # The last term draws the tiles together even where the first two are equal.
        far = np.maximum(self._unknown, around / 4 / self._stride) + around / 50
        to_b_and_c = sides[:2, :2]
        places = to_b_and_c[0] + to_b_and_c[1] * _ROW + _PLACES // 2
        # Shape 0 has b and c on one cell, so its length is unknown.
        shapes = np.where(abs(to_b_and_c).max(axis=(0, 1)) <= _REACH, places[0] * _PLACES + places[1], 0)
        known = self._lengths.take(shapes[rows] * 36 + twists[0] % 6 * 6 + twists[1] % 6)
        lengths: Array = np.where(known, known - 1, far[rows])
        return lengths

    def moves_for(self, cycle: Cycle, budget: Budget, max_tries: float) -> list[int] | None:
        """The moves that make the cycle, or None if they are not found in `max_tries`."""
        found = self._found.setdefault(budget, {})
        if cycle not in found:
            if (moves := self._search(cycle, budget, max_tries)) is None:
                return None
            if len(found) > 50_000:
                found.clear()
            found[cycle] = moves
        return found[cycle]

    def _search(self, start: Cycle, budget: Budget, max_tries: float) -> list[int] | None:
        # The queue holds only the best untried step from each cycle, since most steps are never tried.
        queue: list[tuple[float, int, Cycle, list[int], _Steps]] = [(0.0, 0, start, [], iter(()))]
        tried: set[Cycle] = set()
        numbers = count(1)

        def queue_next(steps: _Steps) -> None:
            for priority, cycle, approach in islice(steps, 1):
                heapq.heappush(queue, (priority, next(numbers), cycle, approach, steps))

        while queue and len(tried) < max_tries:
            _, _, cycle, approach, others = heapq.heappop(queue)
            if cycle in self._basic:
                return approach + self._basic[cycle] + inverse_moves(approach)
            queue_next(others)
            if cycle not in tried:
                tried.add(cycle)
                budget.charge(200)
                queue_next(self._steps(cycle, approach))
        return None

    def _steps(self, cycle: Cycle, approach: list[int]) -> _Steps:
        """Yields a priority, a cycle and an approach for each move of the three tiles, the best first."""
        model, cells = self._model, np.array(cycle[:3])
        moves = model.padded_moves_at[cells].ravel()
        matches = model.sources[moves] == cells[:, None, None]
        is_moved = matches.any(axis=2)
        twists = is_moved * model.twists[moves]
        moved = np.concatenate(
            [
                np.where(is_moved, model.targets[moves, matches.argmax(axis=2)], cells[:, None]),
                (np.array(cycle[3:])[:, None] + twists[1:] - twists[:2]) % 6,
            ]
        )
        priorities = len(approach) + 1.6 * self.estimate_approach(moved[:3], moved[3:])
        for step in priorities.argsort(kind="stable").tolist():
            yield float(priorities[step]), Cycle(*moved[:, step].tolist()), [*approach, int(moves[step])]


@lru_cache(maxsize=2)
def cycles_of(model: PuzzleModel) -> Cycles:
    return Cycles(model)
