"""The tail of a double tap never reaches what its first half brought under the pointer."""

import time
from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from tests.support.browser.demonweb import DemonwebDriver
from tests.support.browser.demonweb_starts import (
    first_action,
    start_first_turn,
    start_without_bots,
    starter_deck,
)
from tests.support.browser.presses import double_key, double_tap, middle_of, tap_with_timestamp, wait_to_press
from tests.support.browser.screens import DESKTOP, SMALL_PHONE
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.demonweb.scenes import gain
from tests.support.skirmish_matches import staged

SCREENS = pytest.mark.parametrize("screen", [DESKTOP, SMALL_PHONE], ids=["mouse", "touch"])


def double_tap_on(driver, target, then):
    """Double-tap a control. The second tap comes once `then` is shown."""
    wait_to_press(target)
    double_tap(driver.page, middle_of(target), touch=driver.touch, between=then.first.wait_for)


def expect_version(driver, version):
    assert driver.settle()["version"] == version


@pytest.mark.parametrize(
    ("screen", "taps"), [(DESKTOP, 2), (SMALL_PHONE, 2), (SMALL_PHONE, 1)], ids=["mouse", "touch", "too late"]
)
def test_a_tap_meant_for_skip_does_not_reach_the_button_that_replaces_it(new_driver, server, screen, taps):
    west, asked = new_driver(SkirmishDriver, screen), []
    west.page.goto(west.url)
    west.page.evaluate("""localStorage["tilehall.pace"] = '{"format": 1, "value": "slow"}'""")
    west.start_from(server.database, staged(), "me,bot:easy")
    west.press(west.button("End turn"))
    west.press(west.button("End turn anyway"))
    west.page.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    skip, my_turn = west.button("Skip"), west.page.locator("[data-suggest]:enabled")
    if taps == 2:
        double_tap_on(west, skip, my_turn)
    else:
        point, decided = middle_of(skip), time.time()
        my_turn.wait_for()
        tap_with_timestamp(west.page, point, decided, touch=True)
    expect(west.page.get_by_role("dialog")).to_have_count(0)
    assert not asked


@SCREENS
def test_a_double_tap_on_show_my_hand_discards_nothing(new_driver, screen):
    driver = new_driver(DemonwebDriver, screen)
    start_without_bots(driver, starter_deck({"do": "forceDiscard"}))
    version = driver.play("play test-card")["version"]
    double_tap_on(driver, driver.button("Show my hand"), driver.page.locator(".hand [data-action]"))
    expect(driver.page.get_by_role("dialog")).to_have_count(0)
    expect_version(driver, version)


@SCREENS
def test_a_double_tap_that_opens_a_dialog_leaves_it_open_and_one_more_tap_closes_it(new_driver, screen):
    driver = new_driver(DemonwebDriver, screen)
    start_first_turn(driver)
    dialog, end = driver.page.get_by_role("dialog"), driver.button("End turn")
    double_tap_on(driver, end, dialog)
    expect(dialog).to_be_visible()
    driver.press_at(3, 3)
    expect(dialog).to_have_count(0)


def test_a_double_click_on_the_delete_button_deletes_nothing(new_driver):
    west = new_driver(SkirmishDriver, {"viewport": {"width": 700, "height": 800}})
    west.start()
    west.page.goto(west.url)
    bin_, dialog = west.page.get_by_role("button", name="Delete").first, west.page.get_by_role("dialog")
    bin_.scroll_into_view_if_needed()
    x, y = middle_of(bin_)

    def put_delete_under_the_mouse():
        left, top = middle_of(dialog.get_by_role("button", name="Delete"))
        dialog.evaluate("(it, by) => it.style.translate = by", f"{x - left}px {y - top}px")

    double_tap(west.page, (x, y), between=put_delete_under_the_mouse)
    expect(dialog).to_be_visible()


def test_a_second_enter_does_not_confirm_the_dialog_that_the_first_opened(new_driver):
    driver = new_driver(DemonwebDriver)
    _, state = start_first_turn(driver)
    driver.button("End turn").focus()
    double_key(driver.page, between=driver.button("End turn anyway").wait_for)
    expect(driver.button("End turn anyway")).to_be_focused()
    expect_version(driver, state["version"])


