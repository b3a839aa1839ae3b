import io
import re
import signal
import time

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import tilehall
from tests.support.browser.screen_reading import ONLY_WEBGL_1, eventually
from tests.support.browser.skirmish import Duellist
from tests.support.browser.unscramble import PHONE
from tests.support.programs import OPENGL
from tests.support.skirmish_matches import FACE_TO_FACE, staged
from tilehall.core.rng import Rng
from tilehall.games.skirmish.presentation.guides import guides_for
from tilehall.tiles import Perspective, layers, offscreen, vertices

# Out of 255, on premultiplied pixels. The two rasterisers round differently along an edge.
MEAN_TOLERANCE = 0.5
EDGE_TOLERANCE = 12

COUNT_SOUNDS = """() => {
  const start = AudioBufferSourceNode.prototype.start;
  window.heard = 0;
  AudioBufferSourceNode.prototype.start = function () { heard++; start.call(this); };
}"""


@pytest.fixture
def arrive(visitor, server):
    def start(seats="me,rival", match=None, at=server, webgl=2, **options):
        player = visitor(at, **options)
        if webgl == 1:
            player.page.add_init_script(ONLY_WEBGL_1)
        duellist = Duellist(player.page, player.url, touch="has_touch" in options)
        duellist.sit(at.database, match or staged(), seats)
        return duellist

    return start


def cell_of(state, unit):
    return next(",".join(map(str, it["at"])) for it in state["view"]["units"] if it["id"] == unit)


def after(duellist, gesture):
    version = duellist.version()
    gesture()
    duellist.answered(version).wait_for()
    return duellist.settle()


def test_a_whole_game_against_a_bot_is_played_by_clicking(arrive):
    duellist = arrive(match=tilehall.new("skirmish", 1), reduced_motion="reduce")
    winners = duellist.play_until()["outcome"]["winners"]
    verdict = {(0,): "Victory", (1,): "Defeat", (0, 1): "A draw"}[tuple(winners)]
    expect(duellist.page.get_by_role("dialog", name=verdict)).to_be_visible()


def test_the_servers_bot_takes_a_win_that_it_is_offered(arrive):
    duellist = arrive("me,bot:easy", staged(FACE_TO_FACE, health=(1, 25)), reduced_motion="reduce")
    duellist.do("end")
    expect(duellist.page.get_by_role("dialog", name="Defeat")).to_be_visible()


def test_the_arena_is_in_front_of_the_tables_background(arrive):
    duellist = arrive()

    def is_stone():
        screen = Image.open(io.BytesIO(duellist.page.screenshot())).convert("L")
        return screen.getpixel(duellist.place("2,1")) > 50

    assert eventually(duellist, is_stone)


@pytest.mark.parametrize("webgl", [1, 2])
def test_the_browser_and_opengl_draw_one_scene_alike(arrive, webgl):
    if not OPENGL.find():
        pytest.skip(OPENGL.advice)
    match = staged([(2, 2), (6, 2)])
    duellist = arrive(match=match, webgl=webgl, reduced_motion="reduce")
    state = duellist.settle()
    guides = guides_for(match.game.sample(match.setup, state["view"], Rng(0)), 0, state["actions"])
    choice = guides.choices["unit:0"]
    # A diagonal, whose path has an elbow.
    cell = next(at for at, guide in choice.over.items() if guide.action and at[0] != 2 and at[1] != 2)
    duellist.pick("2,2")
    duellist.point(f"{cell[0]},{cell[1]}")
    duellist.rest()
    browser = np.asarray(duellist.tiles().convert("RGBa"), dtype=float)
    with offscreen() as renderer:
        quads = vertices([layers.floor(9, 5), *choice.over[cell].layers])
        native = renderer.picture(quads, Perspective(size=browser.shape[1::-1]))
    apart = np.abs(browser - native)
    assert native[..., 3].max() > 150
    assert apart.mean() < MEAN_TOLERANCE
    assert np.quantile(apart, 0.999) < EDGE_TOLERANCE


def test_hover_and_selection_show_in_the_next_frame_with_no_server(arrive, own_server):
    duellist = arrive(at=own_server)
    own_server.process.send_signal(signal.SIGSTOP)
    try:
        assert duellist.shows_at_once("pointermove", lambda: duellist.point("0,2"))
        duellist.rest()
        assert duellist.shows_at_once("pointerdown", duellist.page.mouse.down)
    finally:
        own_server.process.send_signal(signal.SIGCONT)


