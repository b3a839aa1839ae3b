"""Moves one location of a static map at a time to the nearby place where the map reads best."""

import numpy as np

from tilehall.games.demonweb.content.maps.sketch import Flags, Floats, Sketch, cross

# What each flaw costs. A path of the usual length costs a half.
_OVERLAP = 1000
_CROSSING = 14
_PATH_UNDER = 20
_CROWDING = 6

_TRIED = 24
_GOLDEN_ANGLE = 2.399963
# How far a location may move in each sweep, in usual lengths of a path.
_REACHES = (1, 2.5, 0.8, 2, 1.2, 3, 0.6, 1.5, 0.8, 0.4)
# The sweeps together compare at most this many paths with other paths and with locations.
_COMPARISONS = 32_000_000
_LAST_REACHES = (0.5, 1, 1, 2, 2, 4, 4, 8, 8, 16)


def untangle(sketch: Sketch, rough: Floats) -> Floats:
    """Parts overlapping locations. It also undoes crossings, as far as a fixed amount of work allows."""
    mover, free = _Mover(sketch, rough), np.flatnonzero(~sketch.given).tolist()
    paths = len(sketch.paths)
    comparisons = _TRIED * (paths + len(rough)) * sum(len(mover.around[at]) + 1 for at in free)
    sweeps = min(len(_REACHES), _COMPARISONS // comparisons)
    for reach in _REACHES[len(_REACHES) - sweeps :] or (1, 1, 0.5):
        for at in free:
            mover.move(at, reach, with_paths=sweeps > 0)
    for reach in _LAST_REACHES:
        for at in free:
            if mover.overlaps(at, mover.points[at, None]).any():
                mover.move(at, reach, with_paths=sweeps > 0)
    return mover.points


class _Mover:
    def __init__(self, sketch: Sketch, rough: Floats) -> None:
        self.points = rough.copy()
        self._sketch = sketch
        self._touching = [(sketch.paths == at).any(axis=1) for at in range(len(rough))]
        self.around = [sketch.paths[own].sum(axis=1) - at for at, own in enumerate(self._touching)]
        self._usual = 3.6 * float(sketch.halves.mean())
        self._moves = 0

    def move(self, at: int, reach: float, *, with_paths: bool) -> None:
        # The places lie on a spiral, which starts where the location is and is turned for each move.
        self._moves += 1
        steps = np.arange(_TRIED)
        radii, angles = reach * self._usual * steps / _TRIED, _GOLDEN_ANGLE * steps + self._moves
        offsets = radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
        places = (self.points[at] + offsets).clip(self._sketch.low[at], self._sketch.high[at]).round()
        costs = _OVERLAP * self.overlaps(at, places) + self._spacing(at, places)
        if with_paths:
            costs += self._tangles(at, places)
        self.points[at] = places[costs.round(6).argmin()]

    def overlaps(self, at: int, places: Floats) -> Floats:
        """For each place, how badly the location would overlap others there."""
        apart = self._apart(at, places)
        depths: Floats = np.where(apart < 1, 1.2 - apart, 0).sum(axis=1)
        return depths

    def _apart(self, at: int, places: Floats) -> Floats:
        """The distance from each place to each other location, where 1 is just touching."""
        reach = self._sketch.halves + self._sketch.halves[at]
        across, down = (abs(places[:, axis, None] - self.points[:, axis]) / reach[:, axis] for axis in (0, 1))
        apart: Floats = np.maximum(across, down)
        apart[:, at] = np.inf
        return apart

    def _spacing(self, at: int, places: Floats) -> Floats:
        lengths = ((places[:, None] - self.points[self.around[at]]) ** 2).sum(axis=(1, 2)) / self._usual**2
        crowding = (np.maximum(self._apart(at, places), 0.5) ** -3).sum(axis=1)
        costs: Floats = 0.5 * lengths + _CROWDING * crowding
        return costs

    def _tangles(self, at: int, places: Floats) -> Floats:
        points, halves, around = self.points, self._sketch.halves, self.around[at]
        starts, ends = points[self._sketch.paths[~self._touching[at]].T]
        here, there = places[:, None, None], points[around, None]
        under = _passes_under(here, there, points, halves)
        under[:, :, at] = under[:, range(len(around)), around] = False
        over = _passes_under(starts, ends, places[:, None], halves[at])
        costs: Floats = _CROSSING * cross(here, there, starts, ends).sum(axis=(1, 2), dtype=float)
        costs += _PATH_UNDER * (under.sum(axis=(1, 2)) + over.sum(axis=1))
        return costs


def _passes_under(starts: Floats, ends: Floats, centres: Floats, halves: Floats) -> Flags:
    """Whether the segments meet the rectangles. The arguments are broadcast together."""
    span, middle = (ends - starts) / 2, (ends + starts) / 2
    dx, dy, width, height = span[..., 0], span[..., 1], halves[..., 0], halves[..., 1]
    x, y = centres[..., 0] - middle[..., 0], centres[..., 1] - middle[..., 1]
    beside = abs(dx * y - dy * x) < abs(dx) * height + abs(dy) * width
    meets: Flags = beside & (abs(x) < abs(dx) + width) & (abs(y) < abs(dy) + height)
    return meets
