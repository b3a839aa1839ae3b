"""The server deals the cards, so a test that needs a card makes it everybody's whole starting deck."""

import json
import re

import pytest
from playwright.sync_api import expect

import tilehall
from tests.support.browser.demonweb import House
from tests.support.browser.screen_reading import hand_over
from tests.support.browser.unscramble import PHONE
from tests.support.demonweb.scenes import gain
from tilehall.games.demonweb.content.reading import shipped_pack

SMALL_MAP = {"layout": "2-player-compact"}


@pytest.fixture
def house(guest):
    return guest(House, motion="no-preference")


def only(*effects, name="Test Card"):
    return {"starterCards": [{"name": name, "copies": 10, "effects": list(effects)}]}


def begin(house, pack=None, seats="me,bot:easy", **options):
    """To this screen's first turn."""
    setup = house.start_known(seats, pack=pack, **{**SMALL_MAP, **options})
    return setup, house.play_until(setup, lambda state: state["view"]["round"])


def undisturbed(house, pack, **options):
    """With no bot to move first and spoil the board."""
    setup, state = begin(house, pack, "me,me", **options)
    house.button("Show my hand").click()
    return setup, state, ["red", "blue"][state["toMove"]]


def own_site(state):
    return next(at for at, troops in state["view"]["troops"].items() if "red" in troops)


def first(state, verb):
    return next(action for action in state["actions"] if action.split()[0] == verb)


def region(house, name):
    return house.page.get_by_role("region", name=name, exact=True)


def on_screen(house, locator):
    box, screen = locator.bounding_box(), house.page.viewport_size
    corners = (
        box["x"],
        box["y"],
        screen["width"] - box["x"] - box["width"],
        screen["height"] - box["y"] - box["height"],
    )
    return min(corners) >= -0.5


def test_a_whole_game_against_a_bot_is_played_by_clicking(house, tmp_path):
    state = house.play_until(house.start_known(**SMALL_MAP))
    result = house.page.get_by_role("dialog")
    expect(result.get_by_role("row", name="Total").last.get_by_role("cell")).to_have_text(
        [str(score) for score in state["outcome"]["scores"]]
    )
    with house.page.expect_download() as saved:
        result.get_by_role("button", name="Record").click()
    assert tilehall.load(json.loads(saved.value.path().read_text())).outcome.to_json() == state["outcome"]


def test_a_short_game_is_played_to_its_end_on_a_phone(guest):
    house = guest(House, PHONE)
    pack = only({"do": "deploy", "count": 2}, gain(power=2, influence=1))
    setup, _ = begin(house, pack, half_decks="choir,rot")
    assert region(house, "Map").bounding_box()["height"] > 300
    assert house.play_until(setup)["outcome"]
    expect(house.page.get_by_role("dialog")).to_contain_text("The game ended")


def test_map_hand_market_houses_and_log_fit_one_screen(house):
    begin(house, seats="me,bot:easy,bot:easy,bot:easy", layout="4-player")
    for name in ("Map", "Your hand", "Market", "Turn", "Houses", "Log"):
        assert on_screen(house, region(house, name)), name
    # A card that a bot has just bought may still be sliding away.
    expect(house.page.locator("[data-card]")).to_have_count(13)
    for card in house.page.locator("[data-card]").all():
        expect(card).to_be_in_viewport(ratio=0.95)


def test_no_shipped_card_is_clipped_in_the_hand_or_enlarged(house):
    cards = [card for deck in shipped_pack().half_decks for card in deck.cards]
    longest = sorted(cards, key=lambda card: len(card.model_dump_json(exclude_defaults=True)))[-4:]
    starters = [card.model_dump(exclude_defaults=True) | {"copies": 1} for card in longest]
    house.start_known(pack={"starterCards": starters}, **SMALL_MAP)
    for card in house.page.locator(".hand [data-card], .market [data-card]").all():
        assert card.locator(".card").evaluate("it => it.scrollHeight <= it.clientHeight + 1")
        card.hover()
        assert on_screen(house, house.page.locator(".enlarged"))


def test_one_click_plays_the_resources_and_undo_takes_it_back(house):
    begin(house, only(gain(power=1, influence=2)))
    house.do("play-all")
    expect(house.page.locator("[data-resource]")).to_have_text([re.compile("5"), re.compile("1[01]")])
    house.button("Undo").click()
    expect(region(house, "Your hand").locator("[data-card]")).to_have_count(5)
    house.button("Redo").click()
    house.do(first(house.settle(), "recruit"))
    expect(house.button("Undo")).to_be_disabled()


