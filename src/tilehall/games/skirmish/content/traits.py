"""Adds up perks and abilities from several sources."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.games.skirmish.content.effects import Ability, Trigger
from tilehall.games.skirmish.content.perks import Perks


class Traits(NamedTuple):
    """All the perks and abilities that a unit has now, from every source."""

    keywords: frozenset[str] = frozenset()
    sneak: int = 0
    armor: int = 0
    spell_damage: int = 0
    spell_discount: int = 0
    minion_discount: int = 0
    abilities: tuple[Ability, ...] = ()
    triggers: frozenset[Trigger] = frozenset()


def traits_from(sources: Sequence[Perks]) -> Traits:
    keywords, abilities = set[str](), list[Ability]()
    sneak = armor = spell_damage = spell_discount = minion_discount = 0
    for source in sources:
        keywords.update(source.keywords)
        sneak += source.sneak
        armor += source.armor
        spell_damage += source.spell_damage
        spell_discount += source.spell_discount
        minion_discount += source.minion_discount
        abilities += source.lasting_abilities
    return Traits(
        frozenset(keywords),
        sneak,
        armor,
        spell_damage,
        spell_discount,
        minion_discount,
        tuple(abilities),
        frozenset([it.when for it in abilities]),
    )
