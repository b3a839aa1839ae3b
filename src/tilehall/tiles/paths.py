"""The arrow along a unit's path, with one piece on each cell."""

from collections.abc import Sequence
from itertools import pairwise

from tilehall.core.errors import BadInput
from tilehall.grid.square import Cell
from tilehall.tiles.shapes import Piece, Shape

_HEADINGS = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}
_RIGHT, _BACK, _LEFT = 90, 180, 270


def path(cells: Sequence[Cell]) -> Shape:
    """The arrow through these cells, which must be orthogonal steps. A single cell gives an empty shape."""
    route = [(x, y) for x, y in cells]
    headings = [_heading(*step) for step in pairwise(route)]
    pieces = [Piece("tile_path_start", route[0], rotation=headings[0])] if headings else []
    for index, (cell, entering) in enumerate(zip(route[1:], headings, strict=True), 1):
        variant = "_from_start" if index == 1 else ""
        turn = (headings[index] - entering) % 360 if index < len(headings) else None
        if turn == _BACK:
            raise BadInput(f"the path doubles back at {list(cell)}")
        kind = {None: "end", 0: "straight"}.get(turn, "corner")
        # The corner's art is a right turn, and rotating it by 90° makes a left turn. The second cell's art
        # fades in from one end, so it must be mirrored instead.
        mirrored = turn == _LEFT and bool(variant)
        rotation = (entering + _RIGHT * (turn == _LEFT and not mirrored)) % 360
        pieces.append(Piece(f"tile_path_{kind}{variant}", cell, None, rotation, mirrored))
    return Shape.of(pieces)


def _heading(start: Cell, end: Cell) -> int:
    step = end[0] - start[0], end[1] - start[1]
    if step not in _HEADINGS:
        verb = "stands still at" if start == end else f"jumps from {list(start)} to"
        raise BadInput(f"the path {verb} {list(end)}; each step is one cell west, east, south or north")
    return _HEADINGS[step]
