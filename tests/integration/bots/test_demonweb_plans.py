from itertools import islice

import numpy as np
import pytest

import tilehall
from tests.support.demonweb.random_cards import random_pack_options
from tests.support.demonweb.scenes import BLUE, RED, card, do, gain, pay, scene
from tests.support.soak import checked_play
from tilehall.core.rng import Rng
from tilehall.games.demonweb.bots import evaluation
from tilehall.games.demonweb.bots.planner import HardBot, NormalBot
from tilehall.games.demonweb.bots.training import feature_row


@pytest.mark.parametrize("seed", range(10))
def test_normal_plays_with_any_cards_at_any_number_of_players(seed):
    match = tilehall.new("demonweb", seed=seed, **random_pack_options(Rng(seed)))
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


@pytest.mark.parametrize("level", [NormalBot, HardBot])
def test_it_ends_a_turn_with_a_card_that_keeps_coming_back(level):
    loop = card(
        "Loop", gain(vp=1), do("buyDevoured"), pay("devourThis", do("recruit", aspect="guile"), do("draw"))
    )
    game = scene(loop, round=20, red={"deck": ""})
    bot = level(game.setup, Rng(1))
    while game.to_move == RED and len(game.steps) < 500:
        game.play(bot.choose(game.red_view, game.legal_actions()))
    assert game.to_move == BLUE
