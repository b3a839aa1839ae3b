"""Tells states that a search has met from new ones, by a 64-bit sum over their tiles."""

import numpy as np

from tilehall.games.unscramble.solver.machine import SPAN, Array, Machine


def _scattered(count: int, first: int) -> Array:
    numbers = np.arange(first, first + count, dtype=np.uint64)
    for _ in range(3):
        numbers *= np.uint64(0x9E3779B97F4A7C15)
        numbers ^= numbers >> np.uint64(29)
    return numbers


class Fingerprints:
    def __init__(self, machine: Machine) -> None:
        self._cells, self._tiles = _scattered(machine.size, 1), _scattered(machine.size * SPAN, 1 << 20)
        # A three-tile move names its cells twice, and must count them once.
        counts = (machine.is_ring[:, None] | (np.arange(6) < 3)).astype(np.uint64)
        self._sources, self._targets = (
            self._cells[machine.sources] * counts,
            self._cells[machine.targets] * counts,
        )

    def of(self, states: Array) -> Array:
        prints: Array = self._tiles[states] @ self._cells
        return prints

    def change(self, moves: Array, lifted: Array, turned: Array) -> Array:
        gained = self._targets.take(moves, axis=0) * self._tiles.take(turned)
        gained -= self._sources.take(moves, axis=0) * self._tiles.take(lifted)
        change: Array = np.einsum("ij->i", gained)
        return change


class Memory:
    """Of fixed size. It may forget a state, which only costs a search some work."""

    def __init__(self, bits: int) -> None:
        self._shift = np.uint64(64 - bits)
        self._prints = np.zeros(1 << bits, np.uint64)
        self._claims = np.zeros(1 << bits, np.int32)

    def admit(self, prints: Array, most: int) -> Array:
        """The places of the first so many that are new, which it then remembers."""
        slots, places = (prints >> self._shift).astype(np.intp), np.arange(len(prints))
        self._claims[slots[::-1]] = places[::-1]
        twin = self._claims[slots]
        repeated = (twin != places) & (prints[twin] == prints)
        new = np.flatnonzero(~repeated & (self._prints[slots] != prints))[:most]
        self._prints[slots[new]] = prints[new]
        return new
