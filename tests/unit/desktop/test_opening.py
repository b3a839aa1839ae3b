"""The opening swap."""

import pytest

from tests.unit.desktop.boards import dealt
from tests.unit.desktop.fake_window import FakeWindow
from tilehall.desktop import status
from tilehall.desktop.layout import opening_boxes
from tilehall.games.skirmish.presentation import messages, prompts


@pytest.fixture
def window():
    return FakeWindow(deal=dealt)


def test_cards_are_marked_and_swapped_by_mouse_and_a_third_is_refused(window):
    hand = window.local.hand
    assert (status.prompt(window).text, window.enabled("swap")) == (prompts.OPENING, False)
    for slot in 4, 1, 0:
        window.tap(opening_boxes(5)[slot].centre)
    assert status.prompt(window).text == messages.TOO_MANY_SWAPS
    window.press_button("swap")
    assert (window.played, window.opening.is_open) == ([f"swap {hand[1]} {hand[4]}"], False)
    assert status.prompt(window).text.startswith("You swapped ")


@pytest.mark.parametrize("keys", ["2 return", "1 1 2 r", "2 space", "3 escape 2 return"])
def test_a_card_is_swapped_by_keyboard(window, keys):
    card = window.local.hand[1]
    window.keys(keys)
    assert window.played == [f"swap {card}"]


@pytest.mark.parametrize("keys", ["return", "escape", "1 k"])
def test_keeping_the_hand_plays_nothing_and_can_be_undone(window, keys):
    window.keys(keys)
    assert (window.played, window.opening.is_open) == ([], False)
    window.keys("z")
    assert (window.opening.is_open, window.opening.marked) == (True, [])


def test_nothing_is_played_through_the_opening_hand(window):
    window.keys("e e q r y")
    window.click((0, 2), (1, 2))
    assert (window.played, window.selection.key, window.dialog) == ([], None, None)


def test_a_double_click_on_keep_hand_picks_no_card(window):
    at = window.buttons["keep"].centre
    for _ in range(2):
        window.tap(at)
        window.tick(0.35)
    assert (window.opening.is_open, window.selection.key) == (False, None)


def test_each_of_two_people_has_an_opening():
    window = FakeWindow(level=None, deal=dealt)
    window.keys("return return")
    window.selection.play("end")
    assert not window.opening.is_open
    window.keys("return")
    assert (window.local.seat, window.opening.is_open) == (1, True)


def test_a_suggested_swap_is_played(window):
    action = f"swap {window.local.hand[0]}"
    window.keys("g")
    window.answer(action)
    assert status.prompt(window).text.startswith("Suggestion: Swap ")
    window.keys("p")
    assert window.played == ["(asks)", action]


def test_any_other_suggestion_is_to_keep_the_hand_and_is_shown_before_it_is_played(window):
    window.keys("g")
    window.answer("move 0,2 2,2")
    assert status.prompt(window).text == "Suggestion: Keep your hand"
    window.keys("p")
    assert (window.played, status.prompt(window).text) == (["(asks)"], "Suggestion: Move Chief on A3 to C3")
