"""The aiming arc: chevrons that stream from one point on the screen to another."""

import cmath
from math import ceil, cos, pi, sin
from typing import NamedTuple

import numpy as np

from tilehall.tiles.atlas import Atlas
from tilehall.tiles.looks import STRONG, WHITE
from tilehall.tiles.mesh import sprite
from tilehall.tiles.painting import default_atlas
from tilehall.tiles.perspective import Point
from tilehall.tiles.shapes import Floats

# Lengths are in pixels of a 1280x720 screen, and the speed is in those pixels a second.
WIDTH = 38
_LIFT = 47.5
_FADE_LENGTH = 40
_SPEED = 95 / 1.5
_SHORT_LENGTH = 190


class Chevron(NamedTuple):
    """One arrowhead of an arc."""

    x: float
    y: float
    angle: float
    """The direction that it points in, in radians clockwise from east."""
    alpha: float


def arc(start: Point, end: Point, seconds: float, scale: float = 1) -> list[Chevron]:
    """Returns the chevrons of an arc at the time `seconds`. `scale` is the view's."""
    line = complex(*end) - complex(*start)
    length = abs(line) / scale
    if length < _FADE_LENGTH:
        return []
    # The spacing is fixed, so that the chevrons do not jump when the far end follows the pointer.
    first = seconds * _SPEED * min(max(_SHORT_LENGTH / length, 1), 1.5) % WIDTH
    chevrons = []
    for index in range(ceil((length - first) / WIDTH)):
        along = (first + index * WIDTH) / length
        at = complex(*start) + along * line - 1j * scale * _LIFT * sin(pi * along)
        tangent = line - 1j * scale * _LIFT * pi * cos(pi * along)
        alpha = min(1, min(along, 1 - along) * length / _FADE_LENGTH)
        chevrons.append(Chevron(at.real, at.imag, cmath.phase(tangent), alpha))
    return chevrons


def arc_vertices(
    chevrons: list[Chevron],
    scale: float = 1,
    tint: int = WHITE,
    opacity: float = STRONG,
    atlas: Atlas | None = None,
) -> Floats:
    """Returns the chevrons' quads, in pixels. Draw them with a `Flat` projection, after the units."""
    frame, size = (atlas or default_atlas()).require("arc_chevron"), (WIDTH * scale, WIDTH * scale)
    quads = [
        sprite((x, y), size, frame, angle=angle, tint=tint, opacity=opacity * alpha)
        for x, y, angle, alpha in chevrons
    ]
    return np.concatenate(quads) if quads else np.empty((0, 4, 8), np.float32)