def test_ending_a_turn_with_cards_unplayed_asks_first(house):
    _, before = begin(house)
    house.button("End turn").click()
    expect(house.page.get_by_role("dialog")).to_contain_text("5 cards unplayed")
    house.button("Cancel").click()
    assert house.state()["version"] == before["version"]


def test_a_single_troop_is_clicked_and_a_location_with_several_uses_asks(house):
    setup, _, colour = undisturbed(house, only({"do": "supplant", "where": "anywhere"}, gain(power=4)))
    house.do("play test-card")
    sites = setup.content["map"]["locations"]
    at = next(name for name, site in sites.items() if 2 <= site["neutrals"] < site["size"])
    state = house.do(f"supplant {at} neutral")
    assert state["view"]["troops"][at][colour] == 1
    box = house.page.locator(f'[data-location="{at}"] .name').first.bounding_box()
    house.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + 2)
    expect(house.page.locator("[data-choice]")).to_contain_text(
        ["Deploy a troop", "Assassinate a neutral troop"]
    )


def test_control_presence_and_a_spys_targets_are_shown(house):
    _, state = begin(house, only({"do": "placeSpy"}, {"do": "assassinate", "where": "there"}))
    me = state["view"]["players"][0]
    expect(house.page.locator('.site[data-colour="red"]')).to_have_count(len(me["controls"]))
    expect(house.page.locator(".presence rect")).to_have_count(len(me["presence"]))
    promising = house.do("play test-card")["view"]["prompt"]["promising"]
    expect(house.page.locator(".promising")).to_have_count(len(promising))
    assert promising


def test_a_gem_is_taken_and_spent_on_a_later_turn(house):
    _, state, _ = undisturbed(house, only({"do": "return", "whose": "own"}, gain(power=2)))
    gem = state["view"]["gems"][0]
    # With no troop on the map, a house may deploy anywhere.
    house.do(first(house.do("play test-card"), "return-troop"))
    house.do(f"deploy {gem}")
    house.do(f"take-gem {gem}")
    expect(house.page.locator(f'[data-gem="{gem}"]')).to_have_count(0)
    expect(region(house, "Spend a gem")).to_have_count(0)
    for _ in range(2):
        house.do("end")
        house.button("Show my hand").click()
    assert house.do("spend-gem influence")["view"]["turn"]["influence"] >= 3


def test_hot_seat_hides_hands_until_the_next_player_asks(house):
    house.start_known("me,me", pack=only({"do": "forceDiscard"}), **SMALL_MAP)
    hand = house.page.locator(".hand [data-card]")
    for _ in range(2):
        expect(hand).to_have_count(0)
        state = house.do(house.settle()["actions"][0])
    for action in ("play test-card", "discard test-card", "end"):
        colour = ["red", "blue"][state["toMove"]]
        expect(house.page.locator("[data-asking]")).to_contain_text(
            re.compile(rf"Pass the screen.*\({colour}\)")
        )
        expect(hand).to_have_count(0)
        house.button("Show my hand").click()
        expect(hand).to_have_count(len(state["view"]["hand"]))
        state = house.do(action)
    expect(hand).to_have_count(0)


def test_a_hand_shown_for_a_forced_discard_is_hidden_again_while_the_bot_goes_on(house):
    _, state = begin(
        house, only({"do": "forceDiscard", "who": "eachOpponent"}), "me,me,bot:easy", layout="3-player"
    )
    while (state["view"]["active"], state["toMove"]) != (2, 1):
        house.button("Show my hand").click()
        state = house.do(state["actions"][-1])
    house.page.get_by_role("combobox").select_option("slow")
    house.button("Show my hand").click()
    house.page.locator(f'[data-action="{state["actions"][0]}"]').first.click()
    house.button("Discard").click()
    expect(house.page.locator(".hand [data-card]")).to_have_count(0)


def test_a_phone_on_its_side_keeps_most_of_its_width_for_the_map(guest):
    house = guest(House, {**PHONE, "viewport": {"width": 844, "height": 390}})
    cards = [{"name": f"Card {number}", "effects": [gain(power=1)]} for number in range(4)]
    begin(house, {"starterCards": cards})
    assert region(house, "Map").bounding_box()["width"] > 480


