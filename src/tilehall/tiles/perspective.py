"""Converts between board and screen. Whole board coordinates are the middles of cells; pixels have y down."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from math import cos, floor, radians, sin, tan
from typing import NamedTuple

from tilehall.grid.square import Cell

Point = tuple[float, float]

# The stage is the screen size that the lengths below are measured on.
STAGE = 1280, 720
STAGE_TILE = 95
_BOARD_SIZE = 9 * STAGE_TILE, 5 * STAGE_TILE
_LIFT = 10
_EYE_DISTANCE = STAGE[1] / 2 / tan(radians(30))
# A unit is taller than its cell, so a click up to this many tiles above the cell still picks it.
HEADROOM = 0.45


class Uniforms(NamedTuple):
    """The vertex shader's inputs. `uFlat` and `uClip` each hold a scale in x and y, and then a shift."""

    uFlat: tuple[float, float, float, float]
    uTilt: tuple[float, float]
    uClip: tuple[float, float, float, float]
    uShear: tuple[float, float] = (0, 0)
    """How far y moves a point across, and how far x moves it up or down."""


@dataclass(frozen=True)
class Flat:
    """A projection with no perspective, for vertices that are in pixels."""

    size: Point

    @property
    def uniforms(self) -> Uniforms:
        return Uniforms((1, 1, 0, 0), (0, 1), (2 / self.size[0], -2 / self.size[1], -1, 1))


@dataclass(frozen=True)
class Perspective:
    """A tilted board on a screen of `size`. Any board is scaled to the area that 9x5 takes on the stage."""

    columns: int = 9
    rows: int = 5
    size: Point = STAGE
    tilt: float = 16
    """The angle in degrees by which the far edge leans away."""

    def __post_init__(self) -> None:
        if min(self.columns, self.rows) < 1 or min(self.size) <= 0:
            raise ValueError(f"a board of {self.columns}x{self.rows} on a screen of {self.size} has no area")
        # A view is a key of caches, and pygame's vectors and lists cannot be hashed.
        object.__setattr__(self, "size", tuple(self.size))

    @cached_property
    def scale(self) -> float:
        """The number of screen pixels for each pixel of the stage."""
        return min(self.size[0] / STAGE[0], self.size[1] / STAGE[1])

    @cached_property
    def uniforms(self) -> Uniforms:
        tile = min(_BOARD_SIZE[0] / self.columns, _BOARD_SIZE[1] / self.rows)
        return Uniforms(
            (tile, tile, -tile * (self.columns - 1) / 2, _LIFT - tile * (self.rows - 1) / 2),
            (sin(radians(self.tilt)) / _EYE_DISTANCE, cos(radians(self.tilt))),
            (2 * self.scale / self.size[0], 2 * self.scale / self.size[1], 0, 0),
        )

    def project(self, x: float, y: float) -> Point:
        """Converts a point on the board to a pixel."""
        (tile, _, left, near), (recede, squash), *_ = self.uniforms
        across, up = tile * x + left, tile * y + near
        shrink = self.scale / (1 + up * recede)
        return self.size[0] / 2 + across * shrink, self.size[1] / 2 - up * squash * shrink

    def tile_width(self, y: float) -> float:
        """The width in pixels of a tile on that row, which is the size to draw a unit at."""
        return self.project(1, y)[0] - self.project(0, y)[0]

    def unproject(self, px: float, py: float) -> Point | None:
        """Converts a pixel to a point on the board's plane. It returns None above the horizon."""
        (tile, _, left, near), (recede, squash), *_ = self.uniforms
        u, v = (px - self.size[0] / 2) / self.scale, (self.size[1] / 2 - py) / self.scale
        if squash - v * recede <= 0:
            return None
        up = v / (squash - v * recede)
        return (u * (1 + up * recede) - left) / tile, (up - near) / tile

    def pick(self, px: float, py: float) -> Cell | None:
        """The cell under the pixel, or None if the pixel is off the board."""
        return self._cell(self.unproject(px, py))

    def pick_unit(self, px: float, py: float, occupied: Container[Cell]) -> Cell | None:
        """The occupied cell under the pixel, or else an occupied one within `HEADROOM` below it."""
        point = self.unproject(px, py)
        cells = self._cell(point), point and self._cell((point[0], point[1] - HEADROOM))
        return next((cell for cell in cells if cell is not None and cell in occupied), None)

    def _cell(self, point: Point | None) -> Cell | None:
        if point is None:
            return None
        x, y = floor(point[0] + 0.5), floor(point[1] + 0.5)
        return (x, y) if 0 <= x < self.columns and 0 <= y < self.rows else None
