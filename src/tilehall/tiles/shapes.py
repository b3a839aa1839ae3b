"""A shape is a set of atlas frames placed on cells. It has no colour, so it can be reused with any look."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehall.core.errors import BadInput
from tilehall.grid.axial import POINTY, Orientation
from tilehall.grid.square import Cell
from tilehall.tiles.atlas import Atlas
from tilehall.tiles.camera import Bounds
from tilehall.tiles.frames import Frame

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]
Points = NDArray[np.complex128]

CORNERS = ("TL", "TR", "BR", "BL")
WHOLE_TILE = len(CORNERS)
# For each corner and then for a whole tile: the centre within its cell, and the size.
_CENTRES = np.array([-1 + 1j, 1 + 1j, 1 - 1j, -1 - 1j, 0]) / 4
_SIZES = np.array([0.5, 0.5, 0.5, 0.5, 1])
_CLOCKWISE = np.array([1, -1j, -1, 1j])
_ON_HEXES = {
    f"tile_{name}": f"hex_{name}" for name in ("floor", "hover", "large", "glow", "box", "summon", "spell")
}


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
def _unit_quads(frames: tuple[Frame | None, ...]) -> Floats:
    """A quad on cell (0, 0) for each frame, corner, number of turns, and mirrored or not."""
    quads = np.zeros((len(frames), len(_CENTRES), len(_CLOCKWISE), 2, 4, 4), np.float32)
    for number, frame in enumerate(frames):
        if frame:
            x, y, u, v = np.array(frame.corners()).T
            turned = np.multiply.outer(_CLOCKWISE, np.array([x + 1j * y, x - 1j * y]))
            points = np.multiply.outer(_SIZES, turned) + _CENTRES[:, None, None, None]
            quads[number] = np.stack(np.broadcast_arrays(points.real, points.imag, u, v), axis=-1)
    return quads


def in_axial(points: Points, hexes: Orientation) -> Points:
    """Converts points on the screen's axes, in units of a hex's radius, to q + r * 1j."""
    q, r = hexes.along_q, hexes.along_r
    return np.asarray(((points.conj() * r).imag - 1j * (points.conj() * q).imag) / (q.conjugate() * r).imag)


class Shape:
    """A list of pieces, as an array. Each of `rows` is: frame, x, y, corner, turns, mirrored.

    It is laid out for square cells, and `on` lays it out for hexes.
    """

    def __init__(
        self, frames: Sequence[str], rows: Ints, identity: Hashable = None, hexes: Orientation | None = None
    ) -> None:
        """`identity` tells apart shapes that have equal rows. `hexes` is what the shape is laid out for."""
        self.frames, self._rows, self._hexes = tuple(frames), rows, hexes
        self._key = self.frames, rows.tobytes(), identity, hexes and hexes.name
        self._on_hexes: dict[str, Shape] = {}
        self._cached_corners: tuple[Atlas, Floats] | None = None

    @property
    def rows(self) -> Ints:
        return self._rows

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

    def on(self, hexes: Orientation | None) -> "Shape":
        """The shape as it is drawn on those hexes, or on squares for None."""
        if hexes is None or hexes is self._hexes:
            return self
        if self._hexes:
            raise BadInput(f"this shape is laid out for {self._hexes.name} hexes, not {hexes.name} ones")
        if hexes.name not in self._on_hexes:
            self._on_hexes[hexes.name] = self._for_hexes(hexes)
        return self._on_hexes[hexes.name]

    def _for_hexes(self, hexes: Orientation) -> "Shape":
        return _BoxedOnHexes(self, hexes)

    @cached_property
    def bounds(self) -> Bounds:
        """The smallest block that holds the shape's cells. The shape must not be empty."""
        return Bounds(*self.rows[:, 1:3].min(axis=0).tolist(), *self.rows[:, 1:3].max(axis=0).tolist())

    def corners(self, atlas: Atlas) -> Floats:
        """Returns x, y, u and v for the four corners of each piece, in board space."""
        if self._cached_corners is None or self._cached_corners[0] is not atlas:
            found = tuple(map(atlas.get_frame, self.frames))
            if None in found:
                # A region lists all of its frames, but the atlas needs only those that are drawn.
                for used in np.unique(self.rows[:, 0]):
                    atlas.require(self.frames[used])
            self._cached_corners = atlas, self._lay_out(found)
        return self._cached_corners[1]

    def _lay_out(self, frames: tuple[Frame | None, ...]) -> Floats:
        quads = self._about_origin(frames)
        quads[..., :2] += self.rows[:, None, 1:3].astype(np.float32)
        return quads

    def _about_origin(self, frames: tuple[Frame | None, ...]) -> Floats:
        """The corners that each piece would have on the cell (0, 0)."""
        frame, _, _, corner, turns, mirrored = self.rows.T
        return np.asarray(_unit_quads(frames)[frame, corner, turns, mirrored])

    def corners_within(self, bounds: Bounds, atlas: Atlas, hexes: Orientation | None) -> Floats:
        """The corners of the pieces in that block. The time this takes depends little on the other pieces."""
        shape = self.on(hexes)
        order, sorted_x = shape._by_column
        columns = order[slice(*np.searchsorted(sorted_x, [bounds.left, bounds.right + 1]))]
        y = shape.rows[columns, 2]
        return shape.corners(atlas).take(np.sort(columns[(bounds.near <= y) & (y <= bounds.far)]), axis=0)

    @cached_property
    def _by_column(self) -> tuple[NDArray[np.intp], NDArray[np.int64]]:
        order = np.argsort(self.rows[:, 1], kind="stable")
        return order, self.rows[order, 1].astype(np.int64)

    def __len__(self) -> int:
        return len(self._rows)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return other is self or (isinstance(other, Shape) and self._key == other._key)

    def __repr__(self) -> str:
        return f"<Shape of {len(self)} pieces>"


