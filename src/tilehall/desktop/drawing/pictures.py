"""A picture is a list of shapes, art and text in stage pixels. It is painted again for each window size."""

import io
import re
from math import ceil
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image, ImageOps

from tilehall.desktop import theme
from tilehall.desktop.drawing.fonts import mask_of, shorten, width_of, wrap
from tilehall.desktop.layout import Box
from tilehall.games.skirmish.presentation.assets import read_asset
from tilehall.tiles.textures import Pixels

LEFT, CENTRE, RIGHT = 0, 0.5, 1


class Art(NamedTuple):
    """One of the game's SVG pictures, such as a `Look.picture`."""

    name: str
    left: float
    top: float
    size: float
    mirrored: bool = False


class Backdrop(NamedTuple):
    """The part of the arena's picture that starts at this point. The whole picture is too large to paint."""

    left: float
    top: float


class Text(NamedTuple):
    """One line of text."""

    text: str
    x: float
    y: float
    """The height of the middle of a capital letter."""
    size: float
    colour: str = theme.TEXT
    weight: int = 500
    align: float = CENTRE
    outline: float = 0


# A string is SVG markup.
Part = str | Art | Backdrop | Text


class Picture(NamedTuple):
    width: float
    height: float
    parts: tuple[Part, ...]


def picture(width: float, height: float, *parts: Part) -> Picture:
    """Markup that follows markup is joined to it, because each string is painted at the whole size."""
    joined: list[Part] = []
    for part in parts:
        if joined and isinstance(last := joined[-1], str) and isinstance(part, str):
            joined[-1] = last + part
        else:
            joined.append(part)
    return Picture(width, height, tuple(joined))


def layered(*parts: Part) -> list[Part]:
    """The parts with all markup at the back and all text in front, which paints a long list quickly."""
    return sorted(parts, key=lambda part: (not isinstance(part, str), isinstance(part, Text)))


def paragraph(first: Text, width: float, leading: float = 1.25, most: int | None = None) -> list[Text]:
    """Wraps the text to that width, and cuts it after `most` lines. The first line stays where it is."""
    lines = wrap(first.text, first.size, first.weight, width)
    if most is not None and len(lines) > most:
        lines[most - 1 :] = [shorten(" ".join(lines[most - 1 : most + 1]), first.size, first.weight, width)]
    return [first._replace(text=line, y=first.y + n * leading * first.size) for n, line in enumerate(lines)]


def fitted(text: Text, width: float, smallest: float = 11) -> Text:
    """The text on one line of that width. It is set smaller, and then cut if need be."""
    line = " ".join(text.text.split())
    fitting = text.size * width / max(1, width_of(line, text.size, text.weight))
    size = min(text.size, max(smallest, int(2 * fitting) / 2))
    return text._replace(text=shorten(line, size, text.weight, width), size=size)


def paint(drawn: Picture, scale: float) -> Pixels:
    """Returns the picture's pixels, with `scale` pixels for each pixel of the stage."""
    image = Image.new("RGBA", (ceil(drawn.width * scale), ceil(drawn.height * scale)))
    whole = Box(0, 0, image.width / scale, image.height / scale)
    for part in drawn.parts:
        if isinstance(part, str):
            image.alpha_composite(_markup(part, whole, image.size))
        elif isinstance(part, Backdrop):
            inside = re.search(r"<svg[^>]*>(.*)</svg>", _asset("arena").decode(), re.DOTALL)
            view = whole._replace(left=part.left, top=part.top)
            image.alpha_composite(_markup(inside[1] if inside else "", view, image.size))
        elif isinstance(part, Art):
            side = max(1, round(part.size * scale))
            art = _svg(_asset(part.name), (side, side))
            corner = round(part.left * scale), round(part.top * scale)
            image.alpha_composite(ImageOps.mirror(art) if part.mirrored else art, corner)
        else:
            _write(image, part, scale)
    return np.asarray(image)


def _asset(name: str) -> bytes:
    if (data := read_asset(f"{name}.svg")) is None:
        raise KeyError(name)
    return data


def _markup(markup: str, view: Box, size: tuple[int, int]) -> Image.Image:
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
    moved = f'<g transform="scale({size[0] / view.width:f}) translate({-view.left:f} {-view.top:f})">'
    return _svg(f"{opening}{moved}{markup}</g></svg>".encode(), size)


def _svg(data: bytes, size: tuple[int, int]) -> Image.Image:
    surface = pygame.image.load_sized_svg(io.BytesIO(data), size)
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def _write(image: Image.Image, text: Text, scale: float) -> None:
    left = text.x - text.align * width_of(text.text, text.size, text.weight)
    baseline = left * scale, (text.y + 0.35 * text.size) * scale
    for colour, outline in [(theme.BACKGROUND, text.outline)] * bool(text.outline) + [(text.colour, 0)]:
        mask, corner = mask_of(text.text, text.size * scale, text.weight, baseline, outline * scale)
        ink = Image.new("RGBA", mask.size, colour)
        ink.putalpha(mask)
        image.alpha_composite(ink, corner)
