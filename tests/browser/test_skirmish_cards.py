"""Skirmish's decisions about cards, and how the table shows what cards do."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.presses import double_tap, middle_of, wait_to_press
from tests.support.browser.screens import SMALL_PHONE, SMALL_WINDOW
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.seeding import seed_table
from tests.support.skirmish_matches import FACE_TO_FACE, HAND, dealt, staged

SCREENS = pytest.mark.parametrize("screen", [SMALL_WINDOW, SMALL_PHONE], ids=["mouse", "touch"])

RECORD_PROMPTS = """() => {
  const prompt = document.querySelector("[data-asking]");
  window.prompts = [];
  const note = () => prompts.push(prompt.textContent.trim());
  new MutationObserver(note).observe(prompt, { subtree: true, childList: true, characterData: true });
}"""


@pytest.fixture
def start_game(new_driver, server):
    def start(match, screen=SMALL_WINDOW, seats="me,rival"):
        driver = new_driver(SkirmishDriver, screen)
        driver.start_from(server.database, match, seats)
        return driver

    return start


def after(driver, gesture):
    version = driver.version()
    gesture()
    driver.past_version(version).wait_for()
    return driver.settle()["view"]


def test_decks_are_chosen_at_the_table_and_then_the_opening_hand_is_swapped(start_game):
    west = start_game(dealt(decks=["choose", "choose"]), SMALL_PHONE, "me,me")
    page = west.page
    watcher = page.context.new_page()
    watcher.goto(page.url.replace("/table/", "/watch/"))
    expect(watcher.get_by_role("heading", name="West is choosing a deck")).to_be_visible()
    watcher.close()
    confirm = west.button("Play this deck")
    wait_to_press(confirm)
    easts_turn = page.get_by_role("heading", name="East, choose your deck")
    double_tap(page, middle_of(confirm), touch=True, between=easts_turn.wait_for)
    assert west.settle()["view"]["sides"][1]["faction"] is None
    west.play("deck test-wardens")

    west.press(west.button("Show West’s hand"))
    west.press(west.button("Keep hand"))
    expect(page.locator("[data-card]")).to_have_count(5)
    west.press(west.button("Swap cards"))
    for slot in range(3):
        west.press(page.locator("[data-opening]").nth(slot))
    expect(page.locator('[data-opening][aria-pressed="true"]')).to_have_count(2)
    assert not after(west, lambda: west.press(west.button("Swap")))["sides"][0]["maySwap"]
    expect(page.locator("[data-spoken]", has_text="You swapped")).to_contain_text(" and ")


def test_the_opening_hand_is_swapped_by_keys(start_game):
    west = start_game(dealt())
    for key in "1232":
        west.page.keyboard.press(key)
    expect(west.page.locator("[data-spoken]", has_text="Marked to swap")).to_have_count(1)
    after(west, lambda: west.page.keyboard.press("Enter"))
    expect(west.page.locator("[data-spoken]", has_text="You swapped")).not_to_contain_text(" and ")


@SCREENS
def test_a_minion_waits_faintly_for_its_target_and_can_be_taken_back(start_game, screen):
    west = start_game(staged(west={"hand": ["test-slinger"]}), screen)
    ways = [lambda: west.press(west.button("Back"))]
    if not west.touch:
        ways += [
            lambda: west.page.keyboard.press("Escape"),
            lambda: west.page.mouse.click(*west.cell_position("4,3"), button="right"),
        ]
    for back_out in ways:
        west.play("play test-slinger 1,2")
        expect(west.page.locator("[data-asking]")).to_have_text("Choose an enemy for Test Slinger.")
        expect(west.page.locator('[data-unit="ghost"]')).to_have_count(1)
        assert after(west, back_out)["hand"] == ["test-slinger"]
    west.play("play test-slinger 1,2")
    assert [unit["health"] for unit in west.play("target 8,2")["view"]["units"]] == [25, 2, 24]


def test_the_power_is_cast_by_its_key_and_cannot_be_replaced(start_game):
    west = start_game(staged(west={"powerReady": True}))
    page, shown = west.page, west.page.locator('header [data-gear="test-ray"]')
    expect(shown).to_contain_text("is ready")
    expect(page.locator('header [data-gear="test-spark"]')).to_contain_text("is not ready")
    page.keyboard.press("q")
    expect(west.button("Replace")).to_be_disabled()
    after(west, lambda: west.press_cell("3,3"))
    expect(page.locator('[data-tag="1"] .health')).to_contain_text("24")
    expect(shown).to_contain_text("is not ready")


@SCREENS
def test_marks_relics_and_rot_show_and_say_what_they_mean(start_game, screen):
    match = staged(
        units=[{"card": "marble-colossus", "seat": 1, "at": [6, 1], "stunned": True}],
        east={"relics": [{"card": "test-blade", "charges": 2}]},
        rot=[{"at": [6, 3], "seat": 1}],
    )
    west = start_game(match, screen)
    page, look_at = west.page, west.press_cell if west.touch else west.hover_cell
    expect(page.locator('[data-tag="2"] [data-mark]')).to_have_count(2)
    expect(page.locator('[data-rot="6,3"]')).to_have_attribute("data-seat", "1")
    expect(page.locator('[data-gear="test-blade"]')).to_contain_text("2 charges left")
    for cell, words in [
        ("6,1", "Nearby enemies cannot move"),
        ("6,3", "The rot is East’s"),
        ("8,2", "Test Blade (2 left)"),
    ]:
        look_at(cell)
        expect(page.locator("[data-inspector]")).to_contain_text(words)
        expect(page.locator("[data-cursor]")).to_contain_text(words)
    west.press(page.get_by_role("button", name="East").first)
    expect(page.get_by_role("dialog")).to_contain_text("2 charges left")
    expect(page.get_by_role("list", name="Cards of the deck")).to_contain_text("3 of 3 left")


def test_a_chain_is_told_step_by_step(start_game):
    west = start_game(staged(units=[{"card": "test-thorn", "seat": 1, "at": [5, 2]}]))
    west.page.evaluate(RECORD_PROMPTS)
    west.play("play moonbeam 5,2")
    steps = [
        "East’s Test Thorn took 3.",
        "East’s Test Thorn used its ability.",
        "West’s Moon Marshal took 1.",
    ]
    assert [prompt for prompt in west.page.evaluate("prompts") if prompt in steps] == steps


def test_a_waiting_player_can_read_their_cards_and_sees_the_one_that_is_played(new_driver, server):
    table, east = seed_table(server.database, staged(), ["me", "me"]), new_driver(SkirmishDriver, SMALL_PHONE)
    east.page.goto(f"{east.url}/#/table/{table['id']}?token={table['tokens'][1]}")
    east.press(east.card("marble-colossus"))
    expect(east.page.locator("[data-inspector]")).to_contain_text("Nearby enemies cannot move")
    east.press(east.button("Close the details"))
    server.http.post(
        f"/api/tables/{table['id']}/actions",
        json={"version": 0, "action": "play moonbeam 8,2"},
        headers={"Authorization": f"Bearer {table['tokens'][0]}"},
    ).raise_for_status()
    expect(east.page.get_by_label("The card played")).to_contain_text("Deal 3 damage")


def test_at_one_screen_a_full_hand_and_the_new_turn_are_announced_through_the_hand_over(start_game):
    player = start_game(staged(mana=0, west={"hand": [*HAND, "mend"]}), seats="me,me")
    page = player.page
    player.press(player.button("Show West’s hand"))
    page.keyboard.press("e")
    expect(page.locator(".table:has([data-notice]:text('full hand')) .banner")).to_have_text("East’s turn")
    expect(player.button("Show East’s hand")).to_be_visible()


def test_the_log_of_a_finished_game_at_one_screen_is_shown(start_game):
    player = start_game(staged(FACE_TO_FACE, health=(25, 2)), seats="me,me")
    player.press(player.button("Show West’s hand"))
    player.play("attack 4,2 5,2")
    player.press(player.button("Close"))
    player.press(player.button("Menu"))
    expect(player.page.get_by_label("Log")).to_contain_text("West won.")
