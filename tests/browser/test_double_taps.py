"""The tail of a double tap never reaches what its first half brought under the pointer."""

import time
from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.test_demonweb import begin, first, only, region, undisturbed
from tests.support.browser.demonweb import House
from tests.support.browser.presses import aim_at, double_key, double_tap, middle_of, tap_as_of
from tests.support.browser.skirmish import Duellist
from tests.support.browser.unscramble import DESKTOP, PHONE
from tests.support.demonweb.scenes import gain
from tests.support.skirmish_matches import staged

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}, "device_scale_factor": 1}
SCREENS = pytest.mark.parametrize("screen", [DESKTOP, SMALL_PHONE], ids=["mouse", "touch"])


def twice(guest, target, then):
    """Double-tap a control. The second half comes once `then` is on show."""
    aim_at(target)
    double_tap(guest.page, middle_of(target), touch=guest.touch, between=then.first.wait_for)


def expect_version(guest, version):
    assert guest.settle()["version"] == version


@pytest.mark.parametrize(
    ("screen", "taps"), [(DESKTOP, 2), (SMALL_PHONE, 2), (SMALL_PHONE, 1)], ids=["mouse", "touch", "too late"]
)
def test_a_tap_meant_for_skip_does_not_reach_the_button_that_replaces_it(guest, server, screen, taps):
    west, asked = guest(Duellist, screen), []
    west.page.goto(west.url)
    west.page.evaluate("""localStorage["tilehall.pace"] = '{"format": 1, "value": "slow"}'""")
    west.sit(server.database, staged(), "me,bot:easy")
    west.press(west.button("End turn"))
    west.press(west.button("End turn anyway"))
    west.page.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    skip, my_turn = west.button("Skip"), west.page.locator("[data-suggest]:enabled")
    if taps == 2:
        twice(west, skip, my_turn)
    else:
        point, decided = middle_of(skip), time.time()
        my_turn.wait_for()
        tap_as_of(west.page, point, decided, touch=True)
    expect(west.page.get_by_role("dialog")).to_have_count(0)
    assert not asked


@SCREENS
def test_a_double_tap_on_show_my_hand_discards_nothing(guest, screen):
    house = guest(House, screen)
    undisturbed(house, only({"do": "forceDiscard"}))
    version = house.do("play test-card")["version"]
    twice(house, house.button("Show my hand"), house.page.locator(".hand [data-action]"))
    expect(house.page.get_by_role("dialog")).to_have_count(0)
    expect_version(house, version)


@SCREENS
def test_a_double_tap_that_opens_a_dialog_leaves_it_open_and_one_more_tap_closes_it(guest, screen):
    house = guest(House, screen)
    begin(house)
    dialog, end = house.page.get_by_role("dialog"), house.button("End turn")
    twice(house, end, dialog)
    expect(dialog).to_be_visible()
    house.press_at(3, 3)
    expect(dialog).to_have_count(0)


def test_a_double_click_on_the_bin_deletes_nothing(guest):
    west = guest(Duellist, {"viewport": {"width": 700, "height": 800}})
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


def test_a_second_enter_does_not_confirm_the_dialog_that_the_first_opened(guest):
    house = guest(House)
    _, state = begin(house)
    house.button("End turn").focus()
    double_key(house.page, between=house.button("End turn anyway").wait_for)
    expect(house.button("End turn anyway")).to_be_focused()
    expect_version(house, state["version"])


def test_the_tap_that_spends_the_last_power_opens_no_card_in_the_market(guest):
    house = guest(House, SMALL_PHONE)
    undisturbed(house, only(gain(power=1, influence=4)))
    state = house.do("play-all")
    while state["view"]["turn"]["power"] > 1:
        state = house.do(first(state, "deploy"))
    market = region(house, "Market")
    # A browser aims a tap's click a moment after the finger lifts, and a quick server answers before that.
    house.page.evaluate("""() => addEventListener("pointerup", () => {
      document.querySelector(".market").style.cssText = "height: 100%; animation: none";
    }, { once: true })""")
    site = house.page.locator(f'[data-action="{first(state, "deploy")}"]').first
    twice(house, site, house.answered(house.version()))
    expect(market).to_be_visible()
    expect(house.page.get_by_role("dialog")).to_have_count(0)


def test_a_double_click_on_a_troop_does_not_also_fill_the_space_that_it_leaves(guest):
    house = guest(House)
    _, state, _ = undisturbed(house, only(gain(power=4)))
    state = house.do("play-all")
    while not any(action.startswith("assassinate") for action in state["actions"]):
        state = house.do([action for action in state["actions"] if action.startswith("deploy")][-1])
    troop = house.page.locator(f'[data-action="{first(state, "assassinate")}"]').first
    twice(house, troop, house.answered(house.version()))
    expect_version(house, state["version"] + 1)


def test_a_quick_second_deploy_beside_the_first_is_played(guest):
    house = guest(House, SMALL_PHONE)
    undisturbed(house, only(gain(power=4)))
    version = house.do("play-all")["version"]
    house.press(house.button("No more tips"))
    house.press(house.button("Whole map"))
    house.page.wait_for_timeout(600)
    spaces = [middle_of(space) for space in house.page.locator('[data-action^="deploy C1.t"]').all()]
    pair, start = min(combinations(spaces, 2), key=lambda pair: dist(*pair)), time.time()
    assert dist(*pair) < 40
    for nth, point in enumerate(pair):
        tap_as_of(house.page, point, start + 0.45 * nth, touch=True)
        house.answered(str(version + nth)).wait_for()
    expect_version(house, version + 2)


@SCREENS
def test_undo_can_be_pressed_twice_in_a_row(guest, screen):
    house = guest(House, screen)
    undisturbed(house, only(gain(power=1)))
    for _ in range(2):
        version = house.do("play test-card")["version"]
    twice(house, house.button("Undo"), house.answered(str(version)))
    expect(house.page.locator('[data-resource="power"] b')).to_have_text("0")


def test_a_double_click_on_a_link_presses_nothing_on_the_next_page(guest):
    west = guest(Duellist)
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
