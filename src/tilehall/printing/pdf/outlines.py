"""Outlines for the pen to draw."""

import cmath
from collections.abc import Iterable, Sequence
from functools import cache
from math import pi

from svg.path import CubicBezier, Linear, Move, parse_path

Step = tuple[complex, ...]
"""One point for a straight line, or three for a cubic curve."""
Outline = list[list[Step]]
"""Its strokes. The first step of each is where it starts."""

_SAMPLES = 16


def through(*strokes: Iterable[complex]) -> Outline:
    return [[(point,) for point in stroke] for stroke in strokes]


def star(radii: Sequence[float], at: complex = 0) -> Outline:
    """A polygon with a corner at each radius, evenly spaced and clockwise from the top."""
    turn = 2 * pi / len(radii)
    return through(at + cmath.rect(radius, turn * step - pi / 2) for step, radius in enumerate(radii))


@cache
def from_svg(path: str) -> Outline:
    strokes: Outline = []
    for segment in parse_path(path):
        if isinstance(segment, Move):
            strokes.append([(segment.end,)])
        elif isinstance(segment, CubicBezier):
            strokes[-1].append((segment.control1, segment.control2, segment.end))
        elif isinstance(segment, Linear):
            strokes[-1].append((segment.end,))
        else:
            strokes[-1] += [(segment.point(step / _SAMPLES),) for step in range(1, _SAMPLES + 1)]
    return strokes
