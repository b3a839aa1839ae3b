import pytest

import tilehall
from tilehall.games.unscramble.rules.board import board_of
from tilehall.games.unscramble.rules.codes import write_code
from tilehall.games.unscramble.rules.operators import OPERATORS
from tilehall.games.unscramble.rules.position import Position

SOLVED = Position.solved(board_of(11, 9), tuple(OPERATORS))
CODE = write_code(SOLVED.after(SOLVED.moves.parse("cell:1,1 cw")))


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        (["cell:1,1 cw"], "Move 1 turned a ring clockwise at the top left."),
        (
            ["cell:5,4:odd ccw"],
            "Move 1 turned an odd triad counter-clockwise in the middle, putting 3 tiles wrong.",
        ),
        (
            ["cell:10,7:even cw", "cell:10,7:even ccw"],
            "Move 2 turned an even triad counter-clockwise at the bottom right, putting 3 tiles right.",
        ),
        (
            ["cell:1,1 ccw"],
            "Move 1 turned a ring counter-clockwise at the top left, putting 6 tiles right. "
            "Solved in 1 move.",
        ),
    ],
)
def test_a_move_says_what_turned_where_and_what_came_of_it(actions, words):
    match = tilehall.new("unscramble", position=CODE)
    *_, events = map(match.play, actions)
    assert " ".join(event.text for event in events) == words


@pytest.mark.parametrize("size", ["2x3", "30x3", "2x31"])
def test_every_move_on_a_narrow_board_has_words(size):
    match = tilehall.new("unscramble", 1, size=size, scramble="random")
    for action in match.legal_actions():
        assert match.copy().play(action)[0].text.startswith("Move 1 turned a")
