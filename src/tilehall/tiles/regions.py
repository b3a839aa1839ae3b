"""Draws a set of cells with one outline.

A square is four quarters, and a hex is six sixths, one at each corner. A piece's frame depends on the cells
that meet at its corner, and is the art for the top left corner, rotated.
"""

from collections.abc import Iterable

import numpy as np

from tilehall.grid import axial
from tilehall.grid.axial import POINTY, Orientation
from tilehall.grid.square import Cell
from tilehall.tiles.frames import Frame
from tilehall.tiles.shapes import Floats, Ints, Piece, Shape, as_array, stretched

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


def _sixth(first: Cell, second: Cell) -> list[complex]:
    """The outline of the piece at the corner that a hex shares with those two neighbours."""
    a, b = complex(*first), complex(*second)
    # A third is rounded to a binary fraction, so that three hexes get exactly the same point for a corner.
    corner = complex(np.round((a + b) / 3 * 1024)) / 1024
    return [corner, b / 2, 0, a / 2]


_HEX_NEIGHBOURS = [(axial.STEPS[corner - 1], axial.STEPS[corner]) for corner in range(6)]
_SIXTHS = np.array([_sixth(*pair) for pair in _HEX_NEIGHBOURS])
# For each corner of a hex, the places of its two neighbours in `_NEIGHBOURS`.
_HEX_PLACES = np.array(
    [[_NEIGHBOURS.reshape(-1, 2).tolist().index(list(step)) for step in pair] for pair in _HEX_NEIGHBOURS]
)


class _Region(Shape):
    def __init__(self, cells: Ints, around: Ints, kind: str) -> None:
        """`around` says what each of the `_NEIGHBOURS` of each cell is."""
        rows = np.zeros((len(cells), 4, 6), np.int32)
        rows[..., 0] = _PIECE_BY_NEIGHBOURS[around[..., 0], around[..., 1], around[..., 2]]
        rows[..., 1:3], rows[..., 3:5] = cells[:, None], _CORNERS_AND_TURNS
        super().__init__(_frames("tile", kind), rows.reshape(-1, 6), around.tobytes())
        self._cells, self._around, self._kind = cells, around, kind

    def _for_hexes(self, hexes: Orientation) -> Shape:
        first, second = self._around.reshape(-1, 12)[:, _HEX_PLACES].transpose(2, 0, 1)
        rows = np.zeros((len(self._cells), 6, 6), np.int32)
        # A hex has no diagonal neighbour, so the piece `013` never arises.
        rows[..., 0] = _PIECE_BY_NEIGHBOURS[first, _OWN, second]
        rows[..., 1:3], rows[..., 3] = self._cells[:, None], np.arange(6)
        return _HexRegion(_frames("hex", self._kind), rows.reshape(-1, 6), hexes=hexes)


class _HexRegion(Shape):
    def _about_origin(self, frames: tuple[Frame | None, ...]) -> Floats:
        return stretched(frames, self.rows[:, 0], _SIXTHS[self.rows[:, 3]])

    def pieces(self) -> list[Piece]:
        pointy = self._hexes is POINTY
        names = ("NE", "SE", "S", "SW", "NW", "N") if pointy else ("E", "SE", "SW", "W", "NW", "NE")
        first = 120 if pointy else 150
        return [
            Piece(self.frames[frame], (q, r), names[corner], (first + 60 * corner) % 360)
            for frame, q, r, corner, *_ in self.rows.tolist()
        ]


def _frames(prefix: str, kind: str) -> list[str]:
    return [f"{prefix}_merged_{kind}_{piece}" for piece in _PIECES]


def merged(cells: Iterable[Cell], other: Iterable[Cell] = (), *, hover: bool = False) -> Shape:
    """One outline round the cells. An outer corner is sharp where it meets the `other` region.

    A cell that is in both counts as this region's.
    """
    own = as_array(cells)
    # Each cell becomes one number. A binary search then finds one, however far apart they lie.
    stride = np.array([1 << 32, 1], np.int64)
    neighbours = (own @ stride)[:, None, None] + _NEIGHBOURS @ stride
    around = np.zeros(neighbours.shape, np.int32)
    for region, value in ((as_array(other), _OTHER), (own, _OWN)):
        if len(keys := region @ stride):
            around[keys.take(np.searchsorted(keys, neighbours), mode="clip") == neighbours] = value
    return _Region(own, around, "hover" if hover else "large")
