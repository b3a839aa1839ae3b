from collections import Counter

import pytest

import tilehall
from tests.support.demonweb.scenes import (
    BLUE,
    GREEN,
    PLACES,
    RED,
    at_end_of_turn,
    card,
    deal,
    do,
    gain,
    probe,
    promote,
    scene,
)


def started(**options):
    game = deal(**options)
    while game.red_view["phase"] == "setup":
        game.play(game.legal_actions()[0])
    return game


def test_set_up_lays_out_neutrals_the_market_and_the_piles():
    game = deal()
    assert {name: troops for name, troops in game.red_view["troops"].items() if troops} == {
        "T.Fort": {"neutral": 2},
        "T.pass": {"neutral": 1},
    }
    assert len(game.red_view["market"]) == 6
    assert Counter(game.red_view["market"] + game.red_view["marketDeck"]) == {"wares": 20, "spinner": 4}
    assert (game.red_view["supply"], game.red_view["junk"]) == ({"purse": 15}, 30)


def test_each_player_draws_five_starter_cards_and_has_40_troops_and_5_spies():
    for player in map(deal(players=4).player, range(4)):
        assert (len(player["hand"]), player["troops"], player["spies"]) == (5, 40, 5)
        assert Counter(player["hand"] + player["unseen"]) == {"coin": 17, "blade": 3}


def test_there_is_no_junk_pile_unless_a_card_hands_junk_out():
    decks = [{"id": name, "cards": [card(name, gain(power=1))]} for name in ("one", "two")]
    assert deal(halfDecks=decks).red_view["junk"] == 0


def test_the_seed_picks_the_first_player_and_shuffles_the_decks():
    games = [deal(players=3, seed=seed) for seed in range(12)]
    assert {game.to_move for game in games} == {0, 1, 2}
    assert len({tuple(game.red_view["market"]) for game in games}) > 1
    assert len({tuple(game.red_view["hand"]) for game in games}) > 1


def test_play_goes_up_through_the_seats_from_the_first_player():
    game = started(players=3).do("end", "end", "end")
    first = game.red_view["first"]
    assert [step.seat for step in game.steps] == [(first + turn) % 3 for turn in range(6)]
    assert (game.to_move, game.red_view["round"]) == (first, 2)


def test_a_first_troop_is_free_and_goes_to_a_starting_site_that_nobody_chose():
    game = deal()
    first = game.to_move
    assert game.offers() == {"start Keep", "start Fort", "start Gate", "start Well"}
    assert game.do("start Fort").offers("start") == {"Keep", "Gate", "Well"}
    assert (game.at("Fort")["neutral"], game.player(first)["troops"]) == (2, 39)


def test_a_starting_site_full_of_neutrals_is_not_offered():
    game = deal(places={**PLACES, "Gate": {**PLACES["Gate"], "neutrals": 2}})
    assert game.offers("start") == {"Keep", "Fort", "Well"}


def test_a_turn_starts_with_nothing_and_can_end_at_once():
    game = started()
    assert (game.power, game.influence) == (0, 0)
    assert {action.split()[0] for action in game.offers()} == {"play", "play-all", "end"}


@pytest.mark.parametrize(
    ("action", "price"), [("deploy path", 1), ("assassinate Keep neutral", 3), ("return-spy Keep blue", 3)]
)
def test_a_paid_action_takes_its_price_in_power(action, price):
    board = {"troops": {"Keep": "red neutral"}, "spies": {"Keep": "blue"}, "influence": 9}
    assert action not in scene(**board, power=price - 1).offers()
    game = scene(**board, power=price).do(action)
    assert (game.power, game.influence) == (0, 9)


def test_moving_supplanting_placing_spies_and_promoting_cannot_be_bought():
    game = scene(troops={"Keep": "red blue"}, spies={"Fort": "red"}, power=20, influence=20)
    assert {action.split()[0] for action in game.offers()} == {"deploy", "assassinate", "recruit", "end"}


def test_resources_add_up_and_can_be_spent_in_any_order():
    game = scene(troops={"Keep": "red"}, red={"hand": "blade blade coin coin"})
    game.do(
        "play coin", "play blade", "deploy path", "play coin", "play blade", "recruit purse", "deploy Mine"
    )
    assert (game.red["troops"], game.red["discard"]) == (37, ["purse"])


