"""The command `tilehall demonweb print`."""

import sys
from typing import Annotated, Literal

import typer

from tilehall.cli.console import STDIN, file_label, progress_bar, read_bytes, say, write_bytes
from tilehall.cli.packs import read_checked
from tilehall.core.errors import BadInput
from tilehall.core.text import counted
from tilehall.printing.demonweb.parts import PARTS


def print_set(
    output: Annotated[str, typer.Option("--output", "-o", metavar="FILE.pdf", help="Where to write it.")],
    pack: Annotated[str | None, typer.Option(metavar="FILE", help="Your own pack, as JSON or YAML.")] = None,
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The paper's size.")
    ] = "a4",
    parts: Annotated[
        list[str] | None, typer.Option("--part", metavar="NAME", help=f"Print a part: {', '.join(PARTS)}.")
    ] = None,
    tiles: Annotated[list[str] | None, typer.Option("--tile", metavar="ID", help="Print this tile.")] = None,
    half_decks: Annotated[
        list[str] | None, typer.Option("--half-deck", metavar="ID", help="Print this half-deck.")
    ] = None,
    font: Annotated[
        str | None, typer.Option(metavar="FILE.ttf", help="A font for the characters that ours lack.")
    ] = None,
) -> None:
    """Make a print-and-play set as a PDF.

    It has everything but the static map. With --part, --tile or --half-deck, which may be repeated, it has
    only what they name.
    """
    from tilehall.games.demonweb.content.pack import MAX_BYTES
    from tilehall.games.demonweb.content.reading import read_pack, shipped_pack
    from tilehall.printing.demonweb.contents import Choice, make_set
    from tilehall.printing.pdf.typeface import MAX_FONT_BYTES, Typeface, read_font

    if output != STDIN and not output.lower().endswith(".pdf"):
        raise BadInput(f"{output}: the set is a PDF, so its name should end in .pdf")
    if output == STDIN and sys.stdout.isatty():
        raise BadInput("-o - writes the PDF to standard output, which is a terminal; name a file instead")
    if pack == font == STDIN:
        raise BadInput("only one of the two files can be standard input")
    try:
        extra = None if font is None else read_font(read_bytes(font, MAX_FONT_BYTES + 1))
    except BadInput as error:
        raise BadInput(f"{file_label(str(font))}: {error}") from None
    content = shipped_pack() if pack is None else read_checked(pack, read_pack, MAX_BYTES).pack
    choice = Choice(paper, parts or (), tiles or (), half_decks or ())
    with progress_bar("Pages") as progress:
        document = make_set(content, choice, Typeface(extra), progress)
    write_bytes(output, document.pdf)
    for warning in document.warnings:
        say(f"warning: {warning}")
    if output != STDIN:
        say(f"wrote {counted(document.pages, 'page')} to {output}; print it at actual size")
