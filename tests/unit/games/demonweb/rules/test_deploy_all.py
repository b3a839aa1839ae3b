"""With an empty barracks, one action turns all the power into VP."""

import pytest

from tests.support.demonweb.scenes import BLUE, RED, do, out_of_troops, played, scene
from tilehall.arena.pettingzoo import env
from tilehall.core.rng import Rng


def test_it_does_what_a_deploy_for_each_power_does():
    at_once = out_of_troops(7).do("deploy all")
    assert at_once.snapshot() == out_of_troops(7).do(*["deploy"] * 7).snapshot()
    assert at_once.told("gain") == ["House Garnet had no troop left to deploy: +7 VP."]
    assert at_once.reloaded().red["vp"] == 7


def test_it_is_offered_only_where_it_does_more_than_one_deploy():
    assert out_of_troops(2).offers("deploy") == {"", "all"}
    assert out_of_troops(1).offers("deploy") == {""}
    assert "all" not in scene(red={"barracks": 1}, power=7).offers("deploy")
    assert "all" not in played(do("placeSpy"), red={"barracks": 0}, power=7).offers("deploy")


def test_it_has_a_label_and_words_for_a_suggestion():
    def label(game):
        return game.game.presentation.guides(game.setup, game.seen, game.legal_actions())["deployAll"]

    game = out_of_troops(7)
    assert (label(game), label(out_of_troops(1))) == ("7 power → 7 VP", None)
    assert game.game.suggestion(game.setup, game.seen, "deploy all").text == "Spend all your power for VP"


def test_its_index_comes_after_those_that_policies_were_trained_on():
    actions = env("demonweb").actions
    assert (actions[4], actions[5], actions[-1]) == ("deploy", "spend-gem power", "deploy all")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_spends_thousands_of_power_in_a_few_actions(level):
    game = out_of_troops(5000, path="blue")
    bot = game.game.bots()[level](game.setup, Rng(1))
    while game.to_move == RED and len(game.steps) < 10:
        game.play(bot.choose(game.seen, game.legal_actions()))
    assert game.to_move == BLUE
    assert game.red["vp"] >= 4990
