"""Finds the unit whose figure is under the pointer, by the outline of its picture.

Lengths are in widths of a tile on the unit's row. The client's `silhouettes.ts` picks in the same way.
"""

from collections.abc import Mapping
from math import floor

from tilehall.grid.square import Cell
from tilehall.tiles.perspective import HEADROOM, Perspective, Point

_SQUARES = 20
# The side of a figure's square picture, and how far its top is above the middle of its cell.
SIZE, TOP = 120 / 95, 86 / 95
# A unit's numbers begin this far to each side of its cell's middle, and this far below.
NUMBERS = 0.25, 0.15


def pick(view: Perspective, figures: Mapping[Cell, tuple[str, bool]], point: Point) -> Cell | None:
    """The cell of the nearest figure at that point, or else the cell on the ground.

    Each figure is its look's silhouette, and whether it is mirrored.
    No figure reaches the middle of the cell behind it, so every cell can always be picked there.
    """
    ground, on_board = view.pick(*point), view.unproject(*point)
    if on_board is None or (ground and ground in figures and _on_numbers(_offset(view, ground, point))):
        return ground
    for cell in sorted(figures, key=lambda cell: cell[1]):
        within = on_board[1] - cell[1] < 0.5 + HEADROOM or ground is None
        if within and _covers(*figures[cell], _offset(view, cell, point)):
            return cell
    return ground


def _offset(view: Perspective, cell: Cell, point: Point) -> Point:
    (x, y), tile = view.project(*cell), view.tile_width(cell[1])
    return (point[0] - x) / tile, (point[1] - y) / tile


def _on_numbers(offset: Point) -> bool:
    """Whether the point is on a unit's attack or health, which are drawn in front of every figure."""
    return abs(offset[0]) >= NUMBERS[0] and offset[1] >= NUMBERS[1]


def _covers(silhouette: str, mirrored: bool, offset: Point) -> bool:
    across = -offset[0] if mirrored else offset[0]
    column, row = floor((across / SIZE + 0.5) * _SQUARES), floor((offset[1] + TOP) / SIZE * _SQUARES)
    if not (silhouette and 0 <= row < _SQUARES and 0 <= column < _SQUARES):
        return False
    digit, bit = divmod(row * _SQUARES + column, 4)
    return bool(int(silhouette[digit], 16) & 8 >> bit)
