"""Routes a path as a curve that avoids other locations."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.games.demonweb.presentation.drawing.spacing import Box, Wall
from tilehall.games.demonweb.presentation.drawing.svg import xy

# A bend is sideways, as a share of the path's length. The first that hits nothing is used.
_BENDS = (0.1, -0.1, 0.2, -0.2, 0.32, -0.32, 0.46, -0.46, 0.62, -0.62)
_SAMPLES = 12
_CLEARANCE = 7


class Curve(NamedTuple):
    """A cubic Bézier curve."""

    start: complex
    first: complex
    second: complex
    end: complex

    def samples(self) -> list[complex]:
        shares = (step / _SAMPLES for step in range(1, _SAMPLES))
        a, b, c, d = self
        return [(1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in shares]

    def path(self, origin: complex = 0) -> str:
        return f"M{xy(origin + self.start)}C{xy(*(origin + point for point in self[1:]))}"


def route(
    start: complex,
    end: complex,
    obstacles: Sequence[Box],
    walls: Sequence[Wall],
    heading: complex | None = None,
) -> Curve:
    """The curve that hits the least.

    It arrives along `heading`, if given, so that two tiles' paths join smoothly.
    """
    span = end - start
    # Bowing away from the middle makes a ring of paths round, and looks the same at every rotation.
    side = 1j * span * (1 if ((start + end) * (1j * span).conjugate()).real >= 0 else -1)
    near = [
        box for box in obstacles if abs(box.centre - start) < 1.3 * abs(span) + abs(box.half) + _CLEARANCE
    ]
    tried = []
    for bend in _BENDS:
        second = end - span / 3 + bend * side if heading is None else end - heading * abs(span) / 3
        curve = Curve(start, start + span / 3 + bend * side, second, end)
        points = curve.samples()
        # Passing under a location suggests a join that is not there, so it is far worse than passing close.
        hits = sum(
            box.holds(at, _CLEARANCE) + 10 * box.holds(at, -_CLEARANCE) for at in points for box in near
        )
        hits += sum(wall.excess(Box(point, 0)) > 0 for point in points for wall in walls)
        if not hits:
            return curve
        tried.append((hits, curve))
    return min(tried, key=lambda entry: entry[0])[1]
