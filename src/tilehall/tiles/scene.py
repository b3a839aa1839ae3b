"""Reads a scene file, which holds a selected unit's ranges, path and hover tile on the 9x5 board."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.validation import Whole, check_format_if_given, parse
from tilehall.grid.square import Cell
from tilehall.tiles import layers
from tilehall.tiles.layers import Layer

FORMAT = 1
COLUMNS, ROWS = 9, 5

_Pair = Annotated[list[Whole], Field(min_length=2, max_length=2)]


class _Scene(BaseModel, extra="forbid"):
    format: Any = FORMAT
    move: list[_Pair] | None = None
    attack: list[_Pair] | None = None
    path: list[_Pair] | None = None
    hover: _Pair | None = None


def read_scene(data: Any) -> list[Layer]:
    """Returns the scene's layers in drawing order, or raises `BadInput`."""
    check_format_if_given(data, "scene", FORMAT)
    scene = parse(_Scene, data)
    move, attack, path = (
        [_cell(pair, f"{name}[{index}]") for index, pair in enumerate(getattr(scene, name) or [])]
        for name in ("move", "attack", "path")
    )
    hover = [layers.hover(_cell(scene.hover, "hover"))] if scene.hover else []
    return [layers.floor(COLUMNS, ROWS), *layers.ranges(move, attack), layers.route(path), *hover]


def _cell(pair: list[int], place: str) -> Cell:
    x, y = pair
    if not (0 <= x < COLUMNS and 0 <= y < ROWS):
        raise BadInput(
            f"{place}: {pair} is off the board, which runs from [0, 0] to [{COLUMNS - 1}, {ROWS - 1}]"
        )
    return x, y


def quads_of(shown: list[Layer]) -> list[Json]:
    """Lists the layers' pieces as JSON, in drawing order."""
    return [
        {
            "layer": name,
            "cell": [piece.cell[0] + at[0], piece.cell[1] + at[1]],
            **({"corner": piece.corner} if piece.corner else {}),
            "frame": piece.frame,
            "rotation": piece.rotation,
            **({"mirrored": True} if piece.mirrored else {}),
            "tint": f"#{look.tint:06X}",
            "opacity": look.opacity,
            "z": int(look.z),
        }
        for name, shape, look, at, *_ in sorted(shown, key=lambda layer: layer.look.z)
        for piece in shape.pieces()
    ]
