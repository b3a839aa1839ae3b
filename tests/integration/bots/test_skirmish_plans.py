import pytest

from tests.support.skirmish_positions import does, minion, play, position, setup_of, spell
from tilehall.core.planning import search
from tilehall.core.rng import Rng
from tilehall.games.skirmish.bots.expert import ExpertBot
from tilehall.games.skirmish.bots.planner import HardBot, NormalBot

pytestmark = pytest.mark.parametrize("level", [NormalBot, HardBot, ExpertBot])


def turn_of(level, duel):
    bot, actions = level(setup_of(duel), Rng(1)), []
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


def test_it_aims_a_minions_ability_and_a_teleport_for_the_win(level):
    cards = [
        minion("sniper", abilities=[{"when": "played", "effects": [does("damage", side="enemy", amount=2)]}]),
        minion("knife", 1, 1, sneak=4),
        spell("hop", does("teleport", side="friendly", kind="minion")),
    ]
    duel = position(
        {(0, 4): "knife"}, {(6, 2): "general"}, hand=["sniper", "hop"], health={(6, 2): 7}, cards=cards
    )
    assert {"target 6,2", "target 7,2"} <= set(turn_of(level, duel))
    assert duel.outcome.winners == [0]


def test_it_swaps_the_opening_cards_that_it_cannot_soon_play(level):
    duel = position(hand=["giant", "giant", "blast", "scout", "soldier"], mana=2)
    duel.sides[0].may_swap = True
    assert turn_of(level, duel)[0] in ("swap giant giant", "swap blast giant")


def test_it_plans_no_attack_that_the_move_before_it_rules_out(level):
    # The squire has attack only beside its general.
    cards = [minion("squire", 0, 9, loyal={"attack": 1})]
    duel = position({(1, 2): "general", (2, 2): "squire"}, {(5, 2): "dummy"}, cards=cards)
    outlook = level(setup_of(duel), Rng(1)).outlook(duel, 0)
    assert ("move 2,2 4,2", "attack 4,2 5,2") in outlook.moves(duel, 0)
    for plan in search(outlook, duel, level.effort._replace(width=500, finalists=500)):
        play(replayed := duel.copy(), *plan.actions)
        assert replayed.snapshot() == plan.state.snapshot()
