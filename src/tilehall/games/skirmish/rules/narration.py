"""The event for each thing that can happen in a duel, with its words and data.

The rules hand one of these functions to `Resolver.tell`, which does not call it in a search.
"""

from collections.abc import Sequence

from tilehall.core.events import Event, Json, Secret
from tilehall.games.skirmish.content import effects as fx
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.pack import Faction
from tilehall.games.skirmish.content.wording import perk_names
from tilehall.games.skirmish.rules.board import CELL_NAMES, covered_cells
from tilehall.games.skirmish.rules.duel import SIDES
from tilehall.games.skirmish.rules.units import Unit
from tilehall.grid.square import Cell


def _name(unit: Unit) -> str:
    return f"{SIDES[unit.seat]}’s {unit.card.name}"


def _listed(cells: Sequence[Cell]) -> str:
    return ", ".join([CELL_NAMES[cell] for cell in cells])


def _pairs(cells: Sequence[Cell]) -> list[list[int]]:
    return [[x, y] for x, y in cells]


# The course of the game


def deck_chosen(seat: int, faction: Faction) -> Event:
    text = f"{SIDES[seat]} chose a deck of the {faction.name}."
    return Event("deck", text, {"seat": seat, "faction": faction.id}, True)


def dealt() -> Event:
    return Event("deal", "The cards were dealt.", {}, True)


def turn_began(seat: int, mana: int) -> Event:
    return Event("turn", f"{SIDES[seat]} began a turn with {mana} mana.", {"seat": seat}, True)


def power_ready(seat: int, power: Card) -> Event:
    return Event("power", f"{SIDES[seat]}’s {power.name} is ready.", {"seat": seat, "card": power.id})


def chance(options: int) -> Event:
    return Event("chance", f"Chance picked one of {options}.", {}, True)


def over(winners: list[int]) -> Event:
    text = f"{SIDES[winners[0]]} won." if len(winners) == 1 else "It is a draw."
    return Event("over", text, {"winners": winners})


# Decks and hands


def drew(seat: int, card: Card) -> Event:
    secret = Secret(seat, f"You drew {card.name}.", {"seat": seat, "card": card.id})
    return Event("draw", f"{SIDES[seat]} drew a card.", {"seat": seat}, True, secret)


def overdrew(seat: int, card: Card) -> Event:
    text = f"{SIDES[seat]} had a full hand, and discarded {card.name}."
    return Event("overdraw", text, {"seat": seat, "card": card.id}, True)


def fatigue(seat: int) -> Event:
    return Event("fatigue", f"{SIDES[seat]} had no card to draw.", {"seat": seat})


def none_to_draw(seat: int, kind: fx.CardKind) -> Event:
    return Event("skip", f"{SIDES[seat]} had no {kind} to draw.", {}, True)


def replaced(seat: int, old: Card, new: Card) -> Event:
    secret = Secret(seat, f"You replaced {old.name} with {new.name}.", {"seat": seat, "card": new.id})
    return Event("replace", f"{SIDES[seat]} replaced a card.", {"seat": seat}, True, secret)


def swapped(seat: int, old: Sequence[Card], new: Sequence[Card]) -> Event:
    given, taken = (" and ".join(card.name for card in pile) for pile in (old, new))
    data = {"seat": seat, "count": len(old)}
    secret = Secret(seat, f"You swapped {given} for {taken}.", {**data, "cards": [card.id for card in new]})
    text = f"{SIDES[seat]} swapped {'a card' if len(old) == 1 else f'{len(old)} cards'}."
    return Event("swap", text, data, True, secret)


# Playing cards


def aiming(seat: int, card: Card, at: Cell) -> Event:
    data = {"seat": seat, "card": card.id, "at": list(at)}
    return Event("aim", f"{SIDES[seat]} is aiming {card.name}.", data)


def cast(seat: int, card: Card, at: Cell) -> Event:
    data = {"seat": seat, "card": card.id, "at": list(at), "cells": _pairs(covered_cells(card, at))}
    where = "" if card.is_unaimed else f" at {CELL_NAMES[at]}"
    return Event("spell", f"{SIDES[seat]} cast {card.name}{where}.", data)


def summoned(unit: Unit, at: Cell) -> Event:
    data = {"seat": unit.seat, "card": unit.card.id, "at": list(at), "unit": unit.id}
    return Event("summon", f"{SIDES[unit.seat]} summoned {unit.card.name} at {CELL_NAMES[at]}.", data)


def relic_worn(seat: int, card: Card) -> Event:
    return Event("relic", f"{SIDES[seat]}’s general took up {card.name}.", {"seat": seat, "card": card.id})


