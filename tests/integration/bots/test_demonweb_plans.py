from itertools import islice

import pytest

import tilehall
from tests.support.demonweb.random_cards import random_pack_options
from tests.support.demonweb.scenes import BLUE, RED, card, do, gain, pay, scene
from tests.support.soak import checked_play
from tilehall.core.rng import Rng
from tilehall.games.demonweb.bots.expert import ExpertBot
from tilehall.games.demonweb.bots.network_evaluation import shipped_network
from tilehall.games.demonweb.bots.network_inputs import PART_INPUTS, TOTAL_INPUTS
from tilehall.games.demonweb.bots.planner import HardBot, NormalBot


@pytest.mark.parametrize("seed", range(10))
def test_normal_plays_with_any_cards_at_any_number_of_players(seed):
    match = tilehall.new("demonweb", seed=seed, **random_pack_options(Rng(seed)))
    states = islice(checked_play(match, ["normal"] * match.seats), 1500)
    assert any(state.position.round > 2 or state.outcome for state in states)


@pytest.mark.parametrize("seed", range(3))
def test_expert_plays_with_any_cards_at_any_number_of_players(seed, monkeypatch):
    monkeypatch.setattr(ExpertBot, "effort", ExpertBot.effort._replace(width=2))
    match = tilehall.new("demonweb", seed=seed, **random_pack_options(Rng(seed)))
    states = islice(checked_play(match, ["expert"] * match.seats), 1500)
    assert any(state.position.round > 2 or state.outcome for state in states)


def test_the_tuner_fits_the_same_lead_that_expert_searches_by():
    match, checked = tilehall.new("demonweb", seed=2), 0
    rivalry = ExpertBot(match.setup, Rng(1)).evaluator(0).rivalries[1]
    for state in islice(checked_play(match, ["easy", "easy"]), 0, None, 7):
        inputs = rivalry.inputs(state.position)
        assert rivalry.lead(state.position) == pytest.approx(shipped_network().value(inputs), abs=1e-4)
        assert (len(inputs.totals), len(inputs.parts[0])) == (len(TOTAL_INPUTS), len(PART_INPUTS))
        if state.position.active == 1:
            assert inputs.known == state.standings()[0] - state.standings()[1]
            checked += 1
    assert checked > 10


@pytest.mark.parametrize("level", [NormalBot, HardBot, ExpertBot])
def test_it_ends_a_turn_with_a_card_that_keeps_coming_back(level):
    loop = card(
        "Loop", gain(vp=1), do("buyDevoured"), pay("devourThis", do("recruit", aspect="guile"), do("draw"))
    )
    game = scene(loop, round=20, red={"deck": ""})
    bot = level(game.setup, Rng(1))
    while game.to_move == RED and len(game.steps) < 500:
        game.play(bot.choose(game.red_view, game.legal_actions()))
    assert game.to_move == BLUE
