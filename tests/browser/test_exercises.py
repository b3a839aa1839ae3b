"""The duels' lessons, and Skirmish's puzzles."""

import pytest
from playwright.sync_api import expect

import tilehall
from tests.support.browser.axe import accessibility_faults
from tests.support.browser.demonweb import DemonwebDriver
from tests.support.browser.exercises import DemonwebLearner, SkirmishLearner
from tests.support.browser.hall import rows
from tests.support.browser.pages import restore_storage
from tests.support.browser.presses import double_tap, middle_of
from tests.support.browser.screens import SMALL_PHONE, SMALL_WINDOW
from tests.support.seeding import seed_table
from tilehall.core.registry import find_game

PUZZLES = {puzzle.id: puzzle for puzzle in find_game("skirmish").puzzles()}


def expect_line(driver, text):
    """The words must also fit their strip."""
    expect(driver.line).to_have_text(text)
    words, strip = driver.line.bounding_box(), driver.page.locator("[data-step]").bounding_box()
    assert words["y"] + words["height"] <= strip["y"] + strip["height"], text


def ask_hint(driver):
    driver.press(driver.button("Hint"))


@pytest.mark.parametrize("kind", [SkirmishLearner, DemonwebLearner])
def test_the_lessons_lead_from_the_hall_to_a_real_game_on_a_small_phone(new_driver, kind):
    driver, game = new_driver(kind, SMALL_PHONE), find_game(kind.game)
    driver.page.goto(f"{driver.url}/")
    driver.press(driver.link(f"Learn {game.title}"))
    for lesson in game.lessons():
        for step in lesson.steps:
            expect_line(driver, step.text)
            driver.settle()
            driver.play(step.action)
        expect_line(driver, lesson.closing)
        driver.press(driver.link("Play the easy bot" if lesson is game.lessons()[-1] else "Next"))
    driver.page.wait_for_url("**/table/*")
    assert [seat["kind"] for seat in driver.state()["seats"]] == ["me", "bot:easy"]
    driver.page.goto(f"{driver.url}/#/")
    expect(driver.link("Skirmish puzzles" if game.puzzles() else "Beat the easy bot")).to_be_visible()
    expect(rows(driver)).to_have_count(1)


def test_a_lesson_refuses_another_move_and_is_played_by_keyboard(new_driver):
    driver, lesson = new_driver(SkirmishLearner, SMALL_WINDOW), find_game("skirmish").lessons()[0]
    driver.open("/learn/skirmish")
    assert not accessibility_faults(driver.page)
    expect(driver.button("End turn")).to_be_disabled()
    driver.press_cell("1,2")
    driver.press_cell("1,3")
    expect(driver.line).to_contain_text("Not that one, for now. Move Moon Marshal")
    keys = driver.page.keyboard
    for key in "ArrowDown", "Enter":
        keys.press(key)
    expect(driver.line).to_have_text(lesson.steps[0].text)
    for key in "ArrowRight", "ArrowRight", "Enter":
        keys.press(key)
    expect(driver.line).to_have_text(lesson.steps[1].text)
    driver.settle()
    for key in "Enter", "ArrowRight", "Enter":
        keys.press(key)
    expect(driver.link("Next")).to_be_focused()
    keys.press("Enter")
    driver.page.wait_for_url("**/learn/skirmish/summoning")
    driver.press(driver.link("Skip"))
    driver.page.wait_for_url("**/learn/skirmish/spells")


def test_demonwebs_lessons_put_the_keyboards_focus_on_each_marked_move(new_driver):
    driver = new_driver(DemonwebLearner, SMALL_WINDOW)
    page, keys = driver.page, driver.page.keyboard
    page.goto(f"{driver.url}/")
    driver.link("Learn Demonweb").press("Enter")
    for lesson in find_game("demonweb").lessons():
        for step in lesson.steps:
            expect(driver.line).to_have_text(step.text)
            page.locator(".suggested:focus, .suggested :focus").wait_for()
            keys.press("Enter")
            if step.action.startswith("recruit "):
                page.locator("dialog .primary").press("Enter")
        expect(page.locator("a.primary:focus")).to_be_visible()
        keys.press("Enter")
    page.wait_for_url("**/table/*")


