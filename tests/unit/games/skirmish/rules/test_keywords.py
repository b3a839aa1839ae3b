import pytest

from tests.support.skirmish_positions import (
    BOARD,
    does,
    healths,
    kinds,
    minion,
    offered,
    play,
    position,
    spell,
    stats,
    within_two,
)


def having(*keywords, attack=2, health=5, **keys):
    return [minion("it", attack, health, keywords=list(keywords), **keys)]


def test_a_quick_minion_acts_as_it_arrives():
    duel = position(east={(2, 2): "dummy"}, hand=["it"], cards=having("quick"))
    play(duel, "play it 1,1")
    assert (offered(duel, "attack 1,1"), bool(offered(duel, "move 1,1"))) == ({(2, 2)}, True)


def test_a_drop_in_minion_goes_on_any_empty_cell():
    duel = position(hand=["it"], cards=having("dropIn"))
    assert offered(duel, "play it") == BOARD - set(duel.units)


@pytest.mark.parametrize(
    ("actions", "can_move", "can_attack"),
    [
        (["move 3,2 4,2"], True, True),
        (["move 3,2 4,2", "attack 4,2 5,2"], True, True),
        (["move 3,2 4,2", "attack 4,2 5,2", "attack 4,2 5,2"], False, False),
        (["move 3,2 4,2", "attack 4,2 5,2", "move 4,2 4,3"], False, True),
        (["move 3,2 4,3", "move 4,3 4,2"], False, True),
        (["move 3,2 4,3", "move 4,3 4,2", "attack 4,2 5,2"], False, False),
    ],
)
def test_a_tireless_unit_has_two_rounds_and_moving_twice_gives_up_an_attack(actions, can_move, can_attack):
    duel = position({(3, 2): "it"}, {(5, 2): "dummy"}, cards=having("tireless", attack=1))
    play(duel, *actions)
    x, y = duel.find(2)
    assert (bool(offered(duel, f"move {x},{y}")), bool(offered(duel, f"attack {x},{y}"))) == (
        can_move,
        can_attack,
    )


def test_a_sweep_hits_every_nearby_enemy_and_only_the_chosen_one_strikes_back():
    east = {(5, 2): "soldier", (3, 3): "giant", (6, 2): "soldier"}
    duel = position({(4, 2): "it", (4, 1): "scout"}, east, cards=having("sweep"))
    play(duel, "attack 4,2 5,2")
    assert healths(duel, (4, 2), (4, 1), *east) == [3, 1, 1, 5, 3]


def test_neither_a_strike_back_nor_a_shot_from_afar_sweeps():
    duel = position({(4, 2): "soldier", (4, 3): "soldier"}, {(5, 2): "it"}, cards=having("sweep"))
    play(duel, "attack 4,2 5,2")
    assert healths(duel, (4, 2), (4, 3)) == [1, 3]
    duel = position({(4, 2): "it"}, {(5, 2): "dummy", (7, 2): "dummy"}, cards=having("sweep", "ranged"))
    play(duel, "attack 4,2 7,2")
    assert healths(duel, (5, 2), (7, 2)) == [4, 2]


def test_a_pierce_hits_every_enemy_that_way_and_each_that_can_reach_strikes_back():
    east = {(3, 2): "soldier", (5, 2): "giant", (8, 2): "archer", (0, 2): "dummy", (5, 3): "dummy"}
    duel = position({(2, 2): "it", (4, 2): "scout"}, east, cards=having("pierce", attack=1))
    assert offered(duel, "attack 2,2") == set(east) - {(5, 3)}
    play(duel, "attack 2,2 5,2")
    assert healths(duel, (2, 2), (4, 2), *east) == [2, 1, 2, 6, 1, 4, 4]


@pytest.mark.parametrize(
    ("seat", "start", "left"), [(0, 6, [5, 2]), (0, 4, [None, 5]), (1, 4, [5, 2]), (1, 6, [None, 5])]
)
def test_a_sneak_from_directly_behind_deals_more_and_is_not_struck_back(seat, start, left):
    sides = [{(start, 2): "it"}, {(5, 2): "giant"}]
    duel = position(*(sides[::-1] if seat else sides), cards=having(sneak=3))
    play(duel, *["end"] * seat, f"attack {start},2 5,2")
    assert healths(duel, (start, 2), (5, 2)) == left


def test_a_shield_cancels_the_first_damage_of_each_turn_of_either_side():
    duel = position({(4, 2): "soldier", (4, 3): "soldier"}, {(5, 2): "it"}, cards=having("shield", attack=1))
    assert "block" in kinds(play(duel, "attack 4,2 5,2"))
    play(duel, "attack 4,3 5,2", "end", "attack 5,2 4,2")
    assert healths(duel, (5, 2)) == [3]


def test_damage_is_added_to_and_then_multiplied_and_then_reduced():
    cards = [*having("exposed", health=20, armor=1), minion("mage", spellDamage=2)]
    duel = position({(1, 1): "mage"}, {(5, 2): "it"}, hand=["bolt"], cards=cards)
    play(duel, "play bolt 5,2")
    assert healths(duel, (5, 2)) == [20 - ((3 + 2) * 2 - 1)]


