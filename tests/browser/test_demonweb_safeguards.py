"""Demonweb's map keeps still under text, its question stays readable, and what is final asks first."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.demonweb import DemonwebDriver
from tests.support.browser.demonweb_starts import (
    SMALL_MAP,
    first_action,
    start_first_turn,
    start_without_bots,
    starter_deck,
)
from tests.support.browser.presses import middle_of
from tests.support.browser.screens import DESKTOP, PHONE, SMALL_PHONE
from tests.support.demonweb.scenes import gain, out_of_troops
from tests.support.seeding import seed_table

SCREENS = pytest.mark.parametrize("screen", [DESKTOP, SMALL_PHONE], ids=["mouse", "touch"])
LIKE_SAFARI_16 = """
  delete Element.prototype.checkVisibility;
  for (const name of ["popover", "togglePopover", "showPopover", "hidePopover"])
    delete HTMLElement.prototype[name];
"""
SIZES = {
    "desktop": DESKTOP,
    "laptop": {"viewport": {"width": 1120, "height": 600}},
    "phone": SMALL_PHONE,
    "phone on its side": {**PHONE, "viewport": {"width": 720, "height": 360}, "device_scale_factor": 1},
}


@pytest.mark.parametrize("size", SIZES)
def test_no_text_moves_or_resizes_the_map(new_driver, size):
    driver = new_driver(DemonwebDriver, SIZES[size])
    driver.start_on_seeded_map(**SMALL_MAP)
    board = driver.region("Map")
    before = board.bounding_box()
    driver.page.keyboard.press("g")
    driver.button("Play it").wait_for()
    assert board.bounding_box() == before
    for words in ("[data-suggestion]", "[data-asking]", "[aria-label=Tip] p"):
        driver.page.locator(words).evaluate("it => it.append(' And so on, and so forth.'.repeat(4))")
        assert board.bounding_box() == before, words
    driver.button("No more tips").press("Enter")
    expect(driver.page.get_by_label("Tip")).to_have_count(0)
    assert board.bounding_box() == before


def test_an_enlarged_card_leaves_the_question_in_sight(new_driver):
    driver = new_driver(DemonwebDriver)
    start_without_bots(driver, starter_deck({"do": "forceDiscard"}))
    driver.play("play test-card")
    driver.press(driver.button("Show my hand"))
    driver.page.locator(".hand [data-card]").nth(1).hover()
    enlarged, question = driver.page.locator(".enlarged").bounding_box(), driver.region("Turn").bounding_box()
    assert 0 <= enlarged["y"] <= question["y"] - enlarged["height"]


@SCREENS
def test_a_starting_site_a_recruit_and_a_forced_discard_ask_first(new_driver, screen):
    driver = new_driver(DemonwebDriver, screen)
    driver.start_on_seeded_map(
        "me,me", pack=starter_deck(gain(influence=9), {"do": "forceDiscard"}), **SMALL_MAP
    )
    sites = driver.page.locator(".map [data-action]").all()
    assert len(sites) == len(driver.state()["actions"]) > 0
    for site in sites:
        x, y = middle_of(site)
        assert not driver.page.evaluate(f"document.elementFromPoint({x}, {y})?.closest('[aria-label=Tip]')")
    driver.press(driver.button("No more tips"))

    def expect_asked(action, answer):
        version = driver.state()["version"]
        driver.press_at(*middle_of(driver.page.locator(f'[data-action="{action}"]').first))
        answer.wait_for()
        assert driver.state()["version"] == version
        driver.press(answer)
        driver.past_version(str(version)).wait_for()
        return driver.settle()

    for _ in range(2):
        expect_asked(driver.settle()["actions"][0], driver.button("Start here"))
    driver.press(driver.button("Show my hand"))
    driver.play("play test-card")
    driver.press(driver.button("Show my hand"))
    state = expect_asked("discard test-card", driver.button("Discard"))
    driver.press(driver.button("Show my hand"))
    if driver.touch:
        driver.press(driver.button("Market"))
    expect_asked(first_action(state, "recruit"), driver.page.locator("dialog .primary"))


def test_with_an_empty_barracks_one_tap_turns_all_power_into_points(new_driver, server):
    driver, seat = new_driver(DemonwebDriver, SMALL_PHONE), 0
    table = seed_table(server.database, out_of_troops(7), ["me", "bot:easy"])
    driver.page.goto(f"{driver.url}/#/table/{table['id']}?token={table['tokens'][0]}")
    driver.page.wait_for_url(f"**/table/{table['id']}")
    state = driver.settle()
    power, score = state["view"]["turn"]["power"], state["view"]["players"][seat]["score"]["total"]
    expect(driver.page.locator('[data-action="deploy all"]')).to_have_text(f"All: {power} power → {power} VP")
    view = driver.play("deploy all")["view"]
    assert (view["turn"]["power"], view["players"][seat]["score"]["total"]) == (0, score + power)


def test_the_keys_and_the_enlarged_card_need_nothing_newer_than_safari_16(new_driver):
    driver = new_driver(DemonwebDriver)
    driver.page.add_init_script(LIKE_SAFARI_16)
    start_first_turn(driver)
    driver.page.keyboard.press("h")
    expect(driver.page.locator(".hand [data-card]").first).to_be_focused()
    expect(driver.page.locator(".enlarged")).to_be_in_viewport(ratio=1)
    driver.page.get_by_role("button", name=re.compile("^Deck")).click()
    driver.page.locator("dialog [data-card]").first.hover()
    expect(driver.page.locator("dialog .enlarged")).to_be_in_viewport(ratio=1)
