"""Draws a map of hex tiles."""

from xml.etree.ElementTree import Element

from tilehall.games.demonweb.content.map_models import Tile
from tilehall.games.demonweb.content.maps.graph import GameMap, LaidPort, location_id
from tilehall.games.demonweb.presentation.drawing import palette, symbols
from tilehall.games.demonweb.presentation.drawing.banners import banner_of
from tilehall.games.demonweb.presentation.drawing.canvas import Canvas, Drawing
from tilehall.games.demonweb.presentation.drawing.plans import (
    TILE,
    PlacedBanner,
    Plan,
    fitting_rotation,
    plan_tile,
)
from tilehall.games.demonweb.presentation.drawing.scenery import FreeSpace, draw_label
from tilehall.games.demonweb.presentation.drawing.spacing import Box
from tilehall.games.demonweb.presentation.drawing.svg import add, polygon, xy
from tilehall.grid.axial import turned

_SCREEN = 1.6
_REGION_SIZE = 16


def widest_rotation(game_map: GameMap, screen: float = _SCREEN) -> int:
    """The 60° steps by which to rotate the whole map, so that it best fills a screen of that aspect ratio."""
    geometry = game_map.pack.geometry
    corners = [
        geometry.centre(laid.position.axial) + at for laid in game_map.hexes for at in geometry.corners
    ]
    return fitting_rotation(corners, screen)


def draw_hex_map(game_map: GameMap, map_rotation: int, legend: bool = True, codes: bool = True) -> Drawing:
    canvas, geometry = Canvas(game_map, legend), game_map.pack.geometry
    outline: list[complex] = []
    passages: list[str] = []
    links: dict[tuple[int, int], complex] = {}
    for slot, laid in enumerate(game_map.hexes):
        tile = game_map.pack.tiles_by_id[laid.tile_id]
        centre = TILE * turned(geometry.centre(laid.position.axial), map_rotation)
        plan = plan_tile(tile, geometry, (laid.rotation or 0) + map_rotation)
        outline += [centre + TILE * corner for corner in geometry.corners]
        _draw_tile(canvas, add(canvas.ground, "g", data_slot=slot, data_tile=tile.id), tile, plan, centre)
        passages += [curve.path(centre) for curve in plan.paths]
        for port in (port for port in game_map.ports if port.slot == slot):
            shown = geometry.turn_port(port.number, map_rotation)
            border = centre + TILE * geometry.port_offset(shown)
            passages.append(_draw_port(canvas, port, plan, shown, centre, border))
            if port.meets:
                links[geometry.port_point(laid.position.axial, port.number)] = border
        _draw_scenery(canvas, tile, plan, centre, tile.id if codes or not tile.region else "")
    canvas.passages(passages)
    for at in links.values():
        symbols.link(canvas.marks, at)
    return canvas.finish(outline)


def _draw_tile(canvas: Canvas, ground: Element, tile: Tile, plan: Plan, centre: complex) -> None:
    corners = canvas.map.pack.geometry.corners
    add(ground, "title", " ".join(filter(None, [f"{tile.id} {tile.region}".strip() + ".", tile.about])))
    face = polygon(centre + (TILE - 3) * corner for corner in corners)
    add(
        ground,
        "path",
        class_="tile",
        d=face,
        fill=canvas.rock(tile.category),
        stroke=palette.RIM,
        stroke_width=2,
    )
    inner = polygon(centre + (TILE - 12) * corner for corner in corners)
    add(ground, "path", d=inner, fill="none", stroke=palette.RIM, stroke_opacity=0.25)

    for short, spot in plan.spots.items():
        canvas.location(location_id(tile.id, short), spot, centre)
    if tile.special_rules:
        sites = polygon(centre + plan.spots[short].box.centre for short in tile.special_rules.sites)
        add(
            canvas.scenery,
            "path",
            class_="triad",
            d=sites,
            fill=palette.GOLD,
            fill_opacity=0.16,
            stroke=palette.GOLD,
            stroke_width=2.5,
            stroke_dasharray="8 6",
        )


def _draw_scenery(canvas: Canvas, tile: Tile, plan: Plan, centre: complex, code: str) -> None:
    free_space = FreeSpace(plan, plan.walls, Box(0, TILE * (1 + 1j)), canvas.gem_boxes(tile.id, centre))
    draw_label(canvas.marks, free_space.label(code, tile.region, _REGION_SIZE), centre)
    free_space.decorate(canvas.scenery, centre, tile.id, 5)


def _draw_port(
    canvas: Canvas, port: LaidPort, plan: Plan, shown: int, centre: complex, border: complex
) -> str:
    """Draws a port, and returns the SVG path to it, which is empty if troops cannot go that way."""
    way = plan.exits[shown]
    to_border = f"{way.path(centre)}L{xy(border)}"
    if port.meets:
        return to_border
    symbols.open_port(canvas.marks, border)
    if port.stub is None:
        canvas.closed_passage(to_border)
        return ""
    banner = banner_of(canvas.map.locations[port.stub])
    canvas.location(port.stub, PlacedBanner(banner, Box(way.end, banner.half), 1), centre)
    return way.path(centre)
