import pytest

from tests.support.skirmish_positions import (
    BOARD,
    CONTENT,
    healths,
    offered,
    play,
    position,
    ring,
    within_two,
)
from tilehall.core.errors import IllegalAction, MalformedAction
from tilehall.core.rng import Rng
from tilehall.games.skirmish.rules.state import start_duel


def path_to(duel, action):
    return [tuple(cell) for cell in duel.copy().apply(action)[0].data["path"]]


def test_a_duel_starts_with_two_generals_five_cards_each_and_three_mana_tiles():
    duel = start_duel(CONTENT, Rng(1))
    assert {at: (unit.seat, unit.attack, unit.health) for at, unit in duel.units.items()} == {
        (0, 2): (0, 2, 25),
        (8, 2): (1, 2, 25),
    }
    assert [(len(side.hand), side.mana) for side in duel.sides] == [(5, 2), (5, 3)]
    assert set(duel.mana_tiles) == {(4, 0), (4, 4), (5, 2)}
    assert offered(duel, "move 0,2") == within_two(0, 2) & BOARD


def test_an_open_board_gives_twelve_destinations():
    stops = offered(position({(4, 2): "soldier"}), "move 4,2")
    assert (stops, len(stops)) == (within_two(4, 2), 12)


@pytest.mark.parametrize(("end", "via"), [("3,1", (3, 2)), ("3,3", (3, 2)), ("5,1", (5, 2)), ("5,3", (5, 2))])
def test_of_two_equal_paths_the_one_that_starts_west_or_east_is_taken(end, via):
    assert path_to(position({(4, 2): "soldier"}), f"move 4,2 {end}")[:2] == [(4, 2), via]


def test_a_unit_passes_through_a_friend_but_cannot_stop_on_it():
    duel = position({(4, 2): "soldier", (5, 2): "scout"})
    assert offered(duel, "move 4,2") == within_two(4, 2) - {(5, 2)}
    assert path_to(duel, "move 4,2 6,2") == [(4, 2), (5, 2), (6, 2)]


def test_a_unit_goes_round_an_enemy_and_never_across_it():
    duel = position({(4, 2): "soldier"}, {(5, 2): "scout"})
    assert offered(duel, "move 4,2") == within_two(4, 2) - {(5, 2), (6, 2)}
    assert path_to(duel, "move 4,2 5,3") == [(4, 2), (4, 3), (5, 3)]


def test_a_diagonal_needs_a_passable_side_cell():
    assert (5, 3) not in offered(
        position({(4, 2): "soldier"}, {(5, 2): "scout", (4, 3): "scout"}), "move 4,2"
    )
    assert (5, 3) in offered(position({(4, 2): "soldier", (4, 3): "scout"}, {(5, 2): "scout"}), "move 4,2")


def test_a_unit_moves_once_and_may_then_attack_once():
    duel = position({(2, 2): "giant"}, {(5, 2): "dummy", (5, 3): "dummy"})
    assert offered(duel, "attack 2,2") == set()
    play(duel, "move 2,2 4,2")
    assert (duel.to_move, offered(duel, "move 4,2"), offered(duel, "attack 4,2")) == (
        0,
        set(),
        {(5, 2), (5, 3)},
    )
    play(duel, "attack 4,2 5,2")
    assert offered(duel, "move 4,2") == offered(duel, "attack 4,2") == set()


def test_attacking_forfeits_the_move_until_the_next_turn():
    duel = position({(4, 2): "giant"}, {(5, 2): "dummy"})
    play(duel, "attack 4,2 5,2")
    assert offered(duel, "move 4,2") == set()
    play(duel, "end", "end")
    assert offered(duel, "move 4,2") == within_two(4, 2)


def test_a_new_summon_waits_a_turn():
    duel = position(east={(2, 2): "dummy"}, hand=["soldier"])
    play(duel, "play soldier 1,1")
    assert offered(duel, "move 1,1") == offered(duel, "attack 1,1") == set()
    play(duel, "end", "end")
    assert offered(duel, "move 1,1")
    assert offered(duel, "attack 1,1") == {(2, 2)}


def test_melee_hits_enemies_on_the_eight_cells_round_it():
    walls = dict.fromkeys(ring(4, 2) - {(3, 2)} | {(6, 2)}, "dummy")
    assert offered(position({(4, 2): "soldier", (3, 2): "scout"}, walls), "attack 4,2") == ring(4, 2) - {
        (3, 2)
    }


def test_ranged_hits_any_enemy_whatever_is_between():
    duel = position({(0, 4): "archer", (1, 4): "dummy"}, {(2, 4): "guard", (3, 4): "scout", (0, 3): "scout"})
    assert offered(duel, "attack 0,4") == {(2, 4), (3, 4), (0, 3), (8, 0)}


def test_a_unit_with_no_attack_cannot_attack():
    assert offered(position({(4, 2): "dummy"}, {(5, 2): "scout"}), "attack 4,2") == set()


