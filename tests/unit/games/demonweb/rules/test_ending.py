import pytest

import tilehall
from tests.support.demonweb.scenes import BLUE, GREEN, RED, borrow, do, probe, scene


def seats_until_the_end(game):
    seats = []
    while not game.is_over and len(seats) < 500:
        seats.append(game.to_move)
        game.do("end")
    return seats


@pytest.mark.parametrize(("first", "seats"), [(RED, [RED, BLUE, GREEN]), (GREEN, [RED, BLUE]), (BLUE, [RED])])
def test_after_a_last_troop_the_round_is_finished_and_no_more(first, seats):
    game = scene(players=3, first=first, power=1, red={"barracks": 1}).do("deploy Keep")
    assert seats_until_the_end(game) == seats
    assert "last troop" in game.outcome.reason


def test_a_last_troop_that_leaves_by_supplanting_triggers_the_end():
    game = scene(probe(do("supplant")), troops={"Keep": "red blue"}, red={"barracks": 1})
    assert seats_until_the_end(game.do("play probe", "supplant Keep blue")) == [RED, BLUE]


def test_a_troop_that_comes_home_does_not_undo_the_end():
    game = scene(probe(do("return", whose="own")), power=1, red={"barracks": 1})
    game.do("deploy Keep", "play probe", "return-troop Keep red")
    assert (game.red["troops"], seats_until_the_end(game)) == (1, [RED, BLUE])


@pytest.mark.parametrize(
    ("effect", "action"),
    [
        (do("recruit"), "recruit wares"),
        (do("devourMarket"), "devour wares market"),
        (borrow("market"), "borrow wares"),
    ],
)
def test_an_empty_market_deck_triggers_the_end_though_the_row_is_full(effect, action):
    game = scene(probe(effect), market_deck="wares").do("play probe", action)
    assert (game.red_view["market"], seats_until_the_end(game)) == (["wares"] * 6, [RED, BLUE])
    assert "market deck" in game.outcome.reason


def test_an_empty_supply_pile_is_unavailable_and_ends_nothing():
    game = scene(supply=1, influence=4).do("recruit purse")
    assert (game.offers("recruit"), game.do("end", "end").is_over) == (set(), False)


def test_players_who_only_pass_are_scored_after_200_rounds():
    game = scene(round=199, blue={"vp": 1})
    assert seats_until_the_end(game) == [RED, BLUE] * 2
    assert (game.outcome.winners, game.outcome.reason) == ([BLUE], "200 rounds have been played")


def test_the_score_is_sites_total_control_trophies_cards_inner_circle_and_tokens():
    red = {
        "hand": "wares",
        "deck": "purse",
        "discard": "wares web",
        "inner": "wares coin",
        "trophies": "blue neutral neutral",
        "vp": 7,
    }
    game = scene(troops={"Keep": "red", "Gate": "red red", "Fort": "red blue", "path": "red"}, red=red)
    parts = {"sites": 4, "totalControl": 2, "trophies": 3, "deck": 4, "innerCircle": 5, "tokens": 7}
    assert game.red["score"] == {**parts, "total": 25}


def test_the_running_score_counts_the_cards_in_play_for_their_player_alone():
    game = scene(red={"hand": "wares"}).do("play wares")
    assert (game.red["score"]["total"], game.blue["score"]["total"]) == (2, 0)


def test_the_last_turn_pays_its_markers_before_the_score():
    game = scene(round=200, first=BLUE, troops={"Mine": "red red"}).do("end")
    assert (game.outcome.scores, game.outcome.winners) == ([6, 0], [RED])


def test_tied_leaders_share_the_win():
    game = scene(players=3, round=200, red={"vp": 3}, green={"trophies": "red red red"})
    assert game.do("end", "end", "end").outcome.winners == [RED, GREEN]


def test_a_finished_game_takes_no_action():
    game = scene(round=200).do("end", "end")
    assert (game.to_move, game.offers()) == (None, set())
    with pytest.raises(tilehall.IllegalAction, match="over"):
        game.do("end")