def test_a_hit_that_armour_stops_does_not_use_up_a_shield():
    duel = position({(4, 2): "archer"}, {(7, 2): "it"}, hand=["bolt"], cards=having("shield", armor=1))
    play(duel, "attack 4,2 7,2", "play bolt 7,2")
    assert healths(duel, (7, 2)) == [5]


def test_an_immune_unit_takes_no_damage_and_a_spellproof_one_none_of_the_enemys_spells():
    cards = [*having("spellproof"), minion("ghost", keywords=["immune"])]
    duel = position(
        {(1, 1): "it"}, {(5, 2): "it", (5, 3): "ghost"}, hand=["bolt", "blast", "oath"], cards=cards
    )
    assert (offered(duel, "play bolt"), offered(duel, "play oath")) == ({(5, 3), (8, 0)}, {(1, 1)})
    play(duel, "play blast 5,2")
    assert healths(duel, (5, 2), (5, 3)) == [5, 5]


def test_an_egg_hatches_into_a_fresh_copy_when_the_opponents_turn_next_ends():
    duel = position({(4, 2): "it"}, {(5, 2): "giant"}, hand=["oath"], cards=having("rehatch", health=2))
    play(duel, "play oath 4,2", "attack 4,2 5,2", "end")
    assert (duel.units[4, 2].card.id, stats(duel, (4, 2))) == ("egg", (0, 1))
    play(duel, "end")
    assert (duel.units[4, 2].card.id, stats(duel, (4, 2)), offered(duel, "attack 4,2")) == (
        "it",
        (2, 2),
        {(5, 2)},
    )


def test_an_egg_that_is_left_in_the_enemys_turn_hatches_as_that_turn_ends_unless_it_is_broken():
    for more, left in [([], "it"), (["play bolt 5,2"], None)]:
        duel = position(east={(5, 2): "it"}, hand=["bolt", "bolt"], cards=having("rehatch", health=2))
        play(duel, "play bolt 5,2", *more, "end")
        assert (duel.units[5, 2].card.id if (5, 2) in duel.units else None) == left


def test_a_loyal_bonus_lasts_while_the_unit_is_nearby_its_general():
    duel = position({(1, 1): "it"}, cards=having(loyal={"attack": 2, "keywords": ["provoke"]}))
    assert (stats(duel, (1, 1)), duel.units[1, 1].has("provoke")) == ((4, 5), True)
    play(duel, "move 1,1 2,1")
    assert (stats(duel, (2, 1)), duel.units[2, 1].has("provoke")) == ((2, 5), False)


@pytest.mark.parametrize(("x", "west", "east"), [(3, 2, 4), (4, 2, 2), (5, 4, 2)])
def test_an_invader_has_its_bonus_in_the_enemys_four_columns(x, west, east):
    duel = position({(x, 1): "it"}, {(x, 3): "it"}, cards=having(invader={"attack": 2}))
    assert (duel.units[x, 1].attack, duel.units[x, 3].attack) == (west, east)


def test_a_growing_unit_gains_as_its_own_sides_turn_starts():
    duel, seen = position({(4, 2): "it"}, cards=having(growing={"attack": 1, "health": 2})), []
    for _ in range(4):
        play(duel, "end")
        seen.append(stats(duel, (4, 2)))
    assert (seen, len(duel.units[4, 2].changes)) == ([(2, 5), (3, 7), (3, 7), (4, 9)], 1)


def test_a_stunned_unit_strikes_back_but_misses_its_sides_next_turn():
    duel = position(
        {(4, 2): "giant"},
        {(5, 2): "it"},
        hand=["daze"],
        cards=[*having(health=20), spell("daze", does("stun"))],
    )
    play(duel, "play daze 5,2", "attack 4,2 5,2", "end")
    assert (healths(duel, (4, 2)), offered(duel, "move 5,2"), offered(duel, "attack 5,2")) == (
        [5],
        set(),
        set(),
    )
    play(duel, "end", "end")
    assert offered(duel, "attack 5,2") == {(4, 2)}


def test_a_unit_that_is_stunned_in_its_own_turn_misses_the_next_one_too():
    duel = position({(4, 2): "giant"}, hand=["daze"], cards=[spell("daze", does("stun"))])
    play(duel, "play daze 4,2", "end", "end")
    assert not offered(duel, "move 4,2")
    play(duel, "end", "end")
    assert offered(duel, "move 4,2") == within_two(4, 2)


@pytest.mark.parametrize(("keyword", "targets", "left"), [("structure", set(), 3), ("wall", {(5, 2)}, 1)])
def test_a_structure_neither_moves_nor_fights_and_a_wall_only_cannot_move(keyword, targets, left):
    duel = position({(4, 2): "it"}, {(5, 2): "soldier"}, cards=having(keyword))
    assert (offered(duel, "move 4,2"), offered(duel, "attack 4,2")) == (set(), targets)
    play(duel, "end", "attack 5,2 4,2")
    assert healths(duel, (5, 2)) == [left]


def test_a_fleeting_minion_vanishes_as_the_turn_ends_without_dying():
    duel = position({(4, 2): "it"}, cards=having("fleeting", "rehatch"))
    assert "fall" not in kinds(play(duel, "end"))
    assert (4, 2) not in duel.units
