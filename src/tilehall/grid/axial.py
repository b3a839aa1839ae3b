"""Hexes by axial coordinates (q, r), and the named points on their borders. y points down."""

import cmath
from dataclasses import dataclass
from math import pi

from tilehall.grid.offset import SQRT3

Axial = tuple[int, int]

STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""The steps to a hex's neighbours, clockwise."""


def neighbours(at: Axial) -> list[Axial]:
    """The six hexes around this one, clockwise."""
    return [(at[0] + dq, at[1] + dr) for dq, dr in STEPS]


def rounded(q: float, r: float) -> Axial:
    """The hex that holds a point."""
    s = -q - r
    whole_q, whole_r, whole_s = round(q), round(r), round(s)
    # The three coordinates must add up to 0, so the one that was rounded most is worked out again.
    errors = abs(whole_q - q), abs(whole_r - r), abs(whole_s - s)
    if errors[0] == max(errors):
        return -whole_r - whole_s, whole_r
    return whole_q, (-whole_q - whole_s if errors[1] == max(errors) else whole_r)


def turned(point: complex, steps: int) -> complex:
    """The point after that many 60° steps clockwise about the origin."""
    return point * cmath.rect(1, steps * pi / 3)


@dataclass(frozen=True)
class Orientation:
    """The geometry of pointy-top or flat-top hexes.

    Points are complex numbers, in units of the distance from a hex's centre to its corners.
    """

    name: str
    ports: tuple[str, ...]
    """The names of the points on a hex's border, clockwise from the top. A port is an index into this."""
    along_q: complex
    along_r: complex
    first_corner: complex
    box: tuple[float, float]
    """The width and height of a hex's bounding box."""

    def centre(self, at: Axial) -> complex:
        return at[0] * self.along_q + at[1] * self.along_r

    @property
    def corners(self) -> list[complex]:
        return [turned(self.first_corner, step) for step in range(6)]

    def turn_port(self, port: int, steps: int) -> int:
        """Where the port is after its hex turns by that many 60° steps clockwise."""
        return (port + steps * len(self.ports) // 6) % len(self.ports)

    def port_offset(self, port: int) -> complex:
        """The port's position, measured from the centre of its hex."""
        on_corner = len(self.ports) == 12 and port % 2 == 0
        return cmath.rect(1 if on_corner else SQRT3 / 2, 2 * pi * port / len(self.ports) - pi / 2)

    def port_point(self, at: Axial, port: int) -> tuple[int, int]:
        """A key that is equal for two ports that touch. Ports lie on a lattice, so the rounding is exact."""
        point = self.centre(at) + self.port_offset(port)
        across, down = self.box
        return round(8 * point.real / across), round(8 * point.imag / down)

    def offset_of(self, x: float, y: float) -> complex:
        """Converts fractions of a hex's bounding box to a point that is measured from its centre."""
        return complex((x - 0.5) * self.box[0], (y - 0.5) * self.box[1])

    def fractions_of(self, offset: complex) -> tuple[float, float]:
        """The inverse of `offset_of`."""
        return 0.5 + offset.real / self.box[0], 0.5 + offset.imag / self.box[1]


POINTY = Orientation(
    "pointy",
    ("N", "NE-mid", "NE", "E-mid", "SE", "SE-mid", "S", "SW-mid", "SW", "W-mid", "NW", "NW-mid"),
    along_q=complex(SQRT3, 0),
    along_r=complex(SQRT3 / 2, 1.5),
    first_corner=-1j,
    box=(SQRT3, 2),
)
FLAT = Orientation(
    "flat",
    ("N", "NE", "SE", "S", "SW", "NW"),
    along_q=complex(1.5, SQRT3 / 2),
    along_r=complex(0, SQRT3),
    first_corner=1,
    box=(2, SQRT3),
)
ORIENTATIONS = {orientation.name: orientation for orientation in (POINTY, FLAT)}
