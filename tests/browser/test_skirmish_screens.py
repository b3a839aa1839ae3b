"""Skirmish's table fits small screens, and stays readable on them."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.browser.screens import SMALL_PHONE
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.seeding import seed_table
from tests.support.skirmish_matches import FACE_TO_FACE, HAND, staged

# The board's text is scaled with the board, so its size on the screen is not its font size.
SMALL_TEXTS = """() => [...document.querySelectorAll(".table *")].flatMap((it) => {
  const text = [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  if (!text || !it.checkVisibility() || it.closest(".unseen")) return [];
  const style = getComputedStyle(it);
  const size = parseFloat(style.fontSize) * (style.getPropertyValue("--scale") || 1);
  return size < 12 ? [`${it.textContent}: ${size}`] : [];
})"""
BOXES = """() => {
  const parts = document.querySelectorAll(".table :is(canvas, .tip, a, button:not(.tip *, .words *))");
  return [...parts].map((it) => [it.ariaLabel ?? it.textContent, it.getBoundingClientRect().toJSON()]);
}"""


def full_table():
    relics = [{"card": "test-blade"}] * 3
    west = {"hand": [*HAND, "mend"], "relics": relics, "powerReady": True}
    return staged(FACE_TO_FACE, mana=9, west=west, east={"relics": relics})


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 0.5


def test_at_every_size_cells_and_text_are_large_enough_and_nothing_overlaps(new_driver, server):
    west = new_driver(SkirmishDriver, SMALL_PHONE)
    west.start_from(server.database, full_table())
    page = west.page
    for width, height, least in [
        (360, 640, 44),
        (375, 553, 36),
        (320, 568, 36),
        (844, 340, 44),
        (568, 280, 34),
        (768, 1024, 60),
        (900, 600, 36),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        west.wait_for_fades()
        expect(page.get_by_label("Tip")).to_be_visible()
        middle, *beside = (west.cell_position(cell) for cell in ("4,2", "5,2", "4,3"))
        assert min(abs(x - middle[0]) + abs(y - middle[1]) for x, y in beside) >= least, (width, height)
        assert page.evaluate(SMALL_TEXTS) == [], (width, height)
        # The tilted board's canvas is larger than the board, and lies behind the panels.
        boxes = [(name, box) for name, box in page.evaluate(BOXES) if name or width < 900]
        screen = {"left": 0, "top": 0, "right": width, "bottom": height}
        for name, box in boxes:
            assert min(box["left"], box["top"]) >= 0, (name, screen)
            assert box["right"] <= width, (name, screen)
            assert box["bottom"] <= height, (name, screen)
        assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)] == [], (
            screen
        )


@pytest.mark.parametrize(("seat", "ahead"), [(0, "B3"), (1, "H3")])
def test_upright_ones_own_end_is_at_the_bottom_and_the_arrows_follow_the_screen(
    new_driver, server, seat, ahead
):
    player = new_driver(SkirmishDriver, SMALL_PHONE)
    player.start_from(server.database, staged(toMove=seat), ("me,rival", "rival,me")[seat])
    page = player.page
    own, other = (page.locator(f'[data-tag="{unit}"]').bounding_box() for unit in (seat, 1 - seat))
    assert own["y"] > other["y"] + 300
    for key in ("ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator("[data-cursor]")).to_have_text(f"{ahead}.")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("[data-cursor]")).to_have_text(f"{ahead[0]}{(4, 2)[seat]}.")
    # A move needs only one tap.
    version = player.version()
    player.press_cell(f"{8 * seat},2")
    player.press_cell(f"{8 * seat},4")
    player.past_version(version).wait_for()


def test_on_a_phone_the_strip_about_a_stand_in_covers_no_cell(new_driver, server):
    table, east = seed_table(server.database, staged(), ["me", "me"]), new_driver(SkirmishDriver, SMALL_PHONE)
    for token in reversed(table["tokens"]):
        headers = {"Authorization": f"Bearer {token}"}
        server.http.put(f"/api/tables/{table['id']}/seats/1/bot", json={"level": "normal"}, headers=headers)
    east.page.goto(f"{east.url}/#/table/{table['id']}?token={table['tokens'][1]}")
    east.page.locator(east.ready).wait_for()
    strip = east.page.locator(".strip", has_text="bot is playing for you").bounding_box()
    assert strip["y"] + strip["height"] <= east.page.locator("canvas").bounding_box()["y"]
