"""An index of the units on the board, so that the rules seldom have to look at each of them."""

from dataclasses import dataclass
from typing import Self

from tilehall.games.skirmish.content.traits import ROLES
from tilehall.games.skirmish.rules.masks import BIT
from tilehall.games.skirmish.rules.units import Unit, Units
from tilehall.grid.square import Cell


@dataclass(slots=True)
class Layout:
    """Where the units are. It holds nothing of their health, attack or moves, which change more often."""

    cells: dict[int, Cell]
    """Each unit's cell, by its id."""
    held: list[int]
    """The mask of each seat's units."""
    having: dict[str, int]
    """The mask of the units that have each of `ROLES`."""
    generals: int = 0
    boosted: int = 0
    """The mask of the units whose `auras` are not empty."""

    @classmethod
    def of(cls, units: Units) -> Self:
        layout = cls({}, [0, 0], dict.fromkeys(ROLES, 0))
        for at, unit in units.items():
            layout.cells[unit.id] = at
            layout.flip(BIT[at], unit)
        return layout

    def flip(self, cells: int, unit: Unit) -> None:
        """Flips those bits in each mask that the unit belongs to. That adds, removes or moves it."""
        self.held[unit.seat] ^= cells
        for role in unit.traits.roles:
            self.having[role] ^= cells
        if unit.id < 2:
            self.generals ^= cells
        if unit.auras:
            self.boosted ^= cells

    def copy(self) -> "Layout":
        return Layout(self.cells.copy(), self.held.copy(), self.having.copy(), self.generals, self.boosted)
