import json
from copy import deepcopy

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tests.support.tampering import tampered
from tilehall.core.errors import BadInput

RECORD = json.loads((SAMPLES / "skirmish-record-1.json").read_text())


def changed(data, place, value):
    return tampered(data, [int(part) if part.isdigit() else part for part in place.split(".")], value)


def last_action(verb, cells, card=None):
    return {"seat": 0, "verb": verb, "cells": cells, "card": card}


def minion(**keys):
    return [*RECORD["start"]["units"], {**RECORD["start"]["units"][0], "id": 2, "card": "spearman", **keys}]


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("version", 3, "upgrade Tilehall"),
        ("turn", -1, "turn: "),
        ("turn", 10**30, "turn"),
        ("nextId", 1, "nextId"),
        ("seed", "soon", "seed: it should be a whole number"),
        ("sides", [], "sides: "),
        ("sides.0.hand", [], "not the deck of the Moon Wardens"),
        ("sides.1.deck.0", "joker", "not the deck of the Ember Host"),
        ("sides.0.mana", 99, "99 of 2 mana"),
        ("sides.0.fullMana", 10, "2 of 10 mana"),
        ("units.0.at", [9, 2], "'9,2' is not a cell"),
        ("units.0.at", [], "not a cell"),
        ("units.0.at", [8, 2], "a cell and an id of their own"),
        ("units.0.seat", 1, "should be the general of seat 0"),
        ("units.0.card", "spearman", "should be the general of seat 0"),
        ("units.0.health", 0, "health: "),
        ("units.0.health", 26, "do not give"),
        ("units.0.attack", 10**400, "attack: "),
        ("units", minion(at=[1, 1]), "a cell and an id of their own"),
        *(("units", minion(card=card), "not a minion") for card in ("mend", "moon-marshal", "x")),
        ("manaTiles", [[1, 1]], "mana tiles"),
        ("manaTiles", [[4, 0], [4, 0]], "mana tiles"),
        ("last", last_action("move", [[0, 2], [3, 2]]), "last: no move"),
        ("last", last_action("move", [[0, 2], [1, 2], [0, 2]]), "last: no move"),
        ("last", last_action("attack", [[0, 2]]), "last: no attack"),
        ("last", last_action("attack", [[0, 2], [1, 2]], "joker"), "last: no attack"),
        ("last", last_action("play", [[0, 2]], "joker"), "last: no play"),
        ("last", last_action("play", [[0, 2]]), "last: no play"),
    ],
)
def test_a_tampered_snapshot_is_refused_with_its_cause(place, value, cause):
    match = tilehall.load({**RECORD, "steps": [], "snapshot": RECORD["start"]})
    with pytest.raises(BadInput) as caught:
        match.game.restore(match.setup, changed(RECORD["start"], place, value))
    assert cause in str(caught.value)


def test_a_snapshot_with_seven_cards_in_a_hand_is_refused():
    start = deepcopy(RECORD["start"])
    side = start["sides"][0]
    side["hand"] += [side["deck"].pop(), side["deck"].pop()]
    with pytest.raises(BadInput, match="at most 6 cards, not 7"):
        tilehall.load({**RECORD, "start": start})


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("seats", 3, "2 seats"),
        ("steps.0.action", "move 0,2 8,4", "step 1"),
        ("steps.0.seat", 1, "step 1"),
        ("steps", RECORD["steps"][:-1], "not where the record's steps lead"),
        ("start.sides.0.deck", RECORD["start"]["sides"][0]["deck"][::-1], "step "),
        ("content", {}, "factions: it is missing"),
        ("content.factions", RECORD["content"]["factions"][:1], "factions[1]: it is missing"),
        ("content.factions.0.general.health", 0, "needs at least 1"),
        ("content.factions.0.general.spell", {"heal": 1}, "a general has no effects"),
        ("content.factions.0.cards.0.health", 0, "needs at least 1"),
        ("content.factions.0.cards.0.name", " ", "id: it is empty"),
        ("content.factions.0.cards.0.copies", 4, "copies: "),
        ("content.factions.0.cards.0.traits", ["swift"], "keywords[0]: "),
        ("content.factions.0.cards.0.name", "spearman", "two different cards called 'spearman'"),
        ("content.factions.1.cards.0.name", "Spearman", "two different cards called 'spearman'"),
        ("content.factions.0.cards.0.spell", {}, "should do one thing"),
        ("content.factions.0.cards.0.spell", {"damage": 1, "heal": 1}, "should do one thing"),
        ("content.factions.0.cards.0.spell", {"heal": 1, "area": True}, "only damage can have an area"),
    ],
)
def test_a_tampered_record_is_refused_with_its_cause(place, value, cause):
    with pytest.raises(BadInput) as caught:
        tilehall.load(changed(RECORD, place, value))
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("sides.0.faction", "embers", "seat 0 does not play the faction 'embers'"),
        ("sides.0.relics", [{"card": "spearman", "charges": 1}], "'spearman' is not a relic"),
        ("rot", [{"at": [9, 9], "seat": 0}], "not a cell"),
        ("pending", {"card": "spearman", "cells": [[1, 1]]}, "pending: 'spearman' has no further target"),
        ("pending", {"card": "joker", "cells": [[1, 1]]}, "pending: 'joker'"),
        ("units.0.hatches", "spearman", "not a minion"),
        ("units.0.attack", 9, "do not give"),
        ("units.0.changes", [{"grant": {"keywords": ["swift"]}}], "keywords[0]: "),
        (
            "units.0.changes",
            [{"grant": {"abilities": [{"when": "dies", "effects": [{"do": "summon", "card": "x"}]}]}}],
            "no card 'x'",
        ),
    ],
)
def test_a_tampered_snapshot_of_todays_version_is_refused_with_its_cause(place, value, cause):
    match = tilehall.new("skirmish", seed=1)
    snapshot = match.snapshot()
    snapshot["units"][0] |= {place.removeprefix("units.0."): value} if place.startswith("units") else {}
    with pytest.raises(BadInput) as caught:
        match.game.restore(match.setup, changed(snapshot, place, value))
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("content.format", 3, "upgrade Tilehall"),
        ("content.pack.factions.0.general", "nobody", "there is no card 'nobody'"),
        ("content.decks.0.cards", {"joker": 3}, "a card that the match lacks"),
        ("content.decks.0", None, "some faction has none"),
    ],
)
def test_tampered_content_is_refused_with_its_cause(place, value, cause):
    with pytest.raises(BadInput, match=cause):
        tilehall.load(changed(tilehall.new("skirmish", seed=1).record(), place, value))
