import pytest

from tests.support.skirmish_positions import (
    BOARD,
    ability,
    does,
    healths,
    kinds,
    minion,
    offered,
    play,
    position,
    ring,
    spell,
    stats,
)
from tilehall.games.skirmish.rules.duel import Relic


def casting(*effects, west=None, east=None, cards=(), hand=(), **options):
    return position(west, east, hand=["it", *hand], cards=[spell("it", *effects), *cards], **options)


CROWD = {
    "west": {(1, 1): "soldier", (6, 3): "wolf"},
    "east": {(3, 0): "giant", (4, 4): "archer", (7, 2): "wolf"},
    "cards": [minion("wolf", tribe="Beast")],
    "health": {(3, 0): 6},
}


@pytest.mark.parametrize(
    ("conditions", "cells"),
    [
        ({"side": "friendly"}, {(0, 0), (1, 1), (6, 3)}),
        ({"side": "enemy", "kind": "minion"}, {(3, 0), (4, 4), (7, 2)}),
        ({"kind": "general"}, {(0, 0), (8, 0)}),
        ({"tribe": "beast"}, {(6, 3), (7, 2)}),
        ({"attackAtLeast": 7}, {(3, 0)}),
        ({"attackAtMost": 1}, {(6, 3), (4, 4), (7, 2)}),
        ({"keyword": "ranged"}, {(4, 4)}),
        ({"damaged": True}, {(3, 0)}),
        ({"where": "nearby"}, {(1, 1)}),
        ({"where": "inLine"}, {(3, 0), (8, 0)}),
        ({"where": "ownHalf"}, {(0, 0), (1, 1), (3, 0)}),
        ({"where": "enemyHalf"}, {(6, 3), (7, 2), (8, 0)}),
    ],
)
def test_conditions_narrow_a_chosen_target_and_all_alike(conditions, cells):
    assert offered(casting(does("stun", **conditions), **CROWD), "play it") == cells
    duel = casting(does("stun", to="all", **conditions), **CROWD)
    play(duel, "play it 0,0")
    assert {at for at, unit in duel.units.items() if unit.is_stunned} == cells


@pytest.mark.parametrize(
    ("to", "at", "cells"),
    [
        ("self", "0,0", {(0, 0)}),
        ("enemyGeneral", "0,0", {(8, 0)}),
        ("nearby", "0,0", {(1, 1)}),
        ("area", "7,3", {(6, 3), (7, 2)}),
        ("row", "5,0", {(0, 0), (3, 0), (8, 0)}),
        ("column", "4,0", {(4, 4)}),
    ],
)
def test_each_reach_covers_its_units(to, at, cells):
    duel = casting(does("stun", to=to), **CROWD)
    play(duel, f"play it {at}")
    assert {at for at, unit in duel.units.items() if unit.is_stunned} == cells


@pytest.mark.parametrize(
    ("per", "times"),
    [
        ("friendlyMinions", 2), ("enemyMinions", 3), ("nearbyEnemies", 0), ("cardsInHand", 1), ("relics", 0),
        ("rotTiles", 1), ("ownAttack", 2), ("ownHealth", 25), ("targetAttack", 7),
    ],
)  # fmt: skip
def test_an_amount_is_multiplied_by_a_count_or_a_stat(per, times):
    duel = casting(does("give", health=2, per=per), hand=["scout"], **CROWD)
    duel.rot = {(2, 2): 0, (2, 3): 1}
    play(duel, "play it 3,0")
    assert healths(duel, (3, 0)) == [6 + 2 * times]


def test_a_random_effect_reveals_and_can_pick_any_unit_that_fits():
    hit = set()
    for drawn in range(12):
        duel = casting(does("stun", to="random", side="enemy", kind="minion"), **CROWD)
        duel.rng.drawn = drawn
        assert any(event.reveals for event in play(duel, "play it 0,0"))
        [at] = [at for at, unit in duel.units.items() if unit.is_stunned]
        hit.add(at)
    assert hit == set(CROWD["east"])


def test_a_spell_that_would_affect_nothing_cannot_be_cast():
    assert not offered(casting(does("damage", to="all", kind="minion")), "play it")
    assert not offered(casting(does("ready", kind="minion"), west={(1, 1): "scout"}), "play it")


