"""Places the last wrong tiles with three-tile cycles, each inserted into the moves where it is cheapest.

Tiles that end far apart have often passed each other earlier, and there a cycle needs little or no approach.
"""

from math import inf

import numpy as np

from tilehall.games.unscramble.rules.solvability import is_odd
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.cycles import Cycle, cycles_of
from tilehall.games.unscramble.solver.model import SPAN, UNREACHABLE, Array, PuzzleModel
from tilehall.games.unscramble.solver.narrow import is_narrow, solve_narrow
from tilehall.games.unscramble.solver.simplifying import simplified

# This is above 1.5, so that two twisted tiles are worse than the three misplaced ones that they must become.
_TWISTED_WRONGNESS = 1.75
_MOVES_PER_TILE = 2.0
_MAX_ESTIMATES = 60_000
_MAX_MISPLACED = 40
_USUAL_CYCLES_TRIED = 3
_MAX_CYCLES_TRIED = 12
# A cycle's moves may cancel with this many moves on either side.
_CANCEL_RANGE = 40
_SEARCH_TRIES = 300
# A narrow board's stabiliser chain is slow to build, and its answers are seldom shorter than this.
_MIN_NARROW_LENGTH = 20


def wrongness(tiles: Array, solved: Array) -> Array:
    """How wrong each tile is. In a solvable, even position, some cycle always lowers the sum."""
    return np.where(tiles == solved, 0, np.where(tiles - tiles % SPAN == solved, _TWISTED_WRONGNESS, 1))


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
        elif is_odd(list(range(model.size)), (state // SPAN).tolist()):
            moves = [*moves, _best_ring(model, state)]
            state = model.after(state, moves[-1:])
        elif inserted := _insert_cycle(model, state, moves, budget, ignore_budget):
            moves, (a, b, c, twist_a, twist_b) = inserted
            twists = np.array([twist_a, twist_b, -(twist_a + twist_b) % 6])
            state[[b, c, a]] = model.wrapped.take(state[[a, b, c]] + twists)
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


def _helpful_cycles(model: PuzzleModel, state: Array) -> tuple[Array, Array]:
    """The cycles that lower the wrongness if made last, as columns, and how much each lowers it."""
    wrong = np.flatnonzero(state != model.solved)
    homes, back = state // SPAN, -state % 6
    misplaced = wrong[homes[wrong] != wrong]
    twists = np.arange(0, 6, 1 if model.is_ring.any() else 2)
    apart = model.straight_distances
    rows = []
    for a in misplaced[:: len(misplaced) // _MAX_MISPLACED + 1]:
        # The tile on a goes home, and the one there goes to its own or to a wrong cell nearby.
        b = homes[a]
        rows.append((a, b, homes[b], back[a], back[b]))
        near = wrong[apart[b, wrong].argsort(kind="stable")[:5]]
        rows += [(a, b, c, back[a], twist) for c in near for twist in twists]
    twisted = wrong[homes[wrong] == wrong]
    for a in twisted[:8] if len(misplaced) < 3 else ():
        # Twisted tiles must leave home to be turned upright, in a cycle with any third tile.
        away = apart[a]
        for b in twisted[away[twisted].argsort(kind="stable")[1:3]]:
            thirds = {*twisted[away[twisted].argsort(kind="stable")[:4]], *away.argsort(kind="stable")[:7]}
            rows += [(a, b, c, one, other) for c in sorted(thirds) for one in twists for other in twists]
    a, b, c, twist_a, twist_b = cycles = np.array(rows, int).reshape(-1, 5).T
    gain = np.zeros(len(a))
    for source, target, twist in ((a, b, twist_a), (b, c, twist_b), (c, a, (-twist_a - twist_b) % 6)):
        moved = model.wrapped[state[source] + twist]
        gain += wrongness(state[source], model.solved[source]) - wrongness(moved, model.solved[target])
        gain[(source == target) | (apart[source, target] == inf)] = -inf
        # With few operators, a tile that is given the wrong twist can never come home upright.
        gain[model.distances[target, moved // SPAN, moved % SPAN] >= UNREACHABLE] = -inf
    return cycles[:, gain > 0], gain[gain > 0]


def _tile_paths(model: PuzzleModel, moves: list[int], ends: Array) -> tuple[Array, Array, Array]:
    """Follows the tiles that finish on the cells `ends` backwards through the moves.

    Returns the cuts in the list at which any of them moves, the latest first. Two arrays by tile and cut
    follow: the cell that the tile is on, and the twist that it has still to get.
    """
    on = {cell: path for path, cell in enumerate(ends.tolist())}
    cuts, steps, misses, permutations = [len(moves)], [], on.keys().isdisjoint, model.permutations
    for cut in reversed(range(len(moves))):
        destinations, twist = permutations[moves[cut] ^ 1]
        if not misses(destinations):
            for path, cell, to in [
                (on.pop(cell), cell, to) for cell, to in destinations.items() if cell in on
            ]:
                on[to] = path
                steps.append((path, len(cuts), to - cell, -twist))
            cuts.append(cut)
    changes = np.zeros((2, len(ends), len(cuts)), int)
    changes[0, :, 0] = ends
    paths, columns, *amounts = np.array(steps, int).reshape(-1, 4).T
    changes[:, paths, columns] = amounts
    cells, twists = changes.cumsum(axis=2)
    return np.array(cuts), cells, twists


def _insert_cycle(
    model: PuzzleModel, state: Array, moves: list[int], budget: Budget, ignore_budget: bool
) -> tuple[list[int], Cycle] | None:
    """The moves with one more cycle, and what that cycle does to their result."""
    cycles = cycles_of(model)
    helpful, gains = _helpful_cycles(model, state)
    if not (cycles.exist and len(gains)):
        return None
    best = np.argsort(-gains, kind="stable")[: max(_MAX_ESTIMATES // (len(moves) + 1), 8)]
    helpful, gains = helpful[:, best], gains[best]
    ends, paths = np.unique(helpful[:3], return_inverse=True)
    cuts, cells, to_come = _tile_paths(model, moves, ends)
    (a, b, c), (twist_a, twist_b) = paths.reshape(3, -1), helpful[3:, :, None]
    twist_a, twist_b = (twist_a + to_come[a] - to_come[b]) % 6, (twist_b + to_come[b] - to_come[c]) % 6
    there = np.stack([cells[a], cells[b], cells[c], twist_a, twist_b])
    merits = _MOVES_PER_TILE * gains[:, None] - 2 * cycles.estimate_approach(*there)
    budget.charge(1000 + 200 * np.count_nonzero(state != model.solved) ** 0.5 + len(moves) + merits.size / 8)
    # A cycle stays the same for as long as only other tiles move.
    merits[:, 1:][(there[:, :, 1:] == there[:, :, :-1]).all(axis=0)] = -inf
    likeliest = [
        divmod(place, len(cuts))
        for place in np.argsort(-merits, axis=None, kind="stable")[:_MAX_CYCLES_TRIED]
    ]
    tries: list[tuple[float, list[int], int]] = []
    for number, (which, column) in enumerate([*likeliest, likeliest[0]]):
        if number >= _USUAL_CYCLES_TRIED if tries else budget.left <= 0 and not ignore_budget:
            break
        max_tries = inf if ignore_budget and number == len(likeliest) else _SEARCH_TRIES
        if extra := cycles.moves_for(Cycle(*there[:, which, column].tolist()), budget, max_tries):
            cut = cuts[column]
            first, last = max(cut - _CANCEL_RANGE, 0), cut + _CANCEL_RANGE
            patch = simplified(model, moves[first:cut] + extra + moves[cut:last])
            longer = moves[:first] + patch + moves[last:]
            tries.append((len(longer) - _MOVES_PER_TILE * gains[which], longer, which))
    if not tries:
        return None
    _, longer, which = min(tries)
    return longer, Cycle(*helpful[:, which].tolist())