def test_a_bots_turn_is_shown_step_by_step_until_it_is_skipped(house):
    begin(house, only(gain(power=2)))
    house.page.get_by_role("combobox").select_option("slow")
    house.button("End turn").click()
    house.button("End turn anyway").click()
    expect(house.page.locator("[data-asking]")).to_contain_text(re.compile("Azure (played|deployed)"))
    expect(house.button("End turn")).to_be_disabled()
    house.button("Skip ahead").click()
    expect(house.button("End turn")).to_be_enabled()


def test_the_log_and_an_open_question_come_back_after_a_reload(house):
    begin(house, only({"do": "deploy", "count": 2}))
    house.do(first(house.do("play test-card"), "deploy"))
    log = region(house, "Log").inner_text()
    house.page.reload()
    expect(house.page.locator("[data-asking]")).to_have_text("Deploy a troop.")
    assert region(house, "Log").inner_text() == log


def test_a_house_opens_to_its_score_and_public_piles(house):
    begin(house)
    house.do("end")
    region(house, "Houses").get_by_role("button", name="House Azure").click()
    dialog = house.page.get_by_role("dialog")
    expect(dialog.get_by_role("rowheader")).to_have_count(7)
    expect(dialog.get_by_role("region", name="Inner circle")).to_be_visible()
    expect(dialog.get_by_role("region", name="Your deck")).to_have_count(0)


@pytest.mark.parametrize("options", [SMALL_MAP, {"map_type": "static"}])
def test_the_map_turns_in_steps_and_pieces_turn_with_it(house, options):
    state = house.play_until(house.start_known(**options), lambda state: state["view"]["round"])
    board, at = region(house, "Map"), own_site(state)
    turn = int(board.get_attribute("data-turn"))
    house.button("Turn the map right").click()
    expect(board).to_have_attribute("data-turn", str((turn + 1) % 6))
    house.page.wait_for_function("() => !document.getAnimations().length")
    site = house.page.locator(f'[data-location="{at}"]').bounding_box()
    troop = house.page.locator(f'[data-piece="troop red {at}"]').bounding_box()
    assert 0 < troop["x"] - site["x"] < site["width"]
    assert 0 < troop["y"] - site["y"] < site["height"]


def test_the_map_has_a_legend_tooltips_and_a_simple_view(house):
    setup, state = begin(house)
    at = own_site(state)
    house.page.locator(f'[data-location="{at}"]').hover(force=True)
    expect(house.page.get_by_role("tooltip")).to_contain_text(setup.content["map"]["locations"][at]["name"])
    house.button("Simple view").click()
    expect(house.page.locator(".ground")).to_be_hidden()
    house.button("Legend").click()
    expect(house.page.get_by_role("dialog")).to_contain_text("Total control")


def test_wheel_drag_and_pinch_move_the_map(house, guest):
    def frame(house):
        return [float(number) for number in house.page.locator("svg.pieces").get_attribute("viewBox").split()]

    begin(house)
    whole = frame(house)
    house.page.mouse.move(700, 300)
    house.page.mouse.wheel(0, -500)
    expect(house.button("Whole map")).to_be_visible()
    zoomed = frame(house)
    house.page.mouse.down()
    house.page.mouse.move(600, 300, steps=3)
    house.page.mouse.up()
    assert zoomed[2] < whole[2]
    assert frame(house)[0] > zoomed[0]

    phone = guest(House, PHONE)
    phone.start_known(**SMALL_MAP)
    before, touch = frame(phone), phone.page.context.new_cdp_session(phone.page)
    for kind, apart in (("touchStart", 20), ("touchMove", 50), ("touchMove", 90), ("touchEnd", 0)):
        fingers = [{"x": 180 + side * apart, "y": 300} for side in (-1, 1) if apart]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert frame(phone)[2] < before[2] / 1.5


def test_on_a_phone_the_maps_buttons_fold_away(guest):
    house = guest(House, PHONE)
    house.start_known(**SMALL_MAP)
    expect(house.button("Simple view")).to_have_count(0)
    house.press(house.button("Map tools"))
    house.press(house.button("Simple view"))
    expect(house.page.locator(".ground")).to_be_hidden()


@pytest.mark.parametrize("screen", [PHONE, {"viewport": {"width": 1200, "height": 800}}])
def test_a_suggestion_takes_no_room_from_the_map(guest, screen):
    house = guest(House, screen)
    house.start_known(**SMALL_MAP)
    before = region(house, "Map").bounding_box()
    house.press(house.button("Got it"))
    house.press(house.button("Suggest a move"))
    expect(house.button("Play it")).to_be_in_viewport(ratio=1)
    assert region(house, "Map").bounding_box() == before


