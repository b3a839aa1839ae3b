"""Prints the control markers, which fold to show either face, and a reminder for each triad."""

from collections.abc import Sequence
from functools import partial

from tilehall.games.demonweb.content.map_models import Location, StaticMap, Tile, Triad
from tilehall.games.demonweb.content.wording import bonus_text
from tilehall.printing.demonweb import symbols
from tilehall.printing.demonweb.locations import income_text
from tilehall.printing.pdf.outlines import star, through
from tilehall.printing.pdf.pen import QUIET, Area, Pen, Style, tint
from tilehall.printing.pdf.sheets import Piece, Sheet, sheets_of
from tilehall.printing.pdf.text import Span, fit

FACE = 31
_CELL = complex(2 * FACE, FACE)


def marker_sheets(tiles: Sequence[Tile], static: StaticMap | None, paper: complex) -> list[Sheet]:
    regions = [(tile.id, tile.locations) for tile in tiles]
    regions += [("Static map", part.locations) for part in ([static.centre, *static.wings] if static else [])]
    pieces: list[Piece] = [
        partial(_draw_marker, at, region) for region, sites in regions for at in sites if at.has_marker
    ]
    pieces += [partial(_draw_triad, tile, tile.special_rules) for tile in tiles if tile.special_rules]
    return sheets_of("Markers: fold on the dashed line", pieces, _CELL, paper, across=3)


def _draw_marker(site: Location, region: str, pen: Pen) -> None:
    pen.lines(through((FACE, complex(FACE, FACE))), Style(QUIET, 0.2, dash=(1, 1)))
    faces = ("CONTROL", site.control, symbols.VIOLET), ("TOTAL CONTROL", site.total_control, symbols.GOLD)
    for side, (title, income, colour) in enumerate(faces):
        with pen.moved(FACE * complex(side + 0.5, 0.5)):
            pen.shape(star([14.6, 13.8] * 24), Style(colour, 0.35, tint(colour, 0.08) if side else None))
            if side:
                pen.disc(0, 13, Style(colour, 0.2))
            pen.label(title, Area.around(-7.6j, 18 + 3j), 2.1, bold=True, colour=colour)
            pen.label(site.title, Area.around(-2.3j, 23 + 7.6j), 3.4, bold=True)
            lines = [[Span(line, colour=colour, bold=True)] for line in income_text(income).split(" and ")]
            pay = Area.around(5j, 20 + 7j)
            pen.write(fit(pen.face, lines, 2.8, pay.size), pay, "centre")
            pen.label(region, Area.around(10.2j, 12 + 2.8j), 2.1, colour=QUIET)


def _draw_triad(tile: Tile, triad: Triad, pen: Pen) -> None:
    pen.box(Area(0, _CELL).inset(1.5), 2, Style(symbols.GOLD, 0.35))
    with pen.moved(6.5 + 6.2j, 0.2):
        symbols.triad(pen)
    pen.label(f"Triad of {tile.id} {tile.region}", Area(10.5 + 3j, 48 + 6j), 3.4, bold=True, align="left")
    bonuses = triad.bonuses
    tiers = {
        "A troop on each": bonuses.presence,
        "Control": bonuses.control,
        "Total control": bonuses.total_control,
    }
    lines = [[Span(f"{tier}: ", True, symbols.GOLD), Span(bonus_text(pay))] for tier, pay in tiers.items()]
    area = Area(4 + 9.5j, 54 + 19j)
    pen.write(fit(pen.face, lines, 2.8, area.size, 0.2), area)
