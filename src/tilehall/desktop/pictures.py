"""A picture is a value: shapes, art and words in stage pixels. It is painted for each size of window."""

import io
import re
from math import ceil
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image, ImageOps

from tilehall.desktop import theme
from tilehall.desktop.layout import Box
from tilehall.desktop.lettering import mask_of, width_of, wrap
from tilehall.games.skirmish.presentation.pages import ART
from tilehall.tiles.atlas import Pixels

LEFT, CENTRE, RIGHT = 0, 0.5, 1


class Art(NamedTuple):
    name: str
    left: float
    top: float
    size: float
    mirrored: bool = False


class Scenery(NamedTuple):
    """The arena, from that corner of the stage. Only what shows is painted, since all of it is huge."""

    left: float
    top: float


class Words(NamedTuple):
    text: str
    x: float
    y: float
    """The middle of a capital."""
    size: float
    colour: str = theme.TEXT
    weight: int = 500
    align: float = CENTRE
    outline: float = 0


# A string is SVG markup.
Part = str | Art | Scenery | Words


class Picture(NamedTuple):
    width: float
    height: float
    parts: tuple[Part, ...]


def picture(width: float, height: float, *parts: Part) -> Picture:
    return Picture(width, height, parts)


def paragraph(first: Words, width: float, leading: float = 1.25) -> list[Words]:
    lines = wrap(first.text, first.size, first.weight, width)
    return [first._replace(text=line, y=first.y + n * leading * first.size) for n, line in enumerate(lines)]


def paint(drawn: Picture, scale: float) -> Pixels:
    image = Image.new("RGBA", (ceil(drawn.width * scale), ceil(drawn.height * scale)))
    whole = Box(0, 0, image.width / scale, image.height / scale)
    for part in drawn.parts:
        if isinstance(part, str):
            image.alpha_composite(_markup(part, whole, image.size))
        elif isinstance(part, Scenery):
            inside = re.search(r"<svg[^>]*>(.*)</svg>", (ART / "arena.svg").read_text("utf-8"), re.DOTALL)
            view = whole._replace(left=part.left, top=part.top)
            image.alpha_composite(_markup(inside[1] if inside else "", view, image.size))
        elif isinstance(part, Art):
            side = max(1, round(part.size * scale))
            art = _svg((ART / f"{part.name}.svg").read_bytes(), (side, side))
            corner = round(part.left * scale), round(part.top * scale)
            image.alpha_composite(ImageOps.mirror(art) if part.mirrored else art, corner)
        else:
            _write(image, part, scale)
    return np.asarray(image)


def _markup(markup: str, view: Box, size: tuple[int, int]) -> Image.Image:
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
    moved = f'<g transform="scale({size[0] / view.width:f}) translate({-view.left:f} {-view.top:f})">'
    return _svg(f"{opening}{moved}{markup}</g></svg>".encode(), size)


def _svg(data: bytes, size: tuple[int, int]) -> Image.Image:
    surface = pygame.image.load_sized_svg(io.BytesIO(data), size)
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def _write(image: Image.Image, words: Words, scale: float) -> None:
    left = words.x - words.align * width_of(words.text, words.size, words.weight)
    baseline = left * scale, (words.y + 0.35 * words.size) * scale
    for colour, outline in [(theme.GROUND, words.outline)] * bool(words.outline) + [(words.colour, 0)]:
        mask, corner = mask_of(words.text, words.size * scale, words.weight, baseline, outline * scale)
        ink = Image.new("RGBA", mask.size, colour)
        ink.putalpha(mask)
        image.alpha_composite(ink, corner)