def test_the_set_up_form_says_why_it_did_not_load_and_tries_again(house):
    house.page.route("**/api/tools/demonweb-check", lambda route: route.abort())
    house.page.goto(f"{house.url}/#/new/demonweb")
    expect(house.page.get_by_role("main").get_by_role("alert")).to_contain_text("server")
    house.page.unroute("**/api/tools/demonweb-check")
    house.button("Try again").click()
    expect(house.page.get_by_label("Layout").locator("option")).to_have_text(
        ["2 players (9 tiles)", "2 players, compact (7 tiles)"]
    )


def test_the_triad_says_who_holds_it(house):
    seed = next(
        s for s in range(99) if tilehall.new("demonweb", s, **SMALL_MAP).setup.content["map"]["triads"]
    )
    pack = only({"do": "placeSpy"}, {"do": "supplant", "where": "there"}, {"do": "deploy"})
    setup, state, colour = undisturbed(house, pack, seed=seed)
    triad = house.page.get_by_role("group", name="Triad")
    expect(triad).to_contain_text("nobody holds it")
    for at in setup.content["map"]["triads"][0]["sites"]:
        house.do("play test-card")
        state = house.do(f"spy {at}")
        while state["view"]["prompt"]:
            state = house.do(
                next((action for action in state["actions"] if at in action), state["actions"][0])
            )
    expect(triad.locator(f"summary [data-colour={colour}]")).to_have_count(1)


def test_tips_lead_a_first_game_and_stay_away_once_stopped(house):
    begin(house)
    tip = house.page.get_by_role("complementary", name="Tip")
    expect(tip).to_contain_text("Cards give power")
    house.button("No more tips").click()
    house.page.reload()
    house.do("play-all")
    expect(tip).to_have_count(0)
    house.button("Rules").click()
    expect(house.page.get_by_role("heading", name="How to play")).to_be_in_viewport()
    house.button("Show the first-game tips again").click()
    expect(tip).to_be_visible()


def test_the_set_up_form_starts_what_was_chosen(house):
    page = house.page
    page.goto(f"{house.url}/#/new/demonweb")
    page.get_by_text("3 players").click()
    page.get_by_label("House Jade").select_option("bot:random")
    page.get_by_text("Static map", exact=True).click()
    page.get_by_label("The Rot").check()
    house.button("Start the game").click()
    page.wait_for_url("**/table/*")
    state = house.settle()
    assert [seat["kind"] for seat in state["seats"]] == ["me", "bot:easy", "bot:random"]
    assert state["title"] == "The Brood and The Rot, 3 players"
    assert not state["view"]["gems"]


def test_a_pack_of_ones_own_is_played_and_its_text_stays_text(house):
    name = "<img src=x> & Co"
    house.page.goto(f"{house.url}/#/new/demonweb")
    expect(house.button("Start the game")).to_be_visible()
    hand_over(
        house.page,
        "drop",
        "mine.json",
        json.dumps({"name": "Mine", **only(gain(power=1), name=name)}).encode(),
    )
    expect(house.page.get_by_text("Pack: Mine")).to_be_visible()
    house.button("Start the game").click()
    expect(region(house, "Your hand").locator(".name")).to_have_text([name] * 5)


@pytest.mark.parametrize("query", ["layout=3-player&seed=5&turns=01", "static=3&seed=5"])
def test_the_maps_page_hands_its_map_to_a_game(house, query):
    page = house.page
    page.goto(f"{house.url}/#/maps?{query}")
    page.locator('[data-settled="true"]').wait_for()
    drawn = page.locator("[data-location]").evaluate_all("all => all.map(it => it.dataset.location)")
    house.button("Play this map").click()
    house.button("Start the game").click()
    page.wait_for_url("**/table/*")
    view = house.settle()["view"]
    assert (sorted(view["troops"]), len(view["players"])) == (sorted(drawn), 3)


def test_the_hall_leads_to_the_rules_and_a_quick_game(house):
    house.page.goto(house.url)
    card = house.page.locator("article", has_text="Demonweb")
    card.get_by_role("link", name="Read the rules").click()
    expect(house.page.get_by_role("heading", name="How to play Demonweb")).to_be_visible()
    house.page.go_back()
    card.get_by_role("link", name="Quick game").click()
    expect(house.page.locator("[data-asking]")).to_contain_text("Choose a starting site")
