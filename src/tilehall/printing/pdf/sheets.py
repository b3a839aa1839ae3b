"""Papers, their margins, and pieces laid out on them for cutting."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Literal, NamedTuple

from tilehall.printing.pdf.outlines import through
from tilehall.printing.pdf.pen import Area, Pen, Style
from tilehall.printing.pdf.text import INK

PaperName = Literal["a4", "letter"]
PAPERS: dict[PaperName, complex] = {"a4": 210 + 297j, "letter": 215.9 + 279.4j}

MARGIN = 6.5
"""No ink is nearer than this to the paper's edge. Most home printers need a quarter of an inch or less."""
FOOTER = 7
CUT_MARK = Style(INK, 0.2)
CUT_LINE = Style("#c4c0d2", 0.12)
MARK_GAP = 1
MARK_REACH = 3.8
"""How far a cut mark reaches from the line that it marks."""

Piece = Callable[[Pen], None]
"""It draws itself with its top left corner at the origin."""


class Sheet(NamedTuple):
    """One page, which is not drawn until the document is."""

    title: str
    size: complex
    draw: Callable[[Pen], None]


def turned(paper: complex) -> complex:
    return complex(paper.imag, paper.real)


def work_area(paper: complex) -> Area:
    """What is left inside the margins, the footer and the room for cut marks."""
    return Area(0, paper - FOOTER * 1j).inset(MARGIN + MARK_REACH)


def cut_marks(pen: Pen, area: Area, columns: int = 1, rows: int = 1) -> None:
    """Marks the ends of the cuts that divide the area evenly."""
    width, height = area.size.real, area.size.imag
    across = [area.corner + width * column / columns for column in range(columns + 1)]
    down = [area.corner + 1j * height * row / rows for row in range(rows + 1)]
    cuts = [*((at, at + 1j * height) for at in across), *((at, at + width) for at in down)]
    mark_cuts(pen, cuts)


def mark_cuts(pen: Pen, cuts: Sequence[tuple[complex, complex]], line: Style = CUT_LINE) -> None:
    """Draws each cut, with a dark mark beyond each end to lay a ruler on."""
    pen.lines(through(*cuts), line)
    ends = [(end, (end - start) / abs(end - start)) for cut in cuts for start, end in (cut, cut[::-1])]
    pen.lines(through(*((at + MARK_GAP * out, at + MARK_REACH * out) for at, out in ends)), CUT_MARK)


def _grid(paper: complex, cell: complex) -> tuple[int, int]:
    room = work_area(paper).size
    return int(room.real // cell.real), int(room.imag // cell.imag)


def sheets_of(
    title: str, pieces: Sequence[Piece], cell: complex, paper: complex, across: int | None = None
) -> list[Sheet]:
    """Lays pieces of one size edge to edge, so that one cut serves two.

    Unless the number `across` is given, the paper is turned if it then holds more.
    """
    if across is None:
        paper = max(paper, turned(paper), key=lambda size: _grid(size, cell)[0] * _grid(size, cell)[1])
    columns, rows = _grid(paper, cell)
    columns = across or columns
    corner = Area.around(work_area(paper).centre, complex(columns * cell.real, rows * cell.imag)).corner
    draw = partial(_draw_grid, corner=corner, cell=cell, columns=columns)
    starts = range(0, len(pieces), columns * rows)
    return [Sheet(title, paper, partial(draw, pieces[at : at + columns * rows])) for at in starts]


def _draw_grid(pieces: Sequence[Piece], pen: Pen, *, corner: complex, cell: complex, columns: int) -> None:
    for number, piece in enumerate(pieces):
        row, column = divmod(number, columns)
        with pen.moved(corner + complex(column * cell.real, row * cell.imag)):
            piece(pen)
    columns, rows = min(columns, len(pieces)), ceil(len(pieces) / columns)
    cut_marks(pen, Area(corner, complex(columns * cell.real, rows * cell.imag)), columns, rows)
