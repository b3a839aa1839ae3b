"""Triggers, and the order in which the effect queue carries things out."""

import pytest

import tilehall
from tests.support.skirmish_extremes import CHAINS, chained_skirmish
from tests.support.skirmish_positions import (
    ability,
    does,
    healths,
    kinds,
    minion,
    offered,
    play,
    position,
    spell,
    stats,
)
from tilehall.core.rng import Rng
from tilehall.games.skirmish.rules.resolver import MAX_CHAIN
from tilehall.games.skirmish.rules.state import sample_duel

GROW = does("give", to="self", attack=1)


def triggered(events):
    return [event.data["unit"] for event in events if event.kind == "trigger"]


@pytest.mark.parametrize(
    ("when", "conditions", "actions", "times"),
    [
        ("attacks", {}, ["attack 4,2 5,2"], 1),
        ("attacks", {}, ["end", "attack 5,2 4,2"], 0),
        ("attacks", {"kind": "general"}, ["attack 4,2 5,2"], 0),
        ("dealsDamage", {}, ["end", "attack 5,2 4,2"], 1),
        ("damaged", {}, ["attack 4,2 5,2"], 1),
        ("kills", {}, ["attack 4,2 5,2"], 0),
        ("kills", {}, ["attack 4,2 5,3"], 1),
        ("summoned", {}, ["play scout 1,1"], 1),
        ("summoned", {"side": "enemy"}, ["play scout 1,1"], 0),
        ("anotherDies", {}, ["play bolt 5,2"], 1),
        ("anotherDies", {"side": "friendly"}, ["play bolt 5,2"], 0),
        ("healed", {}, ["play mend 0,0"], 1),
        ("spellCast", {}, ["play bolt 8,0", "play mend 0,0", "play scout 1,1"], 2),
        ("draws", {}, ["replace scout", "end", "end"], 1),
        ("turnStart", {}, ["end"], 0),
        ("turnStart", {}, ["end", "end"], 1),
        ("turnEnd", {"side": "enemy"}, ["end"], 0),
        ("turnEnd", {"side": "any"}, ["end", "end"], 2),
    ],
)
def test_an_ability_fires_on_its_trigger_if_the_conditions_hold(when, conditions, actions, times):
    card = minion("it", 1, 9, abilities=[ability(when, GROW, **conditions)])
    duel = position(
        {(4, 2): "it"},
        {(5, 2): "soldier", (5, 3): "scout"},
        hand=["bolt", "mend", "scout"],
        health={(0, 0): 9},
        cards=[card],
    )
    play(duel, *actions)
    assert duel.units[4, 2].attack == 1 + times


def test_a_strike_back_is_queued_before_any_damage_lands():
    card = minion("it", 1, 9, abilities=[ability("damaged", does("give", to="self", attack=5))])
    duel = position({(4, 2): "soldier"}, {(5, 2): "it"}, cards=[card])
    assert kinds(play(duel, "attack 4,2 5,2")) == ["attack", "damage", "damage", "trigger", "aid"]
    assert healths(duel, (4, 2)) == [2]


def test_a_lethal_hit_fires_when_damaged_and_then_the_death_and_then_the_survivors():
    cards = [
        minion(
            "it",
            0,
            1,
            abilities=[ability(when, does("damage", to="enemyGeneral")) for when in ("dies", "damaged")],
        ),
        minion("crow", abilities=[ability("anotherDies", GROW)]),
    ]
    duel = position({(1, 1): "crow"}, {(5, 2): "it"}, hand=["bolt"], cards=cards)
    order = ["spell", "damage", "trigger", "damage", "fall", "trigger", "damage", "trigger", "aid"]
    assert kinds(play(duel, "play bolt 5,2")) == order


def test_a_unit_that_dies_with_another_does_not_hear_of_it():
    crow = minion("crow", 1, 1, abilities=[ability("anotherDies", does("damage", to="enemyGeneral"))])
    duel = position(east={(5, 2): "crow", (5, 3): "crow", (1, 4): "crow"}, hand=["blast"], cards=[crow])
    assert triggered(play(duel, "play blast 5,2")) == [4, 4]


def test_two_hits_in_one_queue_fire_when_damaged_twice_even_if_the_first_is_lethal():
    cards = [
        spell("twice", does("damage"), does("damage")),
        minion("it", 0, 1, abilities=[ability("damaged", does("draw"))]),
    ]
    duel = position(east={(5, 2): "it"}, hand=["twice"], cards=cards)
    events = play(duel, "play twice 5,2")
    assert (triggered(events), kinds(events).count("fall")) == ([2, 2], 1)


def test_a_dying_unit_cannot_be_healed():
    card = minion("it", 0, 2, abilities=[ability("damaged", does("heal", to="self", full=True))])
    duel = position(east={(5, 2): "it"}, hand=["bolt"], cards=[card])
    play(duel, "play bolt 5,2")
    assert (5, 2) not in duel.units


@pytest.mark.parametrize(("turns", "order"), [(1, [0, 2, 3, 4, 5]), (2, [4, 5, 0, 2, 3])])
def test_listeners_answer_by_side_and_then_the_general_and_then_by_arrival(turns, order):
    hears = [ability("turnEnd", GROW, side="any")]
    cards = [
        minion("it", abilities=hears),
        {"id": "bell", "name": "Bell", "type": "relic", "abilities": hears},
    ]
    duel = position({(7, 4): "it", (1, 1): "it"}, {(6, 0): "it", (2, 3): "it"}, hand=["bell"], cards=cards)
    assert triggered(play(duel, "play bell 0,0", *["end"] * turns)) == order


