"""Points, curves and the path data that joins them."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

Point = tuple[float, float]


def points(pairs: str) -> list[Point]:
    """Read `x,y x,y ...`, which keeps a hand-drawn outline on one line."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in pairs.split())]


def trace(corners: Iterable[Point]) -> str:
    """The SVG path that joins the points with straight lines."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners)


def steps(start: float, stop: float, count: int) -> list[float]:
    """Evenly spaced numbers from `start` to `stop`, including both."""
    return [start + (stop - start) * i / max(1, count - 1) for i in range(count)]


def polar(x: float, y: float, length: float, degrees: float) -> Point:
    """The point `length` away, at a bearing clockwise from straight up."""
    return x + length * math.sin(math.radians(degrees)), y - length * math.cos(math.radians(degrees))


def smooth(corners: Sequence[Point], passes: int = 3) -> list[Point]:
    """Round an open line by cutting its corners (Chaikin's method)."""
    line = list(corners)
    for _ in range(passes):
        cuts = [
            (ax + (bx - ax) * t, ay + (by - ay) * t)
            for (ax, ay), (bx, by) in pairwise(line)
            for t in (0.25, 0.75)
        ]
        line = [line[0], *cuts, line[-1]]
    return line


def height_at(line: Sequence[Point], x: float) -> float:
    """Where a line that runs from left to right crosses `x`."""
    return float(np.interp(x, [p[0] for p in line], [p[1] for p in line]))


def under(line: Sequence[Point], floor: float) -> str:
    """The area between a line and the level `floor`."""
    return trace([*line, (line[-1][0], floor), (line[0][0], floor)]) + "Z"


def rope(start: Point, end: Point, sag: float, count: int = 24) -> list[Point]:
    """The points of a line that hangs between two points."""
    (ax, ay), (bx, by) = start, end
    return [(ax + (bx - ax) * t, ay + (by - ay) * t + 4 * sag * t * (1 - t)) for t in steps(0, 1, count)]


def arch(x: float, y: float, width: float, height: float) -> str:
    """A round-headed opening that stands on (x, y)."""
    r = width / 2
    return f"M{x - r:.1f} {y:.1f}v{r - height:.1f}a{r:.1f} {r:.1f} 0 0 1 {width:.1f} 0V{y:.1f}Z"
