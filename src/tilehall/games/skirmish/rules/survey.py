"""What a seat's legal actions need to know of the whole board, found in one pass over the units."""

from tilehall.games.skirmish.rules.masks import BIT, EVERY_CELL
from tilehall.games.skirmish.rules.units import Units
from tilehall.grid.square import Cell


class Survey:
    """The board as one seat sees it. It is out of date as soon as a unit changes."""

    __slots__ = ("enemies", "free", "friend_cells", "friends", "provokers")

    def __init__(self, units: Units, seat: int) -> None:
        friend_cells: list[Cell] = []
        friends = enemies = provokers = 0
        for at, unit in units.items():
            if unit.seat == seat:
                friend_cells.append(at)
                friends |= BIT[at]
            else:
                enemies |= BIT[at]
                if "provoke" in unit.traits.keywords:
                    provokers |= BIT[at]
        self.friend_cells = friend_cells
        self.friends, self.enemies, self.free = friends, enemies, EVERY_CELL ^ friends ^ enemies
        self.provokers = provokers
        """The mask of the enemies that have Provoke."""
