"""Cards that ask for a further target, and the general's power."""

import pytest

from tests.unit.desktop.fake_window import staged_window
from tilehall.desktop import status
from tilehall.desktop.drawing.markers import Ghost
from tilehall.desktop.layout import BOARD, POWERS
from tilehall.games.skirmish.presentation import messages, prompts


@pytest.fixture
def window():
    """A Sniper has been put on the board, and waits for its target."""
    window = staged_window(hand=["sniper", "soldier"], mana=4)
    window.pick("sniper")
    window.click((1, 2))
    window.finish_animations()
    return window


def test_a_waiting_minion_is_faint_until_it_has_its_target(window):
    assert (window.selection.key, window.markers.ghosts) == ("target", [Ghost("sniper", 0, (1, 2))])
    window.move(BOARD.project(8, 2))
    assert status.prompt(window).text.startswith("Chief goes to 23 health")
    window.click((8, 2))
    window.finish_animations()
    assert window.played == ["play sniper 1,2", "target 8,2"]
    assert (window.selection.key, window.markers.ghosts) == (None, [])


@pytest.mark.parametrize(
    "back_out", [lambda it: it.key("escape"), lambda it: it.key("z"), lambda it: it.press_button("take back")]
)
def test_backing_out_returns_the_card_and_its_mana(window, back_out):
    back_out(window)
    window.finish_animations()
    assert (window.played, window.local.hand, window.local.duel.sides[0].mana) == (
        [],
        ["sniper", "soldier"],
        4,
    )
    assert (window.selection.key, window.markers.ghosts) == (None, [])


def test_nothing_else_can_be_done_meanwhile_and_the_help_takes_nothing_back(window):
    window.pick("soldier")
    assert status.prompt(window).text == messages.TARGET_FIRST
    window.click((0, 2))
    assert status.prompt(window).text == "Sniper needs an enemy."
    window.keys("e r q h escape")
    assert (window.played, window.selection.key) == (["play sniper 1,2"], "target")


def test_a_target_is_suggested_and_ignoring_it_takes_nothing_back(window):
    window.keys("g")
    window.answer("target 8,2")
    assert status.prompt(window).text == "Suggestion: Aim Sniper at Chief on I3"
    window.keys("escape g p")
    assert window.played == ["play sniper 1,2", "(asks)", "target 8,2"]


def test_a_unit_that_would_be_teleported_is_shown_where_it_would_land():
    window = staged_window(hand=["blink"], west={(3, 3): "giant"})
    window.pick("blink")
    window.click((3, 3))
    window.finish_animations()
    window.move(BOARD.project(6, 0))
    assert window.markers.ghosts == [Ghost("giant", 0, (6, 0))]


@pytest.mark.parametrize("how", ["key", "click", "drag"])
def test_the_power_is_played_like_a_card(how):
    window = staged_window(powerReady=True)
    if how == "drag":
        window.drag(POWERS[0].centre, BOARD.project(8, 2))
    else:
        window.key("q") if how == "key" else window.tap(POWERS[0].centre)
        window.click((8, 2))
    assert window.played == ["play zap 8,2"]


def test_the_power_cannot_be_replaced_or_used_before_it_is_ready():
    window = staged_window(powerReady=True)
    window.keys("q r")
    assert (window.played, status.prompt(window).text) == ([], messages.POWER_STAYS)
    window = staged_window()
    window.keys("q")
    assert (window.selection.key, status.prompt(window).text) == (None, prompts.POWER_NOT_READY)


def test_the_other_sides_power_can_be_read_and_not_picked():
    window = staged_window(powerReady=True)
    window.tap(POWERS[1].centre)
    assert (window.pointer.power, window.selection.key) == (1, None)
