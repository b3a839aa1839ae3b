"""Turns each quad into a small picture of the pixels that OpenGL would fill for it.

Corners are snapped to a fraction of a pixel, as a GPU snaps them. Two quads with one edge therefore share
its pixels out exactly, and quads that lie alike on the pixels need to be drawn only once.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray
from PIL import Image

from tilehall.tiles.atlas import Atlas
from tilehall.tiles.camera import View
from tilehall.tiles.mesh import to_pixels
from tilehall.tiles.packing import extruded
from tilehall.tiles.shapes import Floats
from tilehall.tiles.smoothing import side_in, smoothed
from tilehall.tiles.textures import Pixels

SUBPIXELS = 4
# A stamp that is larger than this is cut to the screen.
_LARGE = 256
_KEPT_BYTES = 32_000_000
# This is all that a stamp's picture depends on. Its corners are in subpixels from its own top left.
_KEY = np.dtype(
    [("corners", "i8", (4, 2)), ("uvs", "f4", (4, 2)), ("size", "i8", 2), ("is_parallelogram", "?")]
)

_TRIANGLES = np.array([[0, 1, 2], [0, 2, 3]])


class Stamps(NamedTuple):
    pictures: list[Pixels]
    """Each is rows of premultiplied RGBA, not yet tinted."""
    places: list[list[int]]
    """For each quad in sight: its index, the index of its picture, and the picture's left and top."""


def stamps_of(quads: Floats, view: View, atlas: Atlas) -> Stamps:
    screen = np.rint(view.size).astype(np.int64)
    corners = np.rint(np.stack(to_pixels(quads, view), axis=-1) * SUBPIXELS).astype(np.int64)
    least, most = corners.min(axis=1) // SUBPIXELS, -(-corners.max(axis=1) // SUBPIXELS)
    large = (most - least).max(axis=1) > _LARGE
    least[large], most[large] = least[large].clip(0, screen), most[large].clip(0, screen)
    [shown] = np.nonzero(((most > 0) & (least < screen) & (most > least)).all(axis=1))
    quads, corners, least, most = quads[shown], corners[shown], least[shown], most[shown]
    points, keys = quads[..., :2], np.zeros(len(quads), _KEY)
    keys["corners"], keys["uvs"], keys["size"] = (
        corners - SUBPIXELS * least[:, None],
        quads[..., 2:4],
        most - least,
    )
    keys["is_parallelogram"] = (
        np.abs(points[:, 0] + points[:, 2] - points[:, 1] - points[:, 3]).max(axis=1) < 1e-3
    )
    distinct, which = np.unique(keys.view(f"V{_KEY.itemsize}"), return_inverse=True)
    side = side_in(view)
    pictures = [_stamp(key, atlas, side) for key in distinct.tolist()]
    return Stamps(pictures, np.column_stack([shown, which, least]).tolist())


@lru_cache(maxsize=2)
def _texture(atlas: Atlas, side: int) -> Image.Image:
    # Pillow draws nothing for a point on the texture's very edge, so the texture gets a border.
    pixels = extruded(smoothed(atlas, side), 1)
    return Image.frombytes("RGBa", (pixels.shape[1], pixels.shape[0]), pixels.tobytes())


@cached(LRUCache(_KEPT_BYTES, getsizeof=lambda stamp: stamp.nbytes + 500))
def _stamp(key: bytes, atlas: Atlas, side: int) -> Pixels:
    [(corners, uvs, size, is_parallelogram)] = np.frombuffer(key, _KEY).tolist()
    (width, height), texture = size.tolist(), _texture(atlas, side)
    halves = _covered(corners[_TRIANGLES], width, height)
    if (colour := _only_colour(uvs.tobytes(), atlas, side)) is not None:
        return np.asarray((halves[0] | halves[1]) * colour).view(np.uint8).reshape(height, width, 4)
    # One projection covers a whole parallelogram, even a tilted one. Any other quad folds at its diagonal.
    parts = (
        [([0, 1, 2, 3], halves[0] | halves[1])] if is_parallelogram else zip(_TRIANGLES, halves, strict=True)
    )
    stamp, texels = np.zeros((height, width), np.uint32), uvs * np.array(atlas.size) + 1
    for used, mask in parts:
        if mask.any():
            projection = _projection(corners[used] / SUBPIXELS, texels[used])
            sampled = texture.transform(
                (width, height), Image.Transform.PERSPECTIVE, projection, Image.Resampling.BILINEAR
            )
            np.copyto(stamp, np.frombuffer(sampled.tobytes(), np.uint32).reshape(height, width), where=mask)
    return stamp.view(np.uint8).reshape(height, width, 4)


@lru_cache(maxsize=256)
def _only_colour(uvs: bytes, atlas: Atlas, side: int) -> np.uint32 | None:
    """The colour of that part of the texture, if it has only one. Most of a region is such plain fill."""
    texels = np.rint(np.frombuffer(uvs, np.float32).reshape(4, 2) * atlas.size).astype(int) + 1
    part = _texture(atlas, side).crop(
        (*(texels.min(axis=0) - 1).tolist(), *(texels.max(axis=0) + 1).tolist())
    )
    colours = np.frombuffer(part.tobytes(), np.uint32)
    return colours[0] if (colours == colours[0]).all() else None


def _covered(triangles: NDArray[np.int64], width: int, height: int) -> NDArray[np.bool_]:
    """Which pixels have their middles in each triangle. One on an edge belongs to only one side of it."""
    edges = []
    for a, b, c in triangles.tolist():
        if (b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0]):
            a, c = c, a
        for (x0, y0), (x1, y1) in ((a, b), (b, c), (c, a)):
            owns_edge = (y1, x1) < (y0, x0)
            edges.append((x1 - x0, y1 - y0, (y1 - y0) * x0 - (x1 - x0) * y0 + owns_edge))
    across, down, shift = np.array(edges).T[..., None]
    x, y = (np.arange(SUBPIXELS // 2, SUBPIXELS * length, SUBPIXELS) for length in (width, height))
    inside = (across * y + shift)[:, :, None] > (down * x)[:, None]
    return np.asarray(inside.reshape(-1, 3, height, width).all(axis=1))


def _projection(pixels: NDArray[np.float64], texels: NDArray[np.float64]) -> list[float]:
    """Pillow's eight coefficients that take three or four pixels to those texels."""
    rows = []
    for (x, y), (u, v) in zip(pixels.tolist(), texels.tolist(), strict=True):
        rows += [[x, y, 1, 0, 0, 0, -x * u, -y * u], [0, 0, 0, x, y, 1, -x * v, -y * v]]
    # Three points leave no freedom for perspective, so the last two coefficients are then 0.
    found = np.linalg.lstsq(np.array(rows)[:, : len(rows)], texels.ravel(), rcond=None)[0]
    return [*found.tolist(), 0, 0][:8]
