"""Demonweb's map keeps still under text, its question stays readable, and what is final asks first."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_demonweb import SMALL_MAP, begin, first, only, region, undisturbed
from tests.browser.test_double_taps import SCREENS, SMALL_PHONE
from tests.support.browser.demonweb import House
from tests.support.browser.presses import middle_of
from tests.support.browser.unscramble import DESKTOP, PHONE
from tests.support.demonweb.scenes import gain, out_of_troops
from tests.support.seeding import seed_table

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
def test_no_text_moves_or_resizes_the_map(guest, size):
    house = guest(House, SIZES[size])
    house.start_known(**SMALL_MAP)
    board = region(house, "Map")
    before = board.bounding_box()
    house.page.keyboard.press("g")
    house.button("Play it").wait_for()
    assert board.bounding_box() == before
    for words in ("[data-suggestion]", "[data-asking]", "[aria-label=Tip] p"):
        house.page.locator(words).evaluate("it => it.append(' And so on, and so forth.'.repeat(4))")
        assert board.bounding_box() == before, words
    house.button("No more tips").press("Enter")
    expect(house.page.get_by_label("Tip")).to_have_count(0)
    assert board.bounding_box() == before


def test_an_enlarged_card_leaves_the_question_in_sight(guest):
    house = guest(House)
    undisturbed(house, only({"do": "forceDiscard"}))
    house.do("play test-card")
    house.press(house.button("Show my hand"))
    house.page.locator(".hand [data-card]").nth(1).hover()
    enlarged, question = house.page.locator(".enlarged").bounding_box(), region(house, "Turn").bounding_box()
    assert 0 <= enlarged["y"] <= question["y"] - enlarged["height"]


@SCREENS
def test_a_starting_site_a_recruit_and_a_forced_discard_ask_first(guest, screen):
    house = guest(House, screen)
    house.start_known("me,me", pack=only(gain(influence=9), {"do": "forceDiscard"}), **SMALL_MAP)
    for site in house.page.locator(".map [data-action]").all():
        x, y = middle_of(site)
        assert not house.page.evaluate(f"document.elementFromPoint({x}, {y})?.closest('[aria-label=Tip]')")
    house.press(house.button("No more tips"))

    def expect_asked(action, answer):
        version = house.state()["version"]
        house.press_at(*middle_of(house.page.locator(f'[data-action="{action}"]').first))
        answer.wait_for()
        assert house.state()["version"] == version
        house.press(answer)
        house.answered(str(version)).wait_for()
        return house.settle()

    for _ in range(2):
        expect_asked(house.settle()["actions"][0], house.button("Start here"))
    house.press(house.button("Show my hand"))
    house.do("play test-card")
    house.press(house.button("Show my hand"))
    state = expect_asked("discard test-card", house.button("Discard"))
    house.press(house.button("Show my hand"))
    if house.touch:
        house.press(house.button("Market"))
    expect_asked(first(state, "recruit"), house.page.locator("dialog .primary"))


def test_with_an_empty_barracks_one_tap_turns_all_power_into_points(guest, server):
    house, seat = guest(House, SMALL_PHONE), 0
    table = seed_table(server.database, out_of_troops(7), ["me", "bot:easy"])
    house.page.goto(f"{house.url}/#/table/{table['id']}?token={table['tokens'][0]}")
    house.page.wait_for_url(f"**/table/{table['id']}")
    state = house.settle()
    power, score = state["view"]["turn"]["power"], state["view"]["players"][seat]["score"]["total"]
    expect(house.page.locator('[data-action="deploy all"]')).to_have_text(f"All: {power} power → {power} VP")
    view = house.do("deploy all")["view"]
    assert (view["turn"]["power"], view["players"][seat]["score"]["total"]) == (0, score + power)


def test_the_keys_and_the_enlarged_card_need_nothing_newer_than_safari_16(guest):
    house = guest(House)
    house.page.add_init_script(LIKE_SAFARI_16)
    begin(house)
    house.page.keyboard.press("h")
    expect(house.page.locator(".hand [data-card]").first).to_be_focused()
    expect(house.page.locator(".enlarged")).to_be_in_viewport(ratio=1)
    house.page.get_by_role("button", name=re.compile("^Deck")).click()
    house.page.locator("dialog [data-card]").first.hover()
    expect(house.page.locator("dialog .enlarged")).to_be_in_viewport(ratio=1)
