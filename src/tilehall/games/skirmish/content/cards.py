"""The model of a card."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StringConstraints

from tilehall.content.models import Amount, Id, Name
from tilehall.games.skirmish.content.effects import (
    MAX_EFFECTS,
    SHAPES,
    Ability,
    AnyEffect,
    Effect,
    Give,
    Grant,
    Reach,
    Rot,
    Summon,
    Targeted,
    Teleport,
    Transform,
    UnitEffect,
    all_effects,
    is_aimed,
    needs_empty_cell,
)
from tilehall.games.skirmish.content.perks import Aura, Bonus, Stats
from tilehall.games.skirmish.content.traits import Traits, traits_from

CardType = Literal["general", "minion", "spell", "relic"]
Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]


class Choices(NamedTuple):
    """The effects for which the player picks a cell when a card is played, in the order of picking."""

    aim: UnitEffect | Rot | None
    """The first effect that has a chosen unit, or a shape around a chosen cell."""
    destination: AnyEffect | None
    """The effect that puts a unit on a chosen empty cell."""


class Card(Grant):
    """A general, a minion, a spell or a relic. A relic's attack, perks and abilities go to its general."""

    id: Id
    """What actions, decks and deck codes call it. It is in lower case, with digits and hyphens."""
    name: Title
    faction: Id | None = None
    """A card with no faction is neutral."""
    type: CardType = "minion"
    token: bool = False
    """No deck may hold it. It is a minion that effects make, or a general's power."""
    cost: Amount = 0
    attack: Amount = 0
    health: Amount = 0
    tribe: Name = ""
    loyal: Bonus | None = None
    """What it has while it is nearby its general."""
    invader: Bonus | None = None
    """What it has in the enemy's four columns."""
    growing: Stats | None = None
    """What it gains as its side's turn starts."""
    auras: Annotated[list[Aura], Field(max_length=2)] = []
    effects: Annotated[list[Effect], Field(max_length=MAX_EFFECTS)] = []
    """What a spell does."""

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def is_collectible(self) -> bool:
        """Whether a deck may hold it."""
        return self.type != "general" and not self.token

    @cached_property
    def when_played(self) -> list[AnyEffect]:
        """A spell's effects, or those of a minion's or a relic's `played` abilities."""
        played = (ability for ability in self.abilities if ability.when == "played")
        return [*self.effects, *(effect for ability in played for effect in ability.effects)]

    @cached_property
    def choices(self) -> Choices:
        return Choices(
            next(filter(is_aimed, self.when_played), None),
            next(filter(needs_empty_cell, self.when_played), None),
        )

    @cached_property
    def is_unaimed(self) -> bool:
        """Whether it needs no cell. Such a card is played on its own general."""
        return self.type != "minion" and not any(self.choices)

    @cached_property
    def aims_at(self) -> Reach | None:
        """`chosen` if the player aims it at a unit, or else the shape that the player places."""
        aim = self.choices.aim
        return aim.to if isinstance(aim, Targeted) else "area" if aim else None

    @cached_property
    def aim_shape(self) -> Reach | None:
        return self.aims_at if self.aims_at in SHAPES else None

    @cached_property
    def teleports(self) -> list[Teleport]:
        """Those of a spell's effects that move a unit."""
        return [effect for effect in self.effects if isinstance(effect, Teleport)]

    @cached_property
    def gives_minions_abilities(self) -> bool:
        """Whether it can grant an ability, or turn a minion into one that may have some."""
        effects = all_effects(self.effects, self.abilities)
        return any(isinstance(it, Transform) or (isinstance(it, Give) and it.abilities) for it in effects)

    @cached_property
    def lasting_abilities(self) -> tuple[Ability, ...]:
        """The abilities that it keeps on the board. Growing is one of them."""
        lasting = [ability for ability in self.abilities if ability.when != "played"]
        if self.growing:
            grow = Give(do="give", to="self", attack=self.growing.attack, health=self.growing.health)
            lasting.insert(0, Ability(when="turnStart", effects=[grow]))
        return tuple(lasting)

    @cached_property
    def traits(self) -> Traits:
        return traits_from([self])

    @cached_property
    def bonus_roles(self) -> frozenset[str]:
        given = {
            "bonuses": self.loyal or self.invader or self.auras,
            "loyal": self.loyal,
            "nearbyAura": any(aura.to == "nearby" for aura in self.auras),
        }
        return frozenset(role for role, is_given in given.items() if is_given)

    @cached_property
    def has_bonuses(self) -> bool:
        """Whether it gives itself or others a bonus that depends on the board."""
        return bool(self.bonus_roles)

    @cached_property
    def makes(self) -> list[str]:
        """The ids of the minions that its effects summon, or transform others into."""
        effects = all_effects(self.effects, self.abilities)
        made = (
            it.card if isinstance(it, Summon) else it.into
            for it in effects
            if isinstance(it, Summon | Transform)
        )
        return list(dict.fromkeys(made))


EGG = Card(id="egg", name="Egg", token=True, health=1, keywords=["structure"])
"""What a unit with Rehatch leaves. The rules need it, so it is in no pack."""
