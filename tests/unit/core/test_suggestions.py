import json

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tilehall import BadInput, IllegalAction
from tilehall.core.bots import RandomBot
from tilehall.core.rng import Rng


@pytest.fixture
def match(monkeypatch):
    match = tilehall.new("whispers", seed=1)
    monkeypatch.setattr(type(match.game), "bots", lambda _: {"random": RandomBot})
    return match


def kinds(match):
    return [event["kind"] for event in match.log(None)]


def test_asking_again_gives_the_same_answer_and_no_second_line(match):
    before = match.snapshot()
    assert match.suggestion is None
    assert len({match.suggest().action for _ in range(20)}) == 1
    assert (kinds(match), match.snapshot(), match.can_undo) == (["suggestion"], before, False)


def test_only_the_askers_line_has_the_answer(match):
    action = match.suggest().action
    line = {"kind": "suggestion", "text": "Player 1 asked for a suggestion.", "data": {"seat": 0}}
    assert match.log(1) == match.log(None) == [line]
    assert match.log(0)[0]["data"]["action"] == action


def test_undo_reaches_past_a_request_and_leaves_it_and_asking_keeps_redo(match):
    match.play("bid")
    match.suggest()
    match.undo()
    match.suggest()
    assert (kinds(match), match.view(0)["bids"]) == (["suggestion"] * 2, [0, 0])
    match.redo()
    match.suggest()
    assert kinds(match) == ["suggestion", "suggestion", "bid"]


def test_undo_stops_at_another_seats_request(match):
    match.play("pass")
    assert match.can_undo
    match.suggest()
    with pytest.raises(IllegalAction, match="another seat's request"):
        match.undo()


def test_requests_among_moves_undos_and_redos_change_no_state_and_all_reach_the_record(match):
    plain, rng, asked = match.copy(), Rng(1), {}
    for _ in range(1500):
        deed = rng.choice(["bid", "bid", "undo", "undo", "redo", "ask", "bid"])
        if deed == "ask":
            action = match.suggest().action
            assert asked.setdefault(match.view(0)["bids"][0], action) == action
        for one in (match, plain):
            if deed == "bid":
                one.play(deed)
            elif getattr(one, f"can_{deed}", False):
                getattr(one, deed)()
        assert match.snapshot() == plain.snapshot()
    match.undo()
    assert kinds(match).count("suggestion") == len(asked) > 64
    assert tilehall.load(match.record()).record() == match.record()


def test_a_game_that_is_over_or_has_no_bot_has_no_suggestion(match):
    match.resign(1)
    with pytest.raises(IllegalAction, match="over"):
        match.suggest()
    with pytest.raises(IllegalAction, match="Unscramble has no bot"):
        tilehall.new("unscramble").suggest()


def test_a_record_is_written_in_the_newest_format(match):
    assert match.record()["format"] == 3


@pytest.fixture
def sample():
    return json.loads((SAMPLES / "record-3.json").read_text())


def test_a_record_of_the_third_format_opens_whole(sample):
    match = tilehall.load(sample)
    assert [step.action for step in match.steps] == ["(asks)", "draw", "(asks)"]
    assert (match.suggest().action, match.suggestions_asked) == ("bid", 2)
    assert [event.kind for event in match.redo()] == ["bid"]


@pytest.mark.parametrize("action", ["cheat", ["bid"], None])
def test_a_stored_answer_that_is_not_legal_is_never_given(sample, action):
    sample["steps"][-1]["events"][0]["secret"]["data"]["action"] = action
    assert tilehall.load(sample).suggestion is None


def test_a_request_by_a_seat_that_was_not_to_move_is_refused_in_a_record(sample):
    sample["steps"][0]["seat"] = 1
    with pytest.raises(BadInput, match=r"step 1 .* seat 0's decision"):
        tilehall.load(sample)
