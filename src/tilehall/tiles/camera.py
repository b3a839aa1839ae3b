"""A camera over a board with no edges, seen from above, isometrically or as hexes."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, floor, isfinite
from typing import NamedTuple

import numpy as np

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote, suggest
from tilehall.grid import axial
from tilehall.grid.axial import FLAT, POINTY, Orientation
from tilehall.grid.square import Cell
from tilehall.tiles.perspective import HEADROOM, STAGE, STAGE_TILE, Flat, Perspective, Point, Uniforms

SMALLEST_TILE, LARGEST_TILE = 0.5, 8192


class _Kind(NamedTuple):
    """A grid as it lies on the screen, in widths of a cell. Points are complex numbers with y down."""

    along_x: complex
    along_y: complex
    corners: list[complex]
    hexes: Orientation | None = None


def _hex_kind(hexes: Orientation) -> _Kind:
    width = hexes.box[0]
    return _Kind(hexes.along_q / width, hexes.along_r / width, [at / width for at in hexes.corners], hexes)


KINDS = {
    "top": _Kind(1, -1j, [-0.5 - 0.5j, 0.5 - 0.5j, 0.5 + 0.5j, -0.5 + 0.5j]),
    "isometric": _Kind(0.5 - 0.25j, -0.5 - 0.25j, [-0.25j, 0.5, 0.25j, -0.5]),
    "hex-pointy": _hex_kind(POINTY),
    "hex-flat": _hex_kind(FLAT),
}


class Bounds(NamedTuple):
    """A block of cells. Both ends belong to it."""

    left: int
    near: int
    right: int
    far: int


@dataclass(frozen=True)
class Camera:
    """Converts between board and screen. It never changes: `panned` and the like return a new camera."""

    kind: str = "top"
    size: Point = STAGE
    tile: float = 64
    """The width of a cell in pixels."""
    offset: Point = (0, 0)
    """The pixels from the middle of the screen to the middle of the cell (0, 0)."""

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise BadInput(f"there is no camera {quote(self.kind)}; {suggest(str(self.kind), KINDS)}")
        if not SMALLEST_TILE <= self.tile <= LARGEST_TILE:
            raise BadInput(f"tile should be from {SMALLEST_TILE} to {LARGEST_TILE} pixels, not {self.tile}")
        if not all(map(isfinite, (*self.size, *self.offset))) or min(self.size) <= 0:
            raise BadInput(f"a camera cannot have the size {self.size} with the offset {self.offset}")
        # A camera is a key of caches, and pygame's vectors and lists cannot be hashed.
        object.__setattr__(self, "size", tuple(self.size))
        object.__setattr__(self, "offset", tuple(self.offset))

    @property
    def hexes(self) -> Orientation | None:
        """The hexes' orientation, or None if the cells are squares."""
        return KINDS[self.kind].hexes

    @property
    def scale(self) -> float:
        """The size of a cell, compared with one of a `Perspective` on its stage. The aiming arc takes it."""
        return self.tile / STAGE_TILE

    @cached_property
    def _axes(self) -> tuple[complex, complex, complex]:
        """The pixel of the cell (0, 0), and the steps in pixels along x and along y."""
        along_x, along_y, *_ = KINDS[self.kind]
        return complex(*self.size) / 2 + complex(*self.offset), self.tile * along_x, self.tile * along_y

    @cached_property
    def uniforms(self) -> Uniforms:
        origin, x, y = self._axes
        return Flat(self.size).uniforms._replace(
            uFlat=(x.real, y.imag, origin.real, origin.imag), uShear=(y.real, x.imag)
        )

    def project(self, x: float, y: float) -> Point:
        """Converts a point on the board to a pixel."""
        origin, along_x, along_y = self._axes
        pixel = origin + x * along_x + y * along_y
        return pixel.real, pixel.imag

    def unproject(self, px: float, py: float) -> Point:
        """Converts a pixel to a point on the board."""
        origin, x, y = self._axes
        across, down, area = px - origin.real, py - origin.imag, x.real * y.imag - x.imag * y.real
        return (across * y.imag - down * y.real) / area, (down * x.real - across * x.imag) / area

    def pick(self, px: float, py: float) -> Cell:
        """The cell under the pixel."""
        x, y = self.unproject(px, py)
        return axial.rounded(x, y) if self.hexes else (floor(x + 0.5), floor(y + 0.5))

    def pick_unit(self, px: float, py: float, occupied: Container[Cell]) -> Cell | None:
        """The occupied cell under the pixel, or else an occupied one within `HEADROOM` below it."""
        cells = (self.pick(px, py + share * HEADROOM * self.tile) for share in (0, 0.5, 1))
        return next((cell for cell in cells if cell in occupied), None)

    def tile_width(self, y: float = 0) -> float:
        """The width in pixels of a tile, which is the same on every row."""
        return self.tile

    def corners(self, x: float, y: float) -> list[Point]:
        """The pixels of a cell's corners, clockwise."""
        px, py = self.project(x, y)
        return [(px + self.tile * at.real, py + self.tile * at.imag) for at in KINDS[self.kind].corners]

    def panned(self, across: float, down: float) -> "Camera":
        """A camera whose picture has moved by that many pixels."""
        return replace(self, offset=(self.offset[0] + across, self.offset[1] + down))

    def zoomed(self, factor: float, about: Point | None = None) -> "Camera":
        """A camera whose picture is that many times as large. The point at the pixel `about` does not move.

        That pixel is the middle of the screen by default. The zoom stops at the limits of `tile`.
        """
        if not factor > 0:
            raise BadInput(f"a zoom's factor should be more than 0, not {factor}")
        tile = min(max(self.tile * factor, SMALLEST_TILE), LARGEST_TILE)
        fixed = 0 if about is None else complex(*about) - complex(*self.size) / 2
        offset = fixed + (complex(*self.offset) - fixed) * (tile / self.tile)
        return replace(self, tile=tile, offset=(offset.real, offset.imag))

    def centred(self, x: float, y: float) -> "Camera":
        """A camera with that point of the board in the middle of the screen."""
        _, along_x, along_y = self._axes
        offset = -x * along_x - y * along_y
        return replace(self, offset=(offset.real, offset.imag))

    def resized(self, size: Point) -> "Camera":
        """A camera for a screen of another size, with the same point in its middle."""
        return replace(self, size=size)

    def fitted(self, cells: Iterable[Cell], margin: float = 0) -> "Camera":
        """A camera that shows all those cells as large as it can, with `margin` pixels round them."""
        corners = np.array([self.corners(*cell) for cell in cells]).reshape(-1, 2)
        if not len(corners):
            raise BadInput("there are no cells to fit on the screen")
        least, most = corners.min(axis=0), corners.max(axis=0)
        room = np.maximum(np.array(self.size) - 2 * margin, 1)
        middle = self.unproject(*((least + most) / 2).tolist())
        return self.centred(*middle).zoomed(float((room / (most - least)).min()))

    def bounds(self, margin: float = 0) -> Bounds:
        """A block that holds every cell on the screen, or within `margin` pixels of it."""
        (width, height), out = self.size, margin + self.tile
        points = [self.unproject(px, py) for px in (-out, width + out) for py in (-out, height + out)]
        xs, ys = zip(*points, strict=True)
        return Bounds(floor(min(xs)), floor(min(ys)), ceil(max(xs)), ceil(max(ys)))

    def cells_in_sight(self, margin: float = 0) -> list[Cell]:
        """The cells that show on the screen, or within `margin` pixels of it.

        They run from the top of the screen down, which is the order to draw upright things in.
        """
        (left, near, right, far), (origin, along_x, along_y) = self.bounds(margin), self._axes
        x, y = np.mgrid[left : right + 1, near : far + 1].reshape(2, -1)
        middles, shows = origin - complex(*self.size) / 2 + x * along_x + y * along_y, np.ones(len(x), bool)
        corners, half = self.tile * np.array(KINDS[self.kind].corners), np.array(self.size) / 2 + margin
        # Two convex shapes overlap unless they are apart across an edge of one of them.
        for normal in (1, 1j, *(1j * np.diff(corners))):
            reach = (corners * np.conj(normal)).real.max() + half @ np.abs([normal.real, normal.imag])
            shows &= np.abs((middles * np.conj(normal)).real) < reach * (1 - 1e-12)
        x, y, middles = x[shows], y[shows], middles[shows]
        order = np.lexsort((middles.real, middles.imag.round(6)))
        return list(zip(x[order].tolist(), y[order].tolist(), strict=True))


View = Perspective | Camera | Flat
