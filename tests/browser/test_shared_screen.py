"""While a screen is shared, it holds a seat's secrets only after that seat has taken it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SMALL
from tests.browser.test_demonweb import begin, only, region, undisturbed
from tests.support.browser.demonweb import House
from tests.support.browser.presses import aim_at, double_key, double_tap, middle_of
from tests.support.browser.replay_viewer import Viewer
from tests.support.browser.skirmish import Duellist
from tests.support.demonweb.scenes import gain
from tests.support.skirmish_matches import staged

# A live region is read out as it changes, so words that are there for one frame count.
RECORD_WORDS = """() => {
  window.words = "";
  const note = (changes) => changes.forEach(({ target }) => (words += target.textContent));
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


@pytest.fixture
def duel(guest, server):
    duellist = guest(Duellist, SMALL)
    duellist.sit(server.database, staged(), "me,me")
    duellist.press(duellist.button("Show West’s hand"))
    return duellist


@pytest.fixture
def whispers(player):
    """The plain page, with the first player's view on show."""
    player.page.goto(f"{player.url}/#/new/whispers")
    player.page.get_by_role("button", name="Show what").click()
    return player.page


def expect_only_public_views(page, secrets):
    """In the replay, by way of the table and of the spectators' link, and back at the table."""
    table = page.url
    for start in (table, table.replace("/table/", "/watch/")):
        page.goto(start)
        page.locator("[data-version]").wait_for()
        expect(secrets).to_have_count(0)
        page.goto(table.replace("/table/", "/replay/"))
        viewer = Viewer(page, "")
        viewer.reaches(0)
        expect(secrets).to_have_count(0)
        page.keyboard.press("End")
        expect(page.get_by_text("The game is still going on.")).to_be_visible()
        expect(secrets).to_have_count(0)
        expect(viewer.viewpoint).to_have_count(0)
    page.get_by_role("link", name="Back to the game").click()
    expect(page.get_by_role("button", name="Show")).to_be_visible()
    expect(secrets).to_have_count(0)


def test_the_replay_of_a_shared_duel_shows_no_hand(duel):
    duel.do("end")
    expect_only_public_views(duel.page, duel.page.locator("[data-card], :text('You drew')"))


def test_the_replay_of_a_shared_game_of_demonweb_shows_no_hand(guest):
    house = guest(House)
    begin(house, seats="me,me")
    expect_only_public_views(house.page, house.page.locator(".hand [data-card]"))


def test_the_replay_of_a_shared_plain_game_shows_no_hand(whispers):
    for _ in range(2):
        whispers.get_by_role("button", name="draw").click()
        whispers.get_by_role("button", name="Show what").click()
    whispers.reload()
    hand = whispers.locator("dt:text-is('hand') + dd", has_text=re.compile(r"\d"))
    expect_only_public_views(whispers, hand.or_(whispers.get_by_text("You drew")))


def test_a_drawn_card_is_spoken_only_when_its_owner_has_the_screen_again(duel):
    duel.page.evaluate(RECORD_WORDS)
    duel.do("end")
    duel.press(duel.button("Show East’s hand"))
    spoken = duel.page.locator("[data-spoken]", has_text="West drew a card")
    expect(spoken).to_have_count(1)
    duel.do("end")
    assert "You drew" not in duel.page.evaluate("words")
    duel.press(duel.button("Show West’s hand"))
    expect(duel.page.locator("[data-spoken]", has_text="You drew")).to_have_count(1)


def test_the_plain_page_speaks_no_secret_and_says_whose_view_it_shows(whispers):
    expect(whispers.locator("[data-owner]")).to_contain_text("Player 1")
    whispers.evaluate(RECORD_WORDS)
    whispers.get_by_role("button", name="draw").click()
    whispers.get_by_role("button", name="Show what").click()
    expect(whispers.locator("[data-owner]")).to_contain_text("Player 2")
    assert "You drew" not in whispers.evaluate("words")


def test_an_enter_just_after_the_turn_has_ended_uncovers_no_hand(duel):
    page = duel.page
    # The board has the focus before and after, so only the hand-over can tell that this Enter is stray.
    page.get_by_role("application").focus()
    page.keyboard.press("e")
    duel.button("End turn anyway").wait_for()
    show = duel.button("Show East’s hand")

    def await_the_hand_over():
        show.wait_for()
        page.keyboard.press("Shift")

    double_key(page, between=await_the_hand_over)
    duel.settle()
    expect(page.locator("[data-card]")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator("[data-card]")).to_have_count(5)


def test_a_double_click_on_a_forced_discard_uncovers_no_other_hand(guest):
    house = guest(House)
    _, state, _ = undisturbed(house, only({"do": "forceDiscard"}))
    names = ["House Garnet", "House Azure"]
    player, victim = names[state["toMove"]], names[1 - state["toMove"]]
    expect(region(house, f"{player}’s hand").get_by_text(f"{player}’s hand")).to_be_visible()
    house.do("play test-card")
    show = house.button("Show my hand")
    x, y = middle_of(show)
    house.press(show)
    expect(region(house, f"{victim}’s hand").get_by_text(f"{victim}’s hand")).to_be_visible()
    house.press(house.page.locator(".hand [data-action]").nth(2))
    house.page.get_by_role("dialog").evaluate(
        "(it, [x, y]) => it.querySelector('.primary').style.cssText = "
        "`position: fixed; left: ${x - 20}px; top: ${y - 20}px`",
        [x, y],
    )
    aim_at(house.button("Discard"))
    double_tap(house.page, (x, y), between=house.page.locator(".hand .primary:enabled").wait_for)
    expect(house.page.locator(".hand [data-card]")).to_have_count(0)


def test_a_hand_is_covered_for_good_when_its_player_resigns(guest, server):
    house = guest(House)
    _, state = begin(house, only(gain(power=1)), "me,me,me", layout="3-player")
    house.press(house.button("Show my hand"))
    house.page.get_by_role("combobox").select_option("slow")
    name = ["House Garnet", "House Azure", "House Jade"][state["toMove"]]
    house.page.evaluate(RECORD_WORDS)
    table = house.page.url.rpartition("/")[2]
    for held in house.page.evaluate("JSON.parse(localStorage['tilehall.seats']).value"):
        headers = {"Authorization": f"Bearer {held['token']}"}
        if server.http.get(f"/api/tables/{table}", headers=headers).json()["seat"] == state["toMove"]:
            server.http.post(f"/api/tables/{table}/resign", headers=headers).raise_for_status()
    expect(house.page.locator(".log")).to_contain_text("resigned")
    expect(house.page.locator(".hand [data-card]")).to_have_count(0)
    house.settle()
    assert f"Pass the screen to {name}" not in house.page.evaluate("words")
