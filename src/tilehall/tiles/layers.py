"""`Layer`, and functions that make the usual layers."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tilehall.grid.square import Cell
from tilehall.tiles import looks
from tilehall.tiles.looks import Look
from tilehall.tiles.paths import path
from tilehall.tiles.regions import merged
from tilehall.tiles.shapes import Block, Shape, tiles


class Layer(NamedTuple):
    """A shape, drawn with a look."""

    name: str
    shape: Shape
    look: Look
    at: Cell = (0, 0)
    """An offset that is added to each of the shape's cells."""
    pulses: bool = False
    jumps: bool = False
    """Whether the layer moves to a new place at once, as the hover tile does, instead of cross-fading."""

    @property
    def key(self) -> object:
        """Identifies the layer from one frame to the next, so that its fade continues."""
        return self.name if self.jumps else (self.name, self.shape, self.at)

    def moved(self, at: Cell) -> "Layer":
        return self._replace(at=(at[0], at[1]))


_single = cache(tiles)


def single(
    name: str, frame: str, at: Cell, look: Look, *, pulses: bool = False, jumps: bool = False
) -> Layer:
    """A layer of one atlas frame on one cell."""
    return Layer(name, _single(frame), look, (at[0], at[1]), pulses, jumps)


def floor(columns: int, rows: int) -> Layer:
    return Layer("floor", Block("tile_floor", columns, rows), looks.FLOOR)


def hover(at: Cell, look: Look = looks.HOVER) -> Layer:
    return single("hover", "tile_hover", at, look, jumps=True)


def box(at: Cell, look: Look = looks.SELECT) -> Layer:
    """The pulsing box around a selected unit."""
    return single("box", "tile_box", at, look, pulses=True)


def route(cells: Sequence[Cell], look: Look = looks.PATH) -> Layer:
    """The arrow along a path."""
    return Layer("path", path(cells), look)


def ranges(move: Collection[Cell], attack: Collection[Cell] = ()) -> list[Layer]:
    """The move region and the attack region, if not empty. A cell in both counts as a move cell."""
    return list(_ranges(frozenset(map(tuple, move)), frozenset(map(tuple, attack))))


# A game loop asks for the same ranges in every frame.
@lru_cache(maxsize=16)
def _ranges(move: frozenset[Cell], attack: frozenset[Cell]) -> list[Layer]:
    beyond = attack - move
    regions = [
        Layer("move", merged(move, beyond), looks.MOVE),
        Layer("attack", merged(beyond, move), looks.ATTACK),
    ]
    return [layer for layer in regions if len(layer.shape)]
