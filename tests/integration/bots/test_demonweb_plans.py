from itertools import islice

import numpy as np
import pytest

import tilehall
from tests.support.demonweb.random_cards import any_options
from tests.support.demonweb.scenes import BLUE, RED, card, do, gain, pay, probe, scene
from tests.support.soak import checked_play
from tilehall.core.rng import Rng
from tilehall.games.demonweb.bots import evaluation
from tilehall.games.demonweb.bots.planner import HardBot, NormalBot
from tilehall.games.demonweb.bots.training import feature_row

levels = pytest.mark.parametrize("level", [NormalBot, HardBot])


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
def test_it_makes_a_rival_discard(level):
    hands = {"red": {"hand": "probe"}, "blue": {"hand": "coin coin coin coin coin"}}
    game = scene(probe(do("forceDiscard")), troops={"Keep": "red"}, **hands)
    assert play_turn(level, game).steps[-1].action.startswith("play")


@levels
def test_made_to_discard_it_keeps_its_best_card(level):
    blue = {"hand": "coin coin coin strong"}
    cards = probe(do("forceDiscard")), card("Strong", gain(power=4))
    game = scene(*cards, blue=blue, red={"hand": "probe"}).do("play probe")
    assert play_turn(level, game, BLUE).blue["discard"] == ["coin"]


@levels
def test_it_ends_a_turn_with_a_card_that_keeps_coming_back(level):
    loop = card(
        "Loop", gain(vp=1), do("buyDevoured"), pay("devourThis", do("recruit", aspect="guile"), do("draw"))
    )
    assert play_turn(level, scene(loop, round=20, red={"deck": ""})).to_move == BLUE


@pytest.mark.parametrize("seed", range(10))
def test_normal_plays_with_any_cards_at_any_size_of_table(seed):
    match = tilehall.new("demonweb", seed=seed, **any_options(Rng(seed)))
    states = islice(checked_play(match, ["normal"] * match.seats), 1500)
    assert any(state.position.round > 2 or state.outcome for state in states)


def test_the_tuner_fits_the_same_worth_that_the_bots_search_by():
    match, weights, checked = tilehall.new("demonweb", seed=2), evaluation.shipped_weights(), 0
    flat = np.ravel([weights[name] for name in evaluation.FEATURES])
    for state in checked_play(match, ["easy", "easy"]):
        position = state.position
        if position.phase == "main" and not position.turn.plays:
            row, known = feature_row(state, position.active)
            evaluator = evaluation.Evaluator(
                weights, position, position.active, evaluation.rounds_left(position)
            )
            assert evaluator.worth(position) == pytest.approx(known + flat @ row)
            checked += 1
    assert checked > 20
