"""Checks that a card's effects make sense together, and that its decks can be played."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import ValidationError

from tilehall.core.validation import quote, suggest
from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.content.cards import HALF_DECK, Card
from tilehall.games.demonweb.content.effects import AnyEffect
from tilehall.games.demonweb.content.emblems import emblems
from tilehall.games.demonweb.content.loose import Raw, items, objects, text, whole
from tilehall.games.demonweb.content.report import Path, Report

MOST_EFFECTS = 40
# Repeated choices multiply, and a card must be finished before anything else is done.
MOST_STEPS = 250
# Two such half-decks fill the market row and leave a deck.
FEWEST_CARDS = 4

# What an effect refers back to, and what is wrong if nothing came before it.
_NEEDS = {
    "spy": "it refers to a spy's site, but no spy is placed or taken back before it",
    "deploy": "it refers to a troop just deployed, but none is deployed before it",
    "kill": "it refers to a troop just killed, but none is assassinated or supplanted before it",
    "attack": "there is an attacker only in a card's reaction",
}
_NO_NAME = "?"
_STAND_INS: Raw = {"name": _NO_NAME, "cost": 0, "aspect": "obedience", "effects": [{"do": "draw"}]}
_STAND_IN_EFFECTS: Raw = {
    # It binds all that the effects after it could refer to.
    "effects": {"do": "choose", "branches": [[{"do": "placeSpy"}], [{"do": "supplant"}]]},
    "reaction": {"do": "draw"},
}


def check_cards(data: Raw, report: Report) -> None:
    names: set[str] = set()
    cards = list(_cards(data))
    types = {card.type.casefold() for _, card in cards}
    for path, card in cards:
        _check_card(card, path, report)
        if card.name.casefold() in names - {_NO_NAME}:
            report.warn((*path, "name"), "another card has this name; for several of one card, use copies")
        names.add(card.name.casefold())
        for effect in e.every_effect(card.effects):
            if isinstance(effect, e.Promote) and effect.type and effect.type.casefold() not in types:
                report.warn((*path, "effects"), f"no card in this file has the type {quote(effect.type)}")
    _check_half_decks(data.get("halfDecks"), report)


def _cards(data: Raw) -> Iterator[tuple[Path, Card]]:
    found: list[tuple[Path, Any]] = [(("junkCard",), data.get("junkCard"))]
    for pile in ("starterCards", "supplyCards"):
        found += [((pile, index), card) for index, card in objects(data.get(pile))]
    for number, deck in objects(data.get("halfDecks")):
        found += [(("halfDecks", number, "cards", index), card) for index, card in objects(deck.get("cards"))]
    for path, card in found:
        if isinstance(card, dict):
            yield path, _readable(card)


def _readable(card: Raw) -> Card:
    """With stand-ins for what is malformed, which the models report, so that it hides no other fault."""
    try:
        return Card.model_validate(card)
    except ValidationError as error:
        places = [fault["loc"] for fault in error.errors()]
    mended = dict(card)
    for key, *within in places:
        if key in _STAND_IN_EFFECTS and within:
            mended[key] = list(mended[key])
            mended[key][within[0]] = _STAND_IN_EFFECTS[key]
        elif key in _STAND_INS:
            mended[key] = _STAND_INS[key]
        else:
            mended.pop(str(key), None)
    return Card.model_validate(mended)


def _check_half_decks(decks: Any, report: Report) -> None:
    seen = set()
    for index, deck in objects(decks):
        name = text(deck.get("id"))
        if name and name in seen:
            report.fault(("halfDecks", index, "id"), f"the id {quote(name)} is repeated")
        if "," in name:
            report.fault(("halfDecks", index, "id"), "an id cannot hold a ',', which parts two of them")
        seen.add(name)
        total = sum(whole(card.get("copies")) or 1 for _, card in objects(deck.get("cards")))
        if items(deck.get("cards")) and total < FEWEST_CARDS:
            report.fault(("halfDecks", index), f"it needs at least {FEWEST_CARDS} cards, and has {total}")
        elif total and total != HALF_DECK:
            report.warn(
                ("halfDecks", index), f"it has {total} cards, and a half-deck usually has {HALF_DECK}"
            )


def _check_card(card: Card, path: Path, report: Report) -> None:
    if card.emblem and card.emblem not in emblems():
        report.warn(
            (*path, "emblem"), f"there is no emblem {quote(card.emblem)}; {suggest(card.emblem, emblems())}"
        )
    if path[0] in ("halfDecks", "supplyCards") and "cost" not in card.model_fields_set:
        report.fault((*path, "cost"), "it is missing")
    if not card.effects and path[0] != "junkCard":
        report.warn((*path, "effects"), "the card does nothing when played")
    if (count := len(list(e.every_effect([*card.effects, *card.reaction])))) > MOST_EFFECTS:
        report.fault(path, f"it has {count} effects; the limit is {MOST_EFFECTS}")
        return
    if _steps(card.effects) > MOST_STEPS:
        report.fault((*path, "effects"), f"its repeats multiply to over {MOST_STEPS} steps")
    # Reactions set each other off, so any more would multiply at every turn of the exchange.
    forced = [effect.who for effect in card.reaction if isinstance(effect, e.ForceDiscard)]
    if len(forced) > 1 or "eachOpponent" in forced:
        report.fault((*path, "reaction"), "a reaction can force only one discard")
    _check_effects(card.effects, (*path, "effects"), card, set(), report)
    _check_effects(card.reaction, (*path, "reaction"), card, {"attack"}, report)
    for index, effect in enumerate(card.reaction):
        if not _can_react(effect):
            cause = "a reaction can only draw, gain vp, promote this card, give junk or force a discard"
            report.fault((*path, "reaction", index), cause)


def _steps(effects: Sequence[AnyEffect]) -> int:
    """The most that a player can be made to take. The pieces and piles bound a tally or an `all`."""
    total = 0
    for effect in effects:
        count = getattr(effect, "count", 1)
        if isinstance(effect, e.Choose):
            total += effect.times * (1 + max(map(_steps, effect.branches)))
        else:
            total += _steps(getattr(effect, "then", [])) or (1 if count == "all" else count)
    return total


def _check_effects(
    effects: Sequence[AnyEffect], path: Path, card: Card, known: set[str], report: Report
) -> None:
    """`known` is what earlier effects have bound, and grows with these."""
    for index, effect in enumerate(effects):
        here = (*path, index)
        for cause in (
            *(_NEEDS[need] for need in _needs(effect) if need not in known),
            *_slips(effect, card, path),
        ):
            report.fault(here, cause)
        known |= _binds(effect)
        if isinstance(effect, e.Choose):
            after = [set(known) for _ in effect.branches]
            for number, branch in enumerate(effect.branches):
                _check_effects(branch, (*here, "branches", number), card, after[number], report)
            known.update(*after)
        elif isinstance(effect, e.Pay | e.Focus | e.If | e.EndOfTurn):
            _check_effects(effect.then, (*here, "then"), card, known, report)


def _needs(effect: AnyEffect) -> Iterator[str]:
    said = {getattr(effect, key, None) for key in ("to", "who", "per", "have")}
    if e.looks_there(effect):
        yield "spy"
    for word, need in (
        ("neighbour", "deploy"),
        ("victim", "kill"),
        ("kills", "kill"),
        ("attacker", "attack"),
    ):
        if word in said:
            yield need


def _binds(effect: AnyEffect) -> set[str]:
    match effect:
        case e.PlaceSpy() | e.Pay(cost="takeBackSpy" | "takeBackSpies"):
            return {"spy"}
        case e.Deploy():
            return {"deploy"}
        case e.Supplant():
            return {"kill", "deploy"}
        case e.Assassinate():
            return {"kill", "spy"} if effect.where == "oneSite" else {"kill"}
    return set()


def _slips(effect: AnyEffect, card: Card, path: Path) -> Iterator[str]:
    if isinstance(effect, e.Scaled) and effect.every > 1 and not effect.per:
        yield "every divides a tally, so it needs per"
    match effect:
        case e.Gain(power=0, influence=0, vp=0):
            yield "it should gain some power, influence or vp"
        case e.Assassinate(count="all") if effect.per or effect.where in ("presence", "anywhere"):
            yield "a count of all takes no per, and needs a where of oneSite or there"
        case e.Promote() if "deck" in effect.zones and (
            effect.aspect or effect.type or effect.count == "all"
        ):
            yield "the deck is face down, so promoting from it takes a number, and no aspect or type"
        case e.DevourMarket(take_slot=True) if path[0] != "halfDecks" or effect.count > 1:
            yield "only a half-deck's card can take a market slot, and only one"
        case e.PutBack() if path[0] != "junkCard":
            yield "only the junk card has a pile to go back to"
        case e.Focus() if card.aspect is None:
            yield "focus needs the card to have an aspect"
        case e.EndOfTurn() if not all(map(_can_wait, effect.then)):
            yield "only promote, forceDiscard and a gain of vp can wait for the end of the turn"


def _can_wait(effect: AnyEffect) -> bool:
    return isinstance(effect, e.Promote | e.ForceDiscard) or _is_vp(effect)


def _can_react(effect: AnyEffect) -> bool:
    if isinstance(effect, e.Promote):
        return effect.zones == ["this"]
    return isinstance(effect, e.Draw | e.GiveJunk | e.ForceDiscard) or _is_vp(effect)


def _is_vp(effect: AnyEffect) -> bool:
    return isinstance(effect, e.Gain) and not (effect.power or effect.influence)
