"""A click does what the player meant, and the match survives a bot that fails."""

import pytest
from pebble import ProcessExpired

from tests.unit.desktop.boards import FACE_TO_FACE
from tests.unit.desktop.fake_window import staged_window
from tilehall.desktop import status
from tilehall.desktop.layout import BOARD, BUTTONS, PLAY_SUGGESTION, SHOW_HAND, hand_boxes
from tilehall.games.skirmish.presentation import messages

# The gap within a slow double click.
DOUBLE_CLICK_GAP = 0.35


def hand_label(window):
    return messages.hand_owner(window.local.seat, window.local.own_seat)


@pytest.mark.parametrize("dragged", [False, True])
def test_an_enemys_face_is_attacked_and_not_walked_behind(dragged):
    window, face = staged_window(FACE_TO_FACE), BOARD.project(5, 2.6)
    if dragged:
        window.drag(BOARD.project(4, 2), face)
    else:
        window.click((4, 2))
        window.tap(face)
    assert window.played == ["attack 4,2 5,2"]


def test_the_cell_behind_a_figure_can_still_be_walked_to():
    window = staged_window(FACE_TO_FACE)
    window.click((4, 2), (5, 3))
    assert window.played == ["move 4,2 5,3"]


def test_a_click_that_slips_means_the_cell_that_it_went_down_on():
    window = staged_window(FACE_TO_FACE)
    window.click((4, 2))
    window.drag(BOARD.project(5, 1.55), BOARD.project(5, 1.45))
    assert window.played == ["attack 4,2 5,2"]


@pytest.mark.parametrize("dragged", [False, True])
@pytest.mark.parametrize(
    ("card", "cell", "reason"),
    [
        ("bolt", (0, 2), "Bolt needs an enemy."),
        ("bolt", (4, 2), "Bolt needs an enemy."),
        ("soldier", (4, 2), "Soldier needs an empty cell next to one of your units."),
        ("balm", (0, 2), "Balm has nowhere to go: it needs a friend that is hurt."),
        ("giant", (1, 2), "Giant needs 4 mana."),
    ],
)
def test_a_card_put_where_it_cannot_go_says_why(card, cell, reason, dragged):
    window = staged_window()
    place = hand_boxes(4)[window.local.hand.index(card)].centre
    if dragged:
        window.drag(place, BOARD.project(*cell))
    else:
        window.tap(place)
        window.click(cell)
    assert (window.played, status.prompt(window).text) == ([], reason)


def test_a_unit_dropped_out_of_its_reach_says_why():
    window = staged_window()
    window.drag(BOARD.project(0, 2), BOARD.project(4, 2))
    assert status.prompt(window).text == "Chief can move only to a white cell."


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"cells": [(2, 2), (5, 2)], "health": (25, 2)}, "You can still win this turn."),
        ({"health": (2, 25), "deck": []}, "Your deck is empty"),
    ],
)
def test_ending_a_turn_that_throws_the_game_away_asks_first(options, warning):
    window = staged_window(mana=0, **options)
    window.keys("e")
    assert warning in window.dialog.text
    window.keys("right return")
    assert (window.played, window.dialog) == ([], None)


def test_an_attack_that_loses_the_game_asks_first():
    window = staged_window(FACE_TO_FACE, health=(2, 25))
    window.click((4, 2), (5, 2))
    assert (window.played, window.dialog.title) == ([], "Attack?")
    window.press_button("yes")
    assert window.local.match.outcome.winners == [1]


@pytest.mark.parametrize("key", ["e", "return"])
def test_a_repeated_key_does_not_answer_a_question(key):
    window = staged_window()
    window.key("e")
    window.tick(DOUBLE_CLICK_GAP)
    window.key(key)
    assert (window.played, window.dialog.title) == ([], "End your turn?")


def test_a_slow_frame_does_not_use_up_the_guard():
    window = staged_window()
    window.key("e")
    window.now += 5
    window.tick(0)
    window.key("e")
    assert window.played == []


@pytest.mark.parametrize(
    "again", [lambda window: window.key("return"), lambda window: window.tap(SHOW_HAND.centre)]
)
def test_input_that_was_meant_for_the_last_turn_does_not_uncover_the_next_hand(again):
    window = staged_window(level=None)
    window.keys("return e return")
    window.tick(DOUBLE_CLICK_GAP)
    again(window)
    assert (window.played, window.local.hand, hand_label(window)) == (["end"], [], "")
    window.wait_for_guard()
    again(window)
    assert (len(window.local.hand), hand_label(window)) == (5, "East’s hand")


def test_a_double_click_on_show_the_hand_picks_no_card():
    window = staged_window(level=None)
    for _ in range(2):
        window.tap(SHOW_HAND.centre)
        window.tick(DOUBLE_CLICK_GAP)
    assert (len(window.local.hand), window.selection.key) == (4, None)


def test_a_double_click_that_closes_the_help_does_not_end_the_turn():
    window = staged_window(mana=0)
    window.press_button("help")
    window.wait_for_guard()
    for _ in range(2):
        window.tap(BUTTONS["end"].centre)
        window.tick(DOUBLE_CLICK_GAP)
    assert (window.help_is_open, window.played) == (False, [])


def test_a_click_as_the_bots_turn_ends_does_not_end_ones_own():
    window = staged_window(mana=0)
    window.keys("e")
    window.finish_animations()
    window.answer("end")
    window.tap(BUTTONS["end"].centre)
    window.key("e")
    assert (window.played, window.dialog) == (["end", "end"], None)


def test_a_suggestion_that_has_just_come_is_not_played_unread():
    window = staged_window()
    window.key("g")
    window.answer("end")
    window.tap(PLAY_SUGGESTION.centre)
    window.key("p")
    assert window.played == ["(asks)"]


def test_the_key_that_won_does_not_start_another_game():
    window = staged_window(FACE_TO_FACE, health=(25, 2))
    window.keys("up return right return")
    while not window.local.finished:
        window.tick()
    window.key("return")
    assert window.local.finished


@pytest.mark.parametrize("failure", [ZeroDivisionError(), ProcessExpired("killed"), "cheat"])
def test_a_bot_that_fails_is_asked_again_and_then_a_weaker_one_decides(failure):
    window = staged_window(level="hard", mana=0)
    window.keys("e")
    window.finish_animations()
    assert window.answer(failure).level == "hard"
    assert status.notices(window) == ["The hard bot failed, and was asked again."]
    assert window.answer(failure).level == "hard"
    assert window.answer("move 8,2 7,2", plan=["end"]).level == "normal"
    window.finish_animations()
    question = window.answer("end")
    assert (question.level, question.notes, window.played) == ("hard", {}, ["end", "move 8,2 7,2", "end"])
    assert status.notices(window) == ["The hard bot failed, so the normal bot made one decision for it."]
    window.click((0, 2), (1, 2))
    assert status.notices(window) == []


def test_when_no_process_can_be_started_the_game_waits_for_another_try(monkeypatch):
    window = staged_window(mana=0)
    window.keys("e")
    with monkeypatch.context() as patched:
        patched.setattr(window, "bot_requests", None)
        window.finish_animations()
    assert status.prompt(window).text == "Press Enter to ask the bot again."
    window.keys("return")
    window.answer("end")
    assert window.played == ["end", "end"]
