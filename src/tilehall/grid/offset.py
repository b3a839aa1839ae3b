"""Pointy-top hexes in rows, with even rows pushed half a hex to the right. y points down."""

from math import sqrt
from typing import NamedTuple

SQRT3 = sqrt(3)

# Clockwise on screen from east, for even rows and then odd.
_AROUND = (
    ((1, 0), (1, 1), (0, 1), (-1, 0), (0, -1), (1, -1)),
    ((1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)),
)


class Cell(NamedTuple):
    q: int
    r: int

    @property
    def key(self) -> str:
        return f"{self.q},{self.r}"

    @property
    def centre(self) -> tuple[float, float]:
        """In units of the distance from a hex's centre to its corners."""
        return SQRT3 * (self.q + (0 if self.r % 2 else 0.5)), 1.5 * self.r

    def neighbours(self) -> list["Cell"]:
        """All six, clockwise from east."""
        return [Cell(self.q + dq, self.r + dr) for dq, dr in _AROUND[self.r % 2]]
