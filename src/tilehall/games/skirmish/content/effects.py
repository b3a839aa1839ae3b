"""The models of what cards do: effects, their targets, and the abilities that fire them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, ClassVar, Literal, TypeGuard

from pydantic import Field

from tilehall.content.models import Amount, ContentModel, Id, KindWording, Name, NeverEmpty
from tilehall.core.validation import NO_SWITCH
from tilehall.games.skirmish.content.perks import Keyword, Perks, Scope, Signed, Stats, UnitKind, Whose

MAX_EFFECTS = 5
MAX_ABILITIES = 4

Trigger = Literal[
    "played",
    "dies",
    "attacks",
    "dealsDamage",
    "damaged",
    "kills",
    "summoned",
    "anotherDies",
    "healed",
    "spellCast",
    "draws",
    "turnStart",
    "turnEnd",
]
SIDE_TRIGGERS: frozenset[Trigger] = frozenset(["spellCast", "draws", "turnStart", "turnEnd"])
"""These are about a side. Every other trigger but `played` has another unit, which `to: other` means."""
ANNOUNCED_TRIGGERS: frozenset[Trigger] = SIDE_TRIGGERS | {"summoned", "anotherDies", "healed"}
"""These are told to every unit on the board. The others are told to the one unit that they are about."""

Reach = Literal[
    "chosen", "self", "other", "general", "enemyGeneral", "nearby", "all", "random", "area", "row", "column"
]
SHAPES: frozenset[Reach] = frozenset(["area", "row", "column"])
"""These cover the cells around one that the player picks."""

Tally = Literal[
    "friendlyMinions", "enemyMinions", "nearbyEnemies", "cardsInHand", "relics", "rotTiles",
    "ownAttack", "ownHealth", "targetAttack",
]  # fmt: skip
Place = Literal["nearby", "here", "there", "chosen", "anywhere", "random", "behindEnemyGeneral"]
CardKind = Literal["any", "minion", "spell", "relic"]
Count = Annotated[int, Field(ge=1, le=6), NO_SWITCH]
Limit = Annotated[Amount | None, NeverEmpty()]


class Filter(ContentModel):
    """The conditions that a unit must meet. "Friendly" and "enemy" are as the card's owner sees them."""

    side: Whose = "any"
    kind: UnitKind = "any"
    tribe: Name = ""
    attack_at_most: Limit = None
    attack_at_least: Limit = None
    keyword: Literal[Keyword, "stunned"] | None = None
    damaged: bool = False
    where: Literal["nearby", "inLine", "ownHalf", "enemyHalf", "onRot"] | None = None
    """`nearby` and `inLine` are measured from the card's unit, or for a spell from its general."""

    @cached_property
    def conditions(self) -> list[str]:
        """The names of the conditions that are set."""
        fields = Filter.model_fields.items()
        return [name for name, field in fields if getattr(self, name) not in (field.default, None)]


class Targeted(Filter):
    """An effect on units."""

    minions_only: ClassVar[bool] = False

    to: Reach = "chosen"
    """For a spell or a relic, `self` is its general. A card has one chosen unit, which its effects share."""

    @cached_property
    def scope(self) -> Scope:
        return Scope(self.side, self.kind != "minion" and not self.minions_only, self.kind != "general")

    @cached_property
    def asks_about_units(self) -> bool:
        """Whether it has a condition that is not about a unit's side, kind or cell."""
        return not {"side", "kind", "where"}.issuperset(self.conditions)


class Scaled(ContentModel):
    per: Tally | None = None
    """Multiplies the amounts by this count or stat."""


class Damage(Targeted, Scaled):
    do: Literal["damage"]
    amount: Amount = 1


class Heal(Targeted, Scaled):
    do: Literal["heal"]
    amount: Amount = 1
    full: bool = False


class Grant(Perks):
    """Perks and abilities."""

    abilities: Annotated[list["Ability"], Field(max_length=MAX_ABILITIES)] = []

    @property
    def lasting_abilities(self) -> Sequence["Ability"]:
        return self.abilities

    @cached_property
    def key(self) -> str:
        """It is the same for equal grants, and unlike them it can be hashed."""
        return self.model_dump_json(exclude_defaults=True)


