"""Paints the default atlas.

Every frame is white, with its shape in the alpha channel. A shape is given as each pixel's depth: its
distance inside the outline, which is negative outside. A cell is 128 pixels from side to side.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tilehall.grid.offset import SQRT3
from tilehall.tiles.atlas import Atlas

Values = NDArray[np.float64]
Pictures = Iterator[tuple[str, Values]]

_MARGIN = 3
_RADIUS = 12
_HEX_RADIUS = 20
_HALF_LINE = 6
# The opacity of a path where it leaves its first cell.
_PATH_JOIN = 0.45


def _grid(width: int, height: int | None = None) -> tuple[Values, Values]:
    """The x and y of each pixel's centre, from the top left."""
    down, across = np.mgrid[: height or width, :width] + 0.5
    return across, down


def _coverage(depth: Values) -> Values:
    return np.clip(depth + 0.5, 0, 1)


def _with_rim(depth: Values, fill: float) -> Values:
    return _coverage(depth) * (fill + (1 - fill) * np.clip(1 - (depth - 2) / 8, 0, 1))


def _corner(i: Values, j: Values) -> Values:
    centre = _MARGIN + _RADIUS
    rounded = _RADIUS - np.hypot(i - centre, j - centre)
    return np.where((i < centre) & (j < centre), rounded, np.minimum(i, j) - _MARGIN)


def _hex_corner(along: Values, inside: Values) -> Values:
    """The depth at a point that is so far along an edge from a rounded corner, and so far inside the edge."""
    centre = _MARGIN + _HEX_RADIUS
    rounded = _HEX_RADIUS - np.hypot(along - centre / SQRT3, inside - centre)
    return np.where(along < centre / SQRT3, rounded, inside - _MARGIN)


def _region_pieces(prefix: str, depths: Mapping[str, Values]) -> Pictures:
    for kind, fill in (("large", 0.35), ("hover", 0.7)):
        for name, depth in depths.items():
            yield f"{prefix}_merged_{kind}_{name}", _with_rim(depth, fill)


def _quarters() -> Pictures:
    i, j = _grid(64)
    depths = {
        "0": _corner(i, j),
        "01": j - _MARGIN,
        "03": i - _MARGIN,
        "013": np.hypot(i, j) - _MARGIN,
        "0123": np.full_like(i, 64),
        "0_seam": np.minimum(i, j) - _MARGIN,
    }
    return _region_pieces("tile", depths)


def _sixths() -> Pictures:
    """A hex's corner is at the top left, and its middle at the bottom right. Drawing squeezes the picture."""
    i, j = _grid(64)
    along, inside = np.maximum(i, j) / SQRT3, np.minimum(i, j)
    # This is each pixel's place once it is squeezed, with the corner at 0 and the top edge along x.
    place = np.where(i >= j, along + 1j * inside, (along - 1j * inside) * np.exp(2j * np.pi / 3))
    from_top_edge = np.where(place.real >= 0, place.imag, np.abs(place)) - _MARGIN
    depths = {
        "0": _hex_corner(along, inside),
        "01": from_top_edge,
        "03": from_top_edge.T,
        "0123": np.full_like(i, 64),
        "0_seam": inside - _MARGIN,
    }
    return _region_pieces("hex", depths)


def _stroke(i: Values, j: Values, points: list[complex], half: float) -> Values:
    at, away = i + 1j * j, np.full_like(i, np.inf)
    for start, end in pairwise(points):
        along = np.clip(((at - start) / (end - start)).real, 0, 1)
        away = np.minimum(away, np.abs(at - start - along * (end - start)))
    return _coverage(half - away)


def _whole_cells(prefix: str, x: Values, y: Values, depth: Values, brackets: Values) -> Pictures:
    """`x` and `y` are each pixel's distances from the middle. The box shows where `brackets` is above 0."""
    yield f"{prefix}_floor", _coverage(depth)
    yield f"{prefix}_hover", _with_rim(depth, 0.6)
    yield f"{prefix}_large", _with_rim(depth, 0.35)
    yield f"{prefix}_glow", _coverage(depth) * np.clip(0.6 + depth / 40, 0, 1)
    yield f"{prefix}_box", _coverage(depth) * _coverage(9 - depth) * _coverage(brackets)
    ring = _coverage(3.5 - np.abs(np.hypot(x, y) - 46))
    yield f"{prefix}_summon", np.maximum(ring, _stroke(x, y, [26j, 0, 26], 6))
    yield f"{prefix}_spell", np.maximum(ring, _coverage(6 * (np.sqrt(40) - np.sqrt(x) - np.sqrt(y) + 1)))


def _whole_squares() -> Pictures:
    # The coordinates are mirrored about the middle, so that one corner's formula gives all four.
    x, y = (np.abs(values - 64) for values in _grid(128))
    return _whole_cells("tile", x, y, _corner(64 - x, 64 - y), np.minimum(x, y) - 24)


def _whole_hexes() -> Pictures:
    i, j = _grid(128, 148)
    x, y = np.abs(i - 64), np.abs(j / 148 - 0.5) * 256 / SQRT3
    # Each pixel is turned to face the east edge, so that one edge's formula gives all six.
    facing = np.hypot(x, y) * np.exp(1j * ((np.arctan2(y, x) + np.pi / 6) % (np.pi / 3) - np.pi / 6))
    along = 64 / SQRT3 - np.abs(facing.imag)
    return _whole_cells("hex", x, y, _hex_corner(along, 64 - facing.real), 22 - along)


def _paths() -> Pictures:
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


def _lines() -> Pictures:
    i, j = _grid(128, 32)
    line = _coverage(_HALF_LINE - np.abs(j - 16))
    yield "tile_path_line", line
    yield "tile_path_line_from_start", line * np.interp(i, [0, 116], [0.1, 1])


def _chevron() -> tuple[str, Values]:
    return "arc_chevron", _stroke(*_grid(76), [24 + 12j, 52 + 38j, 24 + 64j], 7.5)


@cache
def default_atlas() -> Atlas:
    """The atlas that comes with Tilehall. It is painted on first use."""
    squares = [*_whole_squares(), *_paths(), _chevron(), *_quarters(), *_lines()]
    pictures = {}
    for name, alpha in (*squares, *_whole_hexes(), *_sixths()):
        pictures[name] = np.full((*alpha.shape, 4), 255, np.uint8)
        pictures[name][..., 3] = np.rint(255 * alpha)
    atlas = Atlas.of(pictures)
    atlas.pixels.flags.writeable = False
    return atlas
