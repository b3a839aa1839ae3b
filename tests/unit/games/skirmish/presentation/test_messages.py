import pytest

from tests.unit.desktop.boards import staged
from tilehall.games.skirmish.presentation import messages


@pytest.mark.parametrize(
    ("winners", "own_seat", "result"),
    [
        ([0], 0, ("Victory", "The Chief fell on turn 3.", False)),
        ([1], 0, ("Defeat", "The Chief fell on turn 3.", True)),
        ([1], None, ("East wins", "The Chief fell on turn 3.", False)),
        ([0, 1], 0, ("A draw", "Both generals fell together.", False)),
    ],
)
def test_the_result_is_worded_for_whoever_is_at_the_screen(winners, own_seat, result):
    duel = staged().start.copy()
    duel.turn = 5
    for at in list(duel.units) if len(winners) == 2 else ():
        duel.take(at)
    assert messages.result(duel, winners, own_seat) == result


@pytest.mark.parametrize(
    ("own_seat", "level", "turns"),
    [(0, "hard", ["Your turn", "Hard bot’s turn"]), (None, None, ["West’s turn", "East’s turn"])],
)
def test_a_turn_is_named_by_its_player(own_seat, level, turns):
    assert [messages.whose_turn(seat, own_seat, level) for seat in (0, 1)] == turns


def test_a_draw_with_both_generals_standing_says_why():
    assert messages.result(staged().start, [0, 1], 0).detail == "The turns ran out."


def test_a_cards_kind_includes_the_health_of_a_damaged_unit():
    duel = staged(health=(25, 7)).start
    kinds = [messages.card_kind(duel.units[at].card, duel.units[at]) for at in [(0, 2), (8, 2)]]
    assert kinds == ["General", "General · 7 of 25 health"]
    cards = [duel.content.cards[card] for card in ("bolt", "zap", "soldier")]
    assert list(map(messages.card_kind, cards)) == ["Spell", "Power", "Minion"]


@pytest.mark.parametrize(
    ("turn", "seat", "state"),
    [
        (0, 0, "In 2 turns"),
        (0, 1, "In 3 turns"),
        (3, 0, "Next turn"),
        (4, 0, "In 2 turns"),
        (12, 0, "Next turn"),
    ],
)
def test_a_power_says_how_many_of_its_sides_turns_it_waits(turn, seat, state):
    assert messages.power_state(turn, seat, is_ready=False) == state
