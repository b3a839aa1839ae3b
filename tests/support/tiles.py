"""Helpers for the tile renderer's tests."""

from itertools import compress, product

import numpy as np

from tilehall.grid.square import cells_of
from tilehall.tiles import Atlas, Flat, Layer, Look, Piece, default_atlas, vertices

PLAIN_LOOK = Look(0xFFFFFF, 255, 1)
TILE = 128


def atlas_of(pixels):
    """An atlas in which every frame of the default atlas is that whole picture."""
    height, width, _ = pixels.shape
    return Atlas(pixels, {name: {"rect": [0, 0, width, height]} for name in default_atlas().frames})


SOLID_ATLAS = atlas_of(np.full((2, 2, 4), 255, np.uint8))


def frame_alpha(name):
    """A frame's alpha, with rows from the top."""
    left, top, width, height = default_atlas().require(name).rect
    return default_atlas().pixels[top : top + height, left : left + width, 3].astype(int)


def from_above(shape, columns, rows, atlas=None, tile=TILE):
    """Quads and a view with no perspective, in which a pixel of the art is a pixel of the picture."""
    quads = vertices([Layer("shape", shape, PLAIN_LOOK)], atlas)
    quads[..., 0] = (quads[..., 0] + 0.5) * tile
    quads[..., 1] = (rows - 0.5 - quads[..., 1]) * tile
    return quads, Flat((columns * tile, rows * tile))


def pixel_at(pixels, view, x, y):
    """The pixel on that point of the board."""
    across, down = view.project(x, y)
    return pixels[int(down), int(across)]


# Each quarter's rotation, and its three neighbours in clockwise order.
QUARTERS = {
    "TL": (0, (-1, 0), (-1, 1), (0, 1)),
    "TR": (90, (0, 1), (1, 1), (1, 0)),
    "BR": (180, (1, 0), (1, -1), (0, -1)),
    "BL": (270, (0, -1), (-1, -1), (-1, 0)),
}
NINE = cells_of(3, 3)
LAYOUTS = [set(compress(NINE, chosen)) for chosen in product([0, 1], repeat=9)]


def expected_pieces(own, other=(), kind="large"):
    """The pieces of a merged region, worked out one quarter at a time."""
    pieces = []
    for x, y in sorted(own):
        for corner, (rotation, *steps) in QUARTERS.items():
            a, diagonal, b = neighbours = [(x + across, y + up) for across, up in steps]
            if a in own and b in own:
                name = "0123" if diagonal in own else "013"
            elif a in own:
                name = "01"
            elif b in own:
                name = "03"
            else:
                name = "0_seam" if any(cell in other for cell in neighbours) else "0"
            pieces.append(Piece(f"tile_merged_{kind}_{name}", (x, y), corner, rotation))
    return pieces


STEPS = {"E": (1, 0), "S": (0, -1), "W": (-1, 0), "N": (0, 1)}
OPPOSITE = dict(zip("ESWN", "WNES", strict=True))
TURNS = [a + b for a, b in product(STEPS, repeat=2) if b != OPPOSITE[a]]


def walk(headings):
    """The cells of a path with those headings, moved as near the origin as they go."""
    cells = np.cumsum([(0, 0), *(STEPS[heading] for heading in headings)], axis=0)
    return [tuple(cell) for cell in (cells - cells.min(axis=0)).tolist()]
