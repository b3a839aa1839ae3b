"""The rough shape of a static map, by stress majorization: distances on the sheet follow those by path."""

import numpy as np
from numpy.typing import NDArray

from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.maps.sketch import Flags, Floats, Sketch, count_crossings
from tilehall.grid.graphs import adjacency_of, parts_of

_ROUNDS = 80
_FLIP_EVERY = 10
_MOST_TRIES = 12
# The tries together handle at most this many pairs of locations in a round.
_PAIRS = 400_000
# A section with this many given positions takes its extent from them.
_ENOUGH_GIVEN = 3


def unfold(sketch: Sketch) -> Floats:
    """The locations' centres, from the try with the fewest crossings. They may overlap."""
    distances, rng = _distances(sketch), Rng(0)
    tries = min(_MOST_TRIES, max(1, _PAIRS // distances.size))
    by_crossings: dict[int, Floats] = {}
    for _ in range(tries):
        points = _relax(sketch, distances, rng)
        by_crossings.setdefault(count_crossings(sketch, points), points)
        if 0 in by_crossings:
            break
    return by_crossings[min(by_crossings)]


def _distances(sketch: Sketch) -> Floats:
    """The length of the shortest way between each two locations. Large locations have longer paths."""
    radii = sketch.halves.mean(axis=1)
    radii = radii + radii.mean()
    one, other = _joined_paths(sketch).T
    distances = np.full((len(radii), len(radii)), np.inf)
    distances[one, other] = distances[other, one] = radii[one] + radii[other]
    np.fill_diagonal(distances, 0)
    for between in range(len(radii)):
        np.minimum(distances, distances[:, between, None] + distances[between], out=distances)
    return distances


def _joined_paths(sketch: Sketch) -> NDArray[np.int64]:
    """The paths, and one more for each cut-off part, which would otherwise bend the rest out of shape."""
    paths = [(one, other) for one, other in sketch.paths.tolist()]
    around = adjacency_of(range(len(sketch.sections)), paths)
    joined, *cut_off = parts_of(around)
    degrees = {at: len(others) for at, others in around.items()}
    for first, *rest in cut_off:
        anchor = min(joined, key=lambda at: (sketch.sections[at] != sketch.sections[first], degrees[at]))
        paths.append((anchor, first))
        degrees[anchor] += 1
        degrees[first] += 1
        joined += [first, *rest]
    return np.array(paths)


def _relax(sketch: Sketch, distances: Floats, rng: Rng) -> Floats:
    count = len(distances)
    shares = np.array([rng.below(10_000) / 10_000 for _ in range(3 * count)]).reshape(count, 3)
    # A third dimension lets a folded part turn over. It is flattened as the rounds go by.
    points = np.column_stack([sketch.low + shares[:, :2] * (sketch.high - sketch.low), 600 * shares[:, 2]])
    wanted = distances * _gaps(points[:, :2]).mean() / distances.mean() + np.eye(count)
    weights = wanted**-2 - np.eye(count)
    weights /= weights.sum(axis=1, keepdims=True)
    pulls = weights * wanted
    members = (sketch.sections == section for section in range(3))
    loose = [inside for inside in members if sketch.given[inside].sum() < _ENOUGH_GIVEN]
    for done in range(_ROUNDS):
        ratios = pulls / (_gaps(points) + 1e-3)
        points = (weights - ratios) @ points + ratios.sum(axis=1, keepdims=True) * points
        points[:, 2] *= min(1, max(0, 2.2 - 3 * done / _ROUNDS))
        for inside in loose:
            least, span = points[inside, :2].min(axis=0), np.ptp(points[inside, :2], axis=0)
            along = (points[inside, :2] - least + 1) / (span + 2)
            points[inside, :2] = sketch.low[inside] + along * (sketch.high - sketch.low)[inside]
            if done % _FLIP_EVERY == 0:
                points = min(points, _flipped(points, inside), key=lambda way: _stretch(sketch, way))
        points[:, :2] = points[:, :2].clip(sketch.low, sketch.high)
    # Rounding hides the last digits, which differ between processors.
    return points[:, :2].round()


def _flipped(points: Floats, inside: Flags) -> Floats:
    """With one section upside down, which undoes a twist in the paths that join it to the next."""
    flipped, heights = points.copy(), points[inside, 1]
    flipped[inside, 1] = heights.min() + heights.max() - heights
    return flipped


def _stretch(sketch: Sketch, points: Floats) -> float:
    starts, ends = points[sketch.paths.T]
    return round(float(((ends - starts) ** 2).sum()))


def _gaps(points: Floats) -> Floats:
    squares: Floats = sum(((axis[:, None] - axis) ** 2 for axis in points.T), start=np.zeros(1))
    return np.sqrt(squares)
