"""Lays frames out in a new texture, with room between them."""

from collections.abc import Mapping
from math import isqrt

import numpy as np

from tilehall.core.errors import BadInput
from tilehall.tiles.frames import Frame, frame_in
from tilehall.tiles.textures import MOST_PIXELS, Pixels

# Each frame's edge is repeated this far, so that filtering never picks up its neighbour.
PADDING = 2


def repack(sources: Mapping[str, tuple[Pixels, Frame | None]]) -> tuple[Pixels, dict[str, Frame]]:
    """Copies each frame upright from its texture. With no frame, the whole texture is copied."""
    # Sheets of animations give one picture many names, and it is copied only once.
    keys = {name: (id(pixels), at and (at.rect, at.rotated)) for name, (pixels, at) in sources.items()}
    pictures = {keys[name]: at.upright(pixels) if at else pixels for name, (pixels, at) in sources.items()}
    if any(getattr(it, "dtype", None) != np.uint8 or it.shape[2:] != (4,) for it in pictures.values()):
        raise BadInput("a picture should be a numpy array of uint8, with the shape (height, width, 4)")
    sizes = [(it.shape[1] + 2 * PADDING, it.shape[0] + 2 * PADDING) for it in pictures.values()]
    places, size = _shelve(sizes)
    if size[0] * size[1] > MOST_PIXELS:
        raise BadInput(f"its frames need a texture of {size[0]}x{size[1]}, over {MOST_PIXELS:,} pixels")
    texture, rects = np.full((size[1], size[0], 4), (255, 255, 255, 0), np.uint8), {}
    for (key, picture), (left, top), (width, height) in zip(pictures.items(), places, sizes, strict=True):
        texture[top : top + height, left : left + width] = extruded(picture, PADDING)
        rects[key] = left + PADDING, top + PADDING, picture.shape[1], picture.shape[0]
    return texture, {
        name: frame_in(size, rects[keys[name]], *((at.offset, at.source_size) if at else ()))
        for name, (_, at) in sources.items()
    }


def extruded(picture: Pixels, by: int) -> Pixels:
    """The picture with its edge repeated all round it."""
    return np.pad(picture, ((by, by), (by, by), (0, 0)), mode="edge")


def _shelve(sizes: list[tuple[int, int]]) -> tuple[list[tuple[int, int]], tuple[int, int]]:
    """Puts the boxes in rows, the tallest first. It returns their top left corners and the whole size."""
    whole_width = max(1, isqrt(sum(w * h for w, h in sizes)) * 9 // 8, *(width for width, _ in sizes))
    places, left, top, bottom = [(0, 0)] * len(sizes), 0, 0, 1
    for index in sorted(range(len(sizes)), key=lambda index: -sizes[index][1]):
        width, height = sizes[index]
        if left + width > whole_width:
            left, top = 0, bottom
        places[index] = left, top
        left, bottom = left + width, max(bottom, top + height)
    return places, (whole_width, bottom)
