"""The moves and attacks that could start on each cell, worked out ahead of time with their actions."""

from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter

from tilehall.games.skirmish.content.traits import Weapon
from tilehall.games.skirmish.rules.board import CELL_TEXT, CELLS, COLUMNS, IN_LINE, NEIGHBOURS, RAYS, ROWS
from tilehall.games.skirmish.rules.masks import BIT, NEARBY, mask_of
from tilehall.grid.square import Cell, paths_from

Paths = dict[Cell, tuple[Cell, ...]]

_PLACES = {cell: place for place, cell in enumerate(CELLS)}
_STEPS = {cell: [ray[0] for ray in RAYS[cell] if ray] for cell in CELLS}


class Routes:
    """Some paths from one cell, in the order of the legal actions. Their last cells may not be empty."""

    __slots__ = ("actions", "at_ends", "paths")

    def __init__(self, start: Cell, paths: Paths) -> None:
        self.paths = paths
        self.actions = [f"move {CELL_TEXT[start]} {CELL_TEXT[end]}" for end in paths]
        self.at_ends: Callable[[bytes], tuple[int, ...]] = itemgetter(*map(_PLACES.__getitem__, paths))
        """Given `masks.flags_of` some cells, it returns the flag of each path's last cell."""


class Walks(dict[int, Routes]):
    """The walks from one cell, by the mask of the first steps that enemies block. There are 16 at most."""

    def __init__(self, start: Cell) -> None:
        self._start = start

    def __missing__(self, blocked: int) -> Routes:
        start = self._start
        paths: Paths = {first: (start, first) for first in _STEPS[start]}
        # Of two walks to one cell, the earlier open one is taken.
        for first in _STEPS[start]:
            for second in () if BIT[first] & blocked else _STEPS[first]:
                paths.setdefault(second, (start, first, second))
        return self.setdefault(blocked, Routes(start, paths))


class Square:
    """All the tables of one cell, so that finding a unit's actions takes one look-up."""

    __slots__ = ("at", "nearby", "range_masks", "ranges", "steps", "walks")

    def __init__(self, at: Cell) -> None:
        self.at, self.nearby, self.steps, self.walks = at, NEARBY[at], mask_of(_STEPS[at]), Walks(at)
        self.ranges: dict[Weapon, list[Cell]] = {
            "melee": NEIGHBOURS[at],
            "pierce": list(dict.fromkeys([*NEIGHBOURS[at], *IN_LINE[at]])),
            "ranged": CELLS,
        }
        """The cells that each weapon reaches, in the order of the legal actions."""
        self.range_masks = {weapon: mask_of(cells) for weapon, cells in self.ranges.items()}


SQUARES = {cell: Square(cell) for cell in CELLS}
SQUARES_IN_ORDER = list(SQUARES.values())


@lru_cache(maxsize=len(CELLS))
def flights(square: Square) -> Routes:
    return Routes(square.at, paths_from(square.at, COLUMNS + ROWS, COLUMNS, ROWS))


@lru_cache(maxsize=4096)
def attacks(square: Square, weapon: Weapon, targets: int) -> tuple[str, ...]:
    """The actions that attack the mask's cells."""
    start = f"attack {CELL_TEXT[square.at]}"
    return tuple([f"{start} {CELL_TEXT[cell]}" for cell in square.ranges[weapon] if BIT[cell] & targets])
