"""In the window a click does what the player meant, and a failing bot costs nothing."""

from functools import partial

import pytest
from pebble import ProcessExpired

from tests.integration.desktop.seat import Seat
from tests.unit.games.skirmish.staging import FACE_TO_FACE, staged
from tilehall.desktop import wording
from tilehall.desktop.layout import BOARD, BUTTONS, FOLLOW, UNCOVER, hand_boxes

# The gap within a slow double click.
SOON = 0.35


def seated(*cells, level="easy", **options):
    return Seat(level=level, deal=partial(staged, *cells, **options))


@pytest.mark.parametrize("dragged", [False, True])
def test_an_enemys_face_is_attacked_and_not_walked_behind(dragged):
    seat, face = seated(FACE_TO_FACE), BOARD.project(4.95, 2.62)
    if dragged:
        seat.drag(BOARD.project(4, 2), face)
    else:
        seat.click((4, 2))
        seat.tap(face)
    assert seat.played == ["attack 4,2 5,2"]


def test_the_cell_behind_a_figure_can_still_be_walked_to():
    seat = seated(FACE_TO_FACE)
    seat.click((4, 2), (5, 3))
    assert seat.played == ["move 4,2 5,3"]


def test_a_click_that_slips_means_the_cell_that_it_went_down_on():
    seat = seated(FACE_TO_FACE)
    seat.click((4, 2))
    seat.drag(BOARD.project(5, 1.55), BOARD.project(5, 1.45))
    assert seat.played == ["attack 4,2 5,2"]


@pytest.mark.parametrize("dragged", [False, True])
@pytest.mark.parametrize(
    ("card", "cell", "reason"),
    [
        ("moonbeam", (0, 2), "Moonbeam must be cast on an enemy."),
        ("moonbeam", (4, 2), "Moonbeam must be cast on an enemy."),
        ("spearman", (0, 2), "Spearman must go on an empty cell."),
        ("spearman", (4, 2), "Spearman must go next to one of your units."),
        ("mend", (0, 2), "Mend has nowhere to go: no friend is hurt."),
        ("stag-knight", (1, 2), "Stag Knight needs 4 mana."),
    ],
)
def test_a_card_put_where_it_cannot_go_says_why(card, cell, reason, dragged):
    seat = seated()
    place = hand_boxes(5)[seat.table.hand.index(card)].centre
    if dragged:
        seat.drag(place, BOARD.project(*cell))
    else:
        seat.tap(place)
        seat.click(cell)
    assert (seat.played, wording.prompt(seat)[0]) == ([], reason)


def test_a_unit_dropped_out_of_its_reach_says_why():
    seat = seated()
    seat.drag(BOARD.project(0, 2), BOARD.project(4, 2))
    assert wording.prompt(seat)[0] == "Moon Marshal can move only to a white cell."


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"cells": [(2, 2), (5, 2)], "health": (25, 2)}, "You can still win this turn."),
        ({"health": (2, 25), "deck": False}, "Your deck is empty"),
    ],
)
def test_ending_a_turn_that_throws_the_game_away_asks_first(options, warning):
    seat = seated(mana=0, **options)
    seat.keys("e")
    assert warning in seat.dialog.text
    seat.keys("right return")
    assert (seat.played, seat.dialog) == ([], None)


def test_an_attack_that_loses_the_game_asks_first():
    seat = seated(FACE_TO_FACE, health=(2, 25))
    seat.click((4, 2), (5, 2))
    assert (seat.played, seat.dialog.title) == ([], "Attack?")
    seat.use("yes")
    assert seat.table.match.outcome.winners == [1]


@pytest.mark.parametrize("key", ["e", "return"])
def test_a_repeated_key_does_not_answer_a_question(key):
    seat = seated()
    seat.key("e")
    seat.tick(SOON)
    seat.key(key)
    assert (seat.played, seat.dialog.title) == ([], "End your turn?")


def test_a_slow_frame_does_not_use_up_the_guard():
    seat = seated()
    seat.key("e")
    seat.now += 5
    seat.tick(0)
    seat.key("e")
    assert seat.played == []


@pytest.mark.parametrize("again", [lambda seat: seat.key("return"), lambda seat: seat.tap(UNCOVER.centre)])
def test_input_that_was_meant_for_the_last_turn_does_not_uncover_the_next_hand(again):
    seat = seated(level=None)
    seat.keys("return e return")
    seat.tick(SOON)
    again(seat)
    assert (seat.played, seat.table.hand, wording.hand_owner(seat.table)) == (["end"], [], "")
    seat.look()
    again(seat)
    assert (len(seat.table.hand), wording.hand_owner(seat.table)) == (5, "East’s hand")


def test_a_double_click_on_show_the_hand_picks_no_card():
    seat = seated(level=None)
    for _ in range(2):
        seat.tap(UNCOVER.centre)
        seat.tick(SOON)
    assert (len(seat.table.hand), seat.pointer.selected) == (5, None)


def test_a_double_click_that_closes_the_help_does_not_end_the_turn():
    seat = seated(mana=0)
    seat.use("help")
    seat.look()
    for _ in range(2):
        seat.tap(BUTTONS["end"].centre)
        seat.tick(SOON)
    assert (seat.helping, seat.played) == (False, [])


def test_a_click_as_the_bots_turn_ends_does_not_end_ones_own():
    seat = seated(mana=0)
    seat.keys("e")
    seat.settle()
    seat.answer("end")
    seat.tap(BUTTONS["end"].centre)
    seat.key("e")
    assert (seat.played, seat.dialog) == (["end", "end"], None)


def test_a_suggestion_that_has_just_come_is_not_played_unread():
    seat = seated()
    seat.key("g")
    seat.answer("end")
    seat.tap(FOLLOW.centre)
    seat.key("p")
    assert seat.played == ["(asks)"]


def test_the_key_that_won_does_not_start_another_game():
    seat = seated(FACE_TO_FACE, health=(25, 2))
    seat.keys("up return right return")
    while not seat.table.finished:
        seat.tick()
    seat.key("return")
    assert seat.table.finished


@pytest.mark.parametrize("failure", [ZeroDivisionError(), ProcessExpired("killed"), "cheat"])
def test_a_bot_that_fails_is_asked_again_and_then_a_weaker_one_decides(failure):
    seat = seated(level="hard", mana=0)
    seat.keys("e")
    seat.settle()
    assert seat.answer(failure).level == "hard"
    assert wording.notices(seat) == ["The hard bot failed, and was asked again."]
    assert seat.answer(failure).level == "hard"
    assert seat.answer("move 8,2 7,2", plan=["end"]).level == "normal"
    seat.settle()
    question = seat.answer("end")
    assert (question.level, question.notes, seat.played) == ("hard", {}, ["end", "move 8,2 7,2", "end"])
    assert wording.notices(seat) == ["The hard bot failed, so the normal bot made one decision for it."]
    seat.click((0, 2), (1, 2))
    assert wording.notices(seat) == []


def test_when_no_process_can_be_started_the_game_waits_for_another_try(monkeypatch):
    seat = seated(mana=0)
    seat.keys("e")
    with monkeypatch.context() as patched:
        patched.setattr(seat, "thoughts", None)
        seat.settle()
    assert wording.prompt(seat)[0] == "Press Enter to ask the bot again."
    seat.keys("return")
    seat.answer("end")
    assert seat.played == ["end", "end"]
