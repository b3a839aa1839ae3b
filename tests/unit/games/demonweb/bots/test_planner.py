"""The normal and hard bots, on small positions with one right answer."""

import pytest

from tests.support.demonweb.scenes import BLUE, RED, card, do, gain, out_of_troops, probe, scene
from tilehall.core.rng import Rng
from tilehall.games.demonweb.bots.expert import ExpertBot
from tilehall.games.demonweb.bots.planner import HardBot, NormalBot

levels = pytest.mark.parametrize("level", [NormalBot, HardBot, ExpertBot])


def play_turn(level, game, seat=RED, most=500):
    bot = level(game.setup, Rng(1))
    while game.to_move == seat and len(game.steps) < most:
        game.play(bot.choose(game.view(seat), game.legal_actions()))
    return game


def test_hard_walks_into_reach_before_playing_the_card_that_strikes():
    troops = {"Gate": "red red", "Well": "blue"}
    game = play_turn(HardBot, scene(probe(do("supplant")), troops=troops, power=2))
    assert (list(game.at("Well")), game.red["trophies"]) == (["red"], {"blue": 1})


@levels
def test_it_recruits_the_better_of_two_unknown_cards_at_one_price(level):
    weak, strong = card("Weak", gain(power=1)), card("Strong", gain(power=4))
    game = scene(weak, strong, market="weak strong", influence=3, red={"hand": ""}, troops={"Keep": "red"})
    assert "strong" in play_turn(level, game).red["discard"]


@levels
def test_in_the_last_turn_it_recruits_for_points_alone(level):
    rich, strong = card("Rich", gain(power=1), deckVp=3), card("Strong", gain(power=9), deckVp=1)
    red = {"hand": "", "barracks": 1}
    game = scene(rich, strong, market="rich strong", influence=3, power=1, red=red, troops={"Keep": "red"})
    assert "rich" in play_turn(level, game.do("deploy Keep")).red["discard"]


@levels
def test_it_makes_an_opponent_discard(level):
    hands = {"red": {"hand": "probe"}, "blue": {"hand": "coin coin coin coin coin"}}
    game = scene(probe(do("forceDiscard")), troops={"Keep": "red"}, **hands)
    assert (play_turn(level, game).to_move, game.offers()) == (BLUE, {"discard coin"})


@levels
def test_made_to_discard_it_keeps_its_best_card(level):
    blue = {"hand": "coin coin coin strong"}
    cards = probe(do("forceDiscard")), card("Strong", gain(power=4))
    game = scene(*cards, blue=blue, red={"hand": "probe"}).do("play probe")
    assert play_turn(level, game, BLUE).blue["discard"] == ["coin"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_spends_thousands_of_power_in_a_few_actions(level):
    game = out_of_troops(5000, path="blue")
    bot = game.game.bots()[level](game.setup, Rng(1))
    while game.to_move == RED and len(game.steps) < 10:
        game.play(bot.choose(game.red_view, game.legal_actions()))
    assert game.to_move == BLUE
    assert game.red["vp"] >= 4990
