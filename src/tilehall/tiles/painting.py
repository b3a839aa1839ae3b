"""Paints the default atlas.

Every frame is white, with its shape in the alpha channel. A shape is given as each pixel's depth: its
distance inside the outline, which is negative outside.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tilehall.tiles.atlas import Atlas

Values = NDArray[np.float64]

_WIDTH = 1024
# Each frame's edge is repeated this far, so that filtering never picks up its neighbour.
_PADDING = 2
_MARGIN = 3
_RADIUS = 12
_HALF_LINE = 6
# The opacity of a path where it leaves its first cell.
_PATH_JOIN = 0.45


def _grid(size: int) -> tuple[Values, Values]:
    """The x and y of each pixel's centre, from the top left."""
    down, across = np.mgrid[:size, :size] + 0.5
    return across, down


def _coverage(depth: Values) -> Values:
    return np.clip(depth + 0.5, 0, 1)


def _with_rim(depth: Values, fill: float) -> Values:
    return _coverage(depth) * (fill + (1 - fill) * np.clip(1 - (depth - 2) / 8, 0, 1))


def _corner(i: Values, j: Values) -> Values:
    centre = _MARGIN + _RADIUS
    rounded = _RADIUS - np.hypot(i - centre, j - centre)
    return np.where((i < centre) & (j < centre), rounded, np.minimum(i, j) - _MARGIN)


def _quarters() -> Iterator[tuple[str, Values]]:
    i, j = _grid(64)
    depths = {
        "0": _corner(i, j),
        "01": j - _MARGIN,
        "03": i - _MARGIN,
        "013": np.hypot(i, j) - _MARGIN,
        "0123": np.full_like(i, 64),
        "0_seam": np.minimum(i, j) - _MARGIN,
    }
    for kind, fill in (("large", 0.35), ("hover", 0.7)):
        for name, depth in depths.items():
            yield f"tile_merged_{kind}_{name}", _with_rim(depth, fill)


def _stroke(i: Values, j: Values, points: list[complex], half: float) -> Values:
    at, away = i + 1j * j, np.full_like(i, np.inf)
    for start, end in pairwise(points):
        along = np.clip(((at - start) / (end - start)).real, 0, 1)
        away = np.minimum(away, np.abs(at - start - along * (end - start)))
    return _coverage(half - away)


def _whole_tiles() -> Iterator[tuple[str, Values]]:
    i, j = _grid(128)
    # The coordinates are mirrored about the middle, so that one corner's formula gives all four.
    u, v = np.minimum(i, 128 - i), np.minimum(j, 128 - j)
    depth, radius = _corner(u, v), np.hypot(i - 64, j - 64)
    yield "tile_floor", _coverage(depth)
    yield "tile_hover", _with_rim(depth, 0.6)
    yield "tile_large", _with_rim(depth, 0.35)
    yield "tile_glow", _coverage(depth) * np.clip(0.6 + depth / 40, 0, 1)
    yield "tile_box", _coverage(depth) * _coverage(9 - depth) * _coverage(40 - np.maximum(u, v))
    ring = _coverage(3.5 - np.abs(radius - 46))
    yield "tile_summon", np.maximum(ring, _stroke(u, v, [64 + 38j, 64 + 64j, 38 + 64j], 6))
    star = _coverage(6 * (np.sqrt(40) - np.sqrt(64 - u) - np.sqrt(64 - v) + 1))
    yield "tile_spell", np.maximum(ring, star)


def _paths() -> Iterator[tuple[str, Values]]:
    i, j = _grid(128)
    bar, post = _coverage(_HALF_LINE - np.abs(j - 64)), _coverage(_HALF_LINE - np.abs(i - 64))
    bend = _coverage(_HALF_LINE - np.hypot(i - 64, j - 64))
    head = _coverage(i - 52) * _coverage((82 - i - np.abs(j - 64)) / np.sqrt(2))
    shapes = {
        "straight": bar,
        "corner": np.maximum.reduce([bar * (i < 64), post * (j > 64), bend]),
        "end": np.maximum(bar * (i < 56), head),
    }
    yield "tile_path_start", bar * _coverage(i - 57) * np.interp(i, [57, 128], [0.1, _PATH_JOIN])
    for name, alpha in shapes.items():
        yield f"tile_path_{name}", alpha
        yield f"tile_path_{name}_from_start", alpha * np.interp(i, [0, 52], [_PATH_JOIN, 1])


def _chevron() -> tuple[str, Values]:
    return "arc_chevron", _stroke(*_grid(76), [24 + 12j, 52 + 38j, 24 + 64j], 7.5)


@cache
def default_atlas() -> Atlas:
    """The atlas that comes with Tilehall. It is painted on first use."""
    pictures = [*_whole_tiles(), *_paths(), _chevron(), *_quarters()]
    frames, left, top, tallest = {}, 0, 0, 0
    alpha = np.zeros((_WIDTH, _WIDTH), np.uint8)
    for name, picture in pictures:
        padded = np.pad(np.rint(255 * picture), _PADDING, mode="edge")
        side = len(padded)
        if left + side > _WIDTH:
            left, top, tallest = 0, top + tallest, 0
        alpha[top : top + side, left : left + side] = padded
        frames[name] = {"rect": [left + _PADDING, top + _PADDING, len(picture), len(picture)]}
        left, tallest = left + side, max(tallest, side)
    alpha = alpha[: 1 << (top + tallest - 1).bit_length()]
    pixels = np.dstack([np.full((*alpha.shape, 3), 255, np.uint8), alpha])
    pixels.flags.writeable = False
    return Atlas(pixels, frames)
