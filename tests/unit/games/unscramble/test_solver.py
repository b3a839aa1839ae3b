from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tilehall
from tests.support.puzzles import ALL, ALWAYS_SOLVED, checked_solution, code_with
from tilehall import BadInput
from tilehall.core.rng import Rng
from tilehall.games.unscramble.rules.board import board_of
from tilehall.games.unscramble.rules.codes import write_code
from tilehall.games.unscramble.rules.operators import EVEN_TRIAD, ODD_TRIAD, RING, VERTEX
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.scramble import scrambled
from tilehall.games.unscramble.solver import NoSolution, Unsolvable, solve
from tilehall.games.unscramble.solver.model import model_of
from tilehall.games.unscramble.solver.simplifying import inverse_moves, simplified


@pytest.mark.parametrize("operators", ALWAYS_SOLVED)
def test_a_random_position_is_solved_with_no_time_at_all(operators):
    checked_solution("4x5", operators)


@pytest.mark.parametrize("changes", [{"homes": {0: 21, 21: 0}}, {"rotations": {0: 1, 21: 5}}])
def test_a_position_that_needs_a_ring_is_solved(changes):
    assert len(solve(code_with((4, 5), ALL, **changes), 0).moves) < 30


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
