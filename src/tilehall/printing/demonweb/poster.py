"""Prints the static map over several sheets, at the tiles' scale."""

from functools import partial
from itertools import product
from math import ceil

from tilehall.games.demonweb.content.map_models import Section, StaticMap
from tilehall.games.demonweb.presentation.drawing.plans import STATIC_MAP, Plan, plan_static
from tilehall.games.demonweb.presentation.drawing.scenery import FreeSpace
from tilehall.games.demonweb.presentation.drawing.spacing import Box
from tilehall.printing.demonweb import symbols
from tilehall.printing.demonweb.locations import draw_location, draw_paths, stroke_of, warn_if_crowded
from tilehall.printing.pdf.outlines import Outline
from tilehall.printing.pdf.pen import QUIET, WHITE, Area, Pen, Style
from tilehall.printing.pdf.sheets import MARK_GAP, Sheet, cut_marks, turned, work_area

_BORDER = 8 + 8j
_WHOLE = Area.around(0, (STATIC_MAP + 2 * _BORDER) * symbols.MM_PER_PIXEL)
# The centre and the two wings. A wing's locations carry its numeral, for a printer with no colour.
_COLOURS = symbols.VIOLET, symbols.TEAL, symbols.RUST
_NUMERALS = "", "I", "II"


def _grid(paper: complex) -> tuple[int, int]:
    room = work_area(paper).size
    return ceil(_WHOLE.size.real / room.real), ceil(_WHOLE.size.imag / room.imag)


def poster_sheets(static: StaticMap, paper: complex) -> list[Sheet]:
    paper = min(paper, turned(paper), key=lambda size: _grid(size)[0] * _grid(size)[1])
    columns, rows = _grid(paper)
    return [
        Sheet("Static map", paper, partial(_draw_sheet, static, paper, column, row))
        for row, column in product(range(rows), range(columns))
    ]


def _draw_sheet(static: StaticMap, paper: complex, column: int, row: int, pen: Pen) -> None:
    columns, rows = _grid(paper)
    piece = Area.around(work_area(paper).centre, complex(_WHOLE.size.real / columns, _WHOLE.size.imag / rows))
    origin = piece.corner - _WHOLE.corner - complex(column * piece.size.real, row * piece.size.imag)
    # The map reaches past the cut, so that a cut that is slightly off leaves no gap.
    with pen.clipped(piece.inset(-MARK_GAP).outline), pen.moved(origin):
        pen.stamp("static map", _WHOLE, partial(_draw_map, pen, static))
    cut_marks(pen, piece)
    place = f"Row {row + 1} of {rows}, column {column + 1} of {columns}"
    pen.label(place, Area(piece.corner + piece.size.imag * 1j + 1.2j, piece.size.real + 4j), 3, colour=QUIET)


def _draw_map(pen: Pen, static: StaticMap) -> None:
    sections = static.centre, *static.wings
    numbers = {at.short: number for number, section in enumerate(sections) for at in section.locations}
    plan = plan_static(static, set(numbers))
    warn_if_crowded(pen, plan, "the static map")
    # A path takes a wing's colour if either of its ends is in that wing.
    number_at = {spot.box.centre: numbers[short] for short, spot in plan.spots.items()}
    paths: list[Outline] = [[] for _ in sections]
    for curve in plan.paths:
        paths[max(number_at[curve.start], number_at[curve.end])].append(stroke_of(curve))
    with pen.moved(0, symbols.MM_PER_PIXEL):
        pen.box(Area.around(0, STATIC_MAP + _BORDER), 24, Style(symbols.VIOLET, 0.9))
        draw_paths(pen, zip(paths, _COLOURS, strict=True))
        for section, colour, numeral in zip(sections, _COLOURS, _NUMERALS, strict=True):
            _draw_name(pen, section, plan, colour, f"Wing {numeral}" if numeral else "Centre")
            for location in section.locations:
                draw_location(pen, location, spot := plan.spots[location.short], colour, in_triad=False)
                if numeral:
                    edge = spot.banner.card.real or spot.banner.half.real + 1
                    with pen.moved(spot.box.centre + edge * spot.scale, spot.scale):
                        pen.disc(0, 6.5, Style(colour, 0.7, WHITE))
                        pen.label(numeral, Area.around(0, 11 + 11j), 8.5, bold=True, colour=colour)


def _draw_name(pen: Pen, section: Section, plan: Plan, colour: str, role: str) -> None:
    centres = [plan.spots[location.short].box.centre for location in section.locations]
    xs, ys = [at.real for at in centres], [at.imag for at in centres]
    start, end = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    free_space = FreeSpace(plan, plan.walls, Box((start + end) / 2, (end - start) / 2 + 60 + 60j))
    label = free_space.label(f"{role}:" if section.region else role, section.region, 26)
    area = Area.around(label.box.centre, 2 * label.box.half + 6j)
    pen.label(" ".join(label.lines), area, label.size, colour=colour)
