"""Traces the silhouettes of Skirmish's parts and finished drawings. Run it after changing one.

It writes the package's own file, unless it is given another path.
"""

import io
import json
import sys
from pathlib import Path
from typing import get_args

import numpy as np
import pygame
from numpy.typing import NDArray

from tilehall.games.skirmish.content.art import Picture
from tilehall.games.skirmish.presentation.art.drawing import to_svg
from tilehall.games.skirmish.presentation.art.kit import Placement, parts
from tilehall.games.skirmish.presentation.art.layout import FRAME, GRAIN, SQUARES, TRACES
from tilehall.games.skirmish.presentation.art.shapes import shapes_of
from tilehall.games.skirmish.presentation.assets import FINISHED

# Pixels with less alpha than this belong to a glow, and not to the figure.
_OPAQUE = 240
# A part is drawn with this many squares on each side of its origin.
_REACH = 56


def _solid(svg: bytes, side: int) -> NDArray[np.bool_]:
    return (
        pygame.surfarray.array_alpha(pygame.image.load_sized_svg(io.BytesIO(svg), (side, side))).T > _OPAQUE
    )


def trace_picture(name: str) -> str:
    """A square is solid if the drawing covers any of it."""
    solid = _solid((FINISHED / f"{name}.svg").read_bytes(), FRAME)
    return np.packbits(solid.reshape(SQUARES, FRAME // SQUARES, SQUARES, -1).max(axis=(1, 3))).tobytes().hex()


def trace_part(name: str) -> str:
    """A square is solid if the part covers its middle."""
    middle = _REACH * GRAIN
    shapes = [
        it for it in shapes_of(name, "neutral", Placement(complex(middle, middle))) if it.style != "halo"
    ]
    # Shading is slow and changes no outline, so each solid shape is drawn as its edge and a flat fill.
    solids = [it for it in shapes if it.style == "solid"]
    outlines = [
        it._replace(style="line", width=4, points=np.append(it.points, it.points[0])) for it in solids
    ]
    filled = [it._replace(style="flat") if it.style == "solid" else it for it in shapes]
    svg = to_svg("neutral", [*outlines, *filled], side=2 * middle)
    solid = _solid(svg.encode(), 2 * middle)[GRAIN // 2 :: GRAIN, GRAIN // 2 :: GRAIN]
    y, x = np.nonzero(solid)
    rows = np.packbits(solid[y.min() : y.max() + 1, x.min() : x.max() + 1], axis=1)
    return " ".join([str(x.min() - _REACH), str(y.min() - _REACH), *(row.tobytes().hex() for row in rows)])


def trace_all() -> dict[str, str]:
    of_figures = [name for name in parts() if name.startswith(("body/", "head/", "item/", "back/"))]
    return {name: trace_picture(name) for name in get_args(Picture)} | {
        it: trace_part(it) for it in of_figures
    }


if __name__ == "__main__":
    Path(sys.argv[1] if sys.argv[1:] else TRACES).write_text(
        json.dumps(trace_all(), indent=1) + "\n", "utf-8"
    )
