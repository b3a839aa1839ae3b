"""Draws a set of cells with one outline.

Each cell is four quarters. A quarter's frame depends on its three neighbours, and is the art for the top left
quarter, rotated.
"""

from collections.abc import Iterable

import numpy as np

from tilehall.grid.square import Cell
from tilehall.tiles.shapes import Shape, as_array

# The neighbours of the TL, TR, BR and BL quarters, clockwise: across an edge, diagonal, across an edge.
_NEIGHBOURS = np.array(
    [
        [(-1, 0), (-1, 1), (0, 1)],
        [(0, 1), (1, 1), (1, 0)],
        [(1, 0), (1, -1), (0, -1)],
        [(0, -1), (-1, -1), (-1, 0)],
    ]
)
_CORNERS_AND_TURNS = np.arange(4)[:, None]
_PIECES = ("0", "01", "03", "013", "0123", "0_seam")
_OWN, _OTHER = 1, 2


def _piece(a: int, diagonal: int, b: int) -> str:
    if a == b == _OWN:
        return "0123" if diagonal == _OWN else "013"
    if _OWN in (a, b):
        return "01" if a == _OWN else "03"
    return "0_seam" if _OTHER in (a, diagonal, b) else "0"


# The index of the piece, by what each of the three neighbours is: empty, `_OWN` or `_OTHER`.
_PIECE_BY_NEIGHBOURS = np.array([_PIECES.index(_piece(*found)) for found in np.ndindex(3, 3, 3)]).reshape(
    3, 3, 3
)


def merged(cells: Iterable[Cell], other: Iterable[Cell] = (), *, hover: bool = False) -> Shape:
    """One outline round the cells. An outer corner is square where it meets the `other` region.

    A cell that is in both counts as this region's.
    """
    frames = [f"tile_merged_{'hover' if hover else 'large'}_{piece}" for piece in _PIECES]
    own, rest = as_array(cells), as_array(other)
    rows = np.zeros((len(own), 4, 6), np.int32)
    if len(own):
        both = np.concatenate([rest, own])
        both -= both.min(axis=0) - 1
        columns, stride = (both.max(axis=0) + 2).tolist()
        places = both @ (stride, 1)
        grid = np.zeros(columns * stride, np.int8)
        grid[places[: len(rest)]] = _OTHER
        grid[places[len(rest) :]] = _OWN
        found = grid[places[len(rest) :, None, None] + _NEIGHBOURS @ (stride, 1)]
        rows[..., 0] = _PIECE_BY_NEIGHBOURS[found[..., 0], found[..., 1], found[..., 2]]
        rows[..., 1:3] = own[:, None]
        rows[..., 3:5] = _CORNERS_AND_TURNS
    return Shape(frames, rows.reshape(-1, 6))