def test_a_unit_is_dragged_to_its_cell_and_undo_brings_it_back(arrive):
    duellist = arrive()
    mouse = duellist.page.mouse
    duellist.point("0,2")
    mouse.down()
    mouse.move(*duellist.place("1,3"), steps=3)
    assert cell_of(after(duellist, mouse.up), 0) == "1,3"
    assert cell_of(after(duellist, duellist.button("Undo").click), 0) == "0,2"


def test_a_card_is_dragged_onto_the_board_along_an_arc(arrive):
    duellist = arrive()
    card, cell = "spearman", "1,2"
    duellist.page.locator(f'[data-card="{card}"]').first.hover()
    duellist.page.mouse.down()
    duellist.page.mouse.move(*duellist.place(cell), steps=3)
    expect(duellist.page.locator("[data-arc] i").first).to_be_attached()
    assert card in after(duellist, duellist.page.mouse.up)["view"]["sides"][0]["spent"]


@pytest.mark.parametrize("way", ["Escape", "right click"])
def test_a_selection_is_cancelled_by(arrive, way):
    duellist = arrive()
    asking = duellist.page.locator("[data-asking]")
    duellist.pick("0,2")
    expect(asking).to_have_text("Move to a white cell.")
    if way == "Escape":
        duellist.page.keyboard.press(way)
    else:
        duellist.page.mouse.click(*duellist.place("1,2"), button="right")
    expect(asking).to_have_text("Pick a unit or a card.")
    assert duellist.state()["version"] == 0


def test_an_attacks_result_shows_first_and_a_moved_unit_stays_selected(arrive):
    duellist = arrive(match=staged(FACE_TO_FACE), reduced_motion="reduce")
    duellist.do("move 4,2 4,3")
    expect(duellist.page.locator("[data-asking]")).to_have_text("Attack a marked enemy.")
    expect(duellist.page.locator('[data-tag="1"] [data-target]')).to_be_visible()
    duellist.point("5,2")
    expect(duellist.page.locator("[data-forecast]")).to_have_text(["25 → 23"] * 2)
    after(duellist, lambda: duellist.pick("5,2"))
    expect(duellist.page.locator('[data-tag="1"] .health')).to_contain_text("23")


def test_a_finger_sees_an_attacks_result_at_its_first_tap_and_attacks_at_its_second(arrive):
    duellist = arrive(match=staged(FACE_TO_FACE), **PHONE, reduced_motion="reduce")
    version = duellist.state()["version"]
    duellist.pick("4,2")
    duellist.pick("5,2")
    expect(duellist.page.locator("[data-forecast]")).to_have_count(2)
    assert duellist.state()["version"] == version
    assert after(duellist, lambda: duellist.pick("5,2"))["view"]["units"][0]["health"] == 23


def test_hot_seat_hides_a_hand_until_its_owner_asks(arrive):
    duellist = arrive("me,me")
    hand = duellist.page.locator("[data-card]")
    for side in ("West", "East"):
        expect(hand).to_have_count(0)
        duellist.button(f"Show {side}’s hand").click()
        expect(hand).to_have_count(5)
        duellist.do("end")
        # What was read out to them named the card that they drew.
        expect(duellist.page.get_by_text("You drew")).to_have_count(0)


def test_a_card_under_the_mouse_is_not_described_to_the_next_player(arrive):
    duellist = arrive("me,me")
    duellist.page.keyboard.press("Enter")
    duellist.page.locator('[data-card="mend"]').hover()
    expect(duellist.page.locator(".about")).to_contain_text("Mend")
    duellist.page.keyboard.press("e")
    duellist.page.get_by_role("dialog").wait_for()
    duellist.page.keyboard.press("Enter")
    expect(duellist.page.locator("[data-asking]")).to_have_text("Pass the screen to East.")
    expect(duellist.page.locator(".about")).to_be_empty()


def test_sounds_follow_the_cues(arrive):
    duellist, fetched = arrive(), []
    page = duellist.page
    page.evaluate(COUNT_SOUNDS)
    # Units' own sounds are fetched ahead of need.
    page.on("request", lambda request: fetched.extend(re.findall(r"/(\w+)\.wav$", request.url)))
    duellist.point("3,3")
    page.keyboard.press("ArrowLeft")
    assert not fetched
    with page.expect_request("**/select.wav"):
        duellist.pick("0,2")
    page.wait_for_function("() => heard > 1")
    assert fetched[:2] == ["hover", "select"]


