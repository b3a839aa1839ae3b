"""The three-move lesson: a ring clockwise, a ring counter-clockwise, then another operator."""

from math import dist

from tilehall.core.errors import BadInput
from tilehall.games.unscramble.rules.moves import CLOCKWISE, COUNTER_CLOCKWISE, Move
from tilehall.games.unscramble.rules.operators import RING, VERTEX, anchors_of
from tilehall.games.unscramble.rules.position import Position

_STEPS = (
    (RING, CLOCKWISE, (-0.3, -0.1)),
    (RING, COUNTER_CLOCKWISE, (0.3, -0.1)),
    (VERTEX, CLOCKWISE, (0.0, 0.4)),
)


def lesson_moves(solved: Position) -> list[Move]:
    """The moves that solve the lesson. They overlap as little as they can, so each has a visible result."""
    board = solved.board
    if not {RING, VERTEX} <= set(solved.operators) or len(anchors_of(board, RING)) < 2:
        raise BadInput(f"the lesson needs the operators {RING} and {VERTEX}, and a board larger than 2x3")
    width, height = board.extent()
    moves: list[Move] = []
    used: set[int] = set()
    for operator, direction, (x, y) in _STEPS:
        *_, anchor = min(
            (
                len(used.intersection(anchor.cells)),
                round(dist(anchor.pivot, (x * width, y * height)), 6),
                anchor,
            )
            for anchor in anchors_of(board, operator)
        )
        used.update(anchor.cells)
        moves.append(Move(anchor, direction))
    return moves


def lesson_positions(solved: Position, moves: list[Move]) -> list[Position]:
    """The position before each move, given that the last move solves the board."""
    positions = [solved]
    for move in reversed(moves):
        positions.insert(0, positions[0].after(move.inverse()))
    return positions[:-1]
