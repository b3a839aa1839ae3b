"""How far a tile is from home, for every cell, home and rotation."""

from collections.abc import Iterator
from functools import reduce
from operator import ior
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from tilehall.games.unscramble.solver.model import Array, PuzzleModel

UNREACHABLE = 10_000
"""The distance to a home that a tile cannot reach."""


def _steps(model: "PuzzleModel", weights: "Array") -> Iterator[tuple[int, int, "Array"]]:
    """Each weight and twist, with a column for each cell of where such moves take it, padded with `size`."""
    size, sources, targets, twists = model.size, model.sources, model.targets, model.twists
    for weight, twist in sorted(set(zip(weights.tolist(), twists.tolist(), strict=True))):
        alike = (weights == weight) & (twists == twist)
        cells, to = np.divmod(np.unique(sources[alike] * size + targets[alike]), size)
        rows = np.arange(len(cells)) - cells.searchsorted(cells)
        neighbours = np.full((rows.max() + 1, size), size)
        neighbours[rows, cells] = to
        yield weight, twist, neighbours


def shortest_ways(model: "PuzzleModel", three_tile_weight: int) -> "Array":
    """The least total weight of moves that take a tile home, where a ring weighs 1."""
    board, size, weights = model.board, model.size, np.where(model.is_ring, 1, three_tile_weight)
    # Every operator is symmetric about the middle row, so the homes below that row need no search.
    searched = sum(cell.r <= board.height // 2 for cell in board.cells)
    # A set of homes is a row of bits. Each cell and rotation has the set within each recent distance.
    reached = [np.zeros((size + 1, 6, -(-searched // 64)), np.uint64)]
    homes = np.arange(searched)
    reached[0].view(np.uint8)[homes, 0, homes // 8] = 1 << homes % 8
    steps = list(_steps(model, weights))
    # The distances are kept in binary, with a set of homes for each digit, since unpacking a set is slow.
    digits: list[Array] = []
    distance = last_gain = 0
    while (distance := distance + 1) <= last_gain + weights.max():
        now = reached[-1].copy()
        for weight, twist, neighbours in steps:
            if weight <= distance:
                theirs = reduce(ior, (reached[-weight].take(row, axis=0) for row in neighbours))
                now[:size] |= theirs.take((np.arange(6) + twist) % 6, axis=1)
        if (new := now ^ reached[-1]).any():
            last_gain = distance
            digits += [np.zeros_like(new) for _ in range(len(digits), distance.bit_length())]
            for power, digit in enumerate(digits):
                if distance >> power & 1:
                    digit |= new
        reached = [*reached[-weights.max() :], now]

    def unpacked(sets: "Array") -> "Array":
        return np.unpackbits(sets[:size].view(np.uint8), axis=2, count=searched, bitorder="little")

    upper = np.zeros((size, 6, searched), np.int16)
    for digit in reversed(digits):
        upper += upper
        upper += unpacked(digit)
    upper[unpacked(~reached[-1]).view(bool)] = UNREACHABLE
    mirrored = np.array(
        [board.numbers[cell._replace(r=board.height - 1 - cell.r).key] for cell in board.cells]
    )
    lower = upper.take(mirrored[searched:], axis=2)[mirrored[:, None], -np.arange(6)]
    return np.concatenate([upper, lower], axis=2).transpose(0, 2, 1)