def test_the_tap_that_spends_the_last_power_opens_no_card_in_the_market(new_driver):
    driver = new_driver(DemonwebDriver, SMALL_PHONE)
    start_without_bots(driver, starter_deck(gain(power=1, influence=4)))
    state = driver.play("play-all")
    while state["view"]["turn"]["power"] > 1:
        state = driver.play(first_action(state, "deploy"))
    market = driver.region("Market")
    # A browser aims a tap's click a moment after the finger lifts, and a quick server answers before that.
    driver.page.evaluate("""() => addEventListener("pointerup", () => {
      document.querySelector(".market").style.cssText = "height: 100%; animation: none";
    }, { once: true })""")
    site = driver.page.locator(f'[data-action="{first_action(state, "deploy")}"]').first
    double_tap_on(driver, site, driver.past_version(driver.version()))
    expect(market).to_be_visible()
    expect(driver.page.get_by_role("dialog")).to_have_count(0)


def test_a_double_click_on_a_troop_does_not_also_fill_the_space_that_it_leaves(new_driver):
    driver = new_driver(DemonwebDriver)
    _, state, _ = start_without_bots(driver, starter_deck(gain(power=4)))
    state = driver.play("play-all")
    while not any(action.startswith("assassinate") for action in state["actions"]):
        state = driver.play([action for action in state["actions"] if action.startswith("deploy")][-1])
    troop = driver.page.locator(f'[data-action="{first_action(state, "assassinate")}"]').first
    double_tap_on(driver, troop, driver.past_version(driver.version()))
    expect_version(driver, state["version"] + 1)


def test_a_quick_second_deploy_beside_the_first_is_played(new_driver):
    driver = new_driver(DemonwebDriver, SMALL_PHONE)
    start_without_bots(driver, starter_deck(gain(power=4)))
    version = driver.play("play-all")["version"]
    driver.press(driver.button("No more tips"))
    driver.press(driver.button("Whole map"))
    driver.page.wait_for_timeout(600)
    spaces = [middle_of(space) for space in driver.page.locator('[data-action^="deploy C1.t"]').all()]
    pair, start = min(combinations(spaces, 2), key=lambda pair: dist(*pair)), time.time()
    assert dist(*pair) < 40
    for nth, point in enumerate(pair):
        tap_with_timestamp(driver.page, point, start + 0.45 * nth, touch=True)
        driver.past_version(str(version + nth)).wait_for()
    expect_version(driver, version + 2)


@SCREENS
def test_undo_can_be_pressed_twice_in_a_row(new_driver, screen):
    driver = new_driver(DemonwebDriver, screen)
    start_without_bots(driver, starter_deck(gain(power=1)))
    for _ in range(2):
        version = driver.play("play test-card")["version"]
    double_tap_on(driver, driver.button("Undo"), driver.past_version(str(version)))
    expect(driver.page.locator('[data-resource="power"] b')).to_have_text("0")


def test_a_double_click_on_a_link_presses_nothing_on_the_next_page(new_driver):
    west = new_driver(SkirmishDriver)
    west.page.goto(west.url)
    link = west.page.get_by_role("link", name="Read the rules").first
    link.scroll_into_view_if_needed()
    x, y = middle_of(link)

    def put_a_link_under_the_mouse():
        west.page.get_by_role("heading", name="How to play").wait_for()
        onward = west.page.get_by_role("link", name="Set up a game").first
        place = f"position: fixed; z-index: 9; left: {x - 20}px; top: {y - 20}px"
        onward.evaluate("(it, place) => it.style.cssText = place", place)
        onward.evaluate("it => { it.onclick = () => window.followed = true }")

    double_tap(west.page, (x, y), between=put_a_link_under_the_mouse)
    expect(west.page.get_by_role("heading", name="How to play")).to_be_visible()
    assert not west.page.evaluate("window.followed")
