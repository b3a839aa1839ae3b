"""Demonweb's table on small screens, and cards with their own text and picture."""

from playwright.sync_api import expect

from tests.support.browser.demonweb import DemonwebDriver
from tests.support.browser.screens import SMALL_PHONE
from tests.support.demonweb.card_pictures import UNDECODABLE, picture
from tests.support.demonweb.scenes import card, gain, scene
from tests.support.seeding import seed_table
from tilehall.games.demonweb.mapmaker import load_pack

NARROW, SIDEWAYS, TINY = (
    {"width": 320, "height": 568},
    {"width": 720, "height": 360},
    {"width": 568, "height": 320},
)
SCORES_FIT = """() => [...document.querySelectorAll(".scores button")].every((button) => {
  const contents = document.createRange();
  contents.selectNodeContents(button);
  const [inner, outer] = [contents.getBoundingClientRect(), button.getBoundingClientRect()];
  return inner.left > outer.left - 0.5 && inner.right < outer.right + 0.5;
})"""
STARTS_CLEAR = """() => {
  const { left } = document.querySelector(".tools").getBoundingClientRect();
  const starts = [...document.querySelectorAll('[data-action^="start"]')];
  return starts.length && starts.every((start) => start.getBoundingClientRect().right <= left);
}"""
TEXTS_FIT = """() => [...document.querySelectorAll(".card .text")].every((text) =>
  text.scrollHeight <= text.clientHeight + 1 && text.scrollWidth <= text.clientWidth + 1)"""


def sit_at(driver, server, match):
    table = seed_table(server.database, match, ["me", *["bot:easy"] * (match.seats - 1)])
    driver.page.goto(f"{driver.url}/#/table/{table['id']}?token={table['tokens'][0]}")
    driver.page.wait_for_url(f"**/table/{table['id']}")
    driver.settle()


def comes_true(page, script):
    for _ in range(50):
        if page.evaluate(script):
            return True
        page.wait_for_timeout(100)
    return False


def test_a_gem_can_be_spent_in_the_open_market_and_the_scores_fit(new_driver, server):
    driver = new_driver(DemonwebDriver, {**SMALL_PHONE, "viewport": NARROW})
    page, rich = driver.page, {colour: {"vp": 188} for colour in ("blue", "green", "yellow")}
    sit_at(driver, server, scene(players=4, red={"hand": "coin coin", "gems": 3, "vp": 188}, **rich))
    driver.play("play-all")
    for screen in (NARROW, SIDEWAYS):
        page.set_viewport_size(screen)
        expect(driver.region("Market")).to_be_visible()
        assert comes_true(page, SCORES_FIT)
        version = driver.version()
        driver.press(driver.button("+3 influence"))
        driver.past_version(version).wait_for()
    assert driver.settle()["view"]["turn"]["influence"] == 8
    expect(driver.region("Market").locator("[data-card]").nth(3)).to_be_in_viewport(ratio=0.95)
    driver.press(driver.button("End turn"))
    expect(page.get_by_role("dialog")).to_contain_text("You keep your gem.")


def test_the_maps_buttons_cover_no_starting_site_and_the_legend_describes_the_tiles(new_driver):
    driver = new_driver(DemonwebDriver, {**SMALL_PHONE, "viewport": NARROW})
    setup = driver.start_on_seeded_map("me,me,me,me", layout="4-player")
    for screen in (NARROW, TINY, SIDEWAYS):
        driver.page.set_viewport_size(screen)
        assert comes_true(driver.page, STARTS_CLEAR), screen
    driver.press(driver.button("Map tools"))
    driver.press(driver.button("Legend"))
    tile = load_pack().tiles_by_id[setup.content["map"]["hexes"][0]["tileId"]]
    expect(driver.page.get_by_role("dialog")).to_contain_text(tile.about)


def test_own_text_stays_text_and_fits_and_a_broken_picture_gives_way_to_the_emblem(new_driver, server):
    markup = '<img src=x onerror="alert(1)"><b>Dig</b>'
    cards = [
        card("Painted", gain(power=1), text=markup, picture=picture("webp")),
        card("Broken", gain(power=1), text="\n".join(["W" * 39] * 10), picture=UNDECODABLE),
        card("Wordy", gain(power=1), text="Dig deeper. " * 33, picture=picture("jpeg")),
    ]
    driver = new_driver(DemonwebDriver, SMALL_PHONE)
    page = driver.page
    sit_at(driver, server, scene(*cards, market="painted broken wordy"))
    painted, broken = (page.locator(f'.hand [data-card="{name}"]') for name in ("painted", "broken"))
    expect(painted.locator(".text")).to_have_text(markup)
    expect(painted.locator("img")).to_have_js_property("naturalWidth", 50)
    expect(broken.locator(".art svg")).to_be_visible()
    expect(broken.locator("img")).to_have_count(0)
    assert comes_true(page, TEXTS_FIT)
    driver.press(driver.button("Market"))
    driver.press(page.locator('.market [data-card="broken"]'))
    expect(page.locator("dialog .card .text")).to_contain_text("W" * 39)
    assert comes_true(page, TEXTS_FIT)
