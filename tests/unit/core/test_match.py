import copy

import pytest

import tilehall
from tests.support.conformance_cases import played


def whispers(*actions):
    match = tilehall.new("whispers", seed=1)
    for action in actions:
        match.play(action)
    return match


def test_undo_reaches_the_start_across_checkpoints():
    match = played("unscramble-default", most=200)
    end = match.view(0)
    while match.can_undo:
        match.undo()
    assert match.view(0) == tilehall.new("unscramble", seed=1).view(0)
    while match.can_redo:
        match.redo()
    assert match.view(0) == end


def test_a_new_action_clears_redo_but_an_illegal_one_does_not():
    match = whispers("bid")
    match.undo()
    with pytest.raises(tilehall.IllegalAction):
        match.play("fold")
    assert match.can_redo
    match.play("pass")
    assert not match.can_redo


def test_undo_stops_at_a_reveal():
    with pytest.raises(tilehall.IllegalAction, match="revealed"):
        whispers("draw").undo()


def test_undo_stops_at_another_seats_decision_also_after_loading():
    match = whispers("bid", "pass", "bid")
    match.undo()
    assert not match.can_undo
    assert not tilehall.load(match.record()).can_undo


def test_a_finished_contest_cannot_be_undone_or_restarted():
    match = whispers(*["pass"] * 6)
    assert not match.can_undo
    with pytest.raises(tilehall.IllegalAction, match="one-seat"):
        match.restart()


def test_restart_returns_to_the_start_with_no_history():
    match = played("unscramble-default", most=5)
    match.undo()
    match.restart()
    assert match.record() == tilehall.new("unscramble", seed=1).record()


def test_only_the_seat_that_drew_is_told_the_card():
    match = whispers("draw")
    assert match.log(0)[0]["data"] == {"card": match.view(0)["hand"][0]}
    assert match.log(1) == match.log(None) == [{"kind": "draw", "text": "Seat 0 drew.", "data": {}}]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_the_copy_module_gives_an_independent_match(duplicate):
    match = whispers("bid")
    duplicate(match).play("bid")
    assert (match.view(0)["bids"], len(match.steps)) == ([1, 0], 1)


def test_matches_with_no_seed_differ():
    assert tilehall.new("unscramble").view(0) != tilehall.new("unscramble").view(0)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tilehall.new("chess"), "no game 'chess'; choose from .*unscramble"),
        (lambda: tilehall.new("unscramble", seed="one"), "seed: it should be a whole number"),
        (lambda: whispers().view(2), "no seat 2"),
        (lambda: whispers().view(-1), "no seat -1"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(tilehall.BadInput, match=cause):
        call()
