"""Chooses the positions that a static map leaves out."""

from functools import lru_cache

import numpy as np

from tilehall.games.demonweb.content.map_models import (
    SHEET_HEIGHT,
    SHEET_WIDTH,
    Coordinates,
    Location,
    Section,
    StaticMap,
)
from tilehall.games.demonweb.content.maps.sketch import Floats, Sketch
from tilehall.games.demonweb.content.maps.unfolding import unfold
from tilehall.games.demonweb.content.maps.untangling import untangle

_SHEET = np.array([SHEET_WIDTH, SHEET_HEIGHT], dtype=float)
# The room between two sections, which their caverns' rims need.
_GUTTER = 70
_NARROWEST = 230
# With more of the sheet covered than this, a free place is too hard to find.
_MOST_COVERED = 0.42
# A section of few locations keeps together, in no more than this many times their own area.
_MOST_ROOM = 7


def with_positions(static: StaticMap) -> StaticMap:
    """The map with a position for every location. Those that it has are kept. It must have no faults."""
    if all(at.position for section in static.sections for at in section.locations):
        return static
    return _laid_out(static.model_dump_json(exclude_unset=True))


# An editor checks its whole pack after every change, and few changes are to the static map.
@lru_cache(maxsize=4)
def _laid_out(text: str) -> StaticMap:
    static = StaticMap.model_validate_json(text)
    sketch = _sketch_of(static)
    points = iter(np.clip(untangle(sketch, unfold(sketch)) / _SHEET, 0, 1).round(3).tolist())
    centre, *wings = (
        section.model_copy(update={"locations": [_placed(at, *next(points)) for at in section.locations]})
        for section in static.sections
    )
    return static.model_copy(update={"centre": centre, "wings": wings})


def _placed(location: Location, x: float, y: float) -> Location:
    return location if location.position else location.model_copy(update={"position": Coordinates(x=x, y=y)})


def _sketch_of(static: StaticMap) -> Sketch:
    locations = [at for section in static.sections for at in section.locations]
    numbers = {at.short: number for number, at in enumerate(locations)}
    paths = {tuple(sorted(numbers[short] for short in ends)) for ends in static.paths}
    sections = np.repeat(range(3), [len(section.locations) for section in static.sections])
    halves = np.array([_half_size(at) for at in locations], dtype=float)
    areas = np.bincount(sections, 4 * halves.prod(axis=1)).astype(float)
    rooms = _rooms(static, areas)
    covered = areas / (rooms[:, 1] - rooms[:, 0]).prod(axis=1)
    halves *= min(1, np.sqrt(_MOST_COVERED / covered.max()))
    low, high = rooms[sections, 0] + halves, rooms[sections, 1] - halves
    given = np.array([at.position is not None for at in locations])
    low[given] = high[given] = np.concatenate([_given_points(section) for section in static.sections])
    return Sketch(
        np.array(sorted(paths), dtype=int).reshape(-1, 2), sections, halves, low, np.maximum(low, high), given
    )


def _half_size(location: Location) -> tuple[float, float]:
    """About half the width and height that the location is drawn at, with a margin."""
    if not location.is_site:
        return 6 + 18 * min(location.size, 3), 6 + 18 * -(-location.size // 3)
    longest_word = max(map(len, location.title.split()), default=0)
    return min(110, max(66, 34 + 4.5 * longest_word, 26 + 13 * min(location.size, 5))), (
        44 + 13 * -(-location.size // 4)
    )


def _given_points(section: Section) -> Floats:
    points = [(at.position.x, at.position.y) for at in section.locations if at.position]
    pixels: Floats = np.array(points).reshape(-1, 2) * _SHEET
    return pixels


def _rooms(static: StaticMap, areas: Floats) -> Floats:
    """The top left and bottom right of the rectangle for each section.

    The first wing is on the left, unless the given positions suit the other way round better.
    """
    given = [_given_points(section) for section in static.sections]

    def misfit(rooms: Floats) -> float:
        pairs = zip(rooms, given, strict=True)
        return sum(float(abs(points - points.clip(*room)).sum()) for room, points in pairs)

    rooms = min((_side_by_side(areas, order) for order in ([1, 0, 2], [2, 0, 1])), key=misfit)
    for room, points in zip(rooms, given, strict=True):
        if len(points):
            # The room moves as little as will take in the given positions, and grows only if it must.
            least, most = points.min(axis=0), points.max(axis=0)
            room += np.minimum(least - room[0], 0) + np.maximum(most - room[1], 0)
            room[:] = np.minimum(room[0], least), np.maximum(room[1], most)
    return rooms.clip(0, _SHEET)


def _side_by_side(areas: Floats, order: list[int]) -> Floats:
    spare = SHEET_WIDTH - 2 * _GUTTER - 3 * _NARROWEST
    fair = areas / areas.sum() * (SHEET_WIDTH - 2 * _GUTTER)
    beyond = np.maximum(fair - _NARROWEST, 0)
    sizes = np.column_stack([_NARROWEST + spare * beyond / beyond.sum(), np.full(3, SHEET_HEIGHT)])
    sizes = np.maximum(
        sizes * np.minimum(1, np.sqrt(_MOST_ROOM * areas / sizes.prod(axis=1)))[:, None], _NARROWEST
    )
    left = (SHEET_WIDTH - 2 * _GUTTER - sizes[:, 0].sum()) / 2
    rooms = np.zeros((3, 2, 2))
    for section in order:
        rooms[section] = left, (SHEET_HEIGHT - sizes[section, 1]) / 2
        rooms[section, 1] += sizes[section]
        left += sizes[section, 0] + _GUTTER
    return rooms
