"""Prints each tile on a sheet of its own."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from tilehall.core.quoting import quote
from tilehall.games.demonweb.content.map_models import Tile
from tilehall.games.demonweb.content.maps.ports import ports_of
from tilehall.games.demonweb.presentation.drawing.plans import TILE, plan_tile
from tilehall.games.demonweb.presentation.drawing.scenery import FreeSpace
from tilehall.games.demonweb.presentation.drawing.spacing import Box
from tilehall.grid.axial import Orientation
from tilehall.printing.demonweb import symbols
from tilehall.printing.demonweb.locations import draw_location, draw_paths, stroke_of, warn_if_crowded
from tilehall.printing.pdf.outlines import Outline, through
from tilehall.printing.pdf.pen import QUIET, WHITE, Area, Pen, Style, tint
from tilehall.printing.pdf.sheets import Sheet, mark_cuts, work_area

RADIUS = TILE * symbols.MM_PER_PIXEL
_HEADING = 30
_NAME_SIZE = 14


def tile_sheets(tiles: Sequence[Tile], geometry: Orientation, paper: complex) -> list[Sheet]:
    return [Sheet("Tiles", paper, partial(_draw_sheet, tile, geometry, work_area(paper))) for tile in tiles]


def _draw_sheet(tile: Tile, geometry: Orientation, area: Area, pen: Pen) -> None:
    colour = symbols.category_colour(tile.category)
    heading = Area(area.corner, area.size.real + 11j)
    pen.label(f"{tile.id}  {tile.region}", heading, 8, bold=True, colour=colour)
    pen.label(tile.about, Area(area.corner + 12j, area.size.real + 14j), 3.8, colour=QUIET)
    centre = area.centre + 0.5j * _HEADING
    with pen.moved(centre, symbols.MM_PER_PIXEL):
        _draw_tile(pen, tile, geometry, colour)
    corners = [centre + RADIUS * corner for corner in geometry.corners]
    mark_cuts(pen, list(pairwise([*corners, corners[0]])), Style(QUIET, 0.15))


def _draw_tile(pen: Pen, tile: Tile, geometry: Orientation, colour: str) -> None:
    plan, owners = plan_tile(tile, geometry, 0), ports_of(tile, geometry, 0)
    warn_if_crowded(pen, plan, f"tile {quote(tile.id)}")
    pen.lines(_web(geometry), Style(tint(colour, 0.16), 0.4))
    pen.shape(through((TILE - 3.5) * corner for corner in geometry.corners), Style(tint(colour, 0.16), 6))
    triad = tile.special_rules.sites if tile.special_rules else []
    if triad:
        pen.shape(
            through(plan.spots[short].box.centre for short in triad), Style(symbols.GOLD, 1, dash=(1, 4))
        )

    label = FreeSpace(plan, plan.walls, Box(0, TILE * (1 + 1j))).label(tile.id, tile.region, _NAME_SIZE)
    # The name's ground comes before the paths, so that it hides none of them.
    pen.box(name := Area.around(label.box.centre, 2 * label.box.half), 4, Style(fill=WHITE))
    borders = {port: TILE * geometry.port_offset(port) for port in owners}
    exits = [[*stroke_of(plan.exits[port]), (border,)] for port, border in borders.items()]
    draw_paths(pen, [([*map(stroke_of, plan.paths), *exits], colour)])
    for port, owner in owners.items():
        # A port reaches past the cut, so that a cut that is slightly off leaves no gap.
        with pen.moved(borders[port]):
            symbols.port(pen, colour)
        if may_get_stub(tile, owner):
            with pen.moved(plan.exits[port].end):
                symbols.stub(pen)
    if label.lines:
        pen.label(" ".join(label.lines), name.inset(-1), label.size, colour=colour)
    for location in tile.locations:
        draw_location(pen, location, plan.spots[location.short], colour, location.short in triad)


def may_get_stub(tile: Tile, owner: str) -> bool:
    """A tunnel with one path and one port never gets a stub, because it is the dead end itself."""
    neighbours = {end for path in tile.paths if owner in path for end in path} - {owner}
    ports = sum(port.location == owner for port in tile.edge_connections)
    return len(neighbours) != 1 or ports > 1 or any(at.is_site for at in tile.locations if at.short == owner)


def _web(geometry: Orientation) -> Outline:
    """A faint cobweb for the ground."""
    corners = geometry.corners
    threads = through(*((0, (TILE - 4) * corner) for corner in corners))
    for radius in range(TILE // 7, TILE, TILE // 7):
        for one, other in pairwise(radius * corner for corner in (*corners, corners[0])):
            sag = 0.86 * (one + other) / 2
            threads.append([(one,), (sag + (one - other) / 6, sag + (other - one) / 6, other)])
    return threads