def test_a_played_ability_and_all_that_follows_finish_before_others_hear_of_the_arrival():
    cards = [
        minion("sniper", abilities=[ability("played", does("damage", side="enemy", kind="minion"))]),
        minion("trap", 0, 1, abilities=[ability("summoned", does("destroy", to="other"))]),
    ]
    duel = position(east={(5, 2): "trap"}, hand=["sniper"], cards=cards)
    play(duel, "play sniper 1,1", "target 5,2")
    assert [unit.card.id for unit in duel.units.values() if unit.id > 1] == ["sniper"]


SNIPER = minion(
    "sniper", abilities=[ability("played", does("damage", side="enemy", kind="minion"), does("draw"))]
)


def test_a_played_ability_with_no_legal_target_is_skipped():
    duel = position(hand=["sniper"], cards=[SNIPER])
    assert (kinds(play(duel, "play sniper 1,1")), duel.pending, duel.sides[0].hand) == (["summon"], None, [])


def test_a_further_target_is_the_only_decision_and_can_be_saved_and_backed_out_of():
    start = {"sides": [{"hand": ["sniper"]}], "units": [{"card": "egg", "seat": 1, "at": [5, 1]}]}
    match = tilehall.new("skirmish", seed=1, pack={"cards": [SNIPER]}, position=start)
    before = match.snapshot()
    match.play("play sniper 1,1")
    assert match.legal_actions() == tilehall.load(match.record()).legal_actions() == ("target 5,1",)
    match.undo()
    assert match.snapshot() == before


def test_an_ability_never_reacts_to_what_follows_from_its_own_effect():
    thorn = minion("thorn", 1, 20, abilities=[ability("damaged", does("damage", to="other"))])
    duel = position({(4, 2): "thorn"}, {(5, 2): "thorn"}, cards=[thorn])
    play(duel, "attack 4,2 5,2")
    # Each of the two blows is answered, and each answer is answered once.
    assert healths(duel, (4, 2), (5, 2)) == [17, 17]


def test_a_minion_that_copies_itself_into_death_comes_to_an_end():
    moth = minion("moth", 1, 1, abilities=[ability("dies", does("summon", card="moth", place="here"))])
    flame = minion("flame", auras=[{"to": "all", "side": "enemy", "health": -1}])
    duel = position(east={(5, 2): "moth"}, hand=["flame"], cards=[moth, flame])
    assert kinds(play(duel, "play flame 1,1")).count("summon") == 3
    assert duel.chain < 10


@pytest.mark.parametrize("chain", CHAINS)
def test_abilities_rest_once_they_have_done_too_much_in_a_turn(chain):
    match = chained_skirmish(chain)
    while attacks := [action for action in match.legal_actions() if action.startswith("attack")]:
        assert len(match.play(attacks[-1])) < 3 * MAX_CHAIN
        assert len(match.steps) < MAX_CHAIN
    assert tilehall.load(match.record()).snapshot() == match.snapshot()


def test_generals_are_checked_only_when_the_queue_is_empty():
    bomb = minion("bomb", 7, 1, abilities=[ability("dies", does("damage", to="general", amount=30))])
    duel = position({(7, 0): "bomb"}, health={(8, 0): 5}, cards=[bomb])
    play(duel, "attack 7,0 8,0")
    assert duel.outcome.winners == [0, 1]


def test_a_turn_ends_with_its_triggers_the_draw_and_what_expires_and_the_next_starts_in_order():
    cards = [
        minion("it", abilities=[ability("turnEnd", GROW), ability("turnStart", GROW, side="enemy")]),
        minion("wisp", keywords=["fleeting"]),
    ]
    duel = position({(1, 1): "it", (2, 2): "wisp"}, cards=cards)
    duel.turn = 4
    assert kinds(play(duel, "end")) == ["trigger", "aid", "draw", "vanish", "turn", "trigger", "aid", "power"]
    assert stats(duel, (1, 1)) == (3, 5)


def test_a_token_that_is_made_in_the_enemys_turn_is_ready_in_its_own():
    nest = minion("nest", 0, 1, abilities=[ability("dies", does("summon", card="scout", place="here"))])
    duel = position(east={(5, 3): "nest"}, hand=["bolt"], cards=[nest])
    play(duel, "play bolt 5,3", "end")
    assert offered(duel, "move 5,3")


def test_an_ability_that_was_granted_twice_fires_as_often_in_a_duel_that_has_been_stored():
    curse = spell("curse", does("give", abilities=[ability("damaged", does("damage", to="self"))]))
    duel = position(east={(5, 2): "giant"}, hand=["curse", "curse", "bolt"], cards=[curse])
    play(duel, "play curse 5,2", "play curse 5,2")
    copy = sample_duel(duel.content, duel.view(0), Rng(1))
    assert play(copy, "play bolt 5,2") == play(duel, "play bolt 5,2")
    assert healths(duel, (5, 2)) == [2]


def test_what_is_given_for_this_turn_while_it_ends_expires_with_it():
    cards = [
        minion("wisp", keywords=["fleeting"], auras=[{"health": 1}]),
        minion("crow", abilities=[ability("anotherDies", does("give", to="self", attack=3, thisTurn=True))]),
    ]
    duel = position({(1, 1): "wisp", (2, 1): "scout", (6, 4): "crow"}, cards=cards)
    duel.units[2, 1] = duel.units[2, 1]._replace(health=1)
    assert "trigger" in kinds(play(duel, "end"))
    assert stats(duel, (6, 4)) == (1, 5)


def test_destroying_a_unit_is_killing_it():
    slayer = minion("slayer", abilities=[ability("played", does("destroy")), ability("kills", GROW)])
    duel = position(east={(5, 2): "giant"}, hand=["slayer"], cards=[slayer])
    play(duel, "play slayer 1,1", "target 5,2")
    assert stats(duel, (1, 1)) == (2, 5)