@pytest.mark.parametrize(
    ("attacker", "defender", "x", "left"),
    [
        ("soldier", "soldier", 5, [1, 1]),
        ("giant", "soldier", 5, [5, None]),
        ("scout", "scout", 5, [None, None]),
        ("soldier", "dummy", 5, [3, 2]),
        ("archer", "soldier", 6, [2, 2]),
        ("archer", "soldier", 5, [None, 2]),
        ("archer", "archer", 8, [1, 1]),
        ("soldier", "archer", 5, [2, None]),
    ],
)
def test_a_defender_that_can_reach_strikes_back_once_even_as_it_dies(attacker, defender, x, left):
    duel = position({(4, 2): attacker}, {(x, 2): defender})
    play(duel, f"attack 4,2 {x},2")
    assert healths(duel, (4, 2), (x, 2)) == left


def test_damage_persists_and_a_defender_counters_every_attacker_without_losing_its_turn():
    duel = position({(4, 2): "soldier", (4, 3): "soldier"}, {(5, 2): "guard"})
    play(duel, "attack 4,2 5,2", "attack 4,3 5,2", "end")
    assert offered(duel, "attack 5,2") == {(4, 2), (4, 3)}
    play(duel, "end")
    assert healths(duel, (4, 2), (4, 3), (5, 2)) == [2, 2, 1]


@pytest.mark.parametrize(
    ("west", "east", "winners", "scores"), [(9, 2, [0], [7, 0]), (2, 9, [1], [0, 7]), (1, 2, [0, 1], [0, 0])]
)
def test_losing_your_general_loses_and_both_at_once_is_a_draw(west, east, winners, scores):
    duel = position({(4, 2): "general"}, {(5, 2): "general"}, health={(4, 2): west, (5, 2): east})
    assert play(duel, "attack 4,2 5,2")[-1].kind == "over"
    assert (duel.outcome.winners, duel.outcome.scores) == (winners, scores)
    assert (duel.to_move, duel.legal_actions()) == (None, ())


def test_mana_grows_by_one_a_turn_up_to_nine_and_refills():
    duel, seen = position(mana=2, hand=["scout"]), []
    play(duel, "play scout 1,1")
    assert duel.sides[0].mana == 1
    for _ in range(18):
        play(duel, "end")
        seen.append(duel.sides[duel.to_move].mana)
    assert seen[0::2] == [3, 4, 5, 6, 7, 8, 9, 9, 9]
    assert seen[1::2] == [3, 4, 5, 6, 7, 8, 9, 9, 9]


@pytest.mark.parametrize(("action", "mana"), [("move 4,2 5,2", 3), ("play scout 5,2", 2)])
def test_stopping_or_being_summoned_on_a_mana_tile_collects_it_for_that_turn(action, mana):
    duel = position({(4, 2): "soldier"}, hand=["scout"], mana=2)
    play(duel, action)
    assert (duel.sides[0].mana, duel.mana_tiles) == (mana, ((4, 0), (4, 4)))
    play(duel, "end", "end")
    assert duel.sides[0].mana == 3


def test_passing_over_a_mana_tile_leaves_it():
    duel = position({(4, 2): "soldier"}, mana=2)
    play(duel, "move 4,2 6,2")
    assert (duel.sides[0].mana, len(duel.mana_tiles)) == (2, 3)


def test_a_card_is_drawn_at_the_end_of_ones_own_turn():
    duel = position(deck=["bolt", "giant"])
    play(duel, "end")
    assert [side.hand for side in duel.sides] == [["giant"], []]
    play(duel, "end")
    assert [side.hand for side in duel.sides] == [["giant"], ["scout"]]


def test_a_seventh_card_is_discarded():
    duel = position(hand=["scout"] * 5, deck=["bolt", "giant"])
    play(duel, "end", "end", "end")
    assert (duel.sides[0].hand, duel.sides[0].deck) == (["giant", *["scout"] * 5], [])
    assert duel.sides[0].spent == ["bolt"]


def test_drawing_from_an_empty_deck_deals_two_to_ones_general_each_time():
    duel = position(deck=[], health={(0, 0): 5})
    play(duel, "end", "end", "end")
    assert healths(duel, (0, 0), (8, 0)) == [1, 25]
    play(duel, "end", "end")
    assert duel.outcome.winners == [1]


def test_one_card_a_turn_may_be_replaced_with_a_different_one():
    duel = position(hand=["giant", "scout"], deck=["bolt", "giant", "giant"], mana=0)
    play(duel, "replace giant")
    assert (duel.sides[0].hand, duel.sides[0].deck) == (["bolt", "scout"], ["giant"] * 3)
    assert "replace scout" not in duel.legal_actions()
    play(duel, "end", "end")
    assert "replace scout" in duel.legal_actions()


