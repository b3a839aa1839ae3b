"""How much each move would change a state's cost, where the cost is a sum over its tiles."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.solver.machine import SPAN, Array, Machine

BARRED = 1e35


class _Menu(NamedTuple):
    """Rows of anchors that turn the same number of tiles."""

    anchors: Array
    cells: Array
    """By place in the anchor, row and anchor."""
    ends: Array
    """By direction and then the same: what to add to a tile to find its cost after the move."""


def _menu(machine: Machine, rows: list[list[int]], tiles: int) -> _Menu:
    anchors = np.full((len(rows), max(map(len, rows))), -1)
    for row, some in zip(anchors, rows, strict=True):
        row[: len(some)] = some
    ends = machine.targets[:, :tiles] * machine.size * SPAN + machine.twists[:, None]
    # A short row is filled out with moves to a cell past the last, where every tile is barred.
    both = np.where(
        (anchors < 0)[..., None], machine.size**2 * SPAN, [ends[::2][anchors], ends[1::2][anchors]]
    )
    cells = machine.sources[2 * anchors, :tiles]
    return _Menu(anchors, cells.transpose(2, 0, 1).copy(), both.transpose(0, 3, 1, 2).copy())


@lru_cache(maxsize=2)
def _menus(machine: Machine) -> tuple[list[_Menu], list[_Menu]]:
    """For each anchor, those that share a cell with it; and in one row, all of them."""
    near, every = [], []
    for tiles in (3, 6):
        if kind := {move // 2 for move, turn in enumerate(machine.turns) if len(turn.goes) == tiles}:
            at = [{move // 2 for move in moves} & kind for moves in machine.touching]
            rows = [
                sorted(set().union(*(at[cell] for cell in goes)) - {anchor if tiles == 3 else None})
                for anchor, (goes, _) in enumerate(machine.turns[::2])
            ]
            near.append(_menu(machine, rows, tiles))
            every.append(_menu(machine, [sorted(kind)], tiles))
    return near, every


class Prices(NamedTuple):
    changes: Array
    """By direction, state and column."""
    anchors: Array
    """By row and column."""
    rows: Array
    """Each state's row of `anchors`."""
    lookups: int

    def choices(self, places: Array) -> tuple[Array, Array]:
        """The states and moves at those places of the flattened `changes`."""
        direction, state, column = np.unravel_index(places, self.changes.shape)
        return state, 2 * self.anchors[self.rows[state], column] + direction


class Pricer:
    def __init__(self, machine: Machine, costs: Array) -> None:
        """`costs` are by cell, home and rotation."""
        size = machine.size
        table = np.full((size + 1, size, 2, 6), BARRED, np.float32)
        table[:size] = costs[:, :, None]
        self._table, self._size = table.ravel(), size
        self._starts = np.arange(size) * size * SPAN
        self._near, self._every = _menus(machine)
        self._near_anchors, self._all_anchors = (
            np.hstack([menu.anchors for menu in menus]) for menus in (self._near, self._every)
        )
        self.near_share = self._near_anchors.shape[1] / self._all_anchors.shape[1]

    def cost(self, state: Array) -> float:
        return float(self._table.take(self._starts + state).sum(dtype=np.float64))

    def near(self, states: Array, last_moves: Array) -> Prices:
        """Of the moves that share a cell with each state's last."""
        return self._price(states, self._near, self._near_anchors, last_moves // 2)

    def every(self, states: Array) -> Prices:
        return self._price(states, self._every, self._all_anchors, np.zeros(len(states), np.intp))

    def _price(self, states: Array, menus: list[_Menu], anchors: Array, rows: Array) -> Prices:
        parts, lookups, table = [], 0, self._table
        firsts = np.arange(0, states.size, self._size)[:, None]
        for menu in menus:
            cells = menu.cells.take(rows, axis=1)
            tiles = states.take(cells + firsts).astype(np.intp)
            ends = menu.ends.take(rows, axis=2)
            ends += tiles
            cells *= self._size * SPAN
            cells += tiles
            parts.append(table.take(ends).sum(axis=1) - table.take(cells).sum(axis=0))
            lookups += tiles.size
        return Prices(np.concatenate(parts, axis=2), anchors, rows, lookups)
