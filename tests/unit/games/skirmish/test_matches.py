import json
from collections import Counter
from copy import deepcopy

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tests.support.tampering import tampered
from tilehall.core.errors import BadInput, IllegalAction
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.cards import shipped_factions

RECORD = json.loads((SAMPLES / "skirmish-record-1.json").read_text())


def played(seed, levels=("random", "random"), most=3000):
    match = tilehall.new("skirmish", seed=seed)
    bots = [match.game.bots()[level](match.setup, Rng(seed + seat)) for seat, level in enumerate(levels)]
    while not match.is_over and len(match.steps) < most:
        match.play(bots[match.to_move].choose(match.view(match.to_move), match.legal_actions()))
    return match


def first(match, verb):
    return next(action for action in match.legal_actions() if action.startswith(verb))


@pytest.mark.parametrize("faction", shipped_factions().values(), ids=lambda faction: faction.id)
def test_a_shipped_deck_is_thirty_cards_of_ten_or_more_designs_with_at_most_three_copies(faction):
    copies = Counter(faction.deck)
    assert (copies.total(), len(copies) >= 10, max(copies.values()) <= 3) == (30, True, True)
    assert (faction.general.attack, faction.general.health) == (2, 25)


def test_an_unknown_faction_is_named():
    with pytest.raises(BadInput, match="no faction 'ember'; did you mean 'embers'"):
        tilehall.new("skirmish", factions="ember,wardens")


@pytest.mark.parametrize("seed", range(8))
def test_a_random_game_finishes_and_its_last_state_can_be_restored(seed):
    match = played(seed)
    assert match.is_over
    assert match.game.restore(match.setup, match.snapshot()).outcome == match.outcome


def test_the_easy_bot_beats_random_from_either_seat():
    levels = ("easy", "random"), ("random", "easy")
    assert sum(played(seed, levels[seed % 2]).outcome.winners == [seed % 2] for seed in range(10)) >= 9


def test_undo_goes_back_to_the_last_card_drawn():
    match = tilehall.new("skirmish", seed=1)
    for _ in range(10):
        match.play("end")
        assert not match.can_undo
    start = match.snapshot()
    for verb in ("move", "play"):
        match.play(first(match, verb))
    match.undo()
    match.undo()
    assert (match.snapshot(), match.can_undo) == (start, False)
    for verb in ("replace", "move"):
        match.play(first(match, verb))
    match.undo()
    with pytest.raises(IllegalAction, match="revealed"):
        match.undo()


@pytest.mark.parametrize("seat", [0, 1, None])
@pytest.mark.parametrize("steps", [0, 25, 60])
def test_what_is_hidden_from_a_seat_changes_neither_its_view_nor_its_guides(seat, steps):
    match = played(3, most=steps)
    other, rng = match.snapshot(), Rng(5)
    other["seed"], other["drawn"] = "987", 3
    for number, side in enumerate(other["sides"]):
        hidden, size = side["deck"] + ([] if number == seat else side["hand"]), len(side["deck"])
        rng.shuffle(hidden)
        side["deck"], side["hand"] = hidden[:size], hidden[size:] or side["hand"]

    def seen(snapshot):
        state = match.game.restore(match.setup, snapshot)
        view, actions = state.view(seat), state.legal_actions() if seat == state.to_move else []
        return json.dumps([view, actions, match.game.presentation.guides(match.setup, view, actions)])

    assert all(a["deck"] != b["deck"] for a, b in zip(other["sides"], match.snapshot()["sides"], strict=True))
    assert seen(other) == seen(match.snapshot())


def test_only_its_owner_is_told_a_card_that_is_drawn_or_replaced():
    match = tilehall.load(RECORD)
    names = [card["name"].lower() for faction in RECORD["content"]["factions"] for card in faction["cards"]]
    steps = [step for step in match.steps if step.action.startswith(("end", "replace"))]
    # A card that does not fit in the hand goes face up on the spent pile, so all see it.
    events = [(step.seat, event) for step in steps for event in step.events if event.kind != "overdraw"]
    assert {"draw", "replace"} <= {event.kind for _, event in events}
    for seat, event in events:
        for other in (1 - seat, None):
            told = json.dumps(event.shown_to(other)).lower().replace("-", " ")
            assert not any(name in told for name in names)
        assert ("card" in event.shown_to(seat)["data"]) == (event.kind in ("draw", "replace"))


def test_the_stored_game_replays_to_its_end():
    match = tilehall.load(RECORD)
    assert (match.outcome.winners, match.outcome.scores, len(match.steps)) == ([1], [0, 9], 61)
    assert {"move", "attack", "summon", "spell", "aid", "mana"} <= {
        event["kind"] for event in match.log(None)
    }


def changed(data, place, value):
    return tampered(data, [int(part) if part.isdigit() else part for part in place.split(".")], value)


def deed(verb, cells, card=None):
    return {"seat": 0, "verb": verb, "cells": cells, "card": card}


def minion(**keys):
    return [*RECORD["start"]["units"], {**RECORD["start"]["units"][0], "id": 2, "card": "spearman", **keys}]


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("version", 2, "upgrade Tilehall"),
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
        ("units.0.health", 26, "more health or attack"),
        ("units.0.attack", 10**400, "more health or attack"),
        ("units", minion(at=[1, 1]), "a cell and an id of their own"),
        *(
            ("units", minion(card=card), "not a minion")
            for card in ("mend", "moon-marshal", "cinder-imp", "x")
        ),
        ("manaTiles", [[1, 1]], "mana tiles"),
        ("manaTiles", [[4, 0], [4, 0]], "mana tiles"),
        ("last", deed("move", [[0, 2], [3, 2]]), "last: no move"),
        ("last", deed("move", [[0, 2], [1, 2], [0, 2]]), "last: no move"),
        ("last", deed("attack", [[0, 2]]), "last: no attack"),
        ("last", deed("attack", [[0, 2], [1, 2]], "joker"), "last: no attack"),
        ("last", deed("play", [[0, 2]], "joker"), "last: no play"),
        ("last", deed("play", [[0, 2]]), "last: no play"),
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
        ("content", {}, "factions: it should be a list"),
        ("content.factions", RECORD["content"]["factions"][:1], "factions[1]: it is missing"),
        ("content.factions.0.general.health", 0, "needs health"),
        ("content.factions.0.general.spell", {"heal": 1}, "a general cannot be a spell"),
        ("content.factions.0.cards.0.health", 0, "needs health"),
        ("content.factions.0.cards.0.name", " ", "needs a name"),
        ("content.factions.0.cards.0.copies", 4, "copies: "),
        ("content.factions.0.cards.0.traits", ["swift"], "traits[0]: "),
        ("content.factions.0.cards.0.name", "spearman", "two cards called 'spearman'"),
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
