"""Hashes states as a 64-bit sum over their tiles, so that a search can skip those it has seen."""

import numpy as np

from tilehall.games.unscramble.solver.model import SPAN, Array, PuzzleModel


def pseudorandom(count: int, first: int) -> Array:
    """Numbers of 64 bits that look random, and are the same with any version of numpy."""
    numbers = np.arange(first, first + count, dtype=np.uint64)
    for _ in range(3):
        numbers *= np.uint64(0x9E3779B97F4A7C15)
        numbers ^= numbers >> np.uint64(29)
    return numbers


class StateHasher:
    def __init__(self, model: PuzzleModel) -> None:
        self._cells, self._tiles = pseudorandom(model.size, 1), pseudorandom(model.size * SPAN, 1 << 20)
        self._counts = model.is_distinct.astype(np.uint64)
        self._sources, self._targets = (
            self._cells[model.sources] * self._counts,
            self._cells[model.targets] * self._counts,
        )

    def of(self, states: Array) -> Array:
        hashes: Array = self._tiles[states] @ self._cells
        return hashes

    def change(self, moves: Array, before: Array, turned: Array) -> Array:
        """What each move adds to its state's hash, given its tiles before and after their twist."""
        gained = self._targets.take(moves, axis=0) * self._tiles.take(turned)
        gained -= self._sources.take(moves, axis=0) * self._tiles.take(before)
        change: Array = np.einsum("ij->i", gained)
        return change

    def replacement(self, moves: Array, cells: Array, before: Array, after: Array) -> Array:
        """What each move adds to a hash if it leads to the tiles `after`, not `before`, on some cells."""
        gained = (self._tiles.take(after) - self._tiles.take(before)) * self._cells.take(cells)
        change: Array = np.einsum("ij,ij->i", gained, self._counts.take(moves, axis=0))
        return change


class SeenStates:
    """A fixed-size set of hashes. It may forget a state, which only costs a search some work."""

    def __init__(self, bits: int) -> None:
        self._shift = np.uint64(64 - bits)
        self._hashes = np.zeros(1 << bits, np.uint64)
        self._first_in_slot = np.zeros(1 << bits, np.int32)

    def add_new(self, hashes: Array, limit: int) -> Array:
        """Remembers the first `limit` hashes that are new, and returns their indexes."""
        slots, places = (hashes >> self._shift).astype(np.intp), np.arange(len(hashes))
        self._first_in_slot[slots[::-1]] = places[::-1]
        first = self._first_in_slot[slots]
        repeated = (first != places) & (hashes[first] == hashes)
        new = np.flatnonzero(~repeated & (self._hashes[slots] != hashes))[:limit]
        self._hashes[slots[new]] = hashes[new]
        return new
