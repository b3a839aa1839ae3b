"""Skirmish for people who use a keyboard or a screen reader, or who want less motion."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.axe import accessibility_faults
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.skirmish_matches import FACE_TO_FACE, dealt, staged

SIZES = {"desktop": {"width": 1440, "height": 900}, "phone": {"width": 390, "height": 844}}

# It only stops a hang: a busy server may first have to import the game, or start a bot's process.
PATIENCE = 180_000

FOCUS_SHOWS = """() => {
  const it = document.activeElement;
  if (!it.matches(":focus-visible:not(:disabled)") || !it.checkVisibility()) return false;
  const ring = it.querySelector("[data-focus-ring]");
  const { visibility, outlineStyle } = getComputedStyle(ring ?? it);
  return ring ? visibility === "visible" : outlineStyle !== "none";
}"""

WATCH_MOTION = """() => {
  window.motion = [];
  for (const type of ["animationstart", "transitionrun"])
    addEventListener(type, ({ target }) => motion.push(target.getAttribute("class")), true);
}"""


class KeyboardDriver(SkirmishDriver):
    """After every key, the focus must be somewhere that it can be seen."""

    def keys(self, names):
        for name in names.split():
            self.page.keyboard.press(name)
            self.page.wait_for_function(FOCUS_SHOWS)

    def tab_to(self, target):
        expect(target).to_be_enabled()
        # Past either end, the focus would leave the page.
        behind = target.evaluate("it => document.activeElement.compareDocumentPosition(it) & 2")
        for _ in range(30):
            if target.evaluate("it => it === document.activeElement"):
                return
            self.keys("Shift+Tab" if behind else "Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def use(self, target):
        self.tab_to(target)
        self.keys("Enter")

    def plays(self, names):
        version = self.version()
        self.keys(names)
        self.past_version(version).wait_for()
        self.page.locator('[data-settled="true"]').wait_for()
        self.keys("Shift")

    def expect_announced(self, words):
        self.page.locator("[aria-live]").filter(has_text=words).first.wait_for(state="attached")


@pytest.fixture
def driver(new_player):
    # Drawing in software costs by the pixel.
    player = new_player(viewport={"width": 720, "height": 560}, reduced_motion="reduce")
    player.page.set_default_timeout(PATIENCE)
    return KeyboardDriver(player.page, player.url)


def test_a_game_is_finished_by_keys_alone(driver, server):
    page, button = driver.page, driver.button
    driver.start_from(server.database, staged([(2, 2), (5, 2)], health=(4, 7), mana=4), "me,me")
    driver.use(button("Show West’s hand"))
    driver.use(button("No more tips"))

    driver.keys("Enter")
    driver.expect_announced("C3. West’s Moon Marshal")
    driver.keys("Enter ArrowRight ArrowRight")
    driver.expect_announced("Moon Marshal is picked. Move to a white cell.")
    driver.expect_announced("E3. Enter to move.")
    driver.plays("Enter")
    driver.expect_announced("West’s Moon Marshal moved to E3.")
    driver.tab_to(button("Undo"))
    driver.plays("Enter")
    driver.expect_announced("Undone")
    driver.plays("y")
    driver.keys("ArrowRight")
    driver.expect_announced("Ash Queen goes to 5 health.")
    driver.plays("Space")
    driver.expect_announced("East’s Ash Queen took 2.")

    driver.keys("1")
    driver.expect_announced(re.compile(r"Marble Colossus needs \d mana"))
    driver.keys("Escape")
    driver.plays("3 Enter")
    driver.expect_announced("West cast Moonbeam at F3.")
    driver.use(page.locator('[data-card="spearman"]'))
    driver.plays("ArrowUp Enter")
    driver.expect_announced("West summoned Spearman at F4.")
    driver.keys("1")
    driver.tab_to(button("Replace"))
    driver.plays("Enter")
    driver.expect_announced("You replaced Marble Colossus")

    driver.use(page.get_by_role("button", name="East").first)
    driver.keys("Escape")
    driver.use(button("Menu"))
    driver.keys("Escape")
    driver.use(button("Rules"))
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    driver.keys("Escape")
    driver.tab_to(button("End turn"))
    driver.plays("Enter")

    driver.expect_announced("Pass the screen to East.")
    driver.keys("Enter e")
    driver.tab_to(button("End turn anyway"))
    driver.plays("Enter")
    driver.keys("Enter g")
    page.locator("[aria-live] [data-suggestion]").wait_for()
    driver.keys("Escape Enter ArrowDown")
    driver.plays("Enter")
    expect(page.get_by_role("dialog", name=re.compile("West.* wins"))).to_be_visible()
    driver.expect_announced("West won.")
    driver.keys("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    driver.use(button("Result"))
    expect(button("Rematch")).to_be_focused()


def test_the_set_up_form_is_filled_in_by_keys(driver):
    page = driver.page
    page.goto(f"{driver.url}/#/new/skirmish")
    driver.tab_to(page.get_by_role("group", name="West").get_by_role("radio").first)
    driver.keys("ArrowRight")
    driver.tab_to(driver.button("Start the duel"))
    page.keyboard.press("Enter")
    page.wait_for_url("**/table/*")
    assert driver.settle()["view"]["sides"][0]["faction"] == "embers"


def test_the_other_sides_moves_are_announced(driver, server):
    driver.start_from(server.database, staged(FACE_TO_FACE, health=(1, 25)))
    driver.play("end")
    driver.expect_announced("West’s Moon Marshal fell.")


def test_with_reduced_motion_nothing_glides_or_pulses(driver, server):
    page = driver.page
    driver.start_from(server.database, staged(FACE_TO_FACE))
    page.evaluate(WATCH_MOTION)
    driver.keys("ArrowUp Enter ArrowRight")
    # A pulsing box would never come to rest.
    driver.wait_for_fades()
    arc = page.locator("[data-arc]").inner_html()
    assert "translate" in arc
    driver.wait_for_fades()
    assert page.locator("[data-arc]").inner_html() == arc
    driver.plays("Enter")
    driver.plays("3 Enter")
    assert page.evaluate("motion") == []


def test_reach_and_threat_are_told_by_crosses_as_well_as_by_colour(driver, server):
    driver.start_from(server.database, staged())
    crosses = driver.page.locator("[data-crosses]")
    for cell, show in (("8,2", driver.hover_cell), ("0,2", driver.press_cell)):
        driver.hover_cell("4,2")
        expect(crosses).to_be_hidden()
        show(cell)
        expect(crosses).to_be_visible()


@pytest.mark.parametrize("size", SIZES)
def test_axe_finds_nothing_serious(new_player, server, size):
    player = new_player(viewport=SIZES[size], reduced_motion="reduce")
    page, driver, faults = player.page, SkirmishDriver(player.page, player.url), {}
    page.set_default_timeout(PATIENCE)

    def audit(name, landmark):
        landmark.wait_for()
        if found := accessibility_faults(page):
            faults[name] = found

    def audit_dialog(name, opener):
        opener.click()
        audit(name, page.get_by_role("dialog", name=name))

    page.goto(f"{player.url}/#/rules/skirmish")
    audit("rules", page.get_by_role("heading", name="The factions"))
    page.goto(f"{player.url}/#/new/skirmish")
    audit("set-up", driver.button("Start the duel"))

    driver.start_from(server.database, dealt(decks=["choose", "test-embers"]))
    audit("deck", driver.button("Play this deck"))
    driver.button("Play this deck").click()
    audit("opening", driver.button("Keep hand"))

    driver.start_from(server.database, staged(FACE_TO_FACE, health=(25, 2)), "me,me")
    audit("hidden hand", driver.button("Show West’s hand"))
    driver.button("Show West’s hand").click()
    driver.button("Suggest a move").click()
    audit("suggestion", driver.button("Play it"))
    audit_dialog("End your turn?", driver.button("End turn"))
    page.keyboard.press("Escape")
    audit_dialog("West: Moon Wardens", page.get_by_role("button", name="West").first)
    page.keyboard.press("Escape")
    audit_dialog("Menu", driver.button("Menu"))
    page.keyboard.press("Escape")
    if size == "phone":
        driver.button("Menu").click()
    audit_dialog("How to play", driver.button("Rules"))
    page.keyboard.press("Escape")
    driver.press_cell("5,2")
    audit("details", page.locator("[data-inspector]"))
    page.keyboard.press("Escape")
    driver.press_cell("4,2")
    driver.hover_cell("5,2")
    audit("forecast", page.locator("[data-forecast]").first)
    driver.press_cell("5,2")
    audit("result", driver.button("Rematch"))

    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.reload()
    audit("no WebGL", driver.button("Try again"))
    assert not faults
