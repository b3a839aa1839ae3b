import json

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tilehall.core.errors import BadInput, IllegalAction
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.match_content import Content, content_of

RECORD = json.loads((SAMPLES / "skirmish-record-1.json").read_text())


def played(seed, levels=("random", "random"), most=3000):
    match = tilehall.new("skirmish", seed=seed)
    bots = [match.game.bots()[level](match.setup, Rng(seed + seat)) for seat, level in enumerate(levels)]
    while not match.is_over and len(match.steps) < most:
        match.play(bots[match.to_move].choose(match.view(match.to_move), match.legal_actions()))
    return match


def first(match, verb):
    return next(action for action in match.legal_actions() if action.startswith(verb))


def test_an_unknown_faction_is_named():
    with pytest.raises(BadInput, match="no faction 'ember'; did you mean 'embers'"):
        tilehall.new("skirmish", factions="ember,wardens")


def test_the_easy_bot_beats_random_from_either_seat():
    levels = ("easy", "random"), ("random", "easy")
    assert sum(played(seed, levels[seed % 2]).outcome.winners == [seed % 2] for seed in range(10)) >= 9


def test_undo_goes_back_to_the_last_card_drawn():
    match = tilehall.new("skirmish", seed=1, position={"sides": [{"hand": ["spearman"]}]})
    for _ in range(4):
        match.play("end")
        assert not match.can_undo
    start = match.snapshot()
    for verb in ("move", "play spearman"):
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
            text = json.dumps(event.shown_to(other)).lower().replace("-", " ")
            assert not any(name in text for name in names)
        assert ("card" in event.shown_to(seat)["data"]) == (event.kind in ("draw", "replace"))


def test_the_stored_game_replays_to_its_end():
    match = tilehall.load(RECORD)
    assert (match.outcome.winners, match.outcome.scores, len(match.steps)) == ([1], [0, 9], 61)
    assert {"move", "attack", "summon", "spell", "aid", "mana"} <= {
        event["kind"] for event in match.log(None)
    }
    assert match.base.step == 0


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_a_game_that_was_stored_before_packs_is_played_to_its_end_with_its_own_cards(level):
    match = tilehall.load(
        json.loads((SAMPLES / "playthroughs" / "skirmish-default.rules-1.before-packs.json").read_text())
    )
    cards = {card["id"]: card for card in match.display()["catalogue"]["cards"]}
    assert (cards["spearman"]["attack"], cards["spearman"]["text"]) == (3, "")
    bot = match.game.bots()[level](match.setup, Rng(1))
    while not match.is_over:
        assert not any(side["powerReady"] or side["maySwap"] for side in match.view(None)["sides"])
        match.play(bot.choose(match.view(match.to_move), match.legal_actions()))
    assert tilehall.load(json.loads(json.dumps(match.record()))).outcome == match.outcome


def test_a_program_that_knows_nothing_of_the_opening_swap_still_plays():
    match = tilehall.new("skirmish", seed=1, factions=["embers", "wardens"])
    match.play("move 0,2 1,3")
    match.play("end")
    assert [side["faction"] for side in match.view(None)["sides"]] == ["embers", "wardens"]
    assert match.to_move == 1


@pytest.mark.parametrize("decks", [["wardens", "frost"], ["embers", "choose"]])
def test_a_new_match_has_the_content_that_its_set_up_reads_back_as(decks):
    setup = tilehall.new("skirmish", seed=1, decks=decks).setup
    new, read = content_of(setup), Content(json.loads(json.dumps(setup.content)))
    assert (new.cards, new.factions, new.pack.art) == (read.cards, read.factions, read.pack.art)
    assert (new.pack.decks, new.decks, new.powers) == (read.pack.decks, read.decks, read.powers)


def empty(data):
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, dict | list):
            empty(part)
    data.clear()


@pytest.mark.parametrize("decks", [["wardens", "frost"], ["embers", "choose"]])
def test_changing_one_matchs_content_does_not_reach_the_next(decks):
    match = tilehall.new("skirmish", seed=1, decks=decks)
    record = json.dumps(match.record())
    empty(match.setup.content)
    assert json.dumps(tilehall.new("skirmish", seed=1, decks=decks).record()) == record
