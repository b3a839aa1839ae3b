"""Skirmish for people who use a keyboard or a screen reader, or who want less motion."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.axe import serious_faults
from tests.support.browser.skirmish import Duellist
from tests.support.skirmish_matches import FACE_TO_FACE, staged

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


class Typist(Duellist):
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
        self.answered(version).wait_for()
        self.page.locator('[data-settled="true"]').wait_for()
        self.keys("Shift")

    def hears(self, words):
        self.page.locator("[aria-live]").filter(has_text=words).first.wait_for(state="attached")


@pytest.fixture
def typist(visitor):
    # Drawing in software costs by the pixel.
    player = visitor(viewport={"width": 720, "height": 560}, reduced_motion="reduce")
    player.page.set_default_timeout(PATIENCE)
    return Typist(player.page, player.url)


def test_a_game_is_finished_by_keys_alone(typist, server):
    page, button = typist.page, typist.button
    typist.sit(server.database, staged([(2, 2), (5, 2)], health=(4, 7), mana=4), "me,me")
    typist.use(button("Show West’s hand"))
    typist.use(button("No more tips"))

    typist.keys("Enter")
    typist.hears("C3. West’s Moon Marshal")
    typist.keys("Enter ArrowRight ArrowRight")
    typist.hears("Moon Marshal is picked. Move to a white cell.")
    typist.hears("E3. Enter to move.")
    typist.plays("Enter")
    typist.hears("West’s Moon Marshal moved to E3.")
    typist.tab_to(button("Undo"))
    typist.plays("Enter")
    typist.hears("Undone")
    typist.plays("y")
    typist.keys("ArrowRight")
    typist.hears("Ash Queen goes to 5 health.")
    typist.plays("Space")
    typist.hears("East’s Ash Queen took 2.")

    typist.keys("1")
    typist.hears(re.compile(r"Marble Colossus needs \d mana"))
    typist.keys("Escape")
    typist.plays("3 Enter")
    typist.hears("West cast Moonbeam at F3.")
    typist.use(page.locator('[data-card="spearman"]'))
    typist.plays("ArrowUp Enter")
    typist.hears("West summoned Spearman at F4.")
    typist.keys("1")
    typist.tab_to(button("Replace"))
    typist.plays("Enter")
    typist.hears("You replaced Marble Colossus")

    typist.use(page.get_by_role("button", name="East").first)
    typist.keys("Escape")
    typist.use(button("Menu"))
    typist.keys("Escape")
    typist.use(button("Rules"))
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    typist.keys("Escape")
    typist.tab_to(button("End turn"))
    typist.plays("Enter")

    typist.hears("Pass the screen to East.")
    typist.keys("Enter e")
    typist.tab_to(button("End turn anyway"))
    typist.plays("Enter")
    typist.keys("Enter g")
    page.locator("[aria-live] [data-suggestion]").wait_for()
    typist.keys("Escape Enter ArrowDown")
    typist.plays("Enter")
    expect(page.get_by_role("dialog", name=re.compile("West.* wins"))).to_be_visible()
    typist.hears("West won.")
    typist.keys("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    typist.use(button("Result"))
    expect(button("Rematch")).to_be_focused()


def test_the_set_up_form_is_filled_in_by_keys(typist):
    page = typist.page
    page.goto(f"{typist.url}/#/new/skirmish")
    typist.tab_to(page.get_by_role("group", name="West").get_by_role("radio").first)
    typist.keys("ArrowRight")
    typist.tab_to(typist.button("Start the duel"))
    page.keyboard.press("Enter")
    page.wait_for_url("**/table/*")
    assert typist.settle()["title"] == "Ember Host against Ember Host"


def test_the_other_sides_moves_are_announced(typist, server):
    typist.sit(server.database, staged(FACE_TO_FACE, health=(1, 25)))
    typist.do("end")
    typist.hears("West’s Moon Marshal fell.")


def test_with_reduced_motion_nothing_glides_or_pulses(typist, server):
    page = typist.page
    typist.sit(server.database, staged(FACE_TO_FACE))
    page.evaluate(WATCH_MOTION)
    typist.keys("ArrowUp Enter ArrowRight")
    # A pulsing box would never come to rest.
    typist.rest()
    arc = page.locator("[data-arc]").inner_html()
    typist.rest()
    assert page.locator("[data-arc]").inner_html() == arc
    typist.plays("Enter")
    typist.plays("3 Enter")
    assert page.evaluate("motion") == []


def test_reach_and_threat_are_told_by_crosses_as_well_as_by_colour(typist, server):
    typist.sit(server.database, staged())
    crosses = typist.page.locator("[data-crosses]")
    for cell, show in (("8,2", typist.point), ("0,2", typist.pick)):
        typist.point("4,2")
        expect(crosses).to_be_hidden()
        show(cell)
        expect(crosses).to_be_visible()


@pytest.mark.parametrize("size", SIZES)
def test_axe_finds_nothing_serious(visitor, server, size):
    player = visitor(viewport=SIZES[size], reduced_motion="reduce")
    page, duellist, faults = player.page, Duellist(player.page, player.url), {}
    page.set_default_timeout(PATIENCE)

    def audit(name, landmark):
        landmark.wait_for()
        if found := serious_faults(page):
            faults[name] = found

    def audit_dialog(name, opener):
        opener.click()
        audit(name, page.get_by_role("dialog", name=name))

    page.goto(f"{player.url}/#/rules/skirmish")
    audit("rules", page.get_by_role("heading", name="Traits"))
    page.goto(f"{player.url}/#/new/skirmish")
    audit("set-up", duellist.button("Start the duel"))
    audit_dialog("Ember Host", duellist.button("Ember Host deck"))

    duellist.sit(server.database, staged(FACE_TO_FACE, health=(25, 2)), "me,me")
    audit("hidden hand", duellist.button("Show West’s hand"))
    duellist.button("Show West’s hand").click()
    duellist.button("Suggest a move").click()
    audit("suggestion", duellist.button("Play it"))
    audit_dialog("End your turn?", duellist.button("End turn"))
    page.keyboard.press("Escape")
    audit_dialog("West: Moon Wardens", page.get_by_role("button", name="West").first)
    page.keyboard.press("Escape")
    audit_dialog("Menu", duellist.button("Menu"))
    page.keyboard.press("Escape")
    audit_dialog("How to play", duellist.button("Rules"))
    page.keyboard.press("Escape")
    duellist.pick("4,2")
    duellist.point("5,2")
    audit("forecast", page.locator("[data-forecast]").first)
    duellist.pick("5,2")
    audit("result", duellist.button("Rematch"))

    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.reload()
    audit("no WebGL", duellist.button("Try again"))
    assert not faults
