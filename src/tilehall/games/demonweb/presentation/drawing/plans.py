"""Decides where everything goes on one rotated tile, or on the static map, before anything is drawn."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tilehall.games.demonweb.content.map_models import SHEET_HEIGHT, SHEET_WIDTH, Location, StaticMap, Tile
from tilehall.games.demonweb.content.maps.ports import ports_of
from tilehall.games.demonweb.presentation.drawing import symbols
from tilehall.games.demonweb.presentation.drawing.banners import Banner, banner_of
from tilehall.games.demonweb.presentation.drawing.curves import Curve, route
from tilehall.games.demonweb.presentation.drawing.spacing import Box, Wall, spread
from tilehall.grid.axial import Orientation, turned
from tilehall.grid.offset import SQRT3

TILE = 200
"""The distance from a tile's centre to its corners, in pixels."""
STATIC_MAP = complex(SHEET_WIDTH, SHEET_HEIGHT)

_RIM = 6
_STUB_INSET = 21


class PlacedBanner(NamedTuple):
    banner: Banner
    box: Box
    scale: float


class Plan(NamedTuple):
    """The places of the locations and paths of one tile, or of the static map."""

    spots: dict[str, PlacedBanner]
    """The locations, by short."""
    paths: list[Curve]
    walls: list[Wall]
    exits: dict[int, Curve]
    """For each port, the curve from its owner to just inside the border, where a stub would be."""

    @property
    def boxes(self) -> list[Box]:
        return [
            *(spot.box for spot in self.spots.values()),
            *(_stub_box(way.end) for way in self.exits.values()),
        ]


def fitting_rotation(outline: Sequence[complex], screen: float, least_gain: float = 1) -> int:
    """The rotation that shows the outline largest on the screen.

    Any rotation but 0 must make it at least `least_gain` times larger.
    """

    def size(steps: int) -> float:
        points = [turned(point, steps) for point in outline]
        xs, ys = [at.real for at in points], [at.imag for at in points]
        return round(max((max(xs) - min(xs)) / screen, max(ys) - min(ys)) * (least_gain if steps else 1), 6)

    return min((0, -1, 1), key=size) % 6


def static_position(location: Location) -> complex:
    """Where the pack puts a location of the static map, measured from the map's centre."""
    return complex((location.point.x - 0.5) * STATIC_MAP.real, (location.point.y - 0.5) * STATIC_MAP.imag)


def _stub_box(at: complex) -> Box:
    return Box(at, (symbols.TUNNEL + 2) * (1 + 1j))


def plan_tile(tile: Tile, geometry: Orientation, rotation: int) -> Plan:
    """Plans a tile around its centre. Every port has room for a stub, so the plan suits any neighbours."""
    owners = ports_of(tile, geometry, rotation)
    outward = {port: (offset := geometry.port_offset(port)) / abs(offset) for port in owners}
    stubs = {port: TILE * geometry.port_offset(port) - _STUB_INSET * outward[port] for port in owners}
    stub_boxes = [_stub_box(at) for at in stubs.values()]
    walls = [Wall(corner * (SQRT3 + 1j) / 2, TILE * SQRT3 / 2 - _RIM) for corner in geometry.corners]
    wanted = [TILE * turned(geometry.offset_of(at.point.x, at.point.y), rotation) for at in tile.locations]
    spots = _spots(tile.locations, wanted, stub_boxes, walls, 2.2 * TILE**2)
    exits = {}
    for port, owner in owners.items():
        others = [spot.box for short, spot in spots.items() if short != owner]
        others += [box for box in stub_boxes if box.centre != stubs[port]]
        exits[port] = route(spots[owner].box.centre, stubs[port], others, walls, outward[port])
    return Plan(spots, _paths(tile.paths, spots, stub_boxes, walls), walls, exits)


def plan_static(static: StaticMap, shorts: set[str], map_rotation: int = 0) -> Plan:
    """Plans the static map around its centre.

    A location has the same place whichever sections are in play.
    """
    locations = [location for section in static.sections for location in section.locations]
    width, height = STATIC_MAP.real, STATIC_MAP.imag
    wanted = [turned(static_position(at), map_rotation) for at in locations]
    sides = (1, width), (-1, width), (1j, height), (-1j, height)
    walls = [Wall(turned(normal, map_rotation), across / 2) for normal, across in sides]
    spots = _spots(locations, wanted, [], walls, width * height)
    spots = {short: spot for short, spot in spots.items() if short in shorts}
    return Plan(
        spots, _paths((ends for ends in static.paths if shorts.issuperset(ends)), spots, [], walls), walls, {}
    )


def _spots(
    locations: Sequence[Location], wanted: list[complex], fixed: list[Box], walls: list[Wall], area: float
) -> dict[str, PlacedBanner]:
    banners = [banner_of(location) for location in locations]
    boxes, scale = spread(
        [Box(at, banner.half) for at, banner in zip(wanted, banners, strict=True)], fixed, walls, area
    )
    return {
        at.short: PlacedBanner(banner, box, scale)
        for at, banner, box in zip(locations, banners, boxes, strict=True)
    }


def _paths(
    pairs: Iterable[list[str]], spots: dict[str, PlacedBanner], fixed: list[Box], walls: list[Wall]
) -> list[Curve]:
    curves = []
    for one, other in dict.fromkeys(tuple(sorted(pair)) for pair in pairs):
        others = [spot.box for short, spot in spots.items() if short not in (one, other)]
        curves.append(route(spots[one].box.centre, spots[other].box.centre, [*others, *fixed], walls))
    return curves
