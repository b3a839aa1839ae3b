"""Draws layers onto a `pygame.Surface`, with no OpenGL.

A layer is drawn once, cut into blocks and kept. Until the camera zooms or pans far, a frame only blits those.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from cachetools import LRUCache, cached

from tilehall.grid.square import Cell
from tilehall.tiles.atlas import Atlas
from tilehall.tiles.camera import Camera, View
from tilehall.tiles.layers import Layer
from tilehall.tiles.looks import WHITE, Look
from tilehall.tiles.mesh import quads_for, vertices
from tilehall.tiles.painting import default_atlas
from tilehall.tiles.shapes import Floats, Shape
from tilehall.tiles.stamps import SUBPIXELS, stamps_of
from tilehall.tiles.textures import Pixels, straight

_BLOCK_WIDTH, _BLOCK_HEIGHT = 64, 32
# The area that is kept reaches beyond the screen to a multiple of this many pixels.
_PAN_STEP = 256
_KEPT_BYTES = 128_000_000
_PLAIN = Look(WHITE, 255, 0)

Blits = list[tuple[pygame.Surface, tuple[int, int]]]


def draw(
    surface: pygame.Surface,
    layers: Iterable[Layer] | Floats,
    view: View,
    atlas: Atlas | None = None,
    seconds: float = 0,
) -> None:
    """Draws the layers over what the surface holds, lowest first. `seconds` drives the pulsing.

    It also takes quads, such as an arc's, but must draw those afresh each time.
    """
    atlas = atlas or default_atlas()
    if isinstance(view, Camera):
        view = _on_whole_pixels(view)
    if isinstance(layers, np.ndarray):
        surface.blits(_blits_of(quads_for(layers, view, atlas, seconds), view, atlas), False)
        return
    for layer in sorted(layers, key=lambda layer: layer.look.z):
        if layer.pulses:
            surface.blits(_blits_of(vertices([layer], atlas, seconds, view=view), view, atlas), False)
        elif len(layer.shape) and (area := _area_to_keep(layer, view)):
            blocks = _kept_blocks(layer.shape, atlas, area.at, area.view)
            surface.blits(blocks.placed(layer.look, area.left, area.top), False)


@lru_cache(maxsize=8)
def _on_whole_pixels(camera: Camera) -> Camera:
    """Moves the camera by up to half a pixel, so that no pan changes how a cell lies on the pixels."""
    x, y = camera.project(0, 0)
    return camera.panned(round(x) - x, round(y) - y)


def _blits_of(quads: Floats, view: View, atlas: Atlas) -> Blits:
    pictures, places = stamps_of(quads, view, atlas)
    stamps, blits = _surfaces_of(pictures), []
    for quad, which, left, top in places:
        *colour, alpha = quads[quad, 0, 4:].tolist()
        if alpha > 0:
            tint = [round(255 * min(1, part)) for part in (*(part / alpha for part in colour), alpha)]
            blits.append((_tinted(stamps[which], tint), (left, top)))
    return blits


class _Area(NamedTuple):
    """A view of some of a shape, and where that view's top left corner is on the screen."""

    view: View
    at: Cell
    left: int
    top: int


class _Span(NamedTuple):
    """An area along one axis, in pixels."""

    start: int
    length: int
    offset: float


def _area_to_keep(layer: Layer, view: View) -> _Area | None:
    """The part of the layer that is on or near the screen. A small pan moves it, and does not change it."""
    if not isinstance(view, Camera):
        return _Area(view, (layer.at[0], layer.at[1]), 0, 0)
    (x, y), (x_extent, y_extent) = view.project(*layer.at), _extent(layer.shape, view.kind, view.tile)
    across, down = _span(x, *x_extent, view.size[0]), _span(y, *y_extent, view.size[1])
    if across.length <= 0 or down.length <= 0:
        return None
    camera = _camera(view.kind, (across.length, down.length), view.tile, (across.offset, down.offset))
    return _Area(camera, (0, 0), across.start, down.start)


def _extent(shape: Shape, kind: str, tile: float) -> list[tuple[int, int]]:
    """The least and greatest x, and then y, that the shape can reach, in pixels from its cell (0, 0)."""
    (left, near, right, far), camera = shape.bounds, _camera(kind, (2, 2), tile, (-1, -1))
    middles = [camera.project(x, y) for x in (left, right) for y in (near, far)]
    return [(round(min(axis) - tile) - 1, round(max(axis) + tile) + 1) for axis in zip(*middles, strict=True)]


