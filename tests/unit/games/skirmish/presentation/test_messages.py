import pytest

from tests.support.skirmish_positions import CONTENT, position
from tilehall.games.skirmish.presentation import messages


@pytest.mark.parametrize(
    ("winners", "own_seat", "result"),
    [
        ([0], 0, ("Victory", "The General fell on turn 3.", False)),
        ([1], 0, ("Defeat", "The General fell on turn 3.", True)),
        ([1], None, ("East wins", "The General fell on turn 3.", False)),
        ([0, 1], 0, ("A draw", "Both generals fell together.", False)),
    ],
)
def test_the_result_is_worded_for_whoever_is_at_the_screen(winners, own_seat, result):
    duel = position()
    duel.turn = 5
    assert messages.result(duel, winners, own_seat) == result


@pytest.mark.parametrize(
    ("own_seat", "level", "turns"),
    [(0, "hard", ["Your turn", "Hard bot’s turn"]), (None, None, ["West’s turn", "East’s turn"])],
)
def test_a_turn_is_named_by_its_player(own_seat, level, turns):
    assert [messages.whose_turn(seat, own_seat, level) for seat in (0, 1)] == turns


def test_a_cards_kind_includes_the_health_of_a_damaged_unit():
    units = position({(4, 2): "soldier"}, health={(4, 2): 1}).units
    assert messages.card_kind(units[0, 0].card, units[0, 0]) == "General"
    assert messages.card_kind(units[4, 2].card, units[4, 2]) == "Minion · 1 of 3 health"
    assert messages.card_kind(CONTENT.cards["bolt"]) == "Spell"