def relic_put_down(seat: int, card: Card) -> Event:
    return Event("relicLost", f"{SIDES[seat]} put down {card.name}.", {"seat": seat, "card": card.id})


def relic_broke(seat: int, card: Card) -> Event:
    return Event("relicLost", f"{SIDES[seat]}’s {card.name} broke.", {"seat": seat, "card": card.id})


def costs_changed(seat: int, effect: fx.ChangeCost) -> Event:
    noun = "card" if effect.cards == "any" else effect.cards
    cards_cost = f"next {noun} costs" if effect.next_only else f"{noun}s cost"
    text = f"{SIDES[seat]}’s {cards_cost} {abs(effect.amount)} {'more' if effect.amount > 0 else 'less'}."
    return Event("cost", text, {"seat": seat})


# Moving and fighting


def moved(unit: Unit, path: Sequence[Cell]) -> Event:
    text = f"{_name(unit)} moved to {CELL_NAMES[path[-1]]}."
    return Event("move", text, {"unit": unit.id, "path": _pairs(path)})


def attacked(
    attacker: Unit, defender: Unit, others: Sequence[Unit], is_countered: bool, is_sneak: bool
) -> Event:
    data: Json = {"unit": attacker.id, "target": defender.id, "countered": is_countered}
    if others:
        data["others"] = [unit.id for unit in others]
    return Event("attack", f"{_name(attacker)} attacked {_name(defender)}{' from behind' * is_sneak}.", data)


def blocked(unit: Unit) -> Event:
    return Event("block", f"{_name(unit)} took no damage.", {"unit": unit.id})


def damaged(unit: Unit, amount: int) -> Event:
    data = {"unit": unit.id, "amount": amount, "health": unit.health}
    return Event("damage", f"{_name(unit)} took {amount}.", data)


def fell(unit: Unit) -> Event:
    return Event("fall", f"{_name(unit)} fell.", {"unit": unit.id})


# Abilities and effects


def triggered(unit: Unit, at: Cell) -> Event:
    return Event("trigger", f"{_name(unit)} used its ability.", {"unit": unit.id, "at": list(at)})


def abilities_rest() -> Event:
    return Event("skip", "Abilities have done all that they can in one turn.", {})


def no_room(seat: int, card: Card) -> Event:
    return Event("skip", f"There was no empty cell for {SIDES[seat]}’s {card.name}.", {})


def restated(unit: Unit) -> Event:
    data = {"unit": unit.id, "attack": unit.attack, "health": unit.health}
    return Event("stats", f"{_name(unit)} is now {unit.attack}/{unit.health}.", data)


def aided(before: Unit, after: Unit, grant: fx.Grant | None) -> Event:
    amount = after.health - before.health
    data = {"unit": after.id, "amount": amount, "health": after.health, "attack": after.attack}
    gained = [*perk_names(grant), *["an ability"] * len(grant.abilities)] if grant else []
    perks = f", with {' and '.join(gained)}" if gained else ""
    return Event("aid", f"{_name(after)} is now {after.attack}/{after.health}{perks}.", data)


def stunned(unit: Unit) -> Event:
    return Event("stun", f"{_name(unit)} was stunned.", {"unit": unit.id})


def readied(unit: Unit) -> Event:
    return Event("ready", f"{_name(unit)} can act again.", {"unit": unit.id})


def dispelled(unit: Unit) -> Event:
    return Event("dispel", f"{_name(unit)} was dispelled.", {"unit": unit.id})


def transformed(unit: Unit, verb: str, card: Card) -> Event:
    return Event("transform", f"{_name(unit)} {verb} {card.name}.", {"unit": unit.id, "card": card.id})


def vanished(unit: Unit, how: str) -> Event:
    return Event("vanish", f"{_name(unit)} {how}.", {"unit": unit.id})


def teleported(unit: Unit, at: Cell) -> Event:
    text = f"{_name(unit)} was teleported to {CELL_NAMES[at]}."
    return Event("teleport", text, {"unit": unit.id, "at": list(at)})


# Tiles


def mana_collected(seat: int, at: Cell) -> Event:
    return Event("mana", f"{SIDES[seat]} collected 1 mana.", {"seat": seat, "at": list(at)})


def rot_laid(seat: int, cells: Sequence[Cell]) -> Event:
    text = f"{SIDES[seat]} laid rot at {_listed(cells)}."
    return Event("rot", text, {"seat": seat, "cells": _pairs(cells)})


def ground_cleared(cells: Sequence[Cell]) -> Event:
    return Event("clear", f"The ground was cleared at {_listed(cells)}.", {"cells": _pairs(cells)})
