"""What the effect queue holds. A task is plain data, and names a unit by its id, since units move."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from tilehall.games.skirmish.content.effects import AnyEffect
from tilehall.games.skirmish.rules.units import Unit
from tilehall.grid.square import Cell

Causes = frozenset[Hashable]
"""The abilities that led to something. None of them reacts to it, which ends every loop."""
NO_CAUSES: Causes = frozenset()


@dataclass(slots=True)
class Source:
    """Where some effects come from, and what they refer to."""

    unit: Unit
    """The unit whose ability it is, as it was then. For a spell or a relic, it is the general."""
    at: Cell
    is_spell: bool = False
    other: int | None = None
    """The id of the chosen unit, or of the trigger's other unit."""
    there: Cell | None = None
    """The cell that the player aimed at, or that of the trigger's other unit."""
    destination: Cell | None = None
    """The empty cell that the player picked."""
    causes: Causes = NO_CAUSES


@dataclass(slots=True)
class Hit:
    """Damage that has yet to land."""

    target: int
    amount: int
    dealer: int | None = None
    """The id of the unit that deals it. A spell, a tile and an empty deck have none."""
    causes: Causes = NO_CAUSES
    is_unstoppable: bool = False


@dataclass(slots=True)
class Fire:
    """The effects of a spell or of one ability, which happen in order."""

    effects: Sequence[AnyEffect]
    source: Source


@dataclass(slots=True)
class Death:
    unit: int
    killer: int | None = None
    causes: Causes = NO_CAUSES


Task = Hit | Fire | Death
