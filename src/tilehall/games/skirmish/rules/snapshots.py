"""Reads a stored snapshot, and refuses one that the rules could not play on from."""

from collections import Counter
from itertools import pairwise

from pydantic import RootModel

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import quote
from tilehall.core.rng import Rng
from tilehall.core.validation import check_format, parse
from tilehall.games.skirmish.content.checks.effects import ability_faults
from tilehall.games.skirmish.content.match_content import Content
from tilehall.games.skirmish.rules.board import MANA_TILES
from tilehall.games.skirmish.rules.duel import MAX_HAND, MAX_MANA, MAX_TURNS, LastAction
from tilehall.games.skirmish.rules.public_json import read_public, read_side
from tilehall.games.skirmish.rules.state import SNAPSHOT_VERSION, DuelState
from tilehall.games.skirmish.rules.units import Unit, restated
from tilehall.games.skirmish.rules.wire import SideSnapshot, Snapshot, UnitJson
from tilehall.grid.square import STEPS


def read_snapshot(content: Content, snapshot: Json) -> DuelState:
    """Returns the stored duel, or raises `BadInput` with the reason that it is impossible."""
    check_format(snapshot, "snapshot", SNAPSHOT_VERSION, key="version")
    is_first = float(snapshot["version"]) == 1
    data = parse(RootModel[Snapshot], _with_new_keys(content, snapshot) if is_first else snapshot).root
    for seat, side in enumerate(data["sides"]):
        _check_side(content, seat, side)
    for unit in data["units"]:
        _check_cards_of(content, unit, data["sides"][unit["seat"]])
        if is_first:
            _add_changes(content, unit)
    try:
        seed = int(data["seed"])
    except ValueError:
        raise BadInput(f"seed: it should be a whole number, not {quote(data['seed'])}") from None
    sides = [read_side(side, side["deck"], side["hand"]) for side in data["sides"]]
    duel = DuelState(content, Rng(seed, data["drawn"]), sides)
    read_public(duel, data)
    if duel.turn > MAX_TURNS or duel.next_id < 2:
        raise BadInput("its turn or nextId is not one that a game reaches")
    if len({unit.id for unit in duel.units.values() if unit.id < duel.next_id}) != len(data["units"]):
        raise BadInput("its units do not each have a cell and an id of their own")
    _check_duel(duel)
    return duel


def _with_new_keys(content: Content, old: Json) -> Json:
    """A snapshot of version 1, with the keys that version 2 added."""
    sides, unused = old.get("sides"), {"maySwap": False, "powerReady": False, "relics": [], "costChanges": []}
    if isinstance(sides, list) and len(sides) == len(content.decks):
        pairs = zip(sides, content.decks, strict=True)
        sides = [
            side | unused | {"faction": deck.faction} if deck and isinstance(side, dict) else side
            for side, deck in pairs
        ]
    return {**old, "rot": [], "pending": None, "chain": 0, "sides": sides}


def _add_changes(content: Content, unit: UnitJson) -> None:
    """Version 1 kept a unit's numbers, and not the spells that raised them."""
    card = content.cards[unit["card"]]
    if unit["attack"] != card.attack or unit["fullHealth"] != card.health:
        unit["changes"] = [{}]
        if unit["attack"] != card.attack:
            unit["changes"][0]["attack"] = unit["attack"] - card.attack
        if unit["fullHealth"] != card.health:
            unit["changes"][0]["health"] = unit["fullHealth"] - card.health


def _check_side(content: Content, seat: int, side: SideSnapshot) -> None:
    deck, faction, cards = content.decks[seat], side["faction"], side["deck"] + side["hand"] + side["spent"]
    if (faction != deck.faction) if deck else faction not in (*content.factions, None):
        raise BadInput(f"seat {seat} does not play the faction {quote(faction)}")
    if deck and not content.position and Counter(cards) != Counter(deck.cards):
        raise BadInput(f"its cards are not the deck of the {content.factions[deck.faction].name}")
    for card in cards:
        if card not in content.cards or not content.cards[card].is_collectible:
            raise BadInput(f"{quote(card)} is not a card that a deck can hold")
    for relic in side["relics"]:
        if relic["card"] not in content.cards or content.cards[relic["card"]].type != "relic":
            raise BadInput(f"{quote(relic['card'])} is not a relic")
    if len(side["hand"]) > MAX_HAND:
        raise BadInput(f"a hand holds at most {MAX_HAND} cards, not {len(side['hand'])}")
    if side["fullMana"] > MAX_MANA or side["mana"] > MAX_MANA + 2 * len(MANA_TILES):
        raise BadInput(f"nobody can have {quote(side['mana'])} of {quote(side['fullMana'])} mana")


def _check_cards_of(content: Content, unit: UnitJson, side: SideSnapshot) -> None:
    name = f"unit {quote(unit['id'])}"
    if side["faction"] is None:
        raise BadInput(f"{name} belongs to a seat that has no deck")
    if unit["id"] < 2 and (unit["id"], unit["card"]) != (
        unit["seat"],
        content.factions[side["faction"]].general,
    ):
        raise BadInput(f"{name} should be the general of seat {unit['id']}")
    for card in ([unit["card"]] if unit["id"] >= 2 else []) + (
        [unit["hatches"]] if "hatches" in unit else []
    ):
        if unit["id"] < 2 or card not in content.cards or content.cards[card].type != "minion":
            raise BadInput(f"{name}: {quote(card)} is not a minion of this match")


def _check_duel(duel: DuelState) -> None:
    if Counter(duel.mana_tiles) - Counter(MANA_TILES):
        raise BadInput("its mana tiles are not among the board's")
    if not duel.is_dealt and (duel.units or duel.turn or duel.pending):
        raise BadInput("it has been played before both seats had a deck")
    if duel.last and not _can_be_drawn(duel.content, duel.last):
        raise BadInput(f"last: no {duel.last.verb} has those cells and that card")
    for unit in duel.units.values():
        _check_unit(duel, unit)
    if duel.pending and not _can_go_on(duel):
        raise BadInput(f"pending: {quote(duel.pending.card)} has no further target there")


def _check_unit(duel: DuelState, unit: Unit) -> None:
    # Auras are not worked out again once a general has fallen.
    worked_out = unit if duel.to_move is None else restated(unit)
    if unit.health > unit.full_health or (unit.attack, unit.full_health) != (
        worked_out.attack,
        worked_out.full_health,
    ):
        raise BadInput(f"unit {quote(unit.id)} has a health or attack that its card and changes do not give")
    for change in unit.changes:
        for _, cause in ability_faults(
            duel.content.pack, change.grant.abilities if change.grant else (), (), granted=True
        ):
            raise BadInput(f"unit {quote(unit.id)} has an ability that no card can grant: {cause}")


def _can_go_on(duel: DuelState) -> bool:
    assert duel.pending is not None
    card = duel.content.cards.get(duel.pending.card)
    is_placed_well = card and (card.type != "minion" or duel.pending.cells[0] not in duel.units)
    return bool(is_placed_well and duel.legal_actions())


def _can_be_drawn(content: Content, last_action: LastAction) -> bool:
    """Checks the last action only as far as is needed to draw its markers."""
    cells = last_action.cells
    if last_action.verb == "play":
        return len(cells) == 1 and last_action.card in content.cards
    if last_action.card is not None or len(set(cells)) != len(cells):
        return False
    if last_action.verb == "attack":
        return len(cells) == 2
    return len(cells) > 1 and all((b[0] - a[0], b[1] - a[1]) in STEPS for a, b in pairwise(cells))
