"""The workshop's forms for cards, which both duels share."""

import io
import json
import random

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser.screens import SMALL_WINDOW
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.browser.workshop import WorkshopDriver
from tilehall.games.demonweb.content import reading as demonweb
from tilehall.games.skirmish.content import reading as skirmish


@pytest.fixture
def shop(new_driver):
    return new_driver(WorkshopDriver, SMALL_WINDOW)


def new_demonweb_card(shop):
    shop.open().tab("Cards")
    shop.press("New half-deck")
    shop.use(shop.part("New card 1"))


def last_card(shop):
    return shop.saved()["halfDecks"][-1]["cards"][0]


def test_nested_effects_are_built_from_menus_with_their_text_drawn_meanwhile(shop):
    new_demonweb_card(shop)
    shop.fill({"Cost": 0})
    pay = shop.add_effect("Pay a cost")
    shop.press("Gain: change this effect", pay)
    shop.page.get_by_role("dialog").get_by_role("button", name="Assassinate").click()
    pay.get_by_label("Where").select_option("On the spy’s site")
    pay.get_by_role("checkbox", name="All").check()
    shop.press("Move this effect up")
    expect(shop.face).to_contain_text("assassinate every troop there")
    card = last_card(shop)
    assert card["cost"] == 0
    assert card["effects"] == [
        {
            "do": "pay",
            "cost": "takeBackSpy",
            "then": [{"do": "assassinate", "where": "there", "count": "all"}],
        },
        {"do": "gain", "power": 2},
    ]


@pytest.mark.parametrize("game", [demonweb, skirmish], ids=["demonweb", "skirmish"])
def test_the_menu_has_words_for_every_effect_of_the_schema_and_no_other(shop, game):
    if game is demonweb:
        new_demonweb_card(shop)
    else:
        shop.open("skirmish").press("New card")
        shop.page.get_by_label("Type", exact=True).select_option("Spell")
    shop.press("Add an effect")
    effects = game.PACK_FILE.model.model_json_schema()["$defs"]["Card"]["properties"]["effects"]
    expect(shop.page.locator("dialog .kinds button")).to_have_count(len(effects["items"]["oneOf"]))
    expect(shop.page.get_by_role("heading", name="Other")).to_have_count(0)


def test_a_card_takes_its_own_text_and_a_large_noisy_photo(shop):
    new_demonweb_card(shop)
    shop.press("Your own text, or a reaction…")
    shop.fill({"Your own text": "Dig twice."})
    photo = io.BytesIO()
    Image.frombytes("RGB", (512, 512), random.Random(1).randbytes(3 * 512**2)).resize((2048, 2048), 0).save(
        photo, "PNG"
    )
    with shop.page.expect_file_chooser() as chooser:
        shop.press("Use your own picture")
    chooser.value.set_files({"name": "mole.png", "mimeType": "image/png", "buffer": photo.getvalue()})
    expect(shop.face.locator("img")).to_have_js_property("naturalWidth", 512)
    expect(shop.face).to_contain_text("Dig twice.")
    assert demonweb.read_pack(shop.saved_bytes()).pack.half_decks[-1].cards[0].picture
    shop.press("Choose an emblem")
    shop.press("Firefly")
    card = last_card(shop)
    assert (card["emblem"], "picture" in card) == ("firefly", False)


def test_a_skirmish_card_is_made_in_the_same_editor_and_played(shop):
    shop.open("skirmish").press("New card")
    shop.fill({"Name": "Hen"})
    shop.page.get_by_label("Flying").check()
    shop.press("Add an ability")
    shop.page.get_by_label("When").select_option("It dies")
    expect(shop.page.get_by_role("group", name="Damage").locator(".fault").first).to_be_visible()
    shop.page.get_by_label("Whom").select_option("The enemy general")
    shop.page.get_by_label("Body").select_option("Pigeon")
    expect(shop.face).to_contain_text("damage to the enemy general")
    shop.press("Play it")
    expect(shop.page.get_by_text("with Hen.")).to_be_visible()
    assert SkirmishDriver(shop.page, shop.url).settle()["actions"]


def test_a_new_faction_is_whole_and_new_codes_reach_everything_that_names_them(shop):
    shop.open("skirmish").tab("Factions")
    shop.press("New faction")
    shop.fill({"Code": "hive"})
    shop.tab("Cards")
    shop.page.get_by_label("Body").select_option("Beetle")
    shop.fill({"Code": "queen"})
    saved = shop.saved()
    pack = skirmish.read_pack(json.dumps(saved).encode()).pack
    assert (pack.factions_by_id["hive"].general, pack.starters["hive"].name) == ("queen", "New starter")
    assert (saved["cards"][0]["faction"], saved["art"]) == ("hive", {"queen": {"body": "beetle"}})


def test_a_card_that_changes_its_type_loses_what_that_type_cannot_have(shop):
    shop.open("skirmish").press("New card")
    shop.page.get_by_label("Type", exact=True).select_option("Spell")
    shop.add_effect("Draw")
    assert shop.saved()["cards"] == [
        {"id": "my-card-1", "name": "New minion", "cost": 2, "type": "spell", "effects": [{"do": "draw"}]}
    ]
    shop.page.get_by_label("Type", exact=True).select_option("Minion")
    assert shop.saved()["cards"][0]["health"] == 3


def test_a_new_deck_has_the_drafts_cards_and_keeps_them_in_another_faction(shop):
    shop.open("skirmish").press("New card")
    shop.tab("Decks")
    shop.press("New deck")
    shop.page.get_by_label("Faction", exact=True).select_option("frost")
    deck = skirmish.read_pack(shop.saved_bytes()).pack.decks[-1]
    assert (deck.faction, deck.cards["my-card-1"]) == ("frost", 3)