def test_ending_a_turn_discards_the_play_area_and_hand_and_draws_five():
    game = scene(red={"hand": "blade wares", "deck": "coin " * 6}).do("play blade", "end")
    assert (game.red["discard"], game.red["hand"]) == (["blade", "wares"], ["coin"] * 5)
    assert (game.red["deckSize"], game.red_view["playArea"], game.to_move) == (1, [], BLUE)


def test_unspent_power_and_influence_vanish():
    game = scene(power=4, influence=4).do("end")
    assert (game.power, game.influence) == (0, 0)
    assert (game.do("end").to_move, game.power, game.influence) == (RED, 0, 0)


def test_the_new_hand_can_come_from_the_cards_just_discarded():
    game = scene(red={"hand": "blade wares", "deck": "coin"}).do("play blade", "end")
    assert game.red["hand"] == ["blade", "coin", "wares"]


def test_the_end_runs_discards_then_promotions_then_vp_then_markers_then_the_draw():
    delayed = at_end_of_turn(gain(vp=1, per="innerCircle"), promote("played"), do("forceDiscard"))
    game = scene(probe(delayed), troops={"Mine": "red red"}, red={"hand": "probe coin"})
    before = len(game.do("play probe", "play coin").log(None))
    game.do("end", "discard coin", "promote coin played")
    kinds = [event["kind"] for event in game.log(None)[before:]]
    assert kinds == ["force", "discard", "promote", "gain", "marker", "end", "draw", "turn"]


def test_vp_for_the_inner_circle_counts_promotions_from_cards_played_later():
    counter, raiser = (
        probe(at_end_of_turn(gain(vp=1, per="innerCircle"))),
        card("Raiser", at_end_of_turn(promote("played"))),
    )
    game = scene(counter, raiser, red={"inner": "coin"})
    assert game.do("play probe", "play raiser", "end", "promote probe played").red["vp"] == 2


def test_the_turn_never_passes_with_a_prompt_open():
    game = scene(probe(at_end_of_turn(promote("played"))), red={"hand": "probe coin blade"})
    game.do("play probe", "play coin", "end")
    assert (game.to_move, game.offers()) == (RED, {"promote coin played"})
    assert game.do("promote coin played").to_move == BLUE


def test_nothing_else_can_be_done_while_a_card_resolves():
    game = scene(probe(do("placeSpy"), gain(power=1)), power=5, red={"hand": "probe coin"}).do("play probe")
    assert (game.power, game.red_view["playArea"]) == (5, ["probe"])
    for action in ("end", "play coin", "deploy Keep", "skip"):
        with pytest.raises(tilehall.IllegalAction, match="not allowed now"):
            game.do(action)
    assert game.do("spy Keep").power == 6


def test_a_player_made_to_discard_starts_their_turn_short():
    game = scene(probe(do("forceDiscard"))).do("play probe", "discard coin", "end")
    assert (game.to_move, len(game.blue["hand"])) == (BLUE, 4)
    assert len(game.do("end").blue["hand"]) == 5


def test_play_all_leaves_every_card_that_needs_a_choice_a_cost_or_timing():
    cards = [
        card("Both", gain(power=2), gain(influence=3)),
        card("Asks", gain(power=1), do("deploy")),
        card("Counts", gain(power=1, per="markers")),
        card("Draws", do("draw")),
    ]
    game = scene(*cards, red={"hand": "both asks counts draws coin coin web"}).do("play-all")
    assert (game.red["hand"], game.power, game.influence) == (["asks", "counts", "draws", "web"], 2, 5)
    assert "play-all" not in game.offers()


def test_a_word_that_is_no_action_is_told_from_one_that_is_not_allowed_now():
    game = scene(players=3)
    with pytest.raises(tilehall.MalformedAction):
        game.play("dance")
    with pytest.raises(tilehall.IllegalAction) as refusal:
        game.do("deploy Keep")
    assert not isinstance(refusal.value, tilehall.MalformedAction)
    assert game.do("end", "end").to_move == GREEN
