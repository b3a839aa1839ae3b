import json

import pytest

import tilehall
from tests.support.paths import SAMPLES
from tilehall import BadInput, IllegalAction
from tilehall.core.rng import Rng


def test_resigning_out_of_turn_ends_a_duel_for_good():
    match = tilehall.new("whispers", seed=1)
    match.play("bid")
    assert [event.kind for event in match.resign(1)] == ["resign", "verdict"]
    assert (match.outcome.winners, match.outcome.reason) == ([0], "resignation")
    assert (match.to_move, list(match.legal_actions()), match.can_undo) == (None, [], False)
    with pytest.raises(IllegalAction, match="over"):
        match.resign(0)
    with pytest.raises(IllegalAction, match="over"):
        match.play("bid")


def test_only_a_seat_in_a_contest_can_resign_and_only_once():
    with pytest.raises(IllegalAction, match="several"):
        tilehall.new("unscramble").resign(0)
    match = tilehall.new("demonweb", seed=1, players=3)
    with pytest.raises(BadInput, match="no seat 3"):
        match.resign(3)
    match.resign(2)
    with pytest.raises(IllegalAction, match="already"):
        match.resign(2)


def test_the_others_play_on_and_the_best_score_does_not_win_once_resigned():
    def finish(match):
        rng = Rng(1)
        while not match.is_over:
            match.play(rng.choice(match.legal_actions()))
        return match.outcome

    match = tilehall.new("demonweb", seed=1, players=3)
    plain = finish(match.copy())
    [best] = plain.winners
    match.resign(best)
    assert not match.can_undo
    outcome = finish(match)
    assert outcome.scores == plain.scores
    assert [outcome.scores[seat] for seat in outcome.winners] == [sorted(plain.scores)[1]]
    assert tilehall.load(match.record()).outcome == outcome


def test_a_record_of_the_second_format_opens_whole():
    match = tilehall.load(json.loads((SAMPLES / "record-2.json").read_text()))
    assert [step.action for step in match.steps] == ["end", "(resigns)"]
    assert (match.resigned, match.outcome.winners) == ({1}, [0])