def test_nothing_is_replaced_from_an_empty_deck():
    assert "replace scout" not in position(hand=["scout"], deck=[]).legal_actions()


def test_a_minion_is_summoned_on_an_empty_cell_round_any_friend():
    duel = position({(4, 2): "dummy", (4, 3): "dummy"}, {(5, 2): "guard"}, hand=["scout"])
    expected = (ring(0, 0) | ring(4, 2) | ring(4, 3)) & BOARD
    assert offered(duel, "play scout") == expected - {(4, 2), (4, 3), (5, 2)}


def test_a_card_costs_its_mana_and_one_copy_of_it():
    duel = position(hand=["soldier", "soldier", "scout"], mana=3)
    assert len(set(duel.legal_actions())) == len(duel.legal_actions())
    play(duel, "play soldier 1,1")
    assert (duel.sides[0].mana, duel.sides[0].hand) == (1, ["scout", "soldier"])
    assert offered(duel, "play soldier") == set()
    assert (2, 2) in offered(duel, "play scout")


@pytest.mark.parametrize("name", ["soldier", "archer", "hawk", "general"])
def test_a_provoked_unit_cannot_move_and_must_attack_a_provoker_next_to_it(name):
    duel = position({(4, 2): name}, {(5, 3): "guard", (3, 2): "guard", (4, 1): "scout", (7, 2): "guard"})
    assert (offered(duel, "move 4,2"), offered(duel, "attack 4,2")) == (set(), {(5, 3), (3, 2)})


def test_provoke_holds_only_enemies_that_stop_beside_it_and_ends_when_it_falls():
    duel = position({(3, 2): "soldier", (2, 2): "guard"}, {(5, 1): "guard", (6, 3): "scout"}, hand=["bolt"])
    assert offered(duel, "move 3,2") == within_two(3, 2) - {(2, 2)}
    play(duel, "move 3,2 5,2")
    assert offered(duel, "attack 5,2") == {(5, 1)}
    duel.units[5, 1] = duel.units[5, 1]._replace(health=3)
    play(duel, "play bolt 5,1")
    assert offered(duel, "attack 5,2") == {(6, 3)}


def test_a_flier_goes_through_anything_to_any_empty_cell():
    duel = position({(4, 2): "hawk"}, dict.fromkeys(ring(4, 2), "dummy"))
    assert offered(duel, "move 4,2") == BOARD - set(duel.units)
    assert path_to(duel, "move 4,2 7,3") == [(4, 2), (5, 2), (6, 2), (7, 2), (7, 3)]


def test_a_bolt_hits_one_enemy_anywhere_and_is_not_countered():
    duel = position({(1, 1): "scout"}, {(6, 4): "giant", (6, 3): "scout"}, hand=["bolt"])
    assert offered(duel, "play bolt") == {(6, 4), (6, 3), (8, 0)}
    play(duel, "play bolt 6,4")
    assert healths(duel, (6, 4), (6, 3), (0, 0)) == [4, 1, 25]


def test_a_blast_hits_the_enemies_in_three_by_three_and_spares_friends():
    duel = position({(4, 3): "scout"}, {(3, 1): "giant", (5, 3): "scout", (6, 2): "scout"}, hand=["blast"])
    assert (0, 4) not in offered(duel, "play blast")
    play(duel, "play blast 4,2")
    assert healths(duel, (4, 3), (3, 1), (5, 3), (6, 2)) == [1, 5, None, 1]


@pytest.mark.parametrize(("before", "after"), [(1, 5), (6, 7)])
def test_mending_heals_a_wounded_friend_up_to_its_full_health(before, after):
    duel = position({(4, 2): "giant"}, hand=["mend"], health={(4, 2): before, (8, 0): 9})
    assert offered(duel, "play mend") == {(4, 2)}
    play(duel, "play mend 4,2")
    assert healths(duel, (4, 2)) == [after]


def test_a_friendly_minion_keeps_what_a_spell_gives_it():
    duel = position({(4, 2): "soldier"}, {(5, 2): "scout"}, hand=["oath"], health={(4, 2): 1})
    assert offered(duel, "play oath") == {(4, 2)}
    play(duel, "play oath 4,2", "end", "end")
    unit = duel.units[4, 2]
    assert (unit.attack, unit.health, unit.full_health) == (3, 4, 6)


@pytest.mark.parametrize(
    "action",
    ["move 0,0 3,0", "move 8,0 7,0", "move 0,0 -1,0", "attack 0,0 8,0", "play giant 1,1", "move", "end now"],
)
def test_an_illegal_action_says_what_is_allowed_and_changes_nothing(action):
    duel = position(hand=["giant"], mana=5)
    before = duel.snapshot()
    with pytest.raises(IllegalAction, match="choose from"):
        duel.apply(action)
    assert duel.snapshot() == before


def test_text_that_is_no_action_is_malformed():
    with pytest.raises(MalformedAction, match="not a Skirmish action"):
        position().apply("dance 1,1")
