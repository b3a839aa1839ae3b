"""A shape: atlas frames laid on cells. It has no colour, so one can be kept and shown in any look."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehall.grid.square import Cell

if TYPE_CHECKING:
    from tilehall.tiles.atlas import Atlas, Frame

Floats = NDArray[np.float32]
Whole = NDArray[np.int32]

CORNERS = ("TL", "TR", "BR", "BL")
WHOLE_TILE = len(CORNERS)
# For each corner and then a whole tile, where its middle is in its cell, and its size.
_PLACES = np.array([-1 + 1j, 1 + 1j, 1 - 1j, -1 - 1j, 0]) / 4
_SIZES = np.array([0.5, 0.5, 0.5, 0.5, 1])
_CLOCKWISE = np.array([1, -1j, -1, 1j])


class Piece(NamedTuple):
    frame: str
    cell: Cell
    corner: str | None = None
    """None for a whole tile."""
    rotation: int = 0
    """Degrees clockwise, in steps of 90."""
    mirrored: bool = False
    """Top to bottom, before it is turned."""


@lru_cache(maxsize=256)
def _poses(frames: tuple["Frame | None", ...]) -> Floats:
    """A quad on cell (0, 0) for each frame, corner, number of turns, and mirrored or not."""
    poses = np.zeros((len(frames), len(_PLACES), len(_CLOCKWISE), 2, 4, 4), np.float32)
    for number, frame in enumerate(frames):
        if frame:
            x, y, u, v = np.array(frame.corners()).T
            turned = np.multiply.outer(_CLOCKWISE, np.array([x + 1j * y, x - 1j * y]))
            points = np.multiply.outer(_SIZES, turned) + _PLACES[:, None, None, None]
            poses[number] = np.stack(np.broadcast_arrays(points.real, points.imag, u, v), axis=-1)
    return poses


class Shape:
    """`rows` has one for each piece: frame, x, y, corner, quarter turns, mirrored."""

    __slots__ = ("_hash", "_laid", "frames", "rows")

    def __init__(self, frames: Sequence[str], rows: Whole) -> None:
        self.frames = tuple(frames)
        self.rows = rows
        self._hash = hash((self.frames, rows.tobytes()))
        self._laid: tuple[Atlas, Floats] | None = None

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
        """x, y, u and v for the four corners of each piece, in board space."""
        if self._laid is None or self._laid[0] is not atlas:
            frame, _, _, corner, turns, mirrored = self.rows.T
            found = tuple(map(atlas.get_frame, self.frames))
            if None in found:
                # A region names all six pieces, and an atlas need hold only those that are drawn.
                for used in np.unique(frame):
                    atlas.require(self.frames[used])
            laid = _poses(found)[frame, corner, turns, mirrored]
            laid[..., :2] += self.rows[:, None, 1:3].astype(np.float32)
            self._laid = atlas, laid
        return self._laid[1]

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


def as_array(cells: Iterable[Cell]) -> Whole:
    """Sorted, and each once."""
    return np.array(sorted({(x, y) for x, y in cells}), np.int32).reshape(-1, 2)


def tiles(frame: str, cells: Iterable[Cell] = ((0, 0),)) -> Shape:
    """That frame, whole, on each cell."""
    places = as_array(cells)
    rows = np.zeros((len(places), 6), np.int32)
    rows[:, 1:3], rows[:, 3] = places, WHOLE_TILE
    return Shape([frame], rows)
