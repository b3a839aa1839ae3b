from dataclasses import replace

import pytest

import tilehall
from tests.support.skirmish_positions import FACTION, position
from tilehall.core.rng import Rng
from tilehall.games.skirmish.bots.planner import HardBot, NormalBot

SETUP = replace(tilehall.new("skirmish").setup, content={"factions": [FACTION.model_dump(mode="json")] * 2})

pytestmark = pytest.mark.parametrize("level", [NormalBot, HardBot])


def turn_of(level, duel):
    bot, actions = level(SETUP, Rng(1)), []
    while duel.to_move == 0:
        actions.append(bot.choose(duel.view(0), duel.legal_actions()))
        duel.apply(actions[-1])
    return actions


def test_it_finds_a_win_that_takes_a_mana_tile_two_spells_and_three_blows(level):
    west = {(3, 2): "general", (6, 4): "soldier", (0, 0): "hawk"}
    east = {(6, 2): "general", (1, 1): "scout"}
    duel = position(west, east, hand=["bolt", "oath", "giant"], mana=3, health={(6, 2): 11})
    turn_of(level, duel)
    assert duel.outcome.winners == [0]


def test_it_clears_a_guard_to_reach_the_general(level):
    west, east = {(3, 2): "giant"}, {(4, 2): "guard", (6, 2): "general"}
    duel = position(west, east, hand=["bolt"], mana=2, health={(4, 2): 3, (6, 2): 7})
    turn_of(level, duel)
    assert duel.outcome.winners == [0]


def test_a_general_steps_out_of_a_killing_blow(level):
    duel = position({(3, 2): "general"}, {(6, 2): "giant"}, health={(3, 2): 6})
    turn_of(level, duel)
    x, y = duel.generals()[0]
    assert max(0, abs(x - 6) - 1) + max(0, abs(y - 2) - 1) > 2


def test_it_replaces_a_card_that_it_cannot_pay_for_and_summons_one_that_it_can(level):
    actions = turn_of(level, position(hand=["giant", "archer"], mana=2, deck=["soldier"] * 9))
    assert actions[0] == "replace giant"
    assert any(action.startswith("play archer") for action in actions)
