"""Builds vertex arrays of shape (quads, 4, 8). A vertex is x, y, u, v and a premultiplied RGBA colour."""

import cmath
from collections.abc import Iterable

import numpy as np

from tilehall.tiles.atlas import Atlas, Frame
from tilehall.tiles.layers import Layer
from tilehall.tiles.looks import WHITE, pulse
from tilehall.tiles.painting import default_atlas
from tilehall.tiles.shapes import Floats

_WHOLE_TEXTURE = Frame(0, 0, 1, 1, (0, 0, 1, 1), (0, 0), (1, 1), False)


def retint(quads: Floats, tint: int, opacity: float) -> None:
    """Sets the colour of the quads in place. The opacity is out of 255."""
    alpha = opacity / 255
    colour = np.array([(tint >> shift & 255) / 255 * alpha for shift in (16, 8, 0)] + [alpha], np.float32)
    # The colour is written as one 16-byte item, which numpy copies much faster than four floats.
    quads.view("V16")[..., 1] = colour.view("V16")[0]


def vertices(layers: Iterable[Layer], atlas: Atlas | None = None, seconds: float = 0) -> Floats:
    """Returns the quads of all the layers in board space, lowest first. `seconds` drives the pulsing."""
    atlas = atlas or default_atlas()
    ordered = sorted(layers, key=lambda layer: layer.look.z)
    quads = np.empty((sum(len(layer.shape) for layer in ordered), 4, 8), np.float32)
    start = 0
    for layer in ordered:
        part = quads[start : start + len(layer.shape)]
        start += len(part)
        part[..., :4] = layer.shape.corners(atlas)
        if layer.pulses and len(part):
            middles = part[..., :2].mean(axis=1, keepdims=True)
            part[..., :2] = middles + (part[..., :2] - middles) * pulse(seconds)
        if layer.at != (0, 0):
            part[..., :2] += layer.at
        retint(part, layer.look.tint, layer.look.opacity)
    return quads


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
