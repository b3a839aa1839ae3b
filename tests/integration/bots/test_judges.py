import pytest

import tilehall
from tests.support.blunders import wasted_turn
from tests.support.skirmish_random_packs import random_pack
from tilehall.core.rng import Rng


def test_a_judge_prefers_more_health_and_needs_a_seats_view():
    def chance(health):
        match = tilehall.new(
            "skirmish", position={"units": [{"card": "moon-marshal", "at": [0, 2], "health": health}]}
        )
        return match.game.judge(match.setup).evaluate(match.view(0))

    assert 0 < chance(3) < chance(12) < chance(25) < 1
    match = tilehall.new("skirmish")
    with pytest.raises(tilehall.BadInput, match="spectator"):
        match.game.judge(match.setup).evaluate(match.view(None))


@pytest.mark.parametrize("game", ["skirmish", "demonweb"])
def test_a_judge_goes_by_the_view_alone(game):
    match = wasted_turn()[0] if game == "demonweb" else tilehall.new(game, seed=1)
    if game == "demonweb":
        match.play("play-all")
    judge, view = match.game.judge(match.setup), match.view(0)
    guesses = [match.game.sample(match.setup, view, Rng(seed)) for seed in range(5)]
    assert {judge.chance(guess, 0) for guess in guesses} == {judge.evaluate(view)}


@pytest.mark.parametrize("seed", range(2))
def test_expert_plays_skirmish_with_any_cards(seed):
    match = tilehall.new("skirmish", seed=seed, pack=random_pack(Rng(seed)), factions=["made", "made"])
    bot = match.game.bots()["expert"](match.setup, Rng(seed))
    bot.effort = bot.effort._replace(width=2, finalists=2, replies=0, work=1000)
    while not match.is_over and match.view(None)["turn"] < 6:
        match.play(bot.choose(match.view(match.to_move), match.legal_actions()))
    assert any(step.action.startswith("play ") for step in match.steps)
