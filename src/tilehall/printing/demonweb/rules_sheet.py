"""Sets the rules in columns, with a key to the symbols."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tilehall.games.demonweb.rules.constants import COLOURS, MOST_PLAYERS
from tilehall.printing.demonweb import rules_text, symbols
from tilehall.printing.demonweb.cards import ASPECT_COLOURS, draw_aspect
from tilehall.printing.pdf.outlines import through
from tilehall.printing.pdf.pen import QUIET, Area, Pen, Style, tint
from tilehall.printing.pdf.sheets import Sheet, work_area
from tilehall.printing.pdf.text import Block, Span, wrap
from tilehall.printing.pdf.typeface import Typeface

_SIZES = 3.6, 3.5, 3.4, 3.3, 3.2, 3.1
_GUTTER = 8
_GAP = 1.4
_MASTHEAD = 30
_HEADING = 11
_ICON = 17


def _pieces(pen: Pen) -> None:
    for seat, colour in enumerate(COLOURS[:MOST_PLAYERS]):
        for row, piece in enumerate((symbols.troop, symbols.spy)):
            with pen.moved(complex(14 * (seat - 1.5), 14 * (row - 0.5)), 0.6):
                piece(pen, colour)


def _aspects(pen: Pen) -> None:
    for place, aspect in enumerate(ASPECT_COLOURS):
        draw_aspect(pen, aspect, Area.around(11.5 * (place - 2), 10.5 + 10.5j))


_ICONS: dict[str, Callable[[Pen], None]] = {
    "site": partial(symbols.site, half=22 + 13j, colour=symbols.VIOLET, start=False),
    "start": partial(symbols.site, half=22 + 13j, colour=symbols.VIOLET, start=True),
    "tunnel": partial(symbols.space, colour=symbols.VIOLET, tunnel=True),
    "neutral": partial(symbols.space, colour=symbols.VIOLET, neutral=True),
    "marker": symbols.marker,
    "triad": symbols.triad,
    "port": partial(symbols.port, colour=symbols.VIOLET),
    "stub": symbols.stub,
    "pieces": _pieces,
    "aspects": _aspects,
}


class _Entry(NamedTuple):
    """A paragraph. The first of a section carries its heading."""

    heading: str
    block: Block
    icon: Callable[[Pen], None] | None = None

    @property
    def height(self) -> float:
        return _HEADING * bool(self.heading) + max(self.block.height, 7.4 * bool(self.icon)) + _GAP


def _block(face: Typeface, text: str, width: float, size: float) -> Block:
    spans = [Span(words, bool(place % 2)) for place, words in enumerate(text.split("*")) if words]
    return wrap(face, [spans], size, width)


def _sections(face: Typeface, width: float, size: float) -> Iterator[list[_Entry]]:
    yield [
        _Entry("" if place else "Symbols", _block(face, text, width - _ICON, size), _ICONS[name])
        for place, (name, text) in enumerate(rules_text.KEY.items())
    ]
    for heading, paragraphs in rules_text.SECTIONS.items():
        yield [
            _Entry("" if place else heading, _block(face, text, width, size))
            for place, text in enumerate(paragraphs)
        ]


def _column_width(area: Area) -> float:
    return (area.size.real - _GUTTER) / 2


def _columns(face: Typeface, area: Area, size: float) -> list[list[_Entry]]:
    """No section is split between columns."""
    columns: list[list[_Entry]] = [[]]
    for section in _sections(face, _column_width(area), size):
        room = area.size.imag - _MASTHEAD * (len(columns) <= 2)
        if sum(entry.height for entry in (*columns[-1], *section)) > room:
            columns.append([])
        columns[-1] += section
    return columns


def rules_sheets(pack_name: str, paper: complex, face: Typeface) -> list[Sheet]:
    """The text is as large as fits the two sides of one sheet."""
    area = work_area(paper)
    for size in _SIZES:
        if len(columns := _columns(face, area, size)) <= 4:
            break
    return [
        Sheet("Rules", paper, partial(_draw_sheet, None if at else pack_name, columns[at : at + 2], area))
        for at in range(0, len(columns), 2)
    ]


def _draw_sheet(pack_name: str | None, columns: list[list[_Entry]], area: Area, pen: Pen) -> None:
    """Only the first sheet is given the pack's name."""
    width = _column_width(area)
    if pack_name is not None:
        _draw_masthead(pen, pack_name, area)
    for number, column in enumerate(columns):
        corner = area.corner + complex(number * (width + _GUTTER), 0 if pack_name is None else _MASTHEAD)
        for entry in column:
            _draw_entry(pen, entry, Area(corner, complex(width, entry.height - _GAP)))
            corner += 1j * entry.height


def _draw_masthead(pen: Pen, pack_name: str, area: Area) -> None:
    width = area.size.real
    pen.label("Demonweb", Area(area.corner, 90 + 18j), 14, bold=True, colour=symbols.VIOLET, align="left")
    pen.label(pack_name, Area(area.corner + 90 + 5j, width - 90 + 13j), 6, colour=QUIET, align="right")
    pen.write(_block(pen.face, rules_text.INTRODUCTION, width, 3.5), Area(area.corner + 18j, width + 11j))


def _draw_entry(pen: Pen, entry: _Entry, area: Area) -> None:
    if entry.heading:
        heading = Area(area.corner + 2.4j, area.size.real + 6.4j)
        pen.label(entry.heading, heading, 5, bold=True, colour=symbols.VIOLET, align="left")
        rule = area.corner + 9.2j
        pen.lines(through((rule, rule + area.size.real)), Style(tint(symbols.VIOLET, 0.5), 0.25))
        area = Area(area.corner + 1j * _HEADING, area.size - 1j * _HEADING)
    if entry.icon:
        with pen.moved(area.corner + complex(_ICON - 2, area.size.imag) / 2, 0.26):
            entry.icon(pen)
        area = Area(area.corner + _ICON, area.size - _ICON)
    pen.write(entry.block, area)