def test_stats_are_the_base_and_then_the_changes_in_order_and_then_auras_and_never_below_zero():
    cards = [
        minion("flag", auras=[{"attack": 1}]),
        spell("weaken", does("give", attack=-9)),
        spell("even", does("setStats", attack=3)),
    ]
    duel = position({(1, 1): "soldier", (2, 2): "flag"}, hand=["oath", "even", "oath", "weaken"], cards=cards)
    seen = []
    for card in ("oath", "even", "oath", "weaken"):
        play(duel, f"play {card} 1,1")
        seen.append(duel.units[1, 1].attack)
    assert seen == [4, 4, 5, 0]


def test_damage_is_kept_apart_so_that_losing_a_health_bonus_can_kill():
    flag = minion("flag", 0, 1, auras=[{"health": 2}])
    duel = position(east={(5, 2): "soldier", (5, 3): "flag"}, hand=["bolt", "bolt"], cards=[flag])
    play(duel, "play bolt 5,2")
    assert healths(duel, (5, 2)) == [2]
    play(duel, "play bolt 5,3")
    assert healths(duel, (5, 2), (5, 3)) == [None, None]


def test_a_change_for_this_turn_expires_and_setting_health_removes_damage():
    duel = casting(
        does("setStats", health=4), does("give", attack=5, keywords=["flying"], thisTurn=True),
        west={(1, 1): "giant"}, health={(1, 1): 2},
    )  # fmt: skip
    play(duel, "play it 1,1")
    assert (stats(duel, (1, 1)), offered(duel, "move 1,1")) == ((12, 4), BOARD - set(duel.units))
    play(duel, "end")
    assert (stats(duel, (1, 1)), duel.units[1, 1].has("flying")) == ((7, 4), False)


def test_a_granted_ability_fires_as_the_units_own():
    duel = casting(
        does("give", abilities=[ability("turnEnd", does("damage", to="nearby"))]), west={(1, 1): "scout"}
    )
    play(duel, "play it 1,1", "end")
    assert healths(duel, (0, 0)) == [24]


def test_a_dispel_strips_a_unit_and_its_tile_but_leaves_damage_and_others_auras():
    cards = [
        minion("flag", auras=[{"attack": 1}]),
        minion(
            "knight",
            2,
            6,
            keywords=["provoke"],
            invader={"attack": 3},
            abilities=[ability("dies", does("draw"))],
        ),
        spell("daze", does("stun")),
    ]
    duel = casting(
        does("dispel"),
        west={(6, 2): "knight", (6, 3): "flag"},
        cards=cards,
        hand=["oath", "daze"],
        health={(6, 2): 4},
    )
    duel.rot = {(6, 2): 1, (0, 4): 1}
    play(duel, "play oath 6,2", "play daze 6,2", "play it 6,2")
    unit = duel.units[6, 2]
    assert (unit.attack, unit.health, unit.full_health, unit.is_stunned) == (3, 4, 6, False)
    assert (unit.traits.keywords, unit.traits.abilities, duel.rot) == (frozenset(), (), {(0, 4): 1})


def test_a_dispelled_general_keeps_its_relics_and_a_dispelled_wall_vanishes():
    cards = [minion("ice", keywords=["wall"]), {"id": "axe", "name": "Axe", "type": "relic", "attack": 3}]
    duel = casting(does("dispel", to="area"), west={(1, 1): "ice"}, cards=cards, hand=["axe"])
    events = play(duel, "play axe 0,0", "play it 0,1")
    assert (duel.units[0, 0].attack, duel.sides[0].relics, (1, 1) in duel.units) == (
        5,
        (Relic("axe"),),
        False,
    )
    assert "fall" not in kinds(events)


@pytest.mark.parametrize(
    ("effect", "dies"),
    [(does("destroy"), True), (does("transform", into="scout"), False), (does("returnToHand"), False)],
)
def test_destroying_is_dying_but_transforming_and_returning_are_not(effect, dies):
    bomb = minion("bomb", abilities=[ability("dies", does("damage", to="enemyGeneral", amount=5))])
    duel = casting(effect, east={(5, 2): "bomb"}, cards=[bomb])
    assert offered(duel, "play it") == {(5, 2)}
    play(duel, "play it 5,2")
    assert healths(duel, (0, 0)) == [20 if dies else 25]
    assert duel.sides[1].hand == ["bomb"] * (effect["do"] == "returnToHand")
    assert [unit.card.id for unit in duel.units.values() if unit.id > 1] == ["scout"] * (
        effect["do"] == "transform"
    )


def test_a_returned_card_leaves_the_spent_pile_and_a_returned_token_vanishes():
    duel = casting(
        does("returnToHand", to="all"),
        hand=["scout", "call"],
        cards=[spell("call", does("summon", card="giant"))],
    )
    play(duel, "play scout 0,1", "play call 0,0", "play it 0,0")
    assert (duel.sides[0].hand, duel.sides[0].spent, len(duel.units)) == (["scout"], ["call", "it"], 2)


