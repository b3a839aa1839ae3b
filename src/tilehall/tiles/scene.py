"""Reads a scene file, which holds a selected unit's ranges, path and hover tile on a board."""

from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import quote, suggest
from tilehall.core.validation import Whole, check_format_if_given, parse
from tilehall.grid.square import Cell
from tilehall.tiles import layers
from tilehall.tiles.camera import KINDS, Camera
from tilehall.tiles.layers import Layer
from tilehall.tiles.perspective import Perspective

FORMAT = 1
_TILTED = "tilted"
_LONGEST_SIDE = 512
_MARGIN = 24

_Pair = Annotated[list[Whole], Field(min_length=2, max_length=2)]
_Board = Annotated[list[Annotated[Whole, Field(ge=1, le=_LONGEST_SIDE)]], Field(min_length=2, max_length=2)]


class _Scene(BaseModel, extra="forbid"):
    format: Any = FORMAT
    board: _Board | None = None
    view: str | None = None
    floor: bool | None = None
    move: list[_Pair] | None = None
    attack: list[_Pair] | None = None
    path: list[_Pair] | None = None
    hover: _Pair | None = None


class Scene(NamedTuple):
    layers: list[Layer]
    """In drawing order, and laid out for the view's cells."""
    view: Perspective | Camera


def read_scene(data: Any) -> Scene:
    """Returns the scene, or raises `BadInput`."""
    check_format_if_given(data, "scene", FORMAT)
    scene = parse(_Scene, data)
    columns, rows = scene.board or (9, 5)

    def cell(pair: list[int], place: str) -> Cell:
        if not (0 <= pair[0] < columns and 0 <= pair[1] < rows):
            extent = f"from [0, 0] to [{columns - 1}, {rows - 1}]"
            raise BadInput(f"{place}: {pair} is off the board, which runs {extent}")
        return pair[0], pair[1]

    move, attack, path = (
        [cell(pair, f"{name}[{index}]") for index, pair in enumerate(getattr(scene, name) or [])]
        for name in ("move", "attack", "path")
    )
    floor = [] if scene.floor is False else [layers.floor(columns, rows)]
    hover = [layers.hover(cell(scene.hover, "hover"))] if scene.hover else []
    view = _view(_TILTED if scene.view is None else scene.view, columns, rows)
    hexes = view.hexes if isinstance(view, Camera) else None
    shown = [*floor, *layers.ranges(move, attack), layers.route(path), *hover]
    return Scene([layer._replace(shape=layer.shape.on(hexes)) for layer in shown], view)


def _view(kind: str, columns: int, rows: int) -> Perspective | Camera:
    if kind == _TILTED:
        return Perspective(columns, rows)
    if kind not in KINDS:
        raise BadInput(f"view: there is no view {quote(kind)}; {suggest(kind, [_TILTED, *KINDS])}")
    return Camera(kind).fitted([(x, y) for x in (0, columns - 1) for y in (0, rows - 1)], _MARGIN)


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
