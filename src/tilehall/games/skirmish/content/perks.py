"""The keywords, and the other lasting properties that a unit can have."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from tilehall.content.models import ContentModel, Name
from tilehall.core.validation import NO_SWITCH

if TYPE_CHECKING:
    from tilehall.games.skirmish.content.effects import Ability

Keyword = Literal[
    "ranged",
    "provoke",
    "flying",
    "quick",
    "dropIn",
    "tireless",
    "sweep",
    "pierce",
    "shield",
    "rehatch",
    "structure",
    "wall",
    "fleeting",
    "spellproof",
    "immune",
    "exposed",
]
Whose = Literal["friendly", "enemy", "any"]
UnitKind = Literal["any", "minion", "general"]

Small = Annotated[int, Field(ge=0, le=9), NO_SWITCH]
Signed = Annotated[int, Field(ge=-99, le=99), NO_SWITCH]


@dataclass(frozen=True, slots=True)
class Scope:
    """The units that an effect or an aura applies to, by side and by kind."""

    side: Whose
    generals: bool
    minions: bool


class Perks(ContentModel):
    """Keywords, and the properties that have a number."""

    keywords: Annotated[list[Keyword], Field(max_length=8)] = []
    sneak: Small = 0
    """It deals this much more from directly behind its target, which does not strike back."""
    armor: Small = 0
    """It takes this much less from each hit."""
    spell_damage: Small = 0
    """Its side's spells deal this much more."""
    spell_discount: Small = 0
    """Its side's spells cost this much less."""
    minion_discount: Small = 0
    """Its side's minions cost this much less."""

    @cached_property
    def has_perks(self) -> bool:
        """Whether it has any perk or lasting ability at all."""
        return any(getattr(self, name) for name in Perks.model_fields) or bool(self.lasting_abilities)

    @property
    def lasting_abilities(self) -> "Sequence[Ability]":
        """The abilities that a unit has along with these perks."""
        return ()

    @cached_property
    def bonus_roles(self) -> frozenset[str]:
        """The kinds of bonus that it gives, which depend on the board. Only a card has any."""
        return frozenset()


class Stats(ContentModel):
    attack: Signed = 0
    health: Signed = 0


class Bonus(Perks, Stats):
    """What a unit has for as long as some condition holds."""


class Aura(Bonus):
    """A bonus for other units, for as long as its source is on the board."""

    to: Literal["nearby", "all"] = "nearby"
    side: Whose = "friendly"
    kind: UnitKind = "minion"
    tribe: Name = ""

    @cached_property
    def scope(self) -> Scope:
        return Scope(self.side, self.kind != "minion", self.kind != "general")
