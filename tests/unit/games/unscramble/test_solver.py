from functools import cache
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tilehall
from tilehall import BadInput
from tilehall.core.rng import Rng
from tilehall.games.unscramble.rules.board import board_of
from tilehall.games.unscramble.rules.codes import write_code
from tilehall.games.unscramble.rules.operators import EVEN_TRIAD, ODD_TRIAD, OPERATORS, RING, VERTEX
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.scramble import scrambled
from tilehall.games.unscramble.rules.solvability import invariants_suffice
from tilehall.games.unscramble.solver import NoSolution, Unsolvable, solve
from tilehall.games.unscramble.solver.model import model_of
from tilehall.games.unscramble.solver.simplifying import inverse_moves, simplified

ALL = tuple(OPERATORS)
ALWAYS_SOLVED = [ALL, (RING, VERTEX), (VERTEX,)]


def checked_solution(size, operators, scramble="random", seed=1, seconds=0):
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


@pytest.mark.parametrize("changes", [{"homes": {0: 21, 21: 0}}, {"rotations": {0: 1, 21: 5}}])
def test_a_position_that_needs_a_ring_is_solved(changes):
    assert len(solve(code_with((4, 5), ALL, **changes), 0).moves) < 30


@pytest.mark.parametrize("operators", [some for count in (1, 2, 3) for some in combinations(ALL, count)])
def test_every_set_of_operators_is_solved_where_the_invariants_decide_and_lightly_scrambled_anywhere(
    operators,
):
    checked_solution("6x5", operators, scramble=4, seconds=0.5)
    if invariants_suffice(Position.solved(board_of(6, 5), operators).moves):
        checked_solution("6x5", operators)


@pytest.mark.parametrize(
    ("operators", "changes", "cause"),
    [
        (ALL, {"rotations": {0: 1}}, "rotations sum to 1 modulo 6"),
        ((VERTEX,), {"rotations": {0: 1, 1: 5}}, "odd number of steps"),
        ((VERTEX,), {"homes": {0: 1, 1: 0}}, "odd permutation"),
        ((EVEN_TRIAD, ODD_TRIAD), {"homes": {0: 1, 1: 0}}, "no moves carry the tile on 0,0"),
        ((EVEN_TRIAD,), {"rotations": {5: 2, 10: 0, 14: 4}}, "no moves bring the tile on 1,1 home upright"),
    ],
)
def test_an_unsolvable_position_is_refused_with_its_cause(operators, changes, cause):
    with pytest.raises(Unsolvable, match=cause):
        solve(code_with((4, 5), operators, **changes), 1000)


def test_finding_no_solution_is_not_reported_as_a_broken_invariant():
    # One ring cannot swap two tiles, though each could come home upright and every tested invariant holds.
    code = code_with((2, 3), (RING,), homes={0: 1, 1: 0}, rotations={0: 5, 1: 1})
    with pytest.raises(NoSolution, match=r"no solution was found in 0\.05 s"):
        solve(code, 0.05, steady=True)


@cache
def true_distances(operators, deepest):
    level = [Position.solved(board_of(3, 3), operators)]
    distances = {write_code(level[0]): 0}
    for distance in range(1, deepest + 1):
        found = {
            write_code(after := one.after(move)): after
            for one in level
            for move in one.moves.by_action.values()
        }
        level = [position for code, position in found.items() if code not in distances]
        distances.update(dict.fromkeys(map(write_code, level), distance))
    return distances


@pytest.mark.parametrize("operators", [ALL, (VERTEX,)])
def test_what_it_calls_optimal_is_what_a_plain_search_finds(operators):
    distances = list(true_distances(operators, 3).items())
    for code, distance in distances[:: len(distances) // 40]:
        solution = solve(code, 1, steady=True)
        assert (len(solution.moves), solution.is_optimal) == (distance, True)


@pytest.mark.parametrize("operators", [ALL, (VERTEX,)])
@pytest.mark.parametrize("scramble", [5, 10, 20])
def test_a_light_scramble_takes_no_more_moves_than_made_it(operators, scramble):
    assert len(checked_solution("11x9", operators, scramble, seconds=0.5).moves) <= scramble


def test_more_time_gives_a_shorter_solution_and_steady_work_the_same_one():
    quick, slow, again = (checked_solution("7x7", ALL, seconds=seconds) for seconds in (0, 0.8, 0.8))
    assert len(slow.moves) < len(quick.moves)
    assert slow == again


def test_progress_rises_to_the_end():
    shares = []
    solve(
        tilehall.new("unscramble", 1, size="4x5", scramble="random").view(0),
        0.3,
        steady=True,
        progress=shares.append,
    )
    assert shares == sorted(shares)
    assert shares[0] < 0.1 < 0.8 < shares[-1] <= 1


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), "3", True])
def test_a_wrong_time_is_named(seconds):
    with pytest.raises(BadInput, match="seconds"):
        solve(code_with((2, 3), ALL), seconds)


@given(st.lists(st.integers(0, 19), max_size=30))
def test_simplifying_keeps_what_moves_do(moves):
    model = model_of(board_of(3, 3), ALL)
    start = model.state_of(scrambled(Position.solved(model.board, ALL), 5, Rng(1)))
    short = simplified(model, moves)
    assert len(short) <= len(moves)
    assert (model.after(start, short) == model.after(start, moves)).all()
    assert simplified(model, moves + inverse_moves(moves)) == []
