"""How much each move would change a state's cost, where the cost is a sum over its tiles."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.solver.model import SPAN, Array, PuzzleModel

FORBIDDEN = 1e35


class _AnchorRows(NamedTuple):
    """Rows of anchors that turn the same number of tiles."""

    anchors: Array
    cells: Array
    """The anchors' cells, by place in the anchor, row and column."""
    ends: Array
    """What to add to a tile to find its cost after a move, by direction and then as in `cells`."""


def _anchor_rows(model: PuzzleModel, rows: list[list[int]], tiles: int) -> _AnchorRows:
    anchors = np.full((len(rows), max(map(len, rows))), -1)
    for row, some in zip(anchors, rows, strict=True):
        row[: len(some)] = some
    ends = model.targets[:, :tiles] * model.size * SPAN + model.twists[:, None]
    # A short row is padded with moves to a cell past the last, where every tile is forbidden.
    both = np.where((anchors < 0)[..., None], model.size**2 * SPAN, [ends[::2][anchors], ends[1::2][anchors]])
    cells = model.sources[2 * anchors, :tiles]
    return _AnchorRows(anchors, cells.transpose(2, 0, 1).copy(), both.transpose(0, 3, 1, 2).copy())


@lru_cache(maxsize=2)
def _near_and_all_rows(model: PuzzleModel) -> tuple[list[_AnchorRows], list[_AnchorRows]]:
    """A row for each anchor of those that share a cell with it, and a single row of all anchors."""
    near, all_moves = [], []
    for tiles in (3, 6):
        if kind := {
            move // 2 for move, each in enumerate(model.permutations) if len(each.destinations) == tiles
        }:
            at = [{move // 2 for move in moves} & kind for moves in model.moves_at]
            rows = [
                sorted(set().union(*(at[cell] for cell in destinations)) - {anchor if tiles == 3 else None})
                for anchor, (destinations, _) in enumerate(model.permutations[::2])
            ]
            near.append(_anchor_rows(model, rows, tiles))
            all_moves.append(_anchor_rows(model, [sorted(kind)], tiles))
    return near, all_moves


class Prices(NamedTuple):
    """The change in cost for some moves from each of several states."""

    changes: Array
    """The change in cost, by direction, state and column."""
    anchors: Array
    """The anchor in each row and column."""
    rows: Array
    """Each state's row of `anchors`."""
    lookups: int

    def choices(self, places: Array) -> tuple[Array, Array]:
        """The states and moves at those places of the flattened `changes`."""
        direction, state, column = np.unravel_index(places, self.changes.shape)
        return state, 2 * self.anchors[self.rows[state], column] + direction


class Pricer:
    def __init__(self, model: PuzzleModel, costs: Array) -> None:
        """`costs` holds a tile's cost by cell, home and rotation."""
        size = model.size
        table = np.full((size + 1, size, 2, 6), FORBIDDEN, np.float32)
        table[:size] = costs[:, :, None]
        self._table, self._size = table.ravel(), size
        self._starts = np.arange(size) * size * SPAN
        self._near, self._all = _near_and_all_rows(model)
        self._near_anchors, self._all_anchors = (
            np.hstack([group.anchors for group in groups]) for groups in (self._near, self._all)
        )
        self.near_share = self._near_anchors.shape[1] / self._all_anchors.shape[1]

    def cost(self, state: Array) -> float:
        return float(self._table.take(self._starts + state).sum(dtype=np.float64))

    def near_moves(self, states: Array, last_moves: Array) -> Prices:
        """Prices the moves that share a cell with each state's last move."""
        return self._price(states, self._near, self._near_anchors, last_moves // 2)

    def all_moves(self, states: Array) -> Prices:
        """Prices every move from each state."""
        return self._price(states, self._all, self._all_anchors, np.zeros(len(states), np.intp))

    def _price(self, states: Array, groups: list[_AnchorRows], anchors: Array, rows: Array) -> Prices:
        parts, lookups, table = [], 0, self._table
        firsts = np.arange(0, states.size, self._size)[:, None]
        for group in groups:
            cells = group.cells.take(rows, axis=1)
            tiles = states.take(cells + firsts).astype(np.intp)
            ends = group.ends.take(rows, axis=2)
            ends += tiles
            cells *= self._size * SPAN
            cells += tiles
            parts.append(table.take(ends).sum(axis=1) - table.take(cells).sum(axis=0))
            lookups += tiles.size
        return Prices(np.concatenate(parts, axis=2), anchors, rows, lookups)
