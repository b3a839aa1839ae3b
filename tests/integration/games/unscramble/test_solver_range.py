"""The solver on many boards, and the length of its solutions. These searches take seconds."""

from itertools import combinations

import pytest

from tests.support.puzzles import ALL, ALWAYS_SOLVED, checked_solution, code_with
from tilehall.games.unscramble.rules.board import board_of
from tilehall.games.unscramble.rules.operators import VERTEX
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.solvability import invariants_suffice
from tilehall.games.unscramble.solver import solve


@pytest.mark.parametrize("operators", ALWAYS_SOLVED)
@pytest.mark.parametrize("size", ["2x3", "3x3", "2x5", "4x5", "2x21", "20x3", "9x7"])
def test_it_finishes_with_no_time_at_all(size, operators):
    for seed in range(3):
        checked_solution(size, operators, seed=seed)


@pytest.mark.parametrize(("size", "most"), [("23x17", 3000), ("2x61", 2200)])
def test_it_finishes_a_large_board_and_a_corridor(size, most):
    assert len(checked_solution(size, (VERTEX,)).moves) < most


@pytest.mark.parametrize("operators", ALWAYS_SOLVED)
@pytest.mark.parametrize(
    "changes",
    [
        {"rotations": {0: 2, 102: 4}},
        {"rotations": {0: 2, 10: 2, 102: 2}},
        {"homes": {0: 102, 102: 0, 10: 92, 92: 10}},
        {"homes": {0: 10, 10: 102, 102: 0}},
    ],
)
def test_a_few_wrong_tiles_in_far_corners_are_solved(operators, changes):
    assert len(solve(code_with((11, 9), operators, **changes), 0).moves) < 120


@pytest.mark.parametrize("operators", [some for count in (1, 2, 3) for some in combinations(ALL, count)])
def test_every_set_of_operators_is_solved_where_the_invariants_decide_and_lightly_scrambled_anywhere(
    operators,
):
    checked_solution("6x5", operators, scramble=4, seconds=0.5)
    if invariants_suffice(Position.solved(board_of(6, 5), operators).moves):
        checked_solution("6x5", operators)


@pytest.mark.parametrize("operators", [ALL, (VERTEX,)])
@pytest.mark.parametrize("scramble", [5, 10, 20])
def test_a_light_scramble_takes_no_more_moves_than_made_it(operators, scramble):
    assert len(checked_solution("11x9", operators, scramble, seconds=0.5).moves) <= scramble


def test_scrambles_of_40_are_undone_though_their_moves_overlap():
    lengths = [len(checked_solution("11x9", ALL, 40, seed, seconds=0.6).moves) for seed in (1020, 1021, 1022)]
    assert sum(lengths) / len(lengths) <= 44


def test_a_board_whose_tiles_are_far_from_home_is_solved_after_transport():
    solution = checked_solution("90x3", (VERTEX,))
    assert len(solution.moves) < 2.5 * solution.lower_bound


def test_more_time_gives_a_shorter_solution_and_steady_work_the_same_one():
    quick, slow, again = (checked_solution("7x7", ALL, seconds=seconds) for seconds in (0, 0.8, 0.8))
    assert len(slow.moves) < len(quick.moves)
    assert slow == again
