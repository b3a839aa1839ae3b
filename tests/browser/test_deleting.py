"""Deleting and leaving tables in the hall."""

from playwright.sync_api import expect

from tests.support.browser.hall import rows
from tests.support.browser.pages import eventually
from tests.support.browser.presses import double_tap, middle_of, wait_to_press
from tests.support.browser.screens import PHONE
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.pictures import picture_file
from tests.support.waiting import until

# The ten seconds for Undo last an hour, so that a slow machine cannot use them up.
_STRETCH = """() => {
  const wait = setTimeout;
  window.setTimeout = (then, ms) => wait(then, ms === 10_000 ? 3_600_000 : ms);
}"""
AFTERWARDS = "01:00:01"


def add_table(player, server, game="unscramble", **options):
    """Gives the browser a new table's seat, and returns the table's id."""
    made = server.http.post("/api/tables", json={"game": game, "options": options}).json()
    player.page.goto(f"{player.url}/#/table/{made['id']}?token={made['tokens'][0]}")
    player.page.wait_for_url(f"**/table/{made['id']}")
    player.page.goto(player.url)
    return made["id"]


def delete_buttons(player):
    return rows(player).get_by_role("button", name="Delete")


def delete(player, answer="Delete"):
    player.page.evaluate(_STRETCH)
    delete_buttons(player).first.click()
    player.page.get_by_role("dialog").get_by_role("button", name=answer).click()


def undo(player):
    return player.page.get_by_role("alert").get_by_role("button", name="Undo")


def exists(server, table):
    return server.http.get(f"/api/tables/{table}").status_code == 200


def test_deleting_can_be_undone_from_another_page_and_then_never_happens(player, server):
    page = player.page
    page.clock.install()
    table = add_table(player, server)
    delete(player)
    expect(delete_buttons(player)).to_have_count(0)
    expect(undo(player)).to_be_focused()
    page.get_by_role("link", name="Read the rules").first.click()
    undo(player).click()
    page.clock.fast_forward(AFTERWARDS)
    page.goto(player.url)
    expect(delete_buttons(player)).to_have_count(1)
    assert exists(server, table)


def test_double_taps_on_the_delete_button_and_on_delete_leave_the_question_and_then_undo(new_player, server):
    player = new_player(**{**PHONE, "viewport": {"width": 360, "height": 640}})
    table = add_table(player, server)
    player.page.evaluate(_STRETCH)
    question = player.page.get_by_role("dialog")
    for target, then in (
        (delete_buttons(player), question),
        (question.get_by_role("button", name="Delete"), undo(player)),
    ):
        wait_to_press(target)
        double_tap(player.page, middle_of(target), touch=True, between=then.wait_for)
        expect(then).to_be_visible()
    undo(player).tap()
    expect(delete_buttons(player)).to_have_count(1)
    assert exists(server, table)


def test_the_table_goes_when_the_seconds_have_passed_on_another_page(player, server):
    player.page.clock.install()
    table = add_table(player, server)
    delete(player)
    player.page.get_by_role("link", name="Read the rules").first.click()
    player.page.clock.fast_forward(AFTERWARDS)
    expect(undo(player)).to_have_count(0)
    assert eventually(player, lambda: not exists(server, table))


def test_the_table_goes_if_the_tab_is_closed_meanwhile(player, server):
    table = add_table(player, server)
    delete(player)
    expect(undo(player)).to_be_visible()
    player.page.close(run_before_unload=True)
    assert until(lambda: not exists(server, table))


def test_a_deletion_that_fails_says_so_and_brings_the_table_back(player, server):
    add_table(player, server)
    player.page.route("**/api/me/tables/remove", lambda route: route.abort())
    delete(player)
    player.page.get_by_role("button", name="Dismiss").click()
    expect(player.page.get_by_role("alert")).to_contain_text("was not deleted. The server cannot be reached")
    expect(delete_buttons(player)).to_have_count(1)


def test_a_guest_can_undo_leaving(player, server):
    made = server.http.post("/api/tables", json={"game": "skirmish", "seats": ["me", "invite"]}).json()
    guest = SkirmishDriver(player.page, player.url)
    guest.join(f"{player.url}/#/join/{made['id']}?invite={made['invites'][1]}", "Bo")
    player.page.goto(player.url)
    delete(player, "Leave")
    expect(delete_buttons(player)).to_have_count(0)
    undo(player).click()
    rows(player).get_by_role("link").click()
    player.page.wait_for_url(f"**/table/{made['id']}")
    assert guest.state()["seat"] == 1


def test_the_question_warns_of_shared_links_just_when_they_lose_their_photo(player, server):
    photo = server.http.post("/api/pictures", content=picture_file((301, 203))).json()["id"]
    for picture in (photo, photo, "reef"):
        add_table(player, server, picture=picture)
    question, outcomes = player.page.get_by_role("dialog"), []
    for _ in range(3):
        delete_buttons(player).first.click()
        warned = "link that you shared" in question.inner_text()
        question.get_by_role("button", name="Delete").click()
        with player.page.expect_response(lambda reply: reply.url.endswith("/remove")):
            player.page.get_by_role("button", name="Dismiss").click()
        outcomes.append((warned, server.http.get(f"/api/pictures/{photo}").status_code))
    assert outcomes == [(False, 200), (False, 200), (True, 404)]
