"""A browser whose storage is full or blocked."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.pages import give_file, table_id
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.browser.unscramble import known_puzzle
from tests.support.browser.unscramble_checks import expect_moves

CODE, SOLUTION = known_puzzle(cells=40, moves=4)

_FILL = """() => {
  for (let size = 2 ** 23, count = 0; size >= 1; ) {
    try { localStorage.setItem(count++, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
# What Chromium does when a site's data is blocked.
_BLOCK = """for (const name of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}"""


def fill(player):
    player.page.goto(player.url)
    player.page.evaluate(_FILL)


def block(player):
    player.page.add_init_script(_BLOCK)


def seat_link(player):
    """The link to the table on show, among any others."""
    fields = player.page.get_by_label("Link to your seat")
    expect(fields.last).to_have_value(re.compile(f"/table/{table_id(player)}\\?token="))
    return fields.last.input_value()


@pytest.mark.parametrize("refuse", [fill, block])
def test_a_new_tables_link_stays_in_sight_and_brings_every_seat_to_another_browser(new_player, refuse):
    first, second = new_player(reduced_motion="reduce"), new_player(reduced_motion="reduce")
    refuse(first)
    first.page.clock.install()
    first.page.goto(f"{first.url}/#/start/skirmish?seats=me,me")
    first.page.wait_for_url("**/table/*")
    link = seat_link(first)
    assert first.page.locator(".game").bounding_box() == {"x": 0, "y": 0, **first.page.viewport_size}
    first.page.get_by_role("link", name="Back to the hall").click()
    first.page.clock.fast_forward("01:00")
    first.page.get_by_role("button", name="Copy").click()
    expect(first.page.get_by_role("button", name="Copied")).to_be_visible()

    second.page.goto(link)
    second.page.get_by_role("button", name="Players and links").click()
    expect(second.page.get_by_role("button", name="Move to another device")).to_have_count(2)
    expect(second.page.get_by_label("Link to your seat")).to_have_count(0)


def test_an_invitation_a_rematch_and_a_seat_link_each_give_the_link(player, server):
    made = server.http.post("/api/tables", json={"game": "skirmish", "seats": ["me", "invite"]}).json()
    block(player)
    bo = SkirmishDriver(player.page, player.url)
    bo.join(f"{bo.url}/#/join/{made['id']}?invite={made['invites'][1]}", "Bo")
    link = seat_link(bo)
    bo.button("Dismiss").click()
    bo.page.goto("about:blank")
    bo.page.goto(link)
    bo.page.wait_for_url(f"**/table/{made['id']}")
    assert seat_link(bo) == link

    host = {"Authorization": f"Bearer {made['tokens'][0]}"}
    server.http.post(f"/api/tables/{made['id']}/resign", headers=host).raise_for_status()
    bo.button("Rematch").click()
    expect(bo.page).not_to_have_url(re.compile(made["id"]))
    assert seat_link(bo) != link


def test_closing_the_tab_asks_while_a_move_is_neither_sent_nor_stored(new_player, own_server):
    player = new_player(own_server)
    block(player)
    player.start(position=CODE)
    player.page.get_by_role("button", name="Dismiss").click()
    own_server.kill()
    player.click(SOLUTION[0])
    expect(player.page.get_by_text("1 move will be sent if this tab stays open")).to_be_visible()
    with player.page.expect_event("dialog") as asked:
        player.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    expect_moves(player, 1)


def test_storage_that_fills_up_later_is_reported_once(player):
    player.start(position=CODE)
    player.page.evaluate(_FILL)
    player.click(SOLUTION[0])
    expect(player.page.get_by_role("alert")).to_contain_text("Personal bests, settings and unsent moves")
    player.page.get_by_role("button", name="Dismiss").click()
    player.click(SOLUTION[1])
    player.settle()
    expect(player.page.get_by_role("alert")).to_have_text("")


def test_a_pack_that_cannot_be_stored_is_used_and_says_so(player):
    block(player)
    player.page.goto(f"{player.url}/#/new/demonweb")
    player.page.get_by_role("button", name="Start the game").wait_for()
    give_file(player.page, "drop", "mine.yaml", b"name: Mine")
    expect(player.page.get_by_text("Pack: Mine")).to_be_visible()
    expect(player.page.get_by_role("alert")).to_contain_text("will not store “mine.yaml”")
