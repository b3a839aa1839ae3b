"""Measures, wraps and renders text. It uses Pillow, because SDL cannot set the weight of a variable font."""

import io
from functools import cache, lru_cache
from math import ceil
from pathlib import Path

import pygame
from PIL import Image, ImageDraw, ImageFont

_ASSETS = Path(__file__).parents[2] / "server" / "client" / "assets"
# Small text is rendered this many times larger and then shrunk, since hinting would space it unevenly.
_OVERSAMPLING = 4
_MEASURING_SIZE = 100


@cache
def _font_file() -> bytes:
    """The browser client's font, or no bytes if the client has not been built."""
    return b"".join(path.read_bytes() for path in sorted(_ASSETS.glob("outfit-latin-wght-*.woff2"))[:1])


@lru_cache(maxsize=64)
def _font(size: float, weight: int) -> ImageFont.FreeTypeFont:
    try:
        font = ImageFont.truetype(io.BytesIO(_font_file()), size)
        font.set_variation_by_axes([weight])
    except (OSError, NotImplementedError):
        # The client is not built, or this FreeType reads no WOFF2. pygame's font is wider.
        return ImageFont.truetype(Path(pygame.__file__).with_name(pygame.font.get_default_font()), size * 0.9)
    return font


@lru_cache(maxsize=1024)
def width_of(text: str, size: float, weight: int) -> float:
    return _font(_MEASURING_SIZE, weight).getlength(text) * size / _MEASURING_SIZE


def wrap(text: str, size: float, weight: int, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", size, weight) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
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
    font = _font(size * oversampling, weight)
    ImageDraw.Draw(mask).text(start, text, 255, font, "ls", stroke_width=round(outline * oversampling))
    return mask.reduce(oversampling), corner
