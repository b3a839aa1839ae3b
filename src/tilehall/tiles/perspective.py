"""From the board to the screen and back. Whole numbers are the middles of cells, and pixels have y down."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from math import cos, floor, radians, sin, tan
from typing import NamedTuple

from tilehall.grid.square import Cell

Point = tuple[float, float]

# The stage that the figures below are measured on.
STAGE = 1280, 720
_AREA = 9 * 95, 5 * 95
_LIFT = 10
_EYE = STAGE[1] / 2 / tan(radians(30))
# A unit stands taller than its cell, so a click this far above still means it.
HEADROOM = 0.45


class Uniforms(NamedTuple):
    """What the vertex shader needs. The first and last are a scale in x and y, then a shift."""

    uFlat: tuple[float, float, float, float]
    uTilt: tuple[float, float]
    uClip: tuple[float, float, float, float]


@dataclass(frozen=True)
class Flat:
    """No perspective: vertices are in pixels."""

    size: Point

    @property
    def uniforms(self) -> Uniforms:
        return Uniforms((1, 1, 0, 0), (0, 1), (2 / self.size[0], -2 / self.size[1], -1, 1))


@dataclass(frozen=True)
class Perspective:
    """Any board is scaled to the area of 9x5. The stage is fitted and centred in a screen of `size`."""

    columns: int = 9
    rows: int = 5
    size: Point = STAGE
    tilt: float = 16
    """Degrees, with the far edge receding."""

    def __post_init__(self) -> None:
        if min(self.columns, self.rows) < 1 or min(self.size) <= 0:
            raise ValueError(f"a board of {self.columns}x{self.rows} on a screen of {self.size} has no area")

    @cached_property
    def scale(self) -> float:
        """Pixels for one of the stage's."""
        return min(self.size[0] / STAGE[0], self.size[1] / STAGE[1])

    @cached_property
    def uniforms(self) -> Uniforms:
        tile = min(_AREA[0] / self.columns, _AREA[1] / self.rows)
        return Uniforms(
            (tile, tile, -tile * (self.columns - 1) / 2, _LIFT - tile * (self.rows - 1) / 2),
            (sin(radians(self.tilt)) / _EYE, cos(radians(self.tilt))),
            (2 * self.scale / self.size[0], 2 * self.scale / self.size[1], 0, 0),
        )

    def project(self, x: float, y: float) -> Point:
        (tile, _, left, near), (recede, squash), _ = self.uniforms
        across, up = tile * x + left, tile * y + near
        shrink = self.scale / (1 + up * recede)
        return self.size[0] / 2 + across * shrink, self.size[1] / 2 - up * squash * shrink

    def tile_width(self, y: float) -> float:
        """In pixels, on that row: the size to draw a unit by."""
        return self.project(1, y)[0] - self.project(0, y)[0]

    def unproject(self, px: float, py: float) -> Point | None:
        """None above the horizon."""
        (tile, _, left, near), (recede, squash), _ = self.uniforms
        u, v = (px - self.size[0] / 2) / self.scale, (self.size[1] / 2 - py) / self.scale
        if squash - v * recede <= 0:
            return None
        up = v / (squash - v * recede)
        return (u * (1 + up * recede) - left) / tile, (up - near) / tile

    def pick(self, px: float, py: float) -> Cell | None:
        return self._cell(self.unproject(px, py))

    def pick_unit(self, px: float, py: float, occupied: Container[Cell]) -> Cell | None:
        """The occupied cell that a click means: the one under it, or else one just below."""
        point = self.unproject(px, py)
        cells = self._cell(point), point and self._cell((point[0], point[1] - HEADROOM))
        return next((cell for cell in cells if cell is not None and cell in occupied), None)

    def _cell(self, point: Point | None) -> Cell | None:
        if point is None:
            return None
        x, y = floor(point[0] + 0.5), floor(point[1] + 0.5)
        return (x, y) if 0 <= x < self.columns and 0 <= y < self.rows else None
