"""The marks that show a unit's keywords and statuses. A mark is a key of `TERMS`, then perhaps a number."""

import re

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.keywords import KEYWORDS, TERMS, Term
from tilehall.games.skirmish.content.wording import ability_text, numbered_perks, perk_names, stats_text
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.units import Unit, new_unit

_ON_ARRIVAL = frozenset(["quick", "dropIn"])
_PATTERNS = {key: re.compile(rf"\b{term.name}\b( \d)?") for key, term in KEYWORDS.items()} | {
    "stunned": re.compile(r"\b[Ss]tun(?:ned)?\b()"),
    "dispelled": re.compile(r"\b[Dd]ispel\b()"),
    "rot": re.compile(r"\brot\b()"),
}


def term_of(mark: str) -> Term:
    """The mark's name and meaning, with its number in them."""
    key, _, number = mark.partition(" ")
    name, meaning = TERMS[key]
    return Term(f"{name} {number}".strip(), meaning.format(number))


def unit_marks(unit: Unit) -> list[str]:
    """The most pressing come first, since a small screen has room for few."""
    card, traits = unit.card, unit.traits
    keywords = traits.keywords - ({"shield"} if unit.shield_used else set())
    marks = ["stunned"] * unit.is_stunned + ["hatching"] * bool(unit.hatches)
    if keywords:
        marks += [key for key in KEYWORDS if key in keywords]
        marks.sort(key=_ON_ARRIVAL.__contains__)
    marks += [f"{key} {number}" for key, number in numbered_perks(traits).items()]
    if not unit.dispelled:
        own = {"loyal": card.loyal, "invader": card.invader, "growing": card.growing, "aura": card.auras}
        marks += [key for key, value in own.items() if value]
    growth = card.lasting_abilities[0] if card.growing else None
    triggers = {ability.when for ability in traits.abilities if ability is not growth}
    marks += (
        ["ability"] * bool(triggers - {"dies"})
        + ["dies"] * ("dies" in triggers)
        + ["dispelled"] * unit.dispelled
    )
    marks += ["boosted"] * (unit.attack > card.attack or unit.full_health > card.health)
    return marks + ["weakened"] * (unit.attack < card.attack or unit.full_health < card.health)


def card_marks(card: Card) -> list[str]:
    """The marks that the card's unit arrives with."""
    return unit_marks(new_unit(2, card, 0)) if card.type in ("general", "minion") else []


def marks_in(card: Card, text: str) -> list[str]:
    """The terms that a card's text uses, for explaining them beside it."""
    found = [key + (match[1] or "") for key, pattern in _PATTERNS.items() if (match := pattern.search(text))]
    return found + ["relic"] * (card.type == "relic") + ["power"] * (card.type == "spell" and card.token)


def unit_note(duel: Duel, unit: Unit) -> str:
    """What neither the unit's card nor its marks say: its granted abilities, and what it has for one turn."""
    notes = [f"It becomes {duel.content.cards[unit.hatches].name}."] if unit.hatches else []
    for change in unit.changes:
        if change.grant:
            notes += [
                ability_text(it, duel.content.cards, is_minion=not unit.is_general)
                for it in change.grant.abilities
            ]
        if change.until is not None:
            stats = "its set numbers" if change.sets else stats_text(change.attack or 0, change.health or 0)
            parts = [stats, *(perk_names(change.grant) if change.grant else [])]
            notes.append(f"For this turn only: {', '.join(filter(None, parts)) or 'that ability'}.")
    return " ".join(dict.fromkeys(notes))
