"""Chooses a font for each character, and keeps a note of the characters that no font has."""

import hashlib
import re
import unicodedata
from functools import cache
from io import BytesIO
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from tilehall.core.errors import BadInput

MAX_FONT_BYTES = 50 * 1024 * 1024
STAND_IN = "\ufffd"
NO_BREAK_SPACE = "\xa0"
WORD_SPACING = 0.06
"""This share of the size is added to each space, because Outfit's is narrow."""

_FOLDER = Path(__file__).with_name("fonts")
_FILES = {
    False: ("Outfit-Regular", "DejaVuSansCondensed"),
    True: ("Outfit-SemiBold", "DejaVuSansCondensed-Bold"),
}
_SUBSET = 255
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")


@cache
def _shipped(name: str) -> TTFont:
    pdfmetrics.registerFont(font := TTFont(name, str(_FOLDER / f"{name}.ttf")))
    return font


def read_font(file: bytes) -> TTFont:
    """A user's font. Raises BadInput if it cannot be embedded."""
    if len(file) > MAX_FONT_BYTES:
        raise BadInput(f"the font is over {MAX_FONT_BYTES >> 20} MB")
    if file.startswith(b"OTTO"):
        raise BadInput("the font has PostScript outlines; use its TrueType (.ttf) version")
    try:
        font = TTFont(hashlib.sha256(file).hexdigest(), BytesIO(file))
        # Some damage shows only when the outlines are copied.
        codes = list(font.face.charToGlyph)
        for start in range(0, len(codes), _SUBSET):
            font.face.makeSubset(codes[start : start + _SUBSET])
    except Exception as error:
        # The parser fails on bad bytes with errors of almost every type.
        forbids = "does not allow" in str(error)
        cause = "the font does not allow embedding" if forbids else "it is not a whole TrueType (.ttf) font"
        raise BadInput(cause) from error
    # ReportLab takes two fonts with one name for the same font.
    font.face.name = b"Extra" + font.fontName[:12].encode()
    pdfmetrics.registerFont(font)
    return font


def visible(text: str) -> str:
    """The text with its accents composed, every gap as a space, and no invisible characters."""
    text = _VARIATION_SELECTORS.sub("", unicodedata.normalize("NFC", text))
    if text.isprintable():
        return text
    spaced = (" " if letter.isspace() and letter != NO_BREAK_SPACE else letter for letter in text)
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cf"))


class Typeface:
    """The fonts of one document."""

    def __init__(self, extra: TTFont | None = None) -> None:
        self._fonts = {
            bold: [*map(_shipped, names), *filter(None, [extra])] for bold, names in _FILES.items()
        }
        self._chosen: dict[tuple[str, bool], tuple[str, str, float]] = {}
        self.plain_font: str = self._fonts[False][0].fontName
        self.missing: dict[str, None] = {}
        """The characters that were replaced by the stand-in, in the order met."""

    def width(self, text: str, bold: bool) -> float:
        """The width at size 1."""
        return sum(self._glyph(letter, bold)[2] for letter in text)

    def runs(self, text: str, bold: bool) -> list[tuple[str, str]]:
        """The text in stretches, each with the name of its font."""
        glyphs = groupby((self._glyph(letter, bold) for letter in text), key=lambda glyph: glyph[0])
        return [(font, "".join(glyph[1] for glyph in run)) for font, run in glyphs]

    def _glyph(self, letter: str, bold: bool) -> tuple[str, str, float]:
        if (letter, bold) not in self._chosen:
            self._chosen[letter, bold] = self._choose(" " if letter == NO_BREAK_SPACE else letter, bold)
        return self._chosen[letter, bold]

    def _choose(self, letter: str, bold: bool) -> tuple[str, str, float]:
        # Lines are set from left to right, so a right-to-left script would come out backwards.
        if unicodedata.bidirectional(letter) not in ("R", "AL"):
            for font in self._fonts[bold]:
                if font.face.charToGlyph.get(ord(letter)):
                    return font.fontName, letter, font.stringWidth(letter, 1) + WORD_SPACING * (letter == " ")
        self.missing[letter] = None
        return self._choose(STAND_IN, bold)
