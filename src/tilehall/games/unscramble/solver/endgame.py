"""Places the last wrong tiles with three-tile cycles, each inserted into the moves where it is cheapest.

Tiles that end far apart have often passed each other earlier, and there a cycle needs little or no approach.
"""

from math import inf

import numpy as np

from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.cycles import cycles_of
from tilehall.games.unscramble.solver.model import Array, PuzzleModel
from tilehall.games.unscramble.solver.narrow import is_narrow, solve_narrow
from tilehall.games.unscramble.solver.placements import MOVES_PER_TILE, Placement, likeliest_placements
from tilehall.games.unscramble.solver.simplifying import simplified
from tilehall.games.unscramble.solver.wrongness import wrongness

_PLACEMENTS_PER_CYCLE = 16
# A round inserts this many cycles for each wrong tile and each cell, since a large board's rounds are slow.
_CYCLES_PER_WRONG_CELL = 1 / 6000
_USUAL_CYCLES_TRIED = 3
_MAX_CYCLES_TRIED = 12
# A cycle's moves may cancel with this many moves on either side.
_CANCEL_RANGE = 40
_SEARCH_TRIES = 300
# A narrow board's stabiliser chain is slow to build, and its answers are seldom shorter than this.
_MIN_NARROW_LENGTH = 20


def complete_solution(
    model: PuzzleModel, start: Array, moves: list[int], budget: Budget, to_beat: float, *, ignore_budget: bool
) -> list[int] | None:
    """Completes the moves into a solution shorter than `to_beat`, or returns None if it cannot."""
    state = model.after(start, moves)
    while wrong := np.count_nonzero(state != model.solved):
        if len(moves) + wrong / 3 >= to_beat or (budget.left <= 0 and not ignore_budget):
            return None
        if is_narrow(model):
            if to_beat - len(moves) < _MIN_NARROW_LENGTH or not (rest := solve_narrow(model, state)):
                return None
            budget.charge(60 * model.size + 3 * len(rest))
            moves, state = moves + rest, model.solved
        elif model.is_odd(state):
            moves = [*moves, _best_ring(model, state)]
            state = model.after(state, moves[-1:])
        elif inserted := _insert_cycles(model, state, moves, budget, ignore_budget):
            moves, state = inserted
        else:
            return None
    moves = simplified(model, moves)
    return moves if len(moves) < to_beat else None


def _best_ring(model: PuzzleModel, state: Array) -> int:
    """The ring move that leaves the least wrongness. Any ring makes an odd permutation even."""
    rings = np.flatnonzero(model.is_ring)
    before, turned = model.moved_tiles(state[None], np.zeros_like(rings), rings)
    was_wrong = wrongness(before, model.solved[model.sources[rings]])
    return int(
        rings[(wrongness(turned, model.solved[model.targets[rings]]) - was_wrong).sum(axis=1).argmin()]
    )


_Insertion = tuple[Placement, list[int]]


def _separate_insertions(
    model: PuzzleModel, placements: list[Placement], count: int, budget: Budget
) -> list[_Insertion]:
    """Up to `count` insertions that share no tile, so that none changes what another does."""
    insertions: list[_Insertion] = []
    taken: set[int] = set()
    for placement in placements:
        if taken.isdisjoint(placement.effect[:3]):
            taken.update(placement.effect[:3])
            if extra := cycles_of(model).moves_for(placement.cycle, budget, _SEARCH_TRIES):
                insertions.append((placement, extra))
            if len(taken) >= 3 * count:
                break
    return insertions


def _best_insertion(
    model: PuzzleModel, placements: list[Placement], moves: list[int], budget: Budget, ignore_budget: bool
) -> list[_Insertion]:
    """The best of the likeliest few, after any moves that cancel, or an empty list if none is found."""
    likeliest = placements[:_MAX_CYCLES_TRIED]
    tries: list[tuple[float, int, _Insertion]] = []
    for number, placement in enumerate(likeliest + likeliest[:1]):
        if number >= _USUAL_CYCLES_TRIED if tries else budget.left <= 0 and not ignore_budget:
            break
        max_tries = inf if ignore_budget and number == len(likeliest) else _SEARCH_TRIES
        if extra := cycles_of(model).moves_for(placement.cycle, budget, max_tries):
            cut = placement.cut
            before, after = moves[max(cut - _CANCEL_RANGE, 0) : cut], moves[cut : cut + _CANCEL_RANGE]
            added = len(simplified(model, before + extra + after)) - len(before) - len(after)
            tries.append((added - MOVES_PER_TILE * placement.gain, number, (placement, extra)))
    return [min(tries)[2]] if tries else []


def _insert_cycles(
    model: PuzzleModel, state: Array, moves: list[int], budget: Budget, ignore_budget: bool
) -> tuple[list[int], Array] | None:
    """The moves with at least one more cycle, and the state that they lead to."""
    if not cycles_of(model).exist:
        return None
    count = int(np.count_nonzero(state != model.solved) * model.size * _CYCLES_PER_WRONG_CELL)
    placements = likeliest_placements(model, state, moves, _PLACEMENTS_PER_CYCLE * (count + 2), budget)
    insertions = _separate_insertions(model, placements, count, budget) if count > 1 else []
    if not (insertions := insertions or _best_insertion(model, placements, moves, budget, ignore_budget)):
        return None
    moves, state = moves.copy(), state.copy()
    for (cut, _, (a, b, c, twist_a, twist_b), _), extra in sorted(insertions, reverse=True):
        moves[cut:cut] = extra
        # Cancelling would shift the cuts of any other insertions.
        if len(insertions) == 1:
            patch = slice(max(cut - _CANCEL_RANGE, 0), cut + len(extra) + _CANCEL_RANGE)
            moves[patch] = simplified(model, moves[patch])
        twists = np.array([twist_a, twist_b, -(twist_a + twist_b) % 6])
        state[[b, c, a]] = model.wrapped.take(state[[a, b, c]] + twists)
    return moves, state
