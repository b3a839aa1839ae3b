"""Blurs an atlas's frames for a camera that draws them small, so that thin lines stay even.

Mipmaps would mix each frame with its neighbours. Here each is blurred on its own, and keeps its place.
"""

from functools import lru_cache
from math import log2

import numpy as np

from tilehall.tiles.atlas import Atlas
from tilehall.tiles.camera import Camera, View
from tilehall.tiles.packing import extruded
from tilehall.tiles.textures import Pixels, blurred, premultiplied

_LARGEST_SIDE = 1024


def side_in(view: View) -> int:
    """Roughly the side of a cell in pixels, or 0 if the view needs no blur.

    It moves in steps, so that a zoom needs only a few textures.
    """
    if not isinstance(view, Camera):
        return 0
    # An isometric cell is half as high as it is wide.
    side = view.tile / 2 if view.kind == "isometric" else view.tile
    return min(max(1, round(2 ** (round(2 * log2(side)) / 2))), _LARGEST_SIDE)


@lru_cache(maxsize=8)
def smoothed(atlas: Atlas, side: int) -> Pixels:
    """The atlas's premultiplied texture, for cells of that side."""
    sharp = premultiplied(atlas.pixels)
    if not side:
        return sharp
    texture = extruded(sharp, 1)
    parts = []
    for name, frame in atlas.frames.items():
        shrinking = np.divide(frame.source_size, side) / _share_of_cell(name)
        across, down = np.maximum(0, (shrinking - 1) / 2).tolist()[:: -1 if frame.rotated else 1]
        parts.append((frame.rect[:2], blurred(frame.area_of(sharp), (across, down))))
    # The edges go first, so that none covers a frame that touches its own.
    for edge in (1, 0):
        for (left, top), part in parts:
            grown = extruded(part, edge)
            texture[top + 1 - edge :, left + 1 - edge :][: grown.shape[0], : grown.shape[1]] = grown
    return texture[1:-1, 1:-1].copy()


def _share_of_cell(name: str) -> tuple[float, float]:
    """How much of a cell's width and height the frame covers."""
    return (0.5, 0.5) if "_merged_" in name else (1, 0.25) if name.startswith("tile_path_line") else (1, 1)
