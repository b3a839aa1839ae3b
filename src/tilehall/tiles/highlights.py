"""Keeps track of the layers that are shown, and fades them in and out."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tilehall.grid.square import Cell
from tilehall.tiles import layers, looks
from tilehall.tiles.atlas import Atlas
from tilehall.tiles.camera import View
from tilehall.tiles.layers import Layer
from tilehall.tiles.looks import Look
from tilehall.tiles.mesh import vertices
from tilehall.tiles.shapes import Floats

# A fade starts this far along, so that a new layer is visible in its first frame.
_FIRST_FRAME = 1 / 60


class _Fade(NamedTuple):
    layer: Layer
    start: float
    end: float
    began: float

    def opacity(self, now: float) -> float:
        along = max(now - self.began, _FIRST_FRAME) / looks.FADE_FAST
        return self.end if along >= 1 else self.start + (self.end - self.start) * along


class Highlights:
    """Layers that fade in when they are shown and out when they no longer are, on an optional floor."""

    def __init__(
        self,
        columns: int = 9,
        rows: int = 5,
        clock: Callable[[], float] = time.monotonic,
        *,
        floor: bool = True,
    ) -> None:
        self.floor = layers.floor(columns, rows) if floor else None
        self._clock = clock
        self._shown: list[Layer] = []
        self._fades: dict[object, _Fade] = {}
        self._move: set[Cell] = set()
        self._attack: set[Cell] = set()

    def show(self, shown: Iterable[Layer]) -> None:
        """Shows these layers, and fades out all the others."""
        self._move, self._attack = set(), set()
        self._fade_to(shown)

    def _fade_to(self, shown: Iterable[Layer]) -> None:
        self._shown, now = list(shown), self._clock()
        wanted = {key: (fade.layer, 0.0) for key, fade in self._fades.items()}
        wanted.update({layer.key: (layer, layer.look.opacity) for layer in self._shown})
        for key, (layer, opacity) in wanted.items():
            fade = self._fades.get(key)
            if fade and fade.end == opacity:
                self._fades[key] = fade._replace(layer=layer)
            else:
                self._fades[key] = _Fade(layer, fade.opacity(now) if fade else 0, opacity, now)

    def replace(self, names: Sequence[str], shown: Iterable[Layer] = ()) -> None:
        """Shows these layers in place of the layers with those names."""
        if "move" in names:
            self._move = set()
        if "attack" in names:
            self._attack = set()
        self._fade_to([*(layer for layer in self._shown if layer.name not in names), *shown])

    def clear(self) -> None:
        self.show([])

    def set_hover(self, cell: Cell | None, look: Look = looks.HOVER) -> None:
        """Moves the hover tile to the cell.

        None hides it, so the result of a view's `pick` can be passed.
        """
        self.replace(["hover"], [] if cell is None else [layers.hover(cell, look)])

    def clear_hover(self) -> None:
        self.set_hover(None)

    def set_path(self, cells: Sequence[Cell]) -> None:
        self.replace(["path"], [layers.route(cells)] if len(cells) else [])

    def add_move_range(self, cells: Iterable[Cell]) -> None:
        self._show_ranges(self._move.union(cells), self._attack)

    def add_attack_range(self, cells: Iterable[Cell]) -> None:
        self._show_ranges(self._move, self._attack.union(cells))

    def _show_ranges(self, move: set[Cell], attack: set[Cell]) -> None:
        self.replace(["move", "attack"], layers.ranges(move, attack))
        self._move, self._attack = move, attack

    def layers(self) -> list[Layer]:
        """Returns the floor and the other layers, each with the opacity that it has now."""
        now = self._clock()
        self._fades = {key: fade for key, fade in self._fades.items() if fade.end or fade.opacity(now) > 0}
        faded = (
            fade.layer._replace(look=fade.layer.look.at(fade.opacity(now))) for fade in self._fades.values()
        )
        return [self.floor, *faded] if self.floor else list(faded)

    def vertices(self, atlas: Atlas | None = None, *, view: View | None = None) -> Floats:
        """Returns the quads to draw now."""
        return vertices(self.layers(), atlas, self._clock(), view=view)
