"""Checks that the effects of one card make sense together."""

from collections.abc import Iterator, Sequence

from tilehall.content.report import KeyPath, Report
from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.content.cards import MOST_EFFECTS, Card
from tilehall.games.demonweb.content.effects import AnyEffect

# Repeated choices multiply, and a card must be finished before anything else is done.
MOST_STEPS = 250

# The things that an effect can refer back to, each with the fault if no earlier effect provides it.
_MISSING = {
    "spy": "it refers to a spy's site, but no spy is placed or taken back before it",
    "deploy": "it refers to a troop just deployed, but none is deployed before it",
    "kill": "it refers to a troop just killed, but none is assassinated or supplanted before it",
    "attack": "there is an attacker only in a card's reaction",
}
_NEEDED_BY_WORD = {"neighbour": "deploy", "victim": "kill", "kills": "kill", "attacker": "attack"}


def check_effects(card: Card, path: KeyPath, report: Report) -> None:
    """Checks the card's effects and its reaction. `path` is the card's."""
    if (count := len(list(e.every_effect([*card.effects, *card.reaction])))) > MOST_EFFECTS:
        report.fault(path, f"it has {count} effects; the limit is {MOST_EFFECTS}")
        return
    if _most_steps(card.effects) > MOST_STEPS:
        report.fault((*path, "effects"), f"its repeats multiply to over {MOST_STEPS} steps")
    # A forced discard can set off another reaction, so two would double at each exchange.
    forced = [effect.who for effect in e.every_effect(card.reaction) if isinstance(effect, e.ForceDiscard)]
    if len(forced) > 1 or "eachOpponent" in forced:
        report.fault((*path, "reaction"), "a reaction can force only one discard")
    lacks_aspect = card.aspect is None and not report.is_placeholder((*path, "aspect"))
    _check_sequence(card.effects, (*path, "effects"), set(), lacks_aspect, report)
    _check_sequence(card.reaction, (*path, "reaction"), {"attack"}, lacks_aspect, report)
    for index, effect in enumerate(card.reaction):
        if not _can_react(effect) and not report.has_placeholder((*path, "reaction", index)):
            cause = "a reaction can only draw, gain vp, promote this card, give junk or force a discard"
            report.fault((*path, "reaction", index), cause)


def _most_steps(effects: Sequence[AnyEffect]) -> int:
    """The most steps that these can make a player take. Tallies and `all` count 1: the pieces limit them."""
    total = 0
    for effect in effects:
        count = getattr(effect, "count", 1)
        if isinstance(effect, e.Choose):
            total += effect.times * (1 + max(map(_most_steps, effect.branches)))
        elif isinstance(effect, e.WithThen):
            total += isinstance(effect, e.May) + _most_steps(effect.then)
        else:
            total += 1 if count == "all" else count
    return total


def _check_sequence(
    effects: Sequence[AnyEffect], path: KeyPath, provided: set[str], lacks_aspect: bool, report: Report
) -> None:
    """`provided` has the keys of `_MISSING` that earlier effects provide. These effects add theirs to it."""
    for index, effect in enumerate(effects):
        here = (*path, index)
        if report.has_placeholder(here):
            # A malformed effect may have been meant to provide any of these.
            provided |= {"spy", "deploy", "kill"}
        else:
            missing = (_MISSING[need] for need in _needs(effect) if need not in provided)
            for cause in (*missing, *_misuses(effect, path[0], lacks_aspect)):
                report.fault(here, cause)
            provided |= _provides(effect)
        if isinstance(effect, e.Choose):
            after = [set(provided) for _ in effect.branches]
            for number, branch in enumerate(effect.branches):
                _check_sequence(branch, (*here, "branches", number), after[number], lacks_aspect, report)
            provided.update(*after)
        elif isinstance(effect, e.WithThen):
            _check_sequence(effect.then, (*here, "then"), provided, lacks_aspect, report)


def _needs(effect: AnyEffect) -> Iterator[str]:
    if e.needs_spy_site(effect):
        yield "spy"
    words = {getattr(effect, key, None) for key in ("to", "who", "per", "have")}
    yield from (need for word, need in _NEEDED_BY_WORD.items() if word in words)


def _provides(effect: AnyEffect) -> set[str]:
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


def _misuses(effect: AnyEffect, pile: str | int, lacks_aspect: bool) -> Iterator[str]:
    """The faults in the effect's own keys. `pile` is the pack's top-level key that the card is under."""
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
        case e.DevourMarket(take_slot=True) if pile != "halfDecks" or effect.count > 1:
            yield "only a half-deck's card can take a market slot, and only one"
        case e.PutBack() if pile != "junkCard":
            yield "only the junk card has a pile to go back to"
        case e.Focus() if lacks_aspect:
            yield "focus needs the card to have an aspect"
        case e.EndOfTurn() if not all(map(_can_be_delayed, effect.then)):
            yield "only promote, forceDiscard and a gain of vp can wait for the end of the turn"


def _can_be_delayed(effect: AnyEffect) -> bool:
    if isinstance(effect, e.May):
        return all(map(_can_be_delayed, effect.then))
    return isinstance(effect, e.Promote | e.ForceDiscard) or _gains_only_vp(effect)


def _can_react(effect: AnyEffect) -> bool:
    if isinstance(effect, e.May):
        return all(map(_can_react, effect.then))
    if isinstance(effect, e.Promote):
        return effect.zones == ["this"]
    return isinstance(effect, e.Draw | e.GiveJunk | e.ForceDiscard) or _gains_only_vp(effect)


def _gains_only_vp(effect: AnyEffect) -> bool:
    return isinstance(effect, e.Gain) and not (effect.power or effect.influence)
