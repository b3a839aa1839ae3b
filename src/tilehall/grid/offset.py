"""Pointy-top hexes in rows, with even rows pushed half a hex to the right. y points down."""

from math import sqrt
from typing import NamedTuple

SQRT3 = sqrt(3)

# The steps to a hex's neighbours, clockwise from east: first for even rows, then for odd ones.
_AROUND = (
    ((1, 0), (1, 1), (0, 1), (-1, 0), (0, -1), (1, -1)),
    ((1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)),
)


class Cell(NamedTuple):
    """A hex, by its column `q` and its row `r`."""

    q: int
    r: int

    @property
    def key(self) -> str:
        return f"{self.q},{self.r}"

    @property
    def centre(self) -> tuple[float, float]:
        """The centre's position, in units of the distance from a hex's centre to its corners."""
        return SQRT3 * (self.q + (0 if self.r % 2 else 0.5)), 1.5 * self.r

    def neighbours(self) -> list["Cell"]:
        """The six hexes around this one, clockwise from east."""
        return [Cell(self.q + dq, self.r + dr) for dq, dr in _AROUND[self.r % 2]]
