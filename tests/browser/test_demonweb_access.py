"""Demonweb by keyboard, by screen reader and without motion. Each deck is one hand, so no deal matters."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.axe import accessibility_faults
from tests.support.browser.demonweb import DemonwebDriver
from tests.support.browser.pages import give_file
from tests.support.browser.screens import DESKTOP, PHONE
from tests.support.demonweb.scenes import card, choose, do, gain, promote

SCREENS = pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
# The market deck has two cards, so the second recruit starts the last round.
SHORT = {
    "starterCards": [
        card("Purse", gain(power=2, influence=1), copies=3),
        card("Recall", do("return", whose="own"), copies=1),
        card(
            "Fork",
            choose([do("placeSpy"), promote("played"), do("deploy", upTo=True)], [gain(vp=1)]),
            copies=1,
        ),
    ],
    "halfDecks": [{"id": name, "cards": [card(name, gain(vp=1), cost=1)]} for name in ("Wares", "Goods")],
}

FOCUS_SHOWS = """() => {
  const it = document.activeElement, { x, y, width, height } = it.getBoundingClientRect();
  const ring = it.closest(".offer")?.querySelector(".cursor");
  const marked = (ring ? getComputedStyle(ring).display : getComputedStyle(it).outlineStyle) !== "none";
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return it.matches(":focus-visible") && marked && (ring ? onTop?.closest(".host") : it.contains(onTop));
}"""
MOTION = """() => {
  window.moved = [];
  for (const kind of ["animationstart", "transitionrun"])
    addEventListener(kind, (it) => moved.push(it.animationName ?? it.propertyName), true);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    moved.push("script");
    return animate.apply(this, how);
  };
}"""


def start(driver):
    """Two people at one screen, so that no bot can spoil the board."""
    driver.start_on_seeded_map("me,me", pack=SHORT, layout="2-player-compact")
    return driver.settle()


def first_turn(driver):
    state = start(driver)
    while not state["view"]["round"]:
        state = driver.play(state["actions"][0])
    driver.press(driver.button("Show my hand"))


def offer(driver, action):
    return driver.page.locator(f"[data-action={json.dumps(action)}]")


def expect_heard(driver, words):
    expect(driver.page.locator("[aria-live]", has_text=words)).not_to_have_count(0)


class KeyboardDriver:
    """Uses keys alone, and checks after each step that the focus can be seen."""

    def __init__(self, driver):
        self.driver, self.page = driver, driver.page

    def press(self, key):
        self.page.keyboard.press(key)
        self.page.wait_for_function(FOCUS_SHOWS)

    def reach(self, target):
        target.first.wait_for()
        for _ in range(200):
            if target.evaluate_all("all => all.includes(document.activeElement)"):
                self.page.wait_for_function(FOCUS_SHOWS)
                return
            self.page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {target}")

    def use(self, name):
        self.reach(self.driver.button(name))
        self.press("Enter")

    def move(self, key):
        version = self.driver.version()
        self.page.keyboard.press(key)
        self.driver.past_version(version).wait_for()
        state = self.driver.settle()
        self.page.wait_for_function(FOCUS_SHOWS)
        return state

    def take(self, action, key="Enter"):
        self.reach(offer(self.driver, action))
        return self.move(key)

    def end_early(self):
        self.press("e")
        expect(self.driver.button("End turn anyway")).to_be_focused()
        return self.move("Enter")


@SCREENS
def test_a_whole_game_is_played_by_keys_and_the_focus_is_never_lost(new_driver, screen):
    driver = new_driver(DemonwebDriver, screen)
    page, keys, state = driver.page, KeyboardDriver(driver), start(driver)
    keys.use("No more tips")
    for _ in range(2):
        keys.press("m")
        state = keys.take(state["actions"][0])

    keys.use("Show my hand")
    expect(page.locator(".hand [data-action]:focus")).to_have_count(1)
    assert [keys.move(key)["view"]["turn"]["power"] for key in "azy"] == [6, 0, 6]

    # With its one troop recalled, a house may deploy anywhere.
    keys.press("h")
    [recall] = keys.take("play recall")["actions"]
    expect(offer(driver, recall)).to_be_focused()
    expect(page.get_by_role("tooltip")).to_contain_text("Enter: Send a")
    gem = min(keys.move(" ")["view"]["gems"])
    keys.press("m")
    keys.take(f"deploy {gem}")
    keys.take(f"take-gem {gem}")

    keys.press("h")
    keys.take("play fork")
    expect(offer(driver, "choose 1")).to_be_focused()
    for verb in ("spy", "promote"):
        answer = keys.move("Enter")["actions"][0]
        assert answer.startswith(verb)
        expect(offer(driver, answer)).to_be_focused()
    keys.move("Enter")
    keys.take("skip")

    keys.press("r")
    keys.reach(offer(driver, "recruit wares" if "wares" in state["view"]["market"] else "recruit goods"))
    keys.press("Enter")
    keys.move("Enter")
    keys.reach(driver.button("End turn"))
    keys.press("Enter")
    keys.use("Cancel")
    expect(driver.button("End turn")).to_be_focused()
    for _ in range(2):
        keys.end_early()
        keys.use("Show my hand")

    keys.take("spend-gem influence")
    keys.press("r")
    keys.press("Enter")
    assert keys.move("Enter")["view"]["ending"]
    keys.end_early()
    keys.use("Show my hand")
    assert keys.end_early()["outcome"]
    expect(driver.button("Rematch")).to_be_focused()
    keys.press("Escape")
    keys.use("Final score")
    expect(page.get_by_role("dialog")).to_contain_text("The game ended")
    assert not accessibility_faults(page)


def test_arrow_keys_step_between_the_offers_on_the_map(new_driver):
    driver = new_driver(DemonwebDriver, DESKTOP)
    keys, _ = KeyboardDriver(driver), start(driver)
    keys.press("m")
    offers = driver.page.locator(".map [data-action]").all()
    leftmost = min(offers, key=lambda it: it.bounding_box()["x"])
    keys.press("ArrowRight")
    expect(leftmost).not_to_be_focused()
    for _ in offers:
        keys.press("ArrowLeft")
    expect(leftmost).to_be_focused()


def test_moves_and_questions_are_spoken_and_the_map_is_in_words(new_driver):
    driver = new_driver(DemonwebDriver, DESKTOP)
    state = start(driver)
    expect_heard(driver, "Choose a starting site")
    site = offer(driver, state["actions"][0])
    expect(site).to_have_accessible_name(re.compile(r"Start here: \w"))
    expect(site).to_have_attribute("aria-description", re.compile(r"free space.*VP for control.*Next to"))
    driver.play(driver.play(state["actions"][0])["actions"][0])
    expect_heard(driver, "Pass the screen")
    driver.button("Show my hand").click()
    driver.play("play-all")
    expect_heard(driver, "played Purse ×3")
    expect_heard(driver, "turn, round 1. 6 power and 3 influence")
    driver.play("play fork")
    driver.play("choose 1")
    expect_heard(driver, re.compile(r"turn, Fork\..*Place a spy"))
    driver.button("List of sites").click()
    expect(driver.page.get_by_role("row").filter(has_text="1 red")).to_contain_text("Garnet has control")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_nothing_moves_for_somebody_who_asks_for_reduced_motion(new_driver, motion):
    driver = new_driver(DemonwebDriver, DESKTOP, motion)
    first_turn(driver)
    driver.page.evaluate(MOTION)
    deploy = next(action for action in driver.play("play-all")["actions"] if action.startswith("deploy"))
    driver.play(deploy)
    turn = driver.page.locator("[data-turn]").get_attribute("data-turn")
    driver.button("Turn the map right").click()
    driver.page.locator(f'[data-turn]:not([data-turn="{turn}"])').wait_for()
    assert bool(driver.page.evaluate("moved")) == (motion != "reduce")


@SCREENS
def test_axe_finds_nothing_serious_at_the_table_or_in_its_dialogs(new_driver, screen):
    driver = new_driver(DemonwebDriver, screen)
    page, faults = driver.page, []

    def audit():
        faults.extend(accessibility_faults(page))

    def audit_dialog(opener):
        driver.press(opener)
        expect(page.get_by_role("dialog")).to_be_visible()
        audit()
        page.keyboard.press("Escape")
        page.locator("dialog").wait_for(state="detached")

    def open_on_a_phone(name):
        if driver.touch and driver.button(name).get_attribute("aria-expanded") == "false":
            driver.press(driver.button(name))
            audit()

    first_turn(driver)
    driver.play("play-all")
    audit()
    audit_dialog(page.get_by_role("button", name="In play: Purse"))
    for name in ("Rules", "End turn"):
        audit_dialog(driver.button(name))
    open_on_a_phone("Map tools")
    for name in ("Legend", "List of sites"):
        audit_dialog(driver.button(name))
    open_on_a_phone("Market")
    audit_dialog(driver.button("Deck 2"))
    open_on_a_phone("Log")
    open_on_a_phone("Houses")
    audit_dialog(page.get_by_role("region", name="Houses").get_by_role("button").first)

    driver.play("play fork")
    driver.press(driver.button("Suggest a move"))
    driver.button("Play it").wait_for()
    audit()
    driver.play(driver.play("choose 1")["actions"][0])
    audit()
    assert not faults


@SCREENS
def test_axe_finds_nothing_serious_in_the_rules_the_set_up_or_the_map_maker(new_driver, screen):
    driver = new_driver(DemonwebDriver, screen)
    page = driver.page
    for address, ready in (
        ("new/demonweb", driver.button("Start the game")),
        ("maps?layout=nowhere", driver.button("Try again")),
        ("rules/demonweb", page.get_by_role("heading", name="A turn")),
        ("maps?layout=2-player-compact&seed=1", driver.button("Play this map")),
    ):
        page.goto(f"{driver.url}/#/{address}")
        ready.wait_for()
        assert not accessibility_faults(page), address
    give_file(page, "drop", "bad.yaml", b"tiels: []")
    expect(page.get_by_role("dialog")).to_contain_text("1 fault")
    assert not accessibility_faults(page)


def test_the_map_maker_keeps_the_focus_when_its_button_goes(new_driver):
    driver = new_driver(DemonwebDriver, DESKTOP)
    driver.page.goto(f"{driver.url}/#/maps?layout=2-player-compact&seed=1&turns=1")
    keys = KeyboardDriver(driver)
    for name in ("Zoom in", "Whole map", "Put back"):
        keys.use(name)
