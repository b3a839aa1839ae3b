"""Boards and sets of operators that several tests run through."""

from itertools import combinations

from tilehall.games.unscramble.rules.board import board_of
from tilehall.games.unscramble.rules.operators import OPERATORS
from tilehall.games.unscramble.rules.position import Position

SUBSETS = [subset for size in range(1, 5) for subset in combinations(OPERATORS, size)]
SIZES = [(2, 3), (3, 3), (2, 5), (4, 3), (4, 5), (11, 9)]


def solved(size, *operators):
    return Position.solved(board_of(*size), operators)
