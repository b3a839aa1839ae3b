"""What a player is told before losing a game by accident, and why a card or a unit cannot go somewhere."""

import pytest

import tilehall
from tests.support.skirmish_positions import BOARD, ability, does, minion, play, position, relic, spell
from tilehall.games.skirmish.presentation.guides import guides_for
from tilehall.games.skirmish.presentation.missed_wins import MAX_POSITIONS, can_win
from tilehall.games.skirmish.presentation.trials import Trials
from tilehall.games.skirmish.rules.duel import Duel

WIN = "You can still win this turn."
FALL = "Your deck is empty, so your general will fall as the turn ends."
ENEMY = (6, 2)
CARDS = [
    relic("axe", attack=3),
    minion("runner", 2, 3, keywords=["quick"]),
    minion("knife", 1, 1, sneak=4),
    minion("imp", abilities=[ability("played", does("damage", to="general"))]),
    spell("gamble", does("damage", to="random", amount=9)),
]


def guides(duel):
    return guides_for(duel, 0, duel.legal_actions())


def facing(health, west, east=None, **options):
    return position(west, {ENEMY: "general", **(east or {})}, health={ENEMY: health}, cards=CARDS, **options)


@pytest.mark.parametrize(
    ("health", "west", "hand"),
    [
        (2, {(3, 2): "soldier"}, []),
        (3, {(0, 4): "hawk"}, []),
        (1, {(0, 4): "archer"}, []),
        (9, {(3, 2): "soldier", (6, 4): "giant"}, []),
        (5, {(3, 2): "soldier"}, ["bolt"]),
        (8, {}, ["bolt", "bolt", "blast"]),
        (3, {(3, 2): "soldier"}, ["oath"]),
        (5, {(4, 2): "general"}, ["axe"]),
        (4, {(3, 2): "general"}, ["runner"]),
        (5, {(7, 4): "knife"}, []),
    ],
)
def test_ending_a_turn_that_could_win_is_warned_of_but_not_one_that_falls_just_short(health, west, hand):
    assert guides(facing(health, west, hand=hand)).warning == WIN
    assert WIN not in guides(facing(health + 1, west, hand=hand)).warning


def test_no_win_is_promised_that_the_rules_forbid():
    assert WIN not in guides(facing(2, {(3, 2): "soldier"}, {(5, 3): "guard", (5, 1): "dummy"})).warning
    assert WIN not in guides(facing(6, {}, hand=["bolt", "bolt"], mana=3)).warning
    # Both can reach only the one cell next to the general.
    assert (
        WIN
        not in guides(
            facing(9, {(3, 2): "soldier", (4, 2): "giant"}, {(5, 1): "dummy", (5, 3): "dummy"})
        ).warning
    )
    moved = facing(2, {(3, 2): "soldier"})
    play(moved, "move 3,2 4,2")
    assert guides(moved).warning == ""


def test_a_draw_is_no_win():
    duel = position({(3, 2): "general"}, {ENEMY: "general"}, health={(3, 2): 2, ENEMY: 2})
    assert guides(duel).warning == ""


def test_the_search_for_a_win_makes_a_bounded_number_of_positions(monkeypatch):
    # Ten hawks would be enough, but they survive their attacks and only eight fit around the general.
    hawks = {(x, y): "hawk" for x in (1, 2) for y in range(5)}
    duel, copy, made = position(hawks, {ENEMY: "general"}, health=dict.fromkeys(hawks, 9)), Duel.copy, []
    monkeypatch.setattr(Duel, "copy", lambda self: made.append(self) or copy(self))
    assert not can_win(Trials(duel))
    assert len(made) == MAX_POSITIONS


@pytest.mark.parametrize(("health", "deck", "warning"), [(2, [], FALL), (3, [], ""), (2, ["scout"], "")])
def test_ending_a_turn_is_warned_of_exactly_when_the_empty_deck_kills(health, deck, warning):
    duel = position(deck=deck, health={(0, 0): health})
    assert guides(duel).warning == warning
    play(duel, "end")
    assert (duel.outcome is not None) == bool(warning)


def test_both_warnings_are_given_together():
    duel = position({(5, 0): "giant"}, deck=[], health={(0, 0): 1, (8, 0): 7})
    assert guides(duel).warning == f"{FALL} {WIN}"


@pytest.mark.parametrize(
    ("own", "other", "warning"), [(2, 9, "you will lose."), (2, 2, "a draw."), (3, 9, ""), (3, 2, "")]
)
def test_an_attack_is_warned_of_only_if_ones_own_general_would_fall(own, other, warning):
    duel = position({(5, 2): "general"}, {ENEMY: "general"}, health={(5, 2): own, ENEMY: other})
    given = guides(duel).choices["unit:0"].over[ENEMY].warning
    assert given.endswith(warning)
    assert bool(given) == bool(warning)


@pytest.mark.parametrize(
    ("card", "cell", "reason"),
    [
        ("scout", (4, 4), "Scout needs an empty cell next to one of your units."),
        ("bolt", (1, 1), "Bolt needs an enemy."),
        ("blast", (4, 4), "Blast needs an area with an enemy in it."),
        ("mend", (1, 1), "Mend needs a friend that is hurt."),
        ("oath", (0, 0), "Oath needs a friendly minion."),
    ],
)
def test_a_card_says_why_it_cannot_go_on_a_cell(card, cell, reason):
    choice = guides(position({(1, 1): "soldier"}, hand=[card], health={(0, 0): 9})).choices[f"card:{card}"]
    assert cell in BOARD - choice.over.keys()
    assert choice.hints.get(cell, choice.elsewhere) == reason


@pytest.mark.parametrize(
    ("enemy", "actions", "reason"),
    [
        ("dummy", [], "can move only to a white cell"),
        ("dummy", ["move 4,2 4,3"], "has moved already"),
        ("guard", [], "is provoked"),
    ],
)
def test_a_unit_says_why_it_cannot_move_to_a_cell(enemy, actions, reason):
    duel = position({(4, 2): "soldier"}, {(5, 2): enemy})
    for action in actions:
        play(duel, action)
    assert reason in guides(duel).choices["unit:2"].elsewhere


def test_a_win_that_needs_luck_is_not_promised_and_a_loss_that_chance_could_bring_is_warned_of():
    found = guides(position(hand=["gamble"], health={(0, 0): 5, (8, 0): 5}, cards=CARDS))
    assert WIN not in found.warning
    assert found.choices["card:gamble"].over[4, 4].warning == "Your general may fall, and you would lose."


def test_a_card_that_kills_ones_own_general_is_warned_of():
    found = guides(position(hand=["imp"], health={(0, 0): 1}, cards=CARDS))
    assert found.choices["card:imp"].over[1, 1].warning == "Your general will fall, and you will lose."


@pytest.mark.parametrize(("cards", "mana", "is_warned"), [(6, 9, True), (5, 9, False), (6, 0, False)])
def test_a_full_hand_is_mentioned_while_a_card_could_be_played_to_make_room(cards, mana, is_warned):
    assert ("hand is full" in guides(position(hand=["scout"] * cards, mana=mana)).warning) == is_warned


def test_ending_the_turn_has_no_warning_when_that_wins():
    def warning(health):
        units = [{"card": "ash-queen", "seat": 1, "at": [1, 2], "health": health}]
        return guides(
            tilehall.new("skirmish", position={"units": units, "rot": [{"at": [1, 2]}]}).start
        ).warning

    assert (warning(1), warning(2)) == ("", WIN)
