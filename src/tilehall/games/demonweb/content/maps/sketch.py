"""A static map as arrays, for laying it out. Lengths are in the sheet's pixels."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


class Sketch(NamedTuple):
    """Each array but `paths` has a row for each location."""

    paths: NDArray[np.int_]
    """Pairs of locations' numbers."""
    sections: NDArray[np.int_]
    halves: Floats
    """Half of its width and height."""
    low: Floats
    high: Floats
    """With `low`, the corners of the rectangle in which its centre must lie."""
    given: Flags


def cross(starts: Floats, ends: Floats, other_starts: Floats, other_ends: Floats) -> Flags:
    """Whether the segments cross, other than at an end. The arguments are broadcast together."""
    return (_side(starts, ends, other_starts) * _side(starts, ends, other_ends) < 0) & (
        _side(other_starts, other_ends, starts) * _side(other_starts, other_ends, ends) < 0
    )


def count_crossings(sketch: Sketch, points: Floats) -> int:
    starts, ends = points[sketch.paths.T]
    return int(cross(starts[:, None], ends[:, None], starts, ends).sum()) // 2


def _side(start: Floats, end: Floats, point: Floats) -> Floats:
    x, y = start[..., 0], start[..., 1]
    return (end[..., 0] - x) * (point[..., 1] - y) - (end[..., 1] - y) * (point[..., 0] - x)
