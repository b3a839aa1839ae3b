"""A shape is a set of atlas frames placed on cells. It has no colour, so it can be reused with any look."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehall.grid.square import Cell

if TYPE_CHECKING:
    from tilehall.tiles.atlas import Atlas, Frame

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]

CORNERS = ("TL", "TR", "BR", "BL")
WHOLE_TILE = len(CORNERS)
# For each corner and then for a whole tile: the centre within its cell, and the size.
_CENTRES = np.array([-1 + 1j, 1 + 1j, 1 - 1j, -1 - 1j, 0]) / 4
_SIZES = np.array([0.5, 0.5, 0.5, 0.5, 1])
_CLOCKWISE = np.array([1, -1j, -1, 1j])


class Piece(NamedTuple):
    """One atlas frame on one cell."""

    frame: str
    cell: Cell
    corner: str | None = None
    """The quarter of the cell that the piece fills, or None for the whole cell."""
    rotation: int = 0
    """The rotation in degrees clockwise, a multiple of 90."""
    mirrored: bool = False
    """Whether the frame is flipped top to bottom before it is rotated."""


@lru_cache(maxsize=256)
def _unit_quads(frames: tuple["Frame | None", ...]) -> Floats:
    """A quad on cell (0, 0) for each frame, corner, number of turns, and mirrored or not."""
    quads = np.zeros((len(frames), len(_CENTRES), len(_CLOCKWISE), 2, 4, 4), np.float32)
    for number, frame in enumerate(frames):
        if frame:
            x, y, u, v = np.array(frame.corners()).T
            turned = np.multiply.outer(_CLOCKWISE, np.array([x + 1j * y, x - 1j * y]))
            points = np.multiply.outer(_SIZES, turned) + _CENTRES[:, None, None, None]
            quads[number] = np.stack(np.broadcast_arrays(points.real, points.imag, u, v), axis=-1)
    return quads


class Shape:
    """A list of pieces, as an array. Each of `rows` is: frame, x, y, corner, quarter turns, mirrored."""

    __slots__ = ("_cached_corners", "_hash", "frames", "rows")

    def __init__(self, frames: Sequence[str], rows: Ints) -> None:
        self.frames = tuple(frames)
        self.rows = rows
        self._hash = hash((self.frames, rows.tobytes()))
        self._cached_corners: tuple[Atlas, Floats] | None = None

    @classmethod
    def of(cls, pieces: Iterable[Piece]) -> "Shape":
        frames: dict[str, int] = {}
        rows = [
            (
                frames.setdefault(frame, len(frames)),
                *cell,
                WHOLE_TILE if corner is None else CORNERS.index(corner),
                rotation // 90 % 4,
                mirrored,
            )
            for frame, cell, corner, rotation, mirrored in pieces
        ]
        return cls(list(frames), np.array(rows, np.int32).reshape(-1, 6))

    def pieces(self) -> list[Piece]:
        return [
            Piece(self.frames[frame], (x, y), (*CORNERS, None)[corner], 90 * turns, bool(mirrored))
            for frame, x, y, corner, turns, mirrored in self.rows.tolist()
        ]

    def corners(self, atlas: "Atlas") -> Floats:
        """Returns x, y, u and v for the four corners of each piece, in board space."""
        if self._cached_corners is None or self._cached_corners[0] is not atlas:
            frame, _, _, corner, turns, mirrored = self.rows.T
            found = tuple(map(atlas.get_frame, self.frames))
            if None in found:
                # A region lists all six of its frames, but the atlas needs only those that are drawn.
                for used in np.unique(frame):
                    atlas.require(self.frames[used])
            quads = _unit_quads(found)[frame, corner, turns, mirrored]
            quads[..., :2] += self.rows[:, None, 1:3].astype(np.float32)
            self._cached_corners = atlas, quads
        return self._cached_corners[1]

    def __len__(self) -> int:
        return len(self.rows)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return other is self or (
            isinstance(other, Shape) and self.frames == other.frames and np.array_equal(self.rows, other.rows)
        )

    def __repr__(self) -> str:
        return f"<Shape of {len(self)} pieces>"


def as_array(cells: Iterable[Cell]) -> Ints:
    """Returns the cells as an array, sorted and without repeats."""
    return np.array(sorted({(x, y) for x, y in cells}), np.int32).reshape(-1, 2)


def tiles(frame: str, cells: Iterable[Cell] = ((0, 0),)) -> Shape:
    """A shape that has the frame on each of the cells."""
    places = as_array(cells)
    rows = np.zeros((len(places), 6), np.int32)
    rows[:, 1:3], rows[:, 3] = places, WHOLE_TILE
    return Shape([frame], rows)