class Give(Targeted, Scaled, Stats, Grant):
    """Changes attack and health, and grants perks and abilities."""

    do: Literal["give"]
    this_turn: bool = False

    @cached_property
    def grant(self) -> Grant | None:
        """All that it gives besides attack and health."""
        given = {name: value for name in Grant.model_fields if (value := getattr(self, name))}
        return Grant.model_construct(**given) if given else None


class SetStats(Targeted):
    """Sets attack or health. Setting health also removes damage."""

    do: Literal["setStats"]
    attack: Limit = None
    health: Limit = None
    this_turn: bool = False


class Destroy(Targeted):
    minions_only = True
    do: Literal["destroy"]


class Transform(Targeted):
    minions_only = True
    do: Literal["transform"]
    into: Id


class ReturnToHand(Targeted):
    minions_only = True
    do: Literal["returnToHand"]


class Stun(Targeted):
    do: Literal["stun"]


class Dispel(Targeted):
    do: Literal["dispel"]


class Ready(Targeted):
    """Lets a unit move and attack again."""

    do: Literal["ready"]


class Teleport(Targeted):
    do: Literal["teleport"]
    place: Place = "anywhere"


class Summon(ContentModel):
    do: Literal["summon"]
    card: Id
    count: Count = 1
    place: Place = "nearby"


class Rot(ContentModel):
    """Lays rot tiles."""

    do: Literal["rot"]
    place: Literal["here", "there", "nearby", "area"] = "area"


class Draw(ContentModel):
    do: Literal["draw"]
    count: Count = 1
    cards: CardKind = "any"
    side: Whose = "friendly"


class ChangeCost(ContentModel):
    """Changes what a side's cards cost, in its present turn or else its next."""

    do: Literal["changeCost"]
    amount: Signed
    cards: CardKind = "any"
    side: Literal["friendly", "enemy"] = "friendly"
    next_only: bool = False
    """Only the first such card is affected."""


UnitEffect = (
    Damage | Heal | Give | SetStats | Destroy | Transform | ReturnToHand | Stun | Dispel | Ready | Teleport
)
"""Every kind of `Targeted`."""
AnyEffect = UnitEffect | Summon | Rot | Draw | ChangeCost
Effect = Annotated[
    AnyEffect, Field(discriminator="do"), KindWording("effect", "an effect reads like {do: draw}")
]


class Ability(Filter):
    """Effects that fire on a trigger. The conditions are about the trigger's other unit, or its side."""

    when: Trigger
    effects: Annotated[list[Effect], Field(min_length=1, max_length=MAX_EFFECTS)]
    side: Whose | None = None  # type: ignore[assignment]
    """If it is left out, a trigger about a side is about its own, and any other is about both."""

    @cached_property
    def key(self) -> str:
        """It is the same for equal abilities, so a duel that was stored tells them apart as it did before."""
        return self.model_dump_json(exclude_defaults=True)

    @cached_property
    def whose(self) -> Whose:
        return self.side or ("friendly" if self.when in SIDE_TRIGGERS else "any")


def all_effects(effects: Sequence[AnyEffect], abilities: Sequence[Ability]) -> Iterator[AnyEffect]:
    """Those effects and the abilities', with the effects of any abilities that they grant."""
    for effect in (*effects, *(effect for ability in abilities for effect in ability.effects)):
        yield effect
        if isinstance(effect, Give):
            yield from all_effects((), effect.abilities)


def is_aimed(effect: AnyEffect) -> TypeGuard[UnitEffect | Rot]:
    """Whether the effect needs the unit or cell that the player aims at."""
    if isinstance(effect, Rot):
        return effect.place == "area"
    return isinstance(effect, Targeted) and (effect.to == "chosen" or effect.to in SHAPES)


def needs_empty_cell(effect: AnyEffect) -> bool:
    """Whether the player picks the empty cell that the effect puts a unit on."""
    return isinstance(effect, Summon | Teleport) and effect.place in ("chosen", "anywhere")
