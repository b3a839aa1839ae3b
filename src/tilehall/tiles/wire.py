"""Layers as JSON for the browser, which fades and pulses them but computes no shapes."""

from functools import cache, lru_cache

import numpy as np
from typing_extensions import TypedDict

from tilehall.tiles import looks, shader
from tilehall.tiles.atlas import Atlas
from tilehall.tiles.layers import Layer
from tilehall.tiles.painting import default_atlas
from tilehall.tiles.perspective import HEADROOM, STAGE, Perspective
from tilehall.tiles.shapes import Shape


class LayerJson(TypedDict):
    name: str
    shape: int
    at: list[int]
    tint: int
    opacity: float
    z: int
    pulses: bool
    jumps: bool


class LayerSet(TypedDict):
    """A list of layers, and the shapes that they refer to by index."""

    shapes: list[list[int]]
    """Six numbers for each piece: its frame's place in the kit, x, y, corner, quarter turns, mirrored."""
    layers: list[LayerJson]


class FrameJson(TypedDict):
    name: str
    corners: list[list[float]]


class Kit(TypedDict):
    """Everything that a browser needs to draw layers, except the atlas's texture."""

    vertex: str
    fragment: str
    frames: list[FrameJson]
    stage: list[int]
    board: list[int]
    flat: list[float]
    tilt: list[float]
    headroom: float
    fade: float
    pulse: float
    pulseScale: float


def kit(view: Perspective) -> Kit:
    return {
        "vertex": shader.source("vert"),
        "fragment": shader.source("frag"),
        "frames": [
            {"name": name, "corners": frame.corners()}
            for name, frame in default_atlas().frames.items()
            # The browser draws only squares. The hexes' frames come last, so the others keep their numbers.
            if not name.startswith("hex_")
        ],
        "stage": list(STAGE),
        "board": [view.columns, view.rows],
        "flat": list(view.uniforms.uFlat),
        "tilt": list(view.uniforms.uTilt),
        "headroom": HEADROOM,
        "fade": looks.FADE_FAST,
        "pulse": looks.PULSE,
        "pulseScale": looks.PULSE_SCALE,
    }


@cache
def _frame_numbers(atlas: Atlas) -> dict[str, int]:
    return {name: number for number, name in enumerate(atlas.frames)}


# Most shapes stay the same from one step of a game to the next, so they are cached.
@lru_cache(maxsize=1024)
def _flattened(shape: Shape) -> list[int]:
    numbers, rows = _frame_numbers(default_atlas()), shape.rows.copy()
    rows[:, 0] = np.array([numbers[name] for name in shape.frames])[rows[:, 0]]
    return rows.ravel().tolist()


class LayerSetBuilder:
    """Builds a `LayerSet` that holds each layer and each shape once."""

    def __init__(self) -> None:
        self.layer_set: LayerSet = {"shapes": [], "layers": []}
        self._shapes: dict[Shape, int] = {}
        self._layers: dict[Layer, int] = {}

    def number(self, layer: Layer) -> int:
        """Returns the layer's index in the set, adding the layer if it is new."""
        number = self._layers.setdefault(layer, len(self._layers))
        if number == len(self.layer_set["layers"]):
            self.layer_set["layers"].append(
                {
                    "name": layer.name,
                    "shape": self._shape(layer.shape),
                    "at": list(layer.at),
                    "tint": layer.look.tint,
                    "opacity": layer.look.opacity,
                    "z": int(layer.look.z),
                    "pulses": layer.pulses,
                    "jumps": layer.jumps,
                }
            )
        return number

    def _shape(self, shape: Shape) -> int:
        number = self._shapes.setdefault(shape, len(self._shapes))
        if number == len(self.layer_set["shapes"]):
            self.layer_set["shapes"].append(_flattened(shape).copy())
        return number
