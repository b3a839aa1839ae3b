"""Measures, wraps and renders text. It uses Pillow, because SDL cannot set the weight of a variable font."""

import io
import re
from bisect import bisect_right
from contextlib import suppress
from functools import cache, lru_cache
from math import ceil
from pathlib import Path

import pygame
from PIL import Image, ImageDraw, ImageFont

_ASSETS = Path(__file__).parents[2] / "server" / "client" / "assets"
# Small text is rendered this many times larger and then shrunk, since hinting would space it unevenly.
_OVERSAMPLING = 4
_MEASURING_SIZE = 100
# A number that ends a sentence, as in "Armour 1.", stays with its word.
_WORD = re.compile(r"\S+(?: \d+\.)?")
_BEYOND_OUR_FONT = re.compile("[^\x00-\xff\u2010-\u2026\u2212]")


@cache
def _font_file() -> bytes:
    """The browser client's font, or no bytes if the client has not been built."""
    return b"".join(path.read_bytes() for path in sorted(_ASSETS.glob("outfit-latin-wght-*.woff2"))[:1])


@lru_cache(maxsize=64)
def _font(size: float, weight: int, is_latin: bool) -> ImageFont.FreeTypeFont:
    # The client may not be built, or this FreeType may read no WOFF2.
    with suppress(OSError, NotImplementedError):
        if is_latin:
            font = ImageFont.truetype(io.BytesIO(_font_file()), size)
            font.set_variation_by_axes([weight])
            return font
    # pygame's font is wider, and has the Greek and Cyrillic letters that a pack's names may use.
    return ImageFont.truetype(Path(pygame.__file__).with_name(pygame.font.get_default_font()), size * 0.9)


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, weight: int) -> float:
    font = _font(_MEASURING_SIZE, weight, not _BEYOND_OUR_FONT.search(text))
    return font.getlength(text) * size / _MEASURING_SIZE


def _fitting_start(text: str, size: float, weight: int, width: float) -> str:
    """As much of the text as fits, and at least one character."""
    ends = range(2, len(text) + 1)
    return text[: 1 + bisect_right(ends, width, key=lambda end: width_of(text[:end], size, weight))]


def shorten(text: str, size: float, weight: int, width: float) -> str:
    """The text, which ends in an ellipsis if it had to be cut."""
    if width_of(text, size, weight) <= width:
        return text
    return _fitting_start(text, size, weight, width - width_of("…", size, weight)).rstrip(" .,:") + "…"


def wrap(text: str, size: float, weight: int, width: float) -> list[str]:
    """A word that is wider than a line is broken."""
    lines: list[str] = []
    for word in _WORD.findall(" ".join(text.split())):
        if lines and width_of(f"{lines[-1]} {word}", size, weight) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append(word)
        while len(lines[-1]) > 1 and width_of(lines[-1], size, weight) > width:
            start = _fitting_start(lines[-1], size, weight, width)
            lines[-1:] = start, lines[-1][len(start) :]
    return lines


def mask_of(
    text: str, size: float, weight: int, at: tuple[float, float], outline: float = 0
) -> tuple[Image.Image, tuple[int, int]]:
    """Returns a mask of the text and its top left corner. `at` is the left end of the baseline, in pixels."""
    oversampling, margin = _OVERSAMPLING if size < 40 else 1, ceil(outline) + 2
    corner = int(at[0]) - margin, round(at[1]) - ceil(size) - margin
    extent = ceil(width_of(text, size, weight) * 1.05) + 2 * margin, ceil(size * 1.3) + 2 * margin
    mask = Image.new("L", (extent[0] * oversampling, extent[1] * oversampling))
    start = (at[0] - corner[0]) * oversampling, (round(at[1]) - corner[1]) * oversampling
    font = _font(size * oversampling, weight, not _BEYOND_OUR_FONT.search(text))
    ImageDraw.Draw(mask).text(start, text, 255, font, "ls", stroke_width=round(outline * oversampling))
    return mask.reduce(oversampling), corner
