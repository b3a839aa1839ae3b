"""In Skirmish a tap does what the player meant, and a tap that does nothing says why."""

import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.browser.presses import double_tap, middle_of, swipe, tap_with_timestamp, wait_to_press_at
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.skirmish_matches import FACE_TO_FACE, staged

# A laptop, a small window, a phone on its side, and upright phones.
SIZES = [(1366, 650), (700, 540), (568, 320), (390, 720), (320, 568)]

WATCH_BOARD = """() => {
  const field = document.querySelector("[data-field]");
  window.boxes = new Set();
  window.look = () => boxes.add(JSON.stringify(field.getBoundingClientRect()));
  look();
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""

LENGTHEN_TEXTS = """() => {
  for (const text of document.querySelectorAll(".words span, .about, .tip p, .who, [data-suggestion]"))
    text.append(" 王 😀 and many more words".repeat(20));
  look();
}"""


@pytest.fixture
def start_game(new_player, server):
    def start(match, seats="me,rival", size=(1000, 680), touch=False):
        viewport = {"width": size[0], "height": size[1]}
        player = new_player(viewport=viewport, has_touch=touch, reduced_motion="reduce")
        driver = SkirmishDriver(player.page, player.url, touch=touch)
        driver.start_from(server.database, match, seats)
        return driver

    return start


def prompt_text(driver):
    return driver.page.locator("[data-asking]")


def face_of(driver, unit):
    """On the picture as the page draws it. Both generals have their faces there."""
    box = driver.page.locator(f'[data-unit="{unit}"] img').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.26


def units_after(driver, gesture):
    version = driver.version()
    gesture()
    driver.past_version(version).wait_for()
    return [(tuple(unit["at"]), unit["health"]) for unit in driver.state()["view"]["units"]]


def drag(driver, start, end):
    mouse = driver.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=3)
    mouse.up()


@pytest.mark.parametrize("size", SIZES)
def test_no_text_moves_the_board(start_game, size):
    west = start_game(staged(FACE_TO_FACE, mana=6), size=size, touch=True)
    page = west.page
    page.evaluate(WATCH_BOARD)
    west.press(west.button("No more tips"))
    west.play("play marble-colossus 3,2")
    west.press_cell("3,2")
    expect(page.locator("[data-inspector]")).to_contain_text("Provoke")
    expect(prompt_text(west)).to_contain_text("waits for your next turn")
    page.keyboard.press("Escape")
    page.keyboard.press("g")
    west.button("Play it").wait_for()
    west.press(west.button("Menu"))
    west.press(west.button("Show the tips again"))
    page.locator(".tip").wait_for(state="attached")
    page.evaluate(LENGTHEN_TEXTS)
    assert page.evaluate("[...boxes]")[1:] == []


def test_the_board_keeps_still_through_a_hand_over_and_the_end(start_game):
    west = start_game(staged(FACE_TO_FACE, health=(2, 25)), "me,me")
    west.page.evaluate(WATCH_BOARD)
    for side, action in ("West", "end"), ("East", "attack 5,2 4,2"):
        west.press(west.button(f"Show {side}’s hand"))
        west.play(action)
    west.button("Rematch").wait_for()
    assert west.page.evaluate("[...boxes]")[1:] == []


def test_a_tap_means_the_cell_that_was_pressed_though_the_board_then_moves(start_game):
    west = start_game(staged(FACE_TO_FACE), size=(390, 720), touch=True)
    finger = west.page.context.new_cdp_session(west.page)
    west.press_cell("4,2")
    x, y = west.cell_position("5,2")
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    west.page.locator("[data-field]").evaluate(
        "(it, by) => it.style.top = `${by}px`", y - west.cell_position("6,2")[1]
    )
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(west.page.locator("[data-forecast]")).to_have_count(2)
    assert units_after(west, lambda: west.press_cell("5,2")) == [((4, 2), 23), ((5, 2), 23)]


@pytest.mark.parametrize("way", ["click", "drag", "tap"])
def test_an_enemys_face_is_attacked_and_not_walked_behind(start_game, way):
    west = start_game(staged(FACE_TO_FACE), touch=way == "tap")
    page, face = west.page, face_of(west, 1)
    if way != "drag":
        west.press_cell("4,2")
    if way == "tap":
        west.press_at(*face)
        expect(page.locator("[data-forecast]")).to_have_count(2)
    attack = (
        partial(drag, west, west.cell_position("4,2"), face)
        if way == "drag"
        else partial(west.press_at, *face)
    )
    assert units_after(west, attack) == [((4, 2), 23), ((5, 2), 23)]


def test_the_cell_behind_a_figure_can_still_be_walked_to(start_game):
    west = start_game(staged(FACE_TO_FACE))
    west.press_cell("4,2")
    assert units_after(west, lambda: west.press_cell("5,3")) == [((5, 2), 25), ((5, 3), 25)]


@pytest.mark.parametrize("touch", [False, True])
def test_a_card_put_where_it_cannot_go_says_why_and_stays_picked(start_game, touch):
    west = start_game(staged(), size=(360, 640), touch=touch)
    for card, cell, reason in [
        ("moonbeam", "0,2", "Moonbeam needs an enemy."),
        ("spearman", "0,2", "Spearman needs an empty cell next to one of your units."),
        ("moonbeam", "4,2", "Moonbeam needs an enemy."),
    ]:
        west.press(held := west.page.locator(f'[data-card="{card}"]'))
        west.press_cell(cell)
        expect(prompt_text(west)).to_have_text(reason)
        expect(west.page.locator(".tip")).to_be_hidden()
        expect(held).to_have_attribute("aria-pressed", "true")
    west.press(west.page.locator('[data-card="mend"]'))
    west.press_cell("0,2")
    expect(prompt_text(west)).to_have_text("Mend has nowhere to go: it needs a friend that is hurt.")


def test_a_card_or_a_unit_dropped_where_it_cannot_go_says_why(start_game):
    west = start_game(staged())
    for card, reason in ("moonbeam", "needs an enemy"), ("stag-knight", "needs 4 mana"):
        box = west.page.locator(f'[data-card="{card}"]').bounding_box()
        drag(west, (box["x"] + 30, box["y"] + 40), west.cell_position("4,2"))
        expect(prompt_text(west)).to_contain_text(reason)
    drag(west, west.cell_position("0,2"), west.cell_position("4,2"))
    expect(prompt_text(west)).to_have_text("Moon Marshal can move only to a white cell.")
    assert west.state()["version"] == 0


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"cells": [(2, 2), (5, 2)], "health": (25, 2)}, "You can still win this turn."),
        ({"health": (2, 25), "deck": False}, "Your deck is empty"),
    ],
)
def test_ending_a_turn_that_throws_the_game_away_asks_first(start_game, options, warning):
    west = start_game(staged(mana=0, **options))
    west.page.keyboard.press("e")
    expect(west.page.get_by_role("dialog", name="End your turn?")).to_contain_text(warning)
    assert west.state()["version"] == 0


@pytest.mark.parametrize("touch", [False, True])
def test_an_attack_that_loses_the_game_asks_first_even_after_a_double_tap(start_game, touch):
    west = start_game(staged(FACE_TO_FACE, health=(2, 25)), size=(360, 640), touch=touch)
    west.press_cell("4,2")
    if touch:
        west.press_cell("5,2")
        wait_to_press_at(west.page, *west.cell_position("5,2"))
    double_tap(
        west.page, west.cell_position("5,2"), touch=touch, between=west.button("Attack anyway").wait_for
    )
    expect(west.page.get_by_role("dialog")).to_contain_text("you will lose")
    west.press(west.button("Cancel"))
    assert west.state()["version"] == 0
    assert west.play("attack 4,2 5,2")["outcome"]["winners"] == [1]


def test_at_a_shared_screen_the_hand_says_whose_it_is_and_nothing_names_a_hidden_card(start_game):
    player = start_game(staged(), "me,me")
    page, names = player.page, ["Marble Colossus", "Moonbeam", "marble-colossus", "moonbeam", "You replaced"]
    player.press(player.button("Show West’s hand"))
    expect(page.get_by_role("region", name="West’s hand").get_by_text("West’s hand")).to_be_visible()
    player.play("replace marble-colossus")
    page.locator('[data-card="moonbeam"]').click()
    page.keyboard.press("e")
    player.press(player.button("End turn anyway"))
    player.button("Show East’s hand").wait_for()
    secrets = [*names, *player.state()["view"]["hand"]]
    player.press(player.button("Menu"))
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    assert [word for word in secrets if word in page.locator(".table").inner_html()] == []
    page.keyboard.press("Escape")
    player.press(page.get_by_role("button", name="East").first)
    expect(page.get_by_role("dialog")).to_contain_text("×3")
    expect(page.get_by_role("dialog")).not_to_contain_text("left")
    page.keyboard.press("Escape")
    player.press(player.button("Show East’s hand"))
    expect(page.get_by_role("region", name="East’s hand").get_by_text("East’s hand")).to_be_visible()


def test_a_warning_goes_when_its_turn_is_ended_elsewhere(start_game):
    player = start_game(staged(), "me,me")
    player.press(player.button("Show West’s hand"))
    player.press(player.button("End turn"))
    player.page.get_by_role("dialog").wait_for()
    tab = SkirmishDriver(player.page.context.new_page(), player.url)
    tab.page.goto(player.page.url)
    tab.press(tab.button("Show West’s hand"))
    tab.play("end")
    expect(prompt_text(player)).to_have_text("Pass the screen to East.")
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_a_pinch_and_a_clumsy_double_tap_move_nothing_and_leave_a_card_picked(start_game):
    west = start_game(staged([(3, 2), (8, 2)]), size=(360, 640), touch=True)
    page, version = west.page, west.version()
    (x, y), (beside, _) = west.cell_position("3,2"), west.cell_position("3,1")
    edge, start = (x + beside) / 2, time.time()
    tap_with_timestamp(page, (edge - 7, y), start, touch=True)
    tap_with_timestamp(page, (edge + 7, y), start + 0.2, touch=True)
    expect(prompt_text(west)).to_contain_text("Move to")
    (left, _), spreads = west.cell_position("3,3"), [(beside - x) * step / 4 for step in range(5)]
    swipe(page, [(beside + by, y) for by in spreads], [(left - by, y) for by in spreads])
    card = page.locator("[data-card]:visible").first
    double_tap(page, middle_of(card), touch=True)
    expect(card).to_have_attribute("aria-pressed", "true")
    assert str(west.settle()["version"]) == version


def test_a_double_tap_only_moves_or_only_shows_an_attack_and_the_mover_can_be_picked_again(start_game):
    west = start_game(staged([(3, 2), (6, 2)]), size=(360, 640), touch=True)
    page, moved = west.page, west.past_version(west.version())
    west.press(west.button("No more tips"))
    west.press_cell("3,2")
    double_tap(page, west.cell_position("5,2"), touch=True, between=moved.wait_for)
    west.settle()
    expect(west.button("Details")).to_have_attribute("aria-pressed", "false")
    west.press_cell("5,2")
    double_tap(page, west.cell_position("6,2"), touch=True)
    expect(prompt_text(west)).to_have_text("Tap again to attack.")
    assert west.state()["version"] == 1
    assert units_after(west, partial(west.press_cell, "6,2")) == [((5, 2), 23), ((6, 2), 23)]


def test_on_a_phone_a_tip_about_something_else_gives_way_to_the_picked_units_text(start_game):
    west = start_game(staged([(3, 2), (8, 2)]), size=(360, 640), touch=True)
    tip = west.page.locator(".tip")
    west.press_cell("3,2")
    expect(tip).to_contain_text("White is where it can move")
    west.press(tip.get_by_role("button").first)
    expect(tip).to_contain_text("Cards cost mana")
    expect(tip).to_be_hidden()
    expect(west.page.locator(".words .about")).to_be_visible()