def test_mute_silences_them(arrive):
    duellist = arrive(reduced_motion="reduce")
    duellist.page.evaluate(COUNT_SOUNDS)
    duellist.page.keyboard.press("m")
    duellist.do("move 0,2 1,2")
    assert duellist.page.evaluate("heard") == 0


def test_the_set_up_form_starts_what_was_chosen_and_a_side_opens_its_deck_list(arrive):
    duellist = arrive()
    page = duellist.page
    page.goto(f"{duellist.url}/#/new/skirmish")
    page.get_by_role("group", name="West").get_by_text("Ember Host").click()
    duellist.button("Start the duel").click()
    page.wait_for_url("**/table/*")
    assert duellist.settle()["title"] == "Ember Host against Ember Host"
    page.get_by_role("button", name="West").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(12)


def test_on_a_phone_a_duel_starts_without_scrolling(visitor):
    player = visitor(**PHONE)
    player.page.goto(f"{player.url}/#/new/skirmish")
    expect(player.page.get_by_role("button", name="Start the duel")).to_be_in_viewport(ratio=1)


def test_without_webgl_the_page_says_so(visitor):
    player = visitor()
    player.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    player.page.goto(f"{player.url}/#/start/skirmish")
    expect(player.page.get_by_role("alert").first).to_contain_text("WebGL")


@pytest.mark.parametrize(
    "size",
    [(1440, 900), (1401, 801), (1366, 650), (1000, 680), (700, 540), (844, 390), (390, 844), (360, 640)],
)
def test_a_tip_neither_covers_a_cell_nor_moves_the_board(arrive, size):
    duellist = arrive(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    tip, middle = duellist.page.get_by_label("Tip"), duellist.place("4,4")
    rows = [duellist.place(f"4,{row}")[1] for row in range(5)]
    top, bottom = rows[4] - (rows[3] - rows[4]) / 2, rows[0] + (rows[0] - rows[1]) / 2
    duellist.pick("0,2")
    expect(tip).to_contain_text("White is where it can move")
    box = tip.bounding_box()
    assert box["y"] + box["height"] <= top or box["y"] >= bottom
    while tip.count():
        duellist.press(duellist.button("Got it"))
    duellist.rest()
    assert duellist.place("4,4") == middle


def test_a_double_click_on_a_units_head_only_picks_it(arrive):
    west = arrive()
    (x, feet), (_, behind) = west.place("0,2"), west.place("0,3")
    head = {"x": x + 8, "y": feet + 0.62 * (behind - feet), "button": "left", "clickCount": 1}
    mouse, now = west.page.context.new_cdp_session(west.page), time.time()
    # They are stamped, since a busy machine could send them far apart.
    for nth, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        mouse.send("Input.dispatchMouseEvent", {**head, "type": kind, "timestamp": now + nth / 20})
    assert after(west, lambda: west.pick("2,2"))["view"]["units"][0]["at"] == [2, 2]


def test_replace_says_that_it_needs_a_card(arrive):
    west = arrive()
    west.button("Replace").click()
    expect(west.page.locator("[data-asking]")).to_have_text("Pick a card, and then Replace.")


def test_an_upright_screen_gets_rows_taller_than_they_are_wide(arrive):
    west = arrive(**PHONE)
    west.press(west.button("No more tips"))
    assert eventually(
        west,
        lambda: west.place("4,2")[1] - west.place("4,3")[1] > west.place("5,2")[0] - west.place("4,2")[0],
    )
    assert cell_of(west.do("move 0,2 0,4"), 0) == "0,4"


def test_the_board_waits_for_its_pictures_and_says_if_they_fail(player):
    page, held = player.page, []
    page.route("**/assets/arena.svg", lambda route: held.append(route))
    page.goto(f"{player.url}/#/start/skirmish?seats=me,bot:easy", wait_until="commit")
    expect(page.get_by_text("Raising the arena")).to_be_visible()
    assert eventually(player, lambda: held)
    for route in held:
        route.abort()
    expect(page.get_by_role("heading", name="The board cannot be drawn")).to_be_visible()
    page.unroute_all()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator('[data-ready="true"]')).to_be_visible()
