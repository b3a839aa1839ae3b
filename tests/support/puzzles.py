"""Boards, sets of operators and positions for Unscramble's tests."""

from itertools import combinations

import tilehall
from tilehall.games.unscramble.rules.board import board_of
from tilehall.games.unscramble.rules.codes import write_code
from tilehall.games.unscramble.rules.operators import OPERATORS, RING, VERTEX
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.solver import solve

ALL = tuple(OPERATORS)
ALWAYS_SOLVED = [ALL, (RING, VERTEX), (VERTEX,)]
SUBSETS = [subset for size in range(1, 5) for subset in combinations(OPERATORS, size)]
SIZES = [(2, 3), (3, 3), (2, 5), (4, 3), (4, 5), (11, 9)]


def solved(size, *operators):
    return Position.solved(board_of(*size), operators)


def checked_solution(size, operators, scramble="random", seed=1, seconds=0):
    """Solves a new puzzle, and checks the solution by playing it."""
    match = tilehall.new("unscramble", seed, size=size, operators=list(operators), scramble=scramble)
    solution = solve(match.view(0), seconds, steady=True)
    for move in solution.moves:
        match.play(move)
    assert match.is_over
    assert 0 < solution.lower_bound <= len(solution.moves)
    return solution


def code_with(size, operators, **changes):
    """The code of a solved board with some cells' `homes` or `rotations` changed."""
    position = Position.solved(board_of(*size), operators)
    for name, values in changes.items():
        for cell, value in values.items():
            getattr(position, name)[cell] = value
    return write_code(position)


def copy_of(match, **options):
    """The match that Play again or a shared link starts."""
    return tilehall.new("unscramble", position=match.snapshot()["position"], **options)
