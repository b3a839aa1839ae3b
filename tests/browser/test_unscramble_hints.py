"""Hint, Show me and par."""

import re

from playwright.sync_api import expect

from tests.support.browser.presses import middle_of
from tests.support.browser.screens import PHONE
from tests.support.browser.unscramble import known_puzzle


def follow_hint(player, first):
    page = player.page
    page.get_by_role("button", name="Hint").click()
    if first:
        player.confirm()
    marker = page.locator(".beacon")
    expect(marker).to_be_visible()
    words = page.locator(".prompt").inner_text()
    button = "right" if "counter-clockwise" in words else "left"
    marker.click(button=button, force=True)
    player.settle()
    return int(re.search(r"(\d+) moves? to go", words)[1])


def test_hints_lead_to_the_end_after_a_wrong_turn_and_the_result_says_so(player):
    code, solution = known_puzzle(moves=3)
    player.start(position=code)
    expect(player.page.locator("[data-par]")).to_have_text(re.compile(r"par 3\s*, the fewest possible"))
    player.click(
        next(
            move
            for move in known_puzzle(moves=9, seed=2)[1]
            if move.anchor.cells[0] not in solution[0].anchor.cells
        )
    )
    player.settle()
    assert [follow_hint(player, not given) for given in range(4)] == [4, 3, 2, 1]
    for _ in range(2):
        result = player.page.get_by_label("Result")
        expect(result).to_contain_text("Solved with help")
        expect(result).to_contain_text("2 over par")
        expect(result).not_to_contain_text("personal best")
        player.page.reload()


def test_a_solve_at_a_proven_par_is_called_perfect(player):
    code, solution = known_puzzle(moves=2)
    player.start(position=code)
    for move in solution:
        player.click(move)
    result = player.page.get_by_label("Result")
    expect(result).to_contain_text("a perfect solve")
    expect(result).to_contain_text("personal best")
    expect(result).not_to_contain_text("help")


def test_show_me_pauses_steps_and_plays_to_the_end(player):
    page = player.page
    player.start(position=known_puzzle(moves=8)[0])
    page.keyboard.press("s")
    player.confirm()
    page.keyboard.press("p")
    bar = page.get_by_label("Solution")
    for name, done in (("Step forward", 1), ("Step forward", 2), ("Step back", 1)):
        bar.get_by_label(name).click()
        expect(bar).to_contain_text(f"{done} of ")
        player.settle()
    expect(page.locator("[data-moves]")).to_have_text("1 move")
    bar.get_by_label("Speed").select_option("32")
    bar.get_by_label("Play").click()
    expect(page.get_by_label("Result")).to_contain_text("Solved with help")
    expect(page.get_by_label("Result")).to_contain_text(re.compile(r"(\d+) moves\s*par \1"))
    expect(page.get_by_label("Result")).not_to_contain_text(re.compile("level with par|perfect"))


def test_a_tap_on_the_marker_turns_it_the_markers_way(new_player):
    player, ways = new_player(**PHONE), set()
    player.start(position=known_puzzle(moves=8, seed=3)[0])
    for left in (8, 7, 6, 5):
        player.page.get_by_role("button", name="Hint").tap()
        if left == 8:
            player.confirm()
        expect(prompt := player.page.locator(".prompt")).to_contain_text(f"{left} moves to go")
        ways.add("counter-clockwise" in prompt.inner_text())
        player.tap(*middle_of(player.page.locator(".beacon")))
        expect(player.page.locator("[data-moves]")).to_contain_text(f"{9 - left} move")
        player.settle()
    assert ways == {True, False}


def test_help_is_put_away_by_another_shape_or_a_restart_and_the_speed_menu_keeps_its_keys(player):
    page = player.page
    player.start(position=known_puzzle(moves=8)[0])
    page.keyboard.press("h")
    player.confirm()
    expect(page.locator(".beacon")).to_be_visible()
    page.get_by_label("Ways to turn").get_by_role("button", pressed=False).first.click()
    expect(page.locator(".beacon")).to_be_hidden()
    page.keyboard.press("s")
    player.confirm()
    expect(page.locator("[data-moves]")).not_to_have_text("0 moves")
    page.keyboard.press("p")
    page.get_by_label("Speed").press("ArrowDown")
    expect(page.get_by_label("Speed")).to_have_value("2")
    page.get_by_role("button", name="Restart").click()
    page.get_by_role("dialog").get_by_role("button", name="Restart").click()
    expect(page.locator("[data-moves]")).to_have_text("0 moves")
    expect(page.get_by_label("Solution")).to_be_hidden()
