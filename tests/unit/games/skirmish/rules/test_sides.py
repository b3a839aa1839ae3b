"""What a side has besides its units: the opening swap, its power, its relics, and its choice of a deck."""

import json

import pytest

import tilehall
from tests.support.skirmish_positions import (
    ability,
    does,
    healths,
    minion,
    offered,
    play,
    position,
    relic,
    spell,
)
from tilehall.core.errors import IllegalAction
from tilehall.core.rng import Rng
from tilehall.games.skirmish.content.decks import write_code
from tilehall.games.skirmish.content.pack import DeckList
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.rules.duel import MAX_TURNS


def swaps(state):
    return [action for action in state.legal_actions() if action.startswith("swap")]


def test_up_to_two_opening_cards_are_swapped_once_and_the_new_are_drawn_before_the_old_go_back():
    duel = position(hand=["giant", "giant", "bolt"], deck=["hawk", "scout"])
    duel.sides[0].may_swap = True
    assert swaps(duel) == ["swap bolt", "swap giant", "swap bolt giant", "swap giant giant"]
    [event] = play(duel, "swap giant giant")
    assert (duel.sides[0].hand, duel.sides[0].deck, swaps(duel)) == (
        ["bolt", "hawk", "scout"],
        ["giant"] * 2,
        [],
    )
    assert (event.reveals, event.shown_to(1)["text"]) == (True, "West swapped 2 cards.")
    assert "giant" not in json.dumps(event.shown_to(None)).lower()


def test_each_side_may_swap_only_as_its_first_action():
    match, seen = tilehall.new("skirmish", seed=1), []
    for action in ("move 0,2 1,2", "end", "end", "end"):
        seen.append(bool(swaps(match)))
        match.play(action)
    assert seen == [True, False, True, False]


def test_a_power_is_ready_on_turns_three_and_five_and_from_seven():
    duel, ready = position(), []
    for turn in range(1, 10):
        if offered(duel, "play zap"):
            ready.append(turn)
            mana, hand = duel.sides[0].mana, duel.sides[0].hand[:]
            play(duel, "play zap 8,0")
            assert (duel.sides[0].mana, duel.sides[0].hand, offered(duel, "play zap")) == (
                mana - 1,
                hand,
                set(),
            )
        play(duel, "end", "end")
    assert ready == [3, 5, 7, 8, 9]


def test_an_unused_power_stays_ready_does_not_stack_and_counts_as_a_spell():
    fox = minion("fox", spellDiscount=1, abilities=[ability("spellCast", does("give", to="self", attack=1))])
    duel = position({(1, 1): "fox"}, cards=[fox])
    play(duel, *["end"] * 10, "play zap 8,0")
    assert (offered(duel, "play zap"), duel.units[1, 1].attack, duel.sides[0].mana) == (set(), 2, 6)


RELICS = [
    relic("axe", attack=2),
    relic("mail", armor=1),
    spell("prick", does("damage", amount=1)),
    spell("cut", does("damage", amount=2)),
]


def test_a_fourth_relic_pushes_out_the_oldest():
    duel = position(hand=["mail", "axe", "axe", "axe"], cards=RELICS)
    play(duel, "play mail 0,0", *["play axe 0,0"] * 3)
    assert (
        [it.card for it in duel.sides[0].relics],
        duel.units[0, 0].attack,
        duel.units[0, 0].traits.armor,
    ) == (["axe"] * 3, 8, 0)


def test_each_hit_for_more_than_nothing_costs_every_relic_a_charge():
    duel = position(hand=["mail", "axe", "prick", "cut", "cut", "cut"], cards=RELICS)
    play(duel, "play mail 0,0", "play prick 0,0", "play cut 0,0", "play axe 0,0", "play cut 0,0")
    assert duel.sides[0].relics == (("mail", 1), ("axe", 2))
    play(duel, "play cut 0,0")
    assert (duel.sides[0].relics, healths(duel, (0, 0))) == ((("axe", 1),), [22])


def test_nothing_stops_the_damage_of_an_empty_deck():
    duel = position(hand=["ward"], deck=[], cards=[relic("ward", keywords=["immune", "shield"], armor=9)])
    play(duel, "play ward 0,0", "end")
    assert healths(duel, (0, 0)) == [23]


def test_a_duel_that_healing_keeps_going_is_drawn_when_the_turns_run_out():
    spring = minion("spring", abilities=[ability("turnStart", does("heal", to="all", amount=9), side="any")])
    duel = position({(1, 1): "spring"}, cards=[spring])
    assert play(duel, *["end"] * MAX_TURNS)[-1].text == "It is a draw."
    assert (duel.outcome.winners, duel.outcome.reason, duel.legal_actions()) == (
        [0, 1],
        "the turns ran out",
        (),
    )


def own_code():
    cards = [card.id for card in shipped_pack().cards_for("frost")][:10]
    return write_code(DeckList(faction="frost", cards=dict.fromkeys(cards, 3))), set(cards)


def test_a_game_is_dealt_once_both_have_a_deck_and_no_list_is_open_until_then():
    match, (code, cards) = tilehall.new("skirmish", seed=1, decks=["choose", "choose"]), own_code()
    match.play(f"deck {code}")
    for seat in (1, None):
        seen = json.dumps([match.view(seat), match.log(seat)])
        assert not any(word in seen for word in (code, *cards))
    assert (match.to_move, match.view(1)["units"]) == (1, [])
    match.play("deck veil-starter")
    view = match.view(1)
    assert ([unit["card"] for unit in view["units"]], len(view["hand"])) == (
        ["winter-jarl", "moth-regent"],
        5,
    )
    assert (set(view["sides"][0]["unseen"]), match.to_move, match.can_undo) == (cards, 0, False)
    assert tilehall.load(match.record()).snapshot() == match.snapshot()


def test_the_hosts_list_is_in_nothing_that_an_invited_friend_is_sent():
    code, _ = own_code()
    match, other = (
        tilehall.new("skirmish", seed=1, decks=[deck, "choose"]) for deck in (code, "frost-walls")
    )
    assert (match.view(1), match.display(), match.setup.title) == (
        other.view(1),
        other.display(),
        other.setup.title,
    )


def test_a_bad_deck_is_refused_with_its_cause_and_changes_nothing():
    match = tilehall.new("skirmish", seed=1, decks=["wardens-starter", "choose"])
    before = match.snapshot()
    with pytest.raises(IllegalAction, match="cut short"):
        match.play(f"deck {own_code()[0][:-4]}")
    assert match.snapshot() == before


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_every_bot_can_choose_a_deck(level):
    match = tilehall.new("skirmish", seed=1, decks="choose,choose")
    for seat in (0, 1):
        match.play(
            match.game.bots()[level](match.setup, Rng(seat)).choose(match.view(seat), match.legal_actions())
        )
    assert len(match.view(None)["units"]) == 2
