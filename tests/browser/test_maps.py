"""Demonweb's map maker."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.pages import eventually, give_file
from tests.support.browser.presses import middle_of
from tests.support.browser.screens import PHONE
from tests.support.browser.unscramble import UnscrambleDriver
from tests.support.paths import SAMPLES
from tilehall.games.demonweb.mapmaker import load_pack, make_map

PACK = (SAMPLES / "pack-1.yaml").read_text()


def open_maps(player, query="layout=2-player&seed=1"):
    player.page.goto(f"{player.url}/#/maps?{query}")
    player.page.locator("[data-location]").first.wait_for()
    return player.page


def expect_map(page, made):
    groups, names = page.locator("[data-location]"), "all => all.map((group) => group.dataset.location)"
    assert eventually(
        UnscrambleDriver(page, ""), lambda: set(groups.evaluate_all(names)) == made.locations.keys()
    )
    expect(page.locator('[data-count="spaces"]')).to_have_text(
        str(sum(at.size for at in made.locations.values()))
    )
    expect(page.locator(".locations .gem")).to_have_count(len(made.gems))


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).click()
    return download.value.path().read_text()


def test_choosing_a_layout_and_seed_shows_the_map_that_the_command_makes(player):
    page = player.page
    page.goto(player.url)
    page.get_by_role("link", name="Make a map").click()
    page.get_by_label("Layout").select_option("4-player")
    page.get_by_label("Seed").fill("12")
    page.keyboard.press("Enter")
    result = make_map(layout="4-player", seed=12)
    expect_map(page, result.map)
    assert json.loads(downloaded(page, "JSON")) == result.to_json()
    assert downloaded(page, "SVG") == result.svg()

    page.get_by_role("button", name="Re-roll").click()
    expect_map(page, make_map(layout="4-player", seed=int(page.get_by_label("Seed").input_value())).map)
    page.get_by_label("Layout").select_option(label="Static map for 4")
    expect(page.locator("[data-location]")).to_have_count(68)


def test_turning_a_tile_by_hand_updates_the_map_and_outlasts_a_reload(player):
    page, result = open_maps(player), make_map(layout="2-player", seed=1)
    hexes = result.to_json()["hexes"]
    hexes[4]["rotation"] = (hexes[4]["rotation"] + 1) % 6
    hexes[0]["rotation"] = (hexes[0]["rotation"] - 1) % 6
    # Each turn replaces the whole drawing, so both tiles are found before the first.
    first, second = (page.locator(f'[data-slot="{slot}"] .tile').bounding_box() for slot in (4, 0))
    for box, button in ((first, "left"), (second, "right")):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, button=button)
    turned = make_map(hexes=hexes).map
    expect_map(page, turned)
    expect(page.locator('[data-count="links"]')).to_have_text(str(turned.links))
    page.locator('[data-settled="true"]').wait_for()
    page.reload()
    expect_map(page, turned)
    assert json.loads(downloaded(page, "JSON"))["hexes"] == hexes
    page.get_by_role("button", name="Put back").click()
    expect_map(page, result.map)


def test_your_own_pack_loads_as_text_and_shows_what_a_turn_cuts_off(player):
    page = open_maps(player)
    with page.expect_file_chooser() as opened:
        page.get_by_role("button", name="Load your pack").click()
    data = PACK.replace("The Porch", "<img src=x>").encode("utf-16")
    opened.value.set_files({"name": "mine.yaml", "mimeType": "text/plain", "buffer": data})
    expect(page.get_by_role("heading", name="Two caves")).to_be_visible()
    expect(page.get_by_label("Tiles", exact=True)).to_contain_text("<img src=x>")
    expect(page.get_by_text("Connected, with the most links possible")).to_be_visible()
    page.get_by_role("button", name="Turn B1 clockwise").press("Enter")
    expect(page.get_by_text("2 locations cut off")).to_be_visible()
    expect(page.locator(".locations .cut-off")).to_have_count(2)
    expect(page.locator("main img")).to_have_count(0)
    page.get_by_role("button", name="Use ours").click()
    expect_map(page, make_map(layout="2-player", seed=1).map)


def test_a_faulty_pack_lists_its_faults_and_leaves_the_map(player):
    page = open_maps(player)
    give_file(page, "drop", "bad.yaml", PACK.replace("neutrals: 2", "nuetrals: 9").encode())
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
    expect(page.get_by_role("dialog")).to_contain_text("did you mean 'neutrals'?")
    expect_map(page, make_map(layout="2-player", seed=1).map)


def test_on_a_phone_the_map_zooms_and_a_drag_turns_nothing(new_player):
    player = new_player(**PHONE)
    page = open_maps(player)
    tile = page.locator('[data-slot="4"] .tile')
    before = tile.bounding_box()
    page.get_by_role("button", name="Zoom in").tap()
    assert eventually(
        player, lambda: tile.bounding_box()["width"] == pytest.approx(1.5 * before["width"], abs=2)
    )
    left = tile.bounding_box()["x"]
    page.mouse.move(195, 260)
    page.mouse.down()
    page.mouse.move(235, 260, steps=3)
    page.mouse.up()
    assert tile.bounding_box()["x"] == pytest.approx(left + 40, abs=1)
    expect(page.get_by_role("button", name="Put back")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_click_that_slips_a_little_turns_its_tile_and_does_not_pan(player):
    page = open_maps(player)
    page.get_by_role("button", name="Zoom in").click()
    drawing = page.get_by_role("img", name="The map").locator("> svg")
    expect(page.get_by_role("button", name="Whole map")).to_be_visible()
    before = drawing.get_attribute("viewBox")
    x, y = middle_of(page.locator('[data-slot="4"] .tile'))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 6, y, steps=2)
    page.mouse.up()
    expect(page.get_by_role("button", name="Put back")).to_be_visible()
    assert drawing.get_attribute("viewBox") == before


def test_a_downloaded_map_of_either_kind_opens_again(player):
    page = open_maps(player, "layout=3-player&seed=1&turns=12")
    saved = downloaded(page, "JSON")
    static = make_map(map_type="static", players=3, seed=5)
    give_file(page, "drop", "static.json", json.dumps(static.to_json()).encode())
    expect_map(page, static.map)

    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a saved map").click()
    chooser.value.set_files({"name": "mine.json", "mimeType": "application/json", "buffer": saved.encode()})
    page.wait_for_url("**tiles=*")
    page.reload()
    expect_map(page, make_map(hexes=json.loads(saved)).map)
    assert json.loads(downloaded(page, "JSON"))["hexes"] == json.loads(saved)["hexes"]
    centre = load_pack().tiles_by_id[json.loads(saved)["hexes"][0]["tileId"]]
    expect(page.get_by_role("region", name="Tiles").get_by_text(centre.about)).to_be_visible()

    page.get_by_role("button", name="Play this map").click()
    expect(page.get_by_role("radio", name="3 players")).to_be_checked()
    expect(page.get_by_role("img", name="The map that you made")).to_contain_text(centre.region)
