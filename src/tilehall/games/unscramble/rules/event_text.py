"""The text of Unscramble's events, for replays and screen readers."""

from functools import lru_cache

from tilehall.core.text import counted
from tilehall.games.unscramble.rules.board import Board
from tilehall.games.unscramble.rules.moves import CLOCKWISE, Move
from tilehall.games.unscramble.rules.operators import OPERATORS

_PLACES = (
    ("at the top left", "at the top", "at the top right"),
    ("on the left", "in the middle", "on the right"),
    ("at the bottom left", "at the bottom", "at the bottom right"),
)


def describe_turn(number: int, move: Move, board: Board, right_after: int, right_before: int) -> str:
    """Describes a move, given how many of its tiles are right after it and were right before.

    The number makes two like moves differ, since a screen reader skips text that has not changed.
    """
    anchor, direction = move
    turn = _turn(anchor.operator, direction, anchor.pivot, board.width, board.height)
    return f"Move {number} turned {turn}{_result(right_after, right_before)}."


def describe_solving(moves: int) -> str:
    return f"Solved in {counted(moves, 'move')}."


@lru_cache(maxsize=8192)
def _turn(operator: str, direction: int, pivot: tuple[float, float], columns: int, rows: int) -> str:
    """Names the shape, the way that it turns, and the ninth of the board that holds its pivot."""
    shape = OPERATORS[operator].title.lower()
    article = "an" if shape[0] in "aeiou" else "a"
    way = "clockwise" if direction == CLOCKWISE else "counter-clockwise"
    (x, y), (width, height) = pivot, Board(columns, rows).extent()
    return f"{article} {shape} {way} {_PLACES[int(3 * y / height + 1.5)][int(3 * x / width + 1.5)]}"


def _result(right_after: int, right_before: int) -> str:
    if right_after and right_before:
        return f", putting {counted(right_after, 'tile')} right and {right_before} wrong"
    if right_after or right_before:
        return (
            f", putting {counted(right_after or right_before, 'tile')} {'right' if right_after else 'wrong'}"
        )
    return ""