def _span(origin: float, least: int, most: int, screen: float) -> _Span:
    """`origin` is the shape's cell (0, 0) on the screen. `least` and `most` are counted from there."""
    whole, fraction = divmod(round(origin * SUBPIXELS), SUBPIXELS)
    start = max(least, -whole // _PAN_STEP * _PAN_STEP)
    end = min(most, -((whole - round(screen)) // _PAN_STEP) * _PAN_STEP)
    return _Span(whole + start, end - start, fraction / SUBPIXELS - (start + end) / 2)


_camera = lru_cache(maxsize=256)(Camera)


class _Blocks:
    """A shape's picture as small surfaces. Empty ones are left out, and equal ones are stored once."""

    def __init__(self, shape: Shape, atlas: Atlas, at: Cell, view: View) -> None:
        pictures, places = stamps_of(vertices([Layer("", shape, _PLAIN, at)], atlas, view=view), view, atlas)
        self._pictures: list[pygame.Surface] = []
        self._places: list[tuple[int, int, int]] = []
        self._tinted: tuple[object, list[pygame.Surface]] = None, []
        self._placed: tuple[object, Blits] = None, []
        stamps = _surfaces_of(pictures)
        if len(places) == 1:
            self._pictures, self._places = stamps, [(0, places[0][2], places[0][3])]
        elif places:
            self._cut([(stamps[which], stamps[which].get_rect(topleft=(x, y))) for _, which, x, y in places])
        # Each pixel is kept plain and tinted. The cache keeps the shape alive too, which may be large.
        pixels = sum(picture.get_width() * picture.get_height() for picture in self._pictures)
        self.bytes = 8 * pixels + 300 * len(self._places) + 150 * min(len(shape), 20_000) + 2000

    def _cut(self, stamps: list[tuple[pygame.Surface, pygame.Rect]]) -> None:
        whole = stamps[0][1].unionall([rect for _, rect in stamps])
        columns, rows = -(-whole.width // _BLOCK_WIDTH), -(-whole.height // _BLOCK_HEIGHT)
        pixels = np.zeros((rows, _BLOCK_HEIGHT, columns, _BLOCK_WIDTH), np.uint32)
        sheet = _wrapped(pixels.data.cast("B"), columns * _BLOCK_WIDTH, rows * _BLOCK_HEIGHT)
        sheet.blits([(stamp, rect.move(-whole.x, -whole.y)) for stamp, rect in stamps], False)
        numbers: dict[bytes, int] = {}
        for row, column in np.argwhere(pixels.max(axis=1).max(axis=2) >> 24).tolist():
            number = numbers.setdefault(pixels[row, :, column].tobytes(), len(numbers))
            self._places.append((number, whole.x + column * _BLOCK_WIDTH, whole.y + row * _BLOCK_HEIGHT))
        self._pictures = [_wrapped(block, _BLOCK_WIDTH, _BLOCK_HEIGHT) for block in numbers]

    def placed(self, look: Look, left: int, top: int) -> Blits:
        """The blocks in that colour, each with its place on the screen."""
        tint = [look.tint >> 16, look.tint >> 8 & 255, look.tint & 255, min(255, round(look.opacity))]
        if self._tinted[0] != tint:
            self._tinted = tint, [_tinted(picture, tint) for picture in self._pictures]
        if self._placed[0] != (key := (tint, left, top)):
            tinted = self._tinted[1]
            self._placed = key, [(tinted[which], (left + x, top + y)) for which, x, y in self._places]
        return self._placed[1]


@cached(LRUCache(_KEPT_BYTES, getsizeof=lambda blocks: blocks.bytes))
def _kept_blocks(shape: Shape, atlas: Atlas, at: Cell, view: View) -> _Blocks:
    return _Blocks(shape, atlas, at, view)


def _surfaces_of(stamps: list[Pixels]) -> list[pygame.Surface]:
    if not stamps:
        return []
    # They are converted as one long row, because each call of Pillow costs more than a stamp's pixels.
    row = straight(np.concatenate([stamp.reshape(1, -1, 4) for stamp in stamps], axis=1)).take(
        [2, 1, 0, 3], axis=2
    )
    parts = np.split(row.ravel(), np.cumsum([stamp.size for stamp in stamps[:-1]]))
    return [_wrapped(part.data, it.shape[1], it.shape[0]) for part, it in zip(parts, stamps, strict=True)]


def _wrapped(pixels: bytes | memoryview, width: int, height: int) -> pygame.Surface:
    # Displays keep their colours in this order, and pygame blits fastest between like surfaces.
    return pygame.image.frombuffer(pixels, (width, height), "BGRA")


def _tinted(picture: pygame.Surface, tint: list[int]) -> pygame.Surface:
    (copy := picture.copy()).fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return copy
