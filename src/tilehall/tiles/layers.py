"""A layer is a shape with a look. These are the usual ones."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from tilehall.grid.square import Cell, cells_of
from tilehall.tiles import looks
from tilehall.tiles.looks import Look
from tilehall.tiles.paths import path
from tilehall.tiles.regions import merged
from tilehall.tiles.shapes import Shape, tiles


class Layer(NamedTuple):
    name: str
    shape: Shape
    look: Look
    at: Cell = (0, 0)
    """Added to the shape's cells."""
    pulses: bool = False
    jumps: bool = False
    """It follows the pointer: shown somewhere else, it goes there at once instead of cross-fading."""

    @property
    def key(self) -> object:
        """Two layers with one key are the same thing at two moments."""
        return self.name if self.jumps else (self.name, self.shape, self.at)

    def moved(self, at: Cell) -> "Layer":
        return self._replace(at=at)


_single = cache(tiles)


def single(
    name: str, frame: str, at: Cell, look: Look, *, pulses: bool = False, jumps: bool = False
) -> Layer:
    return Layer(name, _single(frame), look, at, pulses, jumps)


def floor(columns: int, rows: int) -> Layer:
    return Layer("floor", tiles("tile_floor", cells_of(columns, rows)), looks.FLOOR)


def hover(at: Cell, look: Look = looks.HOVER) -> Layer:
    return single("hover", "tile_hover", at, look, jumps=True)


def box(at: Cell, look: Look = looks.SELECT) -> Layer:
    return single("box", "tile_box", at, look, pulses=True)


def route(cells: Sequence[Cell], look: Look = looks.PATH) -> Layer:
    return Layer("path", path(cells), look)


def ranges(move: Collection[Cell], attack: Collection[Cell] = ()) -> list[Layer]:
    """Where both could be, the move region wins. Each is left out if it is empty."""
    beyond = {(x, y) for x, y in attack} - {(x, y) for x, y in move}
    regions = [
        Layer("move", merged(move, beyond), looks.MOVE),
        Layer("attack", merged(beyond, move), looks.ATTACK),
    ]
    return [layer for layer in regions if len(layer.shape)]
