"""Builds vertex arrays of shape (quads, 4, 8). A vertex is x, y, u, v and a premultiplied RGBA colour."""

import cmath
import weakref
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from tilehall.core.errors import BadInput
from tilehall.tiles.atlas import Atlas
from tilehall.tiles.camera import Camera, View
from tilehall.tiles.frames import Frame
from tilehall.tiles.layers import Layer
from tilehall.tiles.looks import WHITE, pulse
from tilehall.tiles.painting import default_atlas
from tilehall.tiles.shapes import Floats

_WHOLE_TEXTURE = Frame(0, 0, 1, 1, (0, 0, 1, 1), (0, 0), (1, 1), False)
# A layer of up to this many pieces takes less time to draw than to test for being in sight.
_ALWAYS_DRAWN = 64
_QUAD_INDICES = np.array([0, 1, 2, 0, 2, 3], np.uint32)
# What each living array was made from, if it was made with no view. A hex camera must make it again.
_sources: dict[int, tuple[list[Layer], Atlas, float]] = {}


def indices(quads: int) -> NDArray[np.uint32]:
    """The vertices of the two triangles of each of that many quads."""
    return 4 * np.arange(quads, dtype=np.uint32)[:, None] + _QUAD_INDICES


def retint(quads: Floats, tint: int, opacity: float) -> None:
    """Sets the colour of the quads in place. The opacity is out of 255."""
    alpha = opacity / 255
    colour = np.array([(tint >> shift & 255) / 255 * alpha for shift in (16, 8, 0)] + [alpha], np.float32)
    # The colour is written as one 16-byte item, which numpy copies much faster than four floats.
    quads.view("V16")[..., 1] = colour.view("V16")[0]


def vertices(
    layers: Iterable[Layer], atlas: Atlas | None = None, seconds: float = 0, *, view: View | None = None
) -> Floats:
    """Returns the quads of all the layers in board space, lowest first. `seconds` drives the pulsing.

    With a camera as the `view`, they are laid out for its cells, and those out of its sight are left out.
    """
    atlas = atlas or default_atlas()
    ordered = sorted(layers, key=lambda layer: layer.look.z)
    corners = [_corners(layer, atlas, view) for layer in ordered]
    quads = np.empty((sum(map(len, corners)), 4, 8), np.float32)
    start = 0
    for layer, laid_out in zip(ordered, corners, strict=True):
        part = quads[start : start + len(laid_out)]
        start += len(part)
        part[..., :4] = laid_out
        if layer.pulses and len(part):
            middles = part[..., :2].mean(axis=1, keepdims=True)
            part[..., :2] = middles + (part[..., :2] - middles) * pulse(seconds)
        if any(layer.at):
            part[..., :2] += layer.at
        retint(part, layer.look.tint, layer.look.opacity)
    if view is None:
        _sources[id(quads)] = ordered, atlas, seconds
        weakref.finalize(quads, _sources.pop, id(quads))
    return quads


def _corners(layer: Layer, atlas: Atlas, view: View | None) -> Floats:
    if not isinstance(view, Camera):
        return layer.shape.corners(atlas)
    if len(layer.shape) <= _ALWAYS_DRAWN:
        return layer.shape.on(view.hexes).corners(atlas)
    # The camera is moved instead of the layer, so that it looks at the shape's own cells.
    (x, y), (px, py) = view.project(*layer.at), view.project(0, 0)
    camera = view.panned(x - px, y - py)
    near = layer.shape.corners_within(camera.bounds(camera.tile), atlas, camera.hexes)
    across, down = to_pixels(near.transpose(1, 0, 2), camera)
    shows = (across.max(axis=0) > 0) & (across.min(axis=0) < camera.size[0])
    return np.asarray(near[shows & (down.max(axis=0) > 0) & (down.min(axis=0) < camera.size[1])])


def to_pixels(points: Floats, view: View) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The x and y on the screen of each vertex, as the vertex shader works them out."""
    flat, (recede, squash), clip, shear = view.uniforms
    x, y = points[..., 0].astype(float, order="C"), points[..., 1].astype(float, order="C")
    across, up = x * flat[0] + y * shear[0] + flat[2], y * flat[1] + x * shear[1] + flat[3]
    depth, (width, height) = 1 + up * recede, view.size
    return (
        (across * clip[0] / depth + clip[2] + 1) * width / 2,
        (1 - up * squash * clip[1] / depth - clip[3]) * height / 2,
    )


def quads_for(shown: Floats | Iterable[Layer], view: View, atlas: Atlas, seconds: float) -> Floats:
    """The quads to draw for either layers or vertices."""
    if not isinstance(shown, np.ndarray):
        return vertices(shown, atlas, seconds, view=view)
    if not (isinstance(view, Camera) and view.hexes):
        return shown
    if (source := _sources.get(id(shown))) and np.array_equal(shown, vertices(*source)):
        return vertices(*source, view=view)
    # In axial coordinates, no piece of a hex is an upright square.
    top, side = np.abs(np.diff(shown[:, :3, :2], axis=1)).transpose(1, 0, 2)
    if ((top == side[:, ::-1]).all(axis=1) & (np.count_nonzero(top, axis=1) == 1)).any():
        raise BadInput("these vertices were made for squares; use vertices(layers, view=camera) for hexes")
    return shown


def sprite(
    centre: tuple[float, float],
    size: tuple[float, float],
    frame: Frame = _WHOLE_TEXTURE,
    *,
    angle: float = 0,
    tint: int = WHITE,
    opacity: float = 255,
) -> Floats:
    """One quad in pixels, for a `Flat` view. The angle is radians clockwise; a negative width mirrors."""
    quad = np.empty((1, 4, 8), np.float32)
    for corner, (x, y, u, v) in enumerate(frame.corners()):
        at = complex(*centre) + complex(x * size[0], -y * size[1]) * cmath.rect(1, angle)
        quad[0, corner, :4] = at.real, at.imag, u, v
    retint(quad, tint, opacity)
    return quad
