"""Scenes that every way of drawing must draw alike."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilehall.tiles import Camera, Layer, Perspective, layers, looks, reachable, within
from tilehall.tiles.camera import KINDS

SIZE = 320, 240
GROUND = 0x46557A


def _camera(kind: str, tile: float) -> Camera:
    """A Surface rounds a camera's offset to whole pixels, so this one's is whole already."""
    x, y = Camera(kind, SIZE, tile).centred(4.3, 2.2).offset
    return Camera(kind, SIZE, tile, (round(x), round(y)))


VIEWS: list[Camera | Perspective] = [
    Perspective(size=SIZE),
    *(_camera(kind, tile) for kind in KINDS for tile in (19, 57.3, 170)),
]


def name_of(view: Camera | Perspective) -> str:
    return f"{view.kind}-{view.tile}" if isinstance(view, Camera) else "tilted"


def scene_for(view: Camera | Perspective) -> list[Layer]:
    hexes, walls = isinstance(view, Camera) and bool(view.hexes), {(5, 2), (3, 3)}
    move = reachable((4, 2), 2, blocked=walls, hexes=hexes)
    return [
        layers.floor(9, 5),
        *layers.ranges(move, within(move, hexes=hexes) - walls),
        layers.route([(4, 2), (4, 3), (5, 3), (6, 2)]),
        layers.route([(4, 2), (4, 1), (3, 1)]),
        layers.box((4, 2)),
        layers.hover((5, 1)),
        layers.single("mark", "tile_summon", (3, 2), looks.ASSIST),
    ]


def differences(one: NDArray[Any], other: NDArray[Any]) -> tuple[float, float]:
    """How far apart two pictures' colour channels are: on average, and for 99.9% of them."""
    apart = np.abs(one[..., :3].astype(int) - other[..., :3])
    return float(apart.mean()), float(np.percentile(apart, 99.9))
