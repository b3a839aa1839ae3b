"""Demonweb's set-up options, and the questions that focus and choices ask."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.demonweb import DemonwebDriver
from tests.support.browser.demonweb_starts import start_without_bots, starter_deck
from tests.support.browser.pages import give_file
from tests.support.browser.screens import SMALL_PHONE
from tests.support.demonweb.maps import layout
from tests.support.demonweb.scenes import choose, do, focus, gain, pack, probe
from tests.support.paths import SAMPLES
from tilehall.games.demonweb.rules.constants import HEAD_STARTS


@pytest.fixture
def driver(new_driver):
    return new_driver(DemonwebDriver, SMALL_PHONE)


def open_form(driver, query=""):
    driver.page.goto(f"{driver.url}/#/new/demonweb{query}")
    expect(driver.button("Start the game")).to_be_visible()
    return driver.page


def started(driver):
    driver.press(driver.button("Start the game"))
    driver.page.wait_for_url("**/table/*")
    return driver.settle()


def load_position(driver, button, name, data):
    with driver.page.expect_file_chooser() as chooser:
        driver.press(driver.button(button))
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def test_the_wing_the_first_move_and_the_head_start_are_dealt_as_shown(driver):
    page, (_, second, third) = open_form(driver), HEAD_STARTS[3]
    page.get_by_text("3 players").tap()
    page.get_by_text("Static map", exact=True).tap()
    page.get_by_label("Wing").select_option(label="Mycelium Downs")
    page.get_by_label("First move").select_option(label="House Azure")
    expect(page.get_by_text(f"{second} VP for moving second and {third} VP for moving third")).to_be_visible()
    view = started(driver)["view"]
    assert (view["first"], [player["vp"] for player in view["players"]]) == (1, [third, 0, second])
    assert {name.partition(".")[0] for name in view["troops"]} == {"centre", "east"}
    expect(page.locator("[data-asking]")).to_contain_text(f"You have a head start of {third} VP")


def test_a_link_preselects_once_and_gems_and_the_head_start_can_be_left_out(driver):
    page = open_form(driver, "?halfDecks=rot,choir&layout=3-player")
    expect(page.get_by_label("Layout")).to_have_value("3-player")
    page.get_by_text("2 players", exact=True).tap()
    page.get_by_label("Gems").uncheck()
    page.get_by_label("Head start").uncheck()
    page.reload()
    state = started(driver)
    assert (state["title"], state["view"]["gems"]) == ("The Rot and The Choir, 2 players", [])
    assert [player["vp"] for player in state["view"]["players"]] == [0, 0]


def test_the_map_goes_back_to_tiles_with_a_number_of_players_that_has_a_layout(driver):
    page, only_two = (
        open_form(driver),
        pack(probe(gain(power=1)), layouts={"duel": layout((0, 0, "T"), players=2)}),
    )
    give_file(page, "drop", "mine.json", json.dumps(only_two).encode())
    expect(page.get_by_label("Layout")).to_have_value("duel")
    page.get_by_text("3 players").tap()
    expect(page.get_by_role("radio", name="Static map")).to_be_checked()
    page.get_by_text("Static map", exact=True).tap()
    page.get_by_text("2 players", exact=True).tap()
    expect(page.get_by_role("radio", name="Hex tiles")).to_be_checked()
    assert "T.Keep" in started(driver)["view"]["troops"]


def test_a_position_shows_its_faults_is_kept_and_is_played(driver):
    page = open_form(driver)
    page.get_by_text("More options").tap()
    load_position(driver, "Load a position", "bad.yaml", b"market: [saper]")
    expect(page.get_by_role("alert").filter(has_text="bad.yaml")).to_contain_text("did you mean 'sapper'")
    expect(driver.button("Start the game")).to_be_disabled()
    load_position(driver, "Load another", "late.yaml", (SAMPLES / "demonweb-position-1.yaml").read_bytes())
    expect(driver.button("Start the game")).to_be_enabled()
    page.reload()
    expect(page.get_by_text("The game starts from “late.yaml”")).to_be_visible()
    assert started(driver)["view"]["round"] == 10


def test_focus_is_answered_for_the_player_until_they_undo_or_switch_that_off(driver):
    deck = starter_deck(focus(gain(power=2)))
    deck["starterCards"][0]["aspect"] = "guile"
    start_without_bots(driver, deck)
    assert driver.play("play test-card")["view"]["turn"]["power"] == 2
    driver.press(driver.button("Undo"))
    expect(driver.page.locator("[data-asking]")).to_contain_text("Show a guile card")
    driver.page.get_by_label("without asking me").uncheck()
    driver.auto_show = False
    assert driver.play("skip")["view"]["turn"]["power"] == 0
    driver.play("end")
    driver.press(driver.button("Show my hand"))
    assert driver.play("play test-card")["actions"] == ["show test-card", "skip"]
    assert driver.play("show test-card")["view"]["turn"]["power"] == 2


def test_a_branch_that_does_nothing_is_last_and_says_so(driver):
    start_without_bots(driver, starter_deck(choose([do("return")], [do("may", then=[gain(power=1)])])))
    driver.play("play test-card")
    buttons = driver.region("Answers").get_by_role("button")
    expect(buttons).to_have_text(
        ["You may gain +1 power", "Return an opponent’s troop or spy (does nothing now)"]
    )
    driver.play("choose 2")
    assert driver.play("accept")["view"]["turn"]["power"] == 1