def test_a_token_does_not_fire_its_played_ability():
    imp = minion("imp", abilities=[ability("played", does("damage", to="general"))])
    duel = casting(does("summon", card="imp"), cards=[imp])
    play(duel, "play it 0,0")
    assert (len(duel.units), healths(duel, (0, 0))) == (3, [25])


def test_two_summons_never_take_one_cell_and_one_with_no_cell_is_skipped_in_the_log():
    duel = casting(does("summon", card="scout", count=5), west={(0, 1): "dummy"})
    events = play(duel, "play it 0,0")
    assert set(duel.units) == ring(0, 0) & BOARD | {(0, 0), (8, 0)}
    assert events[-1].text == "There was no empty cell for West’s Scout."


def test_summons_on_a_chosen_cell_line_up_across_the_board_and_collect_its_mana():
    duel = casting(does("summon", card="scout", count=3, place="anywhere"))
    play(duel, "play it 5,2")
    assert (set(duel.units) - {(0, 0), (8, 0)}, duel.sides[0].mana) == ({(5, 1), (5, 2), (5, 3)}, 9)


def test_a_teleport_asks_for_its_cell_and_collects_mana():
    duel = casting(does("teleport", kind="minion"), east={(7, 3): "giant"})
    play(duel, "play it 7,3")
    assert offered(duel, "target") == BOARD - set(duel.units)
    play(duel, "target 4,4")
    assert (duel.units[4, 4].card.id, duel.sides[1].mana, duel.pending) == ("giant", 4, None)


@pytest.mark.parametrize(("general", "cells"), [((6, 2), {(1, 1)}), ((8, 2), set())])
def test_a_teleport_behind_the_enemy_general_needs_that_cell(general, cells):
    duel = casting(
        does("teleport", kind="minion", place="behindEnemyGeneral"),
        west={(1, 1): "scout"},
        east={general: "general"},
    )
    assert offered(duel, "play it") == cells
    if cells:
        play(duel, "play it 1,1")
        assert duel.units[7, 2].card.id == "scout"


def test_readying_lets_a_unit_act_again():
    duel = casting(does("ready"), west={(7, 1): "giant"})
    play(duel, "attack 7,1 8,0", "play it 7,1", "attack 7,1 8,0")
    assert healths(duel, (8, 0)) == [11]


def test_rot_hurts_only_enemies_and_only_as_its_owners_turn_ends():
    duel = casting(does("rot"), west={(4, 1): "giant"}, east={(5, 2): "giant", (7, 2): "giant"})
    play(duel, "play it 4,2", "end", "end")
    assert (set(duel.rot), healths(duel, (4, 1), (5, 2), (7, 2))) == (ring(4, 2) | {(4, 2)}, [7, 6, 7])


def test_drawing_a_kind_takes_the_topmost_and_finding_none_does_no_damage():
    duel = casting(does("draw", cards="spell", count=3), deck=["mend", "scout", "bolt", "giant"])
    play(duel, "play it 0,0")
    assert (duel.sides[0].hand, duel.sides[0].deck, healths(duel, (0, 0))) == (
        ["bolt", "mend"],
        ["scout", "giant"],
        [25],
    )


def test_a_discount_for_the_next_minion_is_used_once_and_never_makes_a_cost_negative():
    duel = casting(
        does("changeCost", cards="minion", amount=-3, nextOnly=True), hand=["bolt", "scout", "soldier"]
    )
    seen = []
    for action in ("play it 0,0", "play bolt 8,0", "play scout 1,1", "play soldier 0,1"):
        play(duel, action)
        seen.append(duel.sides[0].mana)
    assert seen == [8, 6, 6, 4]


def test_the_enemys_cards_cost_more_for_their_next_turn_only():
    duel = casting(does("changeCost", side="enemy", amount=2))
    duel.sides[1].hand = ["soldier"]
    play(duel, "play it 0,0", "end")
    assert not offered(duel, "play soldier")
    play(duel, "end")
    assert duel.sides[1].cost_changes == ()


def test_a_spell_with_no_cell_for_its_summon_still_does_the_rest():
    east = dict.fromkeys(ring(0, 0) & BOARD, "dummy")
    duel = casting(does("damage"), does("summon", card="scout", place="chosen"), east=east)
    assert kinds(play(duel, "play it 1,1")) == ["spell", "damage", "skip"]
