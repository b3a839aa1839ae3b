"""What the renderer's tests share."""

import numpy as np

from tilehall.tiles import Atlas, Flat, Layer, Look, default_atlas, vertices

PLAIN = Look(0xFFFFFF, 255, 1)
TILE = 128


def atlas_of(pixels):
    """Every one of our frames is that whole picture."""
    height, width, _ = pixels.shape
    return Atlas(pixels, {name: {"rect": [0, 0, width, height]} for name in default_atlas().frames})


SOLID = atlas_of(np.full((2, 2, 4), 255, np.uint8))


def art(name):
    """A frame's alpha, with rows from the top."""
    left, top, width, height = default_atlas().require(name).rect
    return default_atlas().pixels[top : top + height, left : left + width, 3].astype(int)


def from_above(shape, columns, rows, atlas=None, tile=TILE):
    """Quads and a view with no perspective, in which a pixel of the art is a pixel of the picture."""
    quads = vertices([Layer("shape", shape, PLAIN)], atlas)
    quads[..., 0] = (quads[..., 0] + 0.5) * tile
    quads[..., 1] = (rows - 0.5 - quads[..., 1]) * tile
    return quads, Flat((columns * tile, rows * tile))


def under(pixels, view, x, y):
    """The pixel on that point of the board."""
    across, down = view.project(x, y)
    return pixels[int(down), int(across)]
