"""Draws a static map, with each section as one cave."""

import cmath
import zlib
from itertools import pairwise
from math import ceil, pi

from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.maps.graph import GameMap, location_id
from tilehall.games.demonweb.presentation.drawing import palette
from tilehall.games.demonweb.presentation.drawing.canvas import Canvas, Drawing
from tilehall.games.demonweb.presentation.drawing.plans import plan_static
from tilehall.games.demonweb.presentation.drawing.scenery import FreeSpace, draw_label
from tilehall.games.demonweb.presentation.drawing.spacing import Box, Wall
from tilehall.games.demonweb.presentation.drawing.svg import add, polygon

_SIDES = 24
_PADDING = 26
_REGION_SIZE = 26
# The length of a crag along a cavern's rim, and how far out it may reach.
_CRAG = 30
_ROUGHNESS = 16
_LEDGE = 16


def draw_static_map(game_map: GameMap, map_rotation: int = 0, legend: bool = True) -> Drawing:
    static, canvas = game_map.pack.static_map, Canvas(game_map, legend)
    assert static is not None
    plan = plan_static(static, {location.short for location in game_map.locations.values()}, map_rotation)
    canvas.passages(curve.path() for curve in plan.paths)
    outline: list[complex] = []
    bedrock = add(canvas.ground, "g", fill=palette.INK)
    # The centre comes last, so that it lies over a wing that it touches.
    for section in reversed(game_map.sections):
        spots = {location.short: plan.spots[location.short] for location in section.locations}
        walls = _walls_around([spot.box for spot in spots.values()])
        rng = Rng(zlib.crc32(section.id.encode(errors="replace")))
        rim, ledge = _rim(walls, rng), _rim([Wall(at.normal, at.distance + _LEDGE) for at in walls], rng)
        outline += ledge
        add(bedrock, "path", d=polygon(ledge))
        rock = canvas.rock("C" if section is static.centre else "B")
        add(
            canvas.ground,
            "path",
            data_section=section.id,
            d=polygon(rim),
            fill=rock,
            stroke=palette.RIM,
            stroke_width=2.5,
        )
        for short, spot in spots.items():
            canvas.location(location_id(section.id, short), spot)
        east, south, west, north = (wall.distance for wall in walls[:: _SIDES // 4])
        free_space = FreeSpace(
            plan, walls, Box(complex(east - west, south - north) / 2, complex(east + west, south + north) / 2)
        )
        draw_label(canvas.marks, free_space.label("", section.region, _REGION_SIZE), 0)
        free_space.decorate(canvas.scenery, 0, section.region or section.id, len(spots))
    return canvas.finish(outline)


def _walls_around(boxes: list[Box]) -> list[Wall]:
    """Walls that enclose the boxes, clockwise from the east."""
    normals = (cmath.rect(1, 2 * pi * side / _SIDES) for side in range(_SIDES))
    return [Wall(normal, _PADDING + max(Wall(normal, 0).excess(box) for box in boxes)) for normal in normals]


def _rim(walls: list[Wall], rng: Rng) -> list[complex]:
    """A ragged outline that lies outside the walls, so that it cuts off no location."""
    corners = [_corner(one, other) for one, other in pairwise([walls[-1], *walls, walls[0]])]
    rim = []
    for wall, (start, end) in zip(walls, pairwise(corners), strict=True):
        crags = ceil(abs(end - start) / _CRAG)
        for crag in range(crags):
            along = (crag + 0.5) / crags
            # A long wall bulges, and a short one stays smooth so that its crags do not tangle.
            room = min(_ROUGHNESS, abs(end - start) / 6)
            out = room * (2 * along * (1 - along) + rng.below(60) / 100)
            rim.append(start + along * (end - start) + out * wall.normal)
    return rim


def _corner(one: Wall, other: Wall) -> complex:
    sine = (other.normal * one.normal.conjugate()).imag
    return 1j * (other.distance * one.normal - one.distance * other.normal) / sine
