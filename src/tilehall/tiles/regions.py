"""Merged regions. A cell is four quarters, each the top-left art turned, chosen by three neighbours."""

from collections.abc import Iterable

import numpy as np

from tilehall.grid.square import Cell
from tilehall.tiles.shapes import Shape, as_array

# For TL, TR, BR and BL: edge A, the diagonal and edge B.
_NEIGHBOURS = np.array(
    [
        [(-1, 0), (-1, 1), (0, 1)],
        [(0, 1), (1, 1), (1, 0)],
        [(1, 0), (1, -1), (0, -1)],
        [(0, -1), (-1, -1), (-1, 0)],
    ]
)
# In this order, a piece's number is A + 2·B, and 1 more if both are joined by the diagonal.
_PIECES = ("0", "01", "03", "013", "0123", "0_seam")
_SEAM = _PIECES.index("0_seam")
_OWN, _OTHER = 1, 2


def merged(cells: Iterable[Cell], other: Iterable[Cell] = (), *, hover: bool = False) -> Shape:
    """One outline round the cells. An outer corner is square where it meets the `other` region."""
    frames = [f"tile_merged_{'hover' if hover else 'large'}_{piece}" for piece in _PIECES]
    own, rest = as_array(cells), as_array(other)
    rows = np.zeros((len(own), 4, 6), np.int32)
    if len(own):
        low, high = own.min(axis=0) - 1, own.max(axis=0) + 1
        grid = np.zeros(high - low + 1, np.int8)
        grid[tuple((rest[((rest >= low) & (rest <= high)).all(axis=1)] - low).T)] = _OTHER
        grid[tuple((own - low).T)] = _OWN
        places = (own - low)[:, None, None] + _NEIGHBOURS
        found = grid[places[..., 0], places[..., 1]]
        a, diagonal, b = np.moveaxis(found == _OWN, -1, 0)
        piece = a + 2 * b + (a & b & diagonal)
        rows[..., 0] = np.where((piece == 0) & (found == _OTHER).any(axis=-1), _SEAM, piece)
        rows[..., 1:3] = own[:, None]
        rows[..., 3] = rows[..., 4] = range(4)
    return Shape(frames, rows.reshape(-1, 6))
