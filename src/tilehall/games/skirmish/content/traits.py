"""Adds up perks and abilities from several sources."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tilehall.games.skirmish.content.effects import ANNOUNCED_TRIGGERS, Ability, Trigger
from tilehall.games.skirmish.content.perks import Perks

Weapon = Literal["melee", "pierce", "ranged"]
"""What decides the cells that a unit can attack."""

ROLES = (
    "provoke",
    "spellproof",
    "longRange",
    "bonuses",
    "loyal",
    "nearbyAura",
    "discount",
    "spellDamage",
    *sorted(ANNOUNCED_TRIGGERS),
)
"""The traits that the rules search the board for. A duel keeps a mask of the units that have each."""


@dataclass(slots=True)
class Traits:
    """All the perks and abilities that a unit has now, from every source. Units share it, unchanged."""

    keywords: frozenset[str]
    sneak: int
    armor: int
    spell_damage: int
    spell_discount: int
    minion_discount: int
    abilities: tuple[Ability, ...]
    triggers: frozenset[Trigger]
    rounds: int
    """How many times in a turn it can move and then attack."""
    is_rooted: bool
    weapon: Weapon
    roles: tuple[str, ...]
    """Those of `ROLES` that it has."""


def traits_from(sources: Sequence[Perks]) -> Traits:
    keywords: set[str] = set()
    roles: set[str] = set()
    abilities: list[Ability] = []
    sneak = armor = spell_damage = spell_discount = minion_discount = 0
    for source in sources:
        keywords.update(source.keywords)
        roles |= source.bonus_roles
        sneak += source.sneak
        armor += source.armor
        spell_damage += source.spell_damage
        spell_discount += source.spell_discount
        minion_discount += source.minion_discount
        abilities += source.lasting_abilities
    triggers = frozenset([it.when for it in abilities])
    weapon: Weapon = "ranged" if "ranged" in keywords else "pierce" if "pierce" in keywords else "melee"
    others = {
        "longRange": weapon != "melee",
        "discount": spell_discount or minion_discount,
        "spellDamage": spell_damage,
    }
    roles |= (keywords | triggers).intersection(ROLES)
    roles.update([role for role, is_had in others.items() if is_had])
    return Traits(
        frozenset(keywords),
        sneak,
        armor,
        spell_damage,
        spell_discount,
        minion_discount,
        tuple(abilities),
        triggers,
        2 if "tireless" in keywords else 1,
        "structure" in keywords or "wall" in keywords,
        weapon,
        tuple(sorted(roles)),
    )
