"""Draws into an array, with neither OpenGL nor pygame."""

from collections.abc import Iterable

import numpy as np

from tilehall.tiles.atlas import Atlas
from tilehall.tiles.camera import View
from tilehall.tiles.layers import Layer
from tilehall.tiles.mesh import quads_for
from tilehall.tiles.painting import default_atlas
from tilehall.tiles.shapes import Floats
from tilehall.tiles.stamps import stamps_of
from tilehall.tiles.textures import Pixels


def picture(
    shown: Floats | Iterable[Layer], view: View, ground: int | None = None, atlas: Atlas | None = None
) -> Pixels:
    """Draws layers or quads, on the colour `ground` if given, and returns rows of premultiplied RGBA."""
    atlas = atlas or default_atlas()
    quads, (width, height) = quads_for(shown, view, atlas, 0), map(round, view.size)
    canvas = np.zeros((height, width, 4), np.float32)
    if ground is not None:
        canvas[:] = ground >> 16, ground >> 8 & 255, ground & 255, 255
    pictures, places = stamps_of(quads, view, atlas)
    tints = np.asarray(quads[:, 0, 4:])
    for quad, which, left, top in places:
        stamp = pictures[which][max(0, -top) : height - top, max(0, -left) : width - left] * tints[quad]
        under = canvas[max(0, top) :, max(0, left) :][: stamp.shape[0], : stamp.shape[1]]
        under *= 1 - stamp[..., 3:] / 255
        under += stamp
    return np.asarray(np.rint(canvas), np.uint8)
