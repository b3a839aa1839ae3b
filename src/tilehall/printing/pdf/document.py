"""Binds sheets into a PDF, and gives each a footer with a scale bar."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tilehall.core.quoting import listed
from tilehall.printing.pdf.outlines import through
from tilehall.printing.pdf.pen import QUIET, Area, Pen
from tilehall.printing.pdf.sheets import CUT_MARK, MARGIN, MARK_REACH, Sheet
from tilehall.printing.pdf.typeface import STAND_IN, Typeface, visible

SCALE_BAR = 50
_ROUND_JOIN = 1


class Document(NamedTuple):
    pdf: bytes
    pages: int
    warnings: list[str]


def bind(
    title: str, sheets: Sequence[Sheet], face: Typeface, progress: Callable[[float], None] | None = None
) -> Document:
    """The same sheets always give the same bytes."""
    file = BytesIO()
    # The default first font is Helvetica, which would not be embedded. The stubs mistake its name's type.
    canvas = Canvas(
        file,
        invariant=True,
        pageCompression=True,
        initialFontName=face.plain_font,  # type: ignore[arg-type]
        lang="en",
    )
    canvas.setTitle(visible(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Tilehall")
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas, face)
    for number, sheet in enumerate(sheets):
        canvas.setPageSize((sheet.size.real * mm, sheet.size.imag * mm))
        if not number or sheet.title != sheets[number - 1].title:
            canvas.bookmarkPage(f"page{number}")
            canvas.addOutlineEntry(sheet.title, f"page{number}")
        canvas.transform(mm, 0, 0, -mm, 0, sheet.size.imag * mm)
        canvas.setLineJoin(_ROUND_JOIN)
        sheet.draw(pen)
        _draw_footer(pen, sheet, f"{sheet.title} · page {number + 1} of {len(sheets)}")
        canvas.showPage()
        if progress:
            progress((number + 1) / len(sheets))
    canvas.save()
    return Document(file.getvalue(), len(sheets), [*_missing_letters(face), *pen.warnings])


def _draw_footer(pen: Pen, sheet: Sheet, place: str) -> None:
    left = MARGIN + MARK_REACH
    start = complex(left, sheet.size.imag - MARGIN - 0.6)
    ticks = [
        (start + at, start + at - (1.2j if at % SCALE_BAR else 2.2j)) for at in range(0, SCALE_BAR + 1, 10)
    ]
    pen.lines(through((start, start + SCALE_BAR), *ticks), CUT_MARK)
    line = Area(start + SCALE_BAR + 2 - 2.9j, sheet.size.real - 2 * left - SCALE_BAR - 2 + 3.4j)
    pen.label(f"{SCALE_BAR} mm, when printed at actual size", line, 2.5, colour=QUIET, align="left")
    pen.label(place, line, 2.5, colour=QUIET, align="right")


def _missing_letters(face: Typeface) -> list[str]:
    names = [f"{letter} (U+{ord(letter):04X})" for letter in face.missing]
    return [f"these characters cannot be printed, and appear as {STAND_IN}: {listed(names)}"] if names else []