@pytest.mark.main_path
def test_a_puzzle_is_failed_retried_and_solved_with_hints_in_steps(new_driver):
    driver, puzzle = new_driver(SkirmishLearner, SMALL_PHONE), PUZZLES["clear-the-way"]
    page = driver.page
    page.goto(f"{driver.url}/#/skirmish/puzzles")
    driver.press(driver.link(f"1. {puzzle.title}").first)
    driver.settle()
    driver.play("end")
    expect(driver.line).to_contain_text("That did not win")
    driver.press(driver.button("Retry"))
    expect(driver.button("End turn")).to_be_enabled()
    driver.settle()
    driver.play("move 5,3 4,3")
    double_tap(page, middle_of(driver.button("Hint")), touch=True)
    expect_line(driver, puzzle.hints[0])
    ask_hint(driver)
    expect_line(driver, puzzle.hints[1])
    for number in range(len(puzzle.solution)):
        ask_hint(driver)
        if not number:
            expect(driver.line).to_contain_text("taken back 1 move")
        version = driver.version()
        driver.press(driver.button("Play it"))
        driver.past_version(version).wait_for()
    expect(page.get_by_role("dialog", name="Victory")).to_contain_text("with hints")
    driver.press(driver.button("Play again"))
    expect(driver.button("End turn")).to_be_enabled()
    expect(driver.button("Redo")).to_be_disabled()
    for action in puzzle.solution:
        driver.play(action)
    expect(page.get_by_role("dialog", name="Victory")).to_contain_text("without a hint")
    driver.press(driver.link("Puzzles").last)
    expect(driver.link(puzzle.title).get_by_role("img", name="Solved", exact=True)).to_be_visible()
    assert not accessibility_faults(page)


def test_stored_progress_is_read_and_an_attempt_goes_on_unless_it_no_longer_can(new_driver):
    driver = new_driver(SkirmishLearner, SMALL_WINDOW)
    restore_storage(driver, "browser-1-exercises.json")
    driver.page.reload()
    expect(driver.link("Learn Demonweb")).to_contain_text("1 of 5 lessons done")
    driver.press(driver.link("2 of 36 solved"))
    expect(driver.link("After you").get_by_role("img", name="Solved with hints")).to_be_visible()
    driver.press(driver.link("4. Stay close").first)
    expect(driver.line).to_have_text(PUZZLES["stay-close"].hints[0])
    driver.settle()
    driver.play(PUZZLES["stay-close"].solution[1])
    driver.page.reload()
    expect(driver.page.locator("[data-step]")).to_have_attribute("data-step", "2")
    driver.open("/skirmish/puzzles/thaw")
    expect(driver.page.locator("[data-step]")).to_have_attribute("data-step", "0")


@pytest.mark.needs_server
def test_a_slow_move_is_announced_and_one_that_is_lost_can_be_made_again(new_driver):
    driver, [first, *_] = new_driver(SkirmishLearner, SMALL_WINDOW), PUZZLES["clear-the-way"].solution
    driver.open("/skirmish/puzzles/clear-the-way")
    held = []
    driver.page.route("**/exercise-play", lambda route: held.append(route), times=1)
    for cell in first.split(" ")[1:]:
        driver.press_cell(cell)
    expect(driver.page.get_by_text("Waiting for the answer")).to_be_visible()
    held[0].abort()
    expect(driver.page.get_by_text("cannot be reached").first).to_be_visible()
    driver.play(first)
    expect(driver.page.locator("[data-step]")).to_have_attribute("data-step", "1")


@pytest.mark.needs_server
def test_beating_a_bot_makes_the_hall_offer_the_next_level(new_driver, server):
    driver = new_driver(DemonwebDriver, SMALL_WINDOW)
    position = {"first": 1, "toMove": 0, "lastRound": True, "players": [{"vp": 50, "hand": []}]}
    match = tilehall.new("demonweb", 1, position=position)
    table = seed_table(server.database, match, ["me", "bot:normal"])
    driver.page.goto(f"{driver.url}/#/table/{table['id']}?token={table['tokens'][0]}")
    driver.press(driver.button("End turn"))
    driver.press(driver.page.get_by_role("dialog", name="Victory").get_by_role("link", name="Hall"))
    expect(driver.page.get_by_role("link", name="Play Demonweb")).to_contain_text("Beat the hard bot")


@pytest.mark.long
@pytest.mark.timeout(1200)
def test_every_puzzle_is_solved_on_a_small_phone_and_every_hint_fits(new_driver, tmp_path):
    driver = new_driver(SkirmishLearner, SMALL_PHONE)
    driver.open(f"/skirmish/puzzles/{next(iter(PUZZLES))}")
    for number, puzzle in enumerate(PUZZLES.values(), 1):
        expect(driver.page.get_by_text(f"{number}. {puzzle.title}")).to_be_visible()
        driver.settle()
        for hint in puzzle.hints:
            ask_hint(driver)
            expect_line(driver, hint)
        driver.page.screenshot(path=tmp_path / f"{number:02}.png")
        for action in puzzle.solution:
            driver.play(action)
        driver.press(driver.link("Next:" if number < len(PUZZLES) else "Hall").last)
    expect(driver.link("Skirmish puzzles")).to_contain_text("36 of 36 solved")
