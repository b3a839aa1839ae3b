"""What is asked before a seat or a link is given up, and the strip that follows it."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser.demonweb import DemonwebDriver
from tests.support.browser.presses import middle_of
from tests.support.browser.screens import PHONE
from tests.support.browser.skirmish import SkirmishDriver

TINY_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}, "device_scale_factor": 1}
LONG_NAME = "W" * 24


def company(player, server):
    return server.http.get(f"/api/tables/{player.page.url.rpartition('/')[2]}/company").json()["players"]


def board_box(player):
    return player.page.locator(".game > .table").bounding_box()


def open_players(player):
    """On an upright screen, Skirmish has no room for that button outside its menu."""
    for name in ("Menu", "Players and resigning") if player.game == "skirmish" else ("Players and links",):
        player.press(player.button(name))


@pytest.mark.parametrize("kind", [SkirmishDriver, DemonwebDriver])
def test_letting_a_bot_play_asks_first_and_the_way_back_stays_in_sight(new_driver, server, kind):
    ann = new_driver(kind, TINY_PHONE)
    # The other seat is a person's, who never moves, so the game outlasts the test on any machine.
    made = server.http.post("/api/tables", json={"game": kind.game, "seats": ["me", "me"]}).json()
    ann.page.goto(f"{ann.url}/#/table/{made['id']}?token={made['tokens'][0]}")
    ann.page.locator(kind.ready).wait_for()
    before = board_box(ann)
    open_players(ann)
    ann.press(ann.button("Let a bot play"))
    expect(ann.page.get_by_role("heading", name="Let the normal bot play for you?")).to_be_visible()
    ann.press(ann.button("Cancel"))
    assert company(ann, server)[0]["agreed"] == []

    ann.press(ann.button("Let a bot play"))
    ann.press(ann.button("Yes, let it play"))
    expect(ann.button("Withdraw")).to_be_visible()
    assert board_box(ann) == before
    other = {"Authorization": f"Bearer {made['tokens'][1]}"}
    server.http.put(f"/api/tables/{made['id']}/seats/0/bot", json={}, headers=other).raise_for_status()
    expect(ann.button("Take my seat back")).to_be_in_viewport(ratio=1)
    assert board_box(ann) == before
    ann.press(ann.button("Fold away"))
    ann.press(ann.button("Take my seat back"))
    expect(ann.button("Take my seat back")).to_have_count(0)
    assert (company(ann, server)[0]["bot"], board_box(ann)) == (None, before)


def test_a_spectators_board_stays_put_when_names_grow(new_driver, server):
    eve = new_driver(SkirmishDriver, TINY_PHONE)
    made = server.http.post("/api/tables", json={"game": "skirmish", "seats": ["me", "me"]}).json()
    eve.page.goto(f"{eve.url}/#/watch/{made['id']}")
    before = board_box(eve)
    for token in made["tokens"]:
        seated = {"Authorization": f"Bearer {token}"}
        server.http.put(f"/api/tables/{made['id']}/name", json={"name": LONG_NAME}, headers=seated)
    expect(eve.page.get_by_text(f"watching {LONG_NAME} and {LONG_NAME}")).to_be_visible()
    assert board_box(eve) == before


def test_the_lobby_fits_a_small_phone_and_asks_before_a_link_or_seat_is_given_up(new_driver, server):
    ann = new_driver(SkirmishDriver, TINY_PHONE)
    links = ann.invite("Ann")
    assert ann.page.get_by_role("note").evaluate("note => note.scrollWidth <= note.clientWidth")
    for name in ("Make a fresh link", "Give to a bot"):
        ann.press(ann.button(name))
        ann.press(ann.button("Cancel"))
    ann.page.reload()
    assert (ann.invitations(), company(ann, server)[1]["open"]) == (links, True)


def test_opening_the_hand_over_again_keeps_the_link_that_was_sent(new_driver, server):
    ann = new_driver(SkirmishDriver, TINY_PHONE)
    ann.start()

    def link():
        open_players(ann)
        ann.press(ann.button("Hand over this seat"))
        return ann.page.get_by_label("Link to this seat").input_value()

    sent = link()
    ann.page.reload()
    assert link() == sent
    ann.press(ann.button("Cancel this link"))
    ann.press(ann.button("Close"))
    assert link() != sent


def test_a_vote_that_has_just_appeared_takes_no_tap(new_driver, server):
    ann = new_driver(DemonwebDriver, TINY_PHONE)
    wanted = {"game": "demonweb", "options": {"players": 3}}
    made = server.http.post("/api/tables", json=wanted).json()
    ann.page.clock.install()
    ann.page.goto(f"{ann.url}/#/table/{made['id']}?token={made['tokens'][0]}")
    ann.page.locator(DemonwebDriver.ready).wait_for()
    ann.page.clock.pause_at(time.time() + 3)
    other = {"Authorization": f"Bearer {made['tokens'][1]}"}
    server.http.put(f"/api/tables/{made['id']}/seats/2/bot", json={}, headers=other).raise_for_status()
    ann.button("Agree").wait_for()
    ann.page.touchscreen.tap(*middle_of(ann.button("Agree")))
    expect(ann.button("Agree")).to_be_disabled()
    ann.page.clock.resume()
    expect(ann.button("Agree")).to_be_enabled()
    assert company(ann, server)[2]["agreed"] == [1]


def test_a_dialog_taller_than_the_screen_opens_at_its_title(new_driver, server):
    ann = new_driver(DemonwebDriver, TINY_PHONE)
    made = server.http.post("/api/tables", json={"game": "demonweb", "options": {"players": 4}}).json()
    ann.page.goto(f"{ann.url}/#/table/{made['id']}?token={made['tokens'][0]}")
    ann.button("Players and links").tap()
    expect(ann.page.get_by_role("heading", name="At this table")).to_be_in_viewport(ratio=1)
