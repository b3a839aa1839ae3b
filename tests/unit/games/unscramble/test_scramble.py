from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tilehall
from tests.support.puzzles import SIZES, SUBSETS, solved
from tilehall.core.rng import Rng
from tilehall.games.unscramble.rules.operators import EVEN_TRIAD, ODD_TRIAD, RING, VERTEX
from tilehall.games.unscramble.rules.scramble import scramble_moves, scrambled, shuffled
from tilehall.games.unscramble.rules.solvability import broken_invariant


def reachable(start):
    seen, edge = {str(start)}, [start]
    while edge:
        at = edge.pop()
        for move in start.moves.by_action.values():
            if (key := str(after := at.after(move))) not in seen:
                seen.add(key)
                edge.append(after)
    return seen


@given(st.sampled_from(SIZES), st.sampled_from(SUBSETS), st.integers(1, 30), st.integers(0, 1000))
def test_a_scramble_never_undoes_its_last_move_or_ends_solved(size, operators, count, seed):
    start = solved(size, *operators)
    moves = scramble_moves(start, count, Rng(seed))
    position = scrambled(start, count, Rng(seed))
    assert len(moves) == count or len(start.moves.anchors) == 1
    assert {move.anchor.operator for move in moves} <= set(operators)
    assert all(second != first.inverse() for first, second in pairwise(moves))
    assert not position.is_solved
    assert broken_invariant(position) is None


@pytest.mark.parametrize(("operator", "count"), [(RING, 6), (RING, 12), (EVEN_TRIAD, 3)])
def test_a_board_with_one_anchor_does_not_go_full_circle(operator, count):
    assert not scrambled(solved((2, 3), operator), count, Rng(1)).is_solved


@pytest.mark.parametrize("operators", SUBSETS, ids="+".join)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_random_position_keeps_every_invariant(size, operators):
    position = shuffled(solved(size, *operators), Rng(1))
    assert sorted(position.homes) == list(range(len(position.board)))
    assert not position.is_solved
    assert broken_invariant(position) is None


@pytest.mark.parametrize("operators", [(RING,), (EVEN_TRIAD, ODD_TRIAD), (RING, ODD_TRIAD)], ids="+".join)
def test_a_small_board_draws_evenly_from_what_moves_can_reach(operators):
    start, rng = solved((2, 3), *operators), Rng(1)
    others = reachable(start) - {str(start)}
    drawn = Counter(str(shuffled(start, rng)) for _ in range(20 * len(others)))
    assert drawn.keys() == others
    assert 7 <= min(drawn.values()) <= max(drawn.values()) <= 36


@pytest.mark.parametrize(("operators", "rotations"), [((VERTEX,), 3), ((RING, VERTEX), 6)])
def test_a_random_position_puts_any_tile_anywhere_at_any_turn(operators, rotations):
    start, rng = solved((2, 3), *operators), Rng(1)
    draws = [shuffled(start, rng) for _ in range(7 * rotations * 80)]
    seen = Counter((cell, p.homes[cell], p.rotations[cell]) for p in draws for cell in range(7))
    assert len(seen) == 7 * 7 * rotations
    assert 48 <= min(seen.values()) <= max(seen.values()) <= 115


@pytest.mark.parametrize(
    ("operators", "swap", "rotations", "cause"),
    [
        ((RING, VERTEX), None, {5: 1}, "rotations sum to 1"),
        ((VERTEX,), None, {5: 1, 6: 5}, "odd number of steps"),
        ((VERTEX,), (5, 6), {}, "odd permutation"),
        ((EVEN_TRIAD, ODD_TRIAD), (5, 6), {}, "no moves carry the tile on 2,1 to its home 1,1"),
        ((EVEN_TRIAD,), None, {3: 2}, "no move touches it"),
    ],
)
def test_an_unsolvable_position_names_the_invariant_it_breaks(operators, swap, rotations, cause):
    position = solved((4, 5), *operators)
    if swap:
        position.homes[swap[0]], position.homes[swap[1]] = swap[::-1]
    for cell, rotation in rotations.items():
        position.rotations[cell] = rotation
    assert cause in broken_invariant(position)


@pytest.mark.parametrize("shape", [{}, {"aspect": 0.6}, {"aspect": 6}, {"size": "3x3"}, {"cells": 400}])
def test_the_lesson_is_solved_by_its_three_moves(shape):
    match = tilehall.new("unscramble", scramble="lesson", **shape)
    steps = match.display()["lesson"]
    assert [(step["operator"], step["direction"]) for step in steps] == [(RING, 1), (RING, -1), (VERTEX, 1)]
    for done, step in enumerate(steps):
        assert match.view(0)["lessonStep"] == done
        match.play(f"{step['anchor']} {'ccw' if step['direction'] > 0 else 'cw'}")
        assert match.view(0)["lessonStep"] is None
        match.undo()
        match.play(f"{step['anchor']} {'cw' if step['direction'] > 0 else 'ccw'}")
    assert match.outcome == tilehall.Outcome([0], [3], "solved")
