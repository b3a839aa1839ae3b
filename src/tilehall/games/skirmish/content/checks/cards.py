"""Checks that a card has what its type needs, and nothing that its type cannot use."""

from pydantic.alias_generators import to_camel

from tilehall.core.quoting import quote, suggest
from tilehall.games.skirmish.content.cards import Card, CardType
from tilehall.games.skirmish.content.checks import Faults
from tilehall.games.skirmish.content.checks.effects import (
    ability_faults,
    effect_faults,
    gained_keyword_faults,
)
from tilehall.games.skirmish.content.effects import Targeted
from tilehall.games.skirmish.content.pack import Pack
from tilehall.games.skirmish.content.perks import Perks

UNUSED_FIELDS: dict[CardType, tuple[str, ...]] = {
    "general": ("effects", "cost", "token", "loyal"),
    "minion": ("effects",),
    "relic": ("effects", "health", "tribe", "token", "loyal"),
    "spell": (
        *Perks.model_fields,
        "attack",
        "health",
        "tribe",
        "abilities",
        "auras",
        "loyal",
        "invader",
        "growing",
    ),
}
_MINIONS_ONLY = ("quick", "dropIn", "rehatch", "structure", "wall", "fleeting")


def card_faults(pack: Pack, card: Card) -> Faults:
    if card.faction is not None and card.faction not in pack.factions_by_id:
        advice = suggest(card.faction, pack.factions_by_id)
        yield ("faction",), f"there is no faction {quote(card.faction)} (a neutral card has none); {advice}"
    if card.type == "minion" and card.effects and not card.health:
        yield ("type",), "it is missing; a card with effects and no health needs `type: spell`"
    else:
        yield from _type_faults(card)
    for number, effect in enumerate(card.effects):
        if isinstance(effect, Targeted) and effect.minions_only and effect.to == "self":
            yield ("effects", number), f"{effect.do} works on minions only, and a spell's self is its general"
    yield from effect_faults(pack, card.effects, (), "played")
    yield from ability_faults(pack, card.abilities, ())
    for key, bonus in (("loyal", card.loyal), ("invader", card.invader)):
        if bonus:
            yield from gained_keyword_faults(bonus, (key,))
    for number, aura in enumerate(card.auras):
        yield from gained_keyword_faults(aura, ("auras", number))


def _type_faults(card: Card) -> Faults:
    for name in UNUSED_FIELDS[card.type]:
        if getattr(card, name):
            advice = "; put them in an ability, such as {when: played, effects: [...]}" * (name == "effects")
            yield (to_camel(name),), f"a {card.type} has no {to_camel(name)}{advice}"
    if card.type in ("general", "minion") and not card.health:
        yield ("health",), f"a {card.type} needs at least 1"
    if card.type == "spell" and not card.effects:
        yield ("effects",), "a spell needs at least one"
    if card.type in ("general", "relic"):
        for keyword in card.keywords:
            if keyword in _MINIONS_ONLY:
                yield ("keywords",), f"{keyword} is for minions only"
        never = ("played", "dies") if card.type == "general" else ("dies",)
        for number, ability in enumerate(card.abilities):
            if ability.when in never:
                yield ("abilities", number, "when"), f"{ability.when} never fires for a {card.type}"