class _BoxedOnHexes(Shape):
    """Pieces that each fill a hex's bounding box. Our own square frames give way to their hex frames."""

    def __init__(self, shape: Shape, hexes: Orientation) -> None:
        frames, rows = [_ON_HEXES.get(name, name) for name in shape.frames], shape.rows.copy()
        if hexes is not POINTY:
            # Our hex frames are pointy, and a quarter turn makes them flat.
            rows[:, 4] = (rows[:, 4] + np.isin(frames, list(_ON_HEXES.values()))[rows[:, 0]]) % 4
        super().__init__(frames, rows, hexes=hexes)
        self._orientation = hexes

    def _about_origin(self, frames: tuple[Frame | None, ...]) -> Floats:
        quads, (width, height) = super()._about_origin(frames), self._orientation.box
        places = in_axial(quads[..., 0] * width - 1j * quads[..., 1] * height, self._orientation)
        quads[..., 0], quads[..., 1] = places.real, places.imag
        return quads


class Block(Shape):
    """One frame on every cell of a board. Its pieces are listed only when they are needed."""

    def __init__(self, frame: str, columns: int, rows: int) -> None:
        super().__init__([frame], np.empty((0, 6), np.int32), (columns, rows))
        self.bounds, self._length = Bounds(0, 0, columns - 1, rows - 1), max(0, columns) * max(0, rows)

    @property
    def rows(self) -> Ints:
        if len(self._rows) < self._length:
            self._rows = self._rows_within(self.bounds)
        return self._rows

    def _rows_within(self, bounds: Bounds) -> Ints:
        x = np.arange(max(0, bounds.left), min(self.bounds.right, bounds.right) + 1)
        y = np.arange(max(0, bounds.near), min(self.bounds.far, bounds.far) + 1)
        rows = np.zeros((len(x), len(y), 6), np.int32)
        rows[..., 1], rows[..., 2], rows[..., 3] = x[:, None], y, WHOLE_TILE
        return rows.reshape(-1, 6)

    def corners_within(self, bounds: Bounds, atlas: Atlas, hexes: Orientation | None) -> Floats:
        return Shape(self.frames, self._rows_within(bounds)).on(hexes).corners(atlas)

    def __len__(self) -> int:
        return self._length


def stretched(frames: Sequence[Frame | None], used: Ints, outlines: Points) -> Floats:
    """Quads that stretch each used frame over four points, which run clockwise from its top left."""
    unit = np.array([frame.corners() if frame else np.zeros((4, 4)) for frame in frames])[used]
    right, down = unit[..., 0] + 0.5, 0.5 - unit[..., 1]
    top_left, top_right, bottom_right, bottom_left = outlines.T[..., None]
    top, bottom = top_left * (1 - right) + top_right * right, bottom_left * (1 - right) + bottom_right * right
    places = top * (1 - down) + bottom * down
    unit[..., 0], unit[..., 1] = places.real, places.imag
    return np.asarray(unit, np.float32)


def as_array(cells: Iterable[Cell]) -> Ints:
    """Returns the cells as an array, sorted and without repeats."""
    return np.array(sorted({(x, y) for x, y in cells}), np.int32).reshape(-1, 2)


def tiles(frame: str, cells: Iterable[Cell] = ((0, 0),)) -> Shape:
    """A shape that has the frame on each of the cells."""
    places = as_array(cells)
    rows = np.zeros((len(places), 6), np.int32)
    rows[:, 1:3], rows[:, 3] = places, WHOLE_TILE
    return Shape([frame], rows)
