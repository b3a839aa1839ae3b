"""A move in a player's words, for replays and screen readers."""

from tilehall.core.text import counted
from tilehall.games.unscramble.rules.board import Board
from tilehall.games.unscramble.rules.operators import CLOCKWISE, OPERATORS, Move

_PLACES = (
    ("at the top left", "at the top", "at the top right"),
    ("on the left", "in the middle", "on the right"),
    ("at the bottom left", "at the bottom", "at the bottom right"),
)


def describe_turn(number: int, move: Move, board: Board, mended: int, spoiled: int) -> str:
    """The number keeps two like moves apart, since a screen reader skips words that have not changed."""
    shape = OPERATORS[move.anchor.operator].title.lower()
    article = "an" if shape[0] in "aeiou" else "a"
    way = "clockwise" if move.direction == CLOCKWISE else "counter-clockwise"
    return f"Move {number} turned {article} {shape} {way} {_place(move, board)}{_effect(mended, spoiled)}."


def describe_solving(moves: int) -> str:
    return f"Solved in {counted(moves, 'move')}."


def _place(move: Move, board: Board) -> str:
    """Which ninth of the board holds the pivot."""
    (x, y), (width, height) = move.anchor.pivot, board.extent()
    return _PLACES[int(3 * y / height + 1.5)][int(3 * x / width + 1.5)]


def _effect(mended: int, spoiled: int) -> str:
    if mended and spoiled:
        return f", putting {counted(mended, 'tile')} right and {spoiled} wrong"
    if mended or spoiled:
        return f", putting {counted(mended or spoiled, 'tile')} {'right' if mended else 'wrong'}"
    return ""
