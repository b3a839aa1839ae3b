"""How much each move would change a state's cost, where the cost is a sum over its tiles."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.solver.model import SPAN, Array, PuzzleModel

FORBIDDEN = 1e35
# The table is filled for this many cells at once, which keeps the writes in the processor's cache.
_CELLS_PER_FILL = 8


class _AnchorRows(NamedTuple):
    """Rows of anchors that turn the same number of tiles."""

    anchors: Array
    cells: Array
    """The anchors' cells, by place in the anchor, row and column."""
    ends: Array
    """What to add to a tile to find its cost after a move, by direction and then as in `cells`."""


def _anchor_rows(model: PuzzleModel, anchors: Array, tiles: int) -> _AnchorRows:
    ends = model.targets[:, :tiles] * model.size * SPAN + model.twists[:, None]
    # A short row is padded with anchor -1, which leads past the last cell, where every tile is forbidden.
    ends = np.r_[ends, np.full((2, tiles), model.size**2 * SPAN)].reshape(-1, 2, tiles).transpose(1, 2, 0)
    cells = model.sources[::2, :tiles].T
    return _AnchorRows(
        anchors, cells.astype(np.int32).take(anchors, axis=1), ends.astype(np.int32).take(anchors, axis=2)
    )


@lru_cache(maxsize=2)
def _near_and_all_rows(model: PuzzleModel) -> tuple[list[_AnchorRows], list[_AnchorRows]]:
    """A row for each anchor of those that share a cell with it, and a single row of all anchors."""
    near, all_moves = [], []
    is_ring = model.is_ring[::2]
    touching = (
        (model.padded_moves_at[:, ::2] // 2).astype(np.int32)[model.sources[::2]].reshape(len(is_ring), -1)
    )
    # The rings come first, as they do among the moves.
    for tiles, is_kind in ((6, is_ring), (3, ~is_ring)):
        if is_kind.any():
            # Two turns of a triad equal one turn back, so only a ring is near itself.
            is_wasted = (touching == np.arange(len(is_ring))[:, None]) & (tiles == 3)
            rows = np.sort(np.where(is_kind[touching] & ~is_wasted, touching, -1))
            rows[:, 1:][rows[:, 1:] == rows[:, :-1]] = -1
            rows.sort()
            near.append(_anchor_rows(model, rows[:, (rows >= 0).any(axis=0)], tiles))
            all_moves.append(_anchor_rows(model, np.flatnonzero(is_kind)[None], tiles))
    return near, all_moves


class Prices(NamedTuple):
    """The change in cost for some moves from each of several states."""

    changes: Array
    """The change in cost, by direction, state and column."""
    anchors: Array
    """The anchor in each row and column."""
    rows: Array
    """Each state's row of `anchors`."""

    def choices(self, places: Array) -> tuple[Array, Array]:
        """The states and moves at those places of the flattened `changes`."""
        direction, state, column = np.unravel_index(places, self.changes.shape)
        return state, 2 * self.anchors[self.rows[state], column] + direction


class Pricer:
    def __init__(self, model: PuzzleModel, costs: Array) -> None:
        """`costs` holds a tile's cost by cell, home and rotation."""
        size = model.size
        table = np.empty((size + 1, size, SPAN), np.float32)
        table[size] = FORBIDDEN
        for first in range(0, size, _CELLS_PER_FILL):
            cells = slice(first, min(first + _CELLS_PER_FILL, size))
            for rotation in range(SPAN):
                table[cells, :, rotation] = costs[cells, :, rotation % 6]
        self.table = table.ravel()
        """A tile's cost, at the sum of the tile and its cell's start."""
        self.starts = np.arange(size) * size * SPAN
        self._size = size
        self._near, self._all = _near_and_all_rows(model)
        self._near_anchors, self._all_anchors = (
            np.hstack([group.anchors for group in groups]) for groups in (self._near, self._all)
        )
        self.near_share = self._near_anchors.shape[1] / self._all_anchors.shape[1]

    def cost(self, state: Array) -> float:
        return float(self.table.take(self.starts + state).sum(dtype=np.float64))

    def near_moves(self, states: Array, last_moves: Array) -> Prices:
        """Prices the moves that share a cell with each state's last move."""
        parts, rows = [], last_moves // 2
        firsts = np.arange(0, states.size, self._size, dtype=np.int32)[:, None]
        for group in self._near:
            cells = group.cells.take(rows, axis=1)
            tiles = states.take(cells + firsts).astype(np.int32)
            ends = group.ends.take(rows, axis=2)
            ends += tiles
            cells *= self._size * SPAN
            cells += tiles
            parts.append(self.table.take(ends).sum(axis=1) - self.table.take(cells).sum(axis=0))
        return Prices(np.concatenate(parts, axis=2), self._near_anchors, rows)

    def all_moves(self, states: Array) -> Prices:
        """Prices every move from each state."""
        tiles = states.T.astype(np.intp, order="C")
        changes = self.changes(tiles, self.table.take(tiles + self.starts[:, None]))
        return Prices(changes.transpose(0, 2, 1).copy(), self._all_anchors, np.zeros(len(states), np.intp))

    def changes(self, tiles: Array, costs: Array) -> Array:
        """Every move's price, by direction, anchor and state, from tiles and costs by cell and state."""
        changes, first = np.empty((2, self._all_anchors.size, tiles.shape[1]), np.float32), 0
        for anchors, cells, ends in self._all:
            moved, before = tiles.take(cells[:, 0], axis=0), costs.take(cells[:, 0], axis=0).sum(axis=0)
            for direction, out in enumerate(changes[:, first : first + anchors.size]):
                self.table.take(moved + ends[direction, :, 0, :, None]).sum(axis=0, out=out)
                out -= before
            first += anchors.size
        return changes
