"""Finds the three-tile cycles that would help, and the cuts in a list of moves where each is cheapest."""

from math import inf
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.cycles import Cycle, cycles_of
from tilehall.games.unscramble.solver.distances import UNREACHABLE
from tilehall.games.unscramble.solver.model import SPAN, Array, PuzzleModel
from tilehall.games.unscramble.solver.paths import TilePaths
from tilehall.games.unscramble.solver.wrongness import wrongness

MOVES_PER_TILE = 2.0
_MAX_ESTIMATES = 60_000
_MAX_CYCLES_ESTIMATED = 3000
_MAX_TWISTED = 8


def _nearest(model: PuzzleModel, cells: Array, among: Array, count: int) -> Array:
    """For each of the cells, the `count` nearest of those in `among`."""
    nearest: Array = among[model.straight_distances[cells[:, None], among].argsort(kind="stable")[:, :count]]
    return nearest


def _columns(*parts: Array) -> Array:
    return np.stack(np.broadcast_arrays(*parts)).reshape(len(parts), -1)


def _helpful_cycles(model: PuzzleModel, state: Array) -> tuple[Array, Array]:
    """The cycles that lower the wrongness if made last, as columns, and how much each lowers it."""
    wrong = np.flatnonzero(state != model.solved)
    homes, back = (state // SPAN).astype(np.intp), -state % 6
    misplaced, twisted = wrong[homes[wrong] != wrong], wrong[homes[wrong] == wrong]
    twists = np.arange(0, 6, 1 if model.is_ring.any() else 2)
    # The tile on a goes home, and the one there goes to its own or to a wrong cell nearby.
    a = misplaced[:, None, None]
    b, near = homes[a], _nearest(model, homes[misplaced], wrong, 5)
    found = [_columns(a, b, homes[b], back[a], back[b]), _columns(a, b, near[..., None], back[a], twists)]
    if len(misplaced) < 3:
        # Twisted tiles must leave home to be turned upright, in a cycle with any third tile.
        a = twisted[:_MAX_TWISTED]
        near = _nearest(model, a, twisted, 4)
        thirds = np.c_[near, _nearest(model, a, np.arange(model.size), 7)]
        triples = np.unique(_columns(a[:, None, None], near[:, 1:3, None], thirds[:, None]), axis=1)
        a, b, c = triples[..., None, None]
        found.append(_columns(a, b, c, twists[:, None], twists))
    a, b, c, twist_a, twist_b = cycles = np.hstack(found)
    gain, was_wrong = np.zeros(len(a)), wrongness(state, model.solved)
    for source, target, twist in ((a, b, twist_a), (b, c, twist_b), (c, a, (-twist_a - twist_b) % 6)):
        moved = model.wrapped[state[source] + twist]
        gain += was_wrong[source] - wrongness(moved, model.solved[target])
        gain[(source == target) | (model.straight_distances[source, target] == inf)] = -inf
        # With few operators, a tile that is given the wrong twist can never come home upright.
        gain[model.distances[target, moved // SPAN, moved % SPAN] >= UNREACHABLE] = -inf
    return cycles[:, gain > 0], gain[gain > 0]


class Placement(NamedTuple):
    """A cycle at a cut in the list of moves."""

    cut: int
    cycle: Cycle
    effect: Cycle
    """What it does to the result of the moves."""
    gain: float


def likeliest_placements(
    model: PuzzleModel, state: Array, moves: list[int], count: int, budget: Budget
) -> list[Placement]:
    """Up to `count` helpful cycles, starting with those that should gain most for their length."""
    helpful, gains = _helpful_cycles(model, state)
    if not len(gains):
        return []
    best = np.argsort(-gains, kind="stable")[:_MAX_CYCLES_ESTIMATED]
    helpful, gains = helpful[:, best], gains[best]
    ends, tiles = np.unique(helpful[:3], return_inverse=True)
    paths, tiles = TilePaths(model, moves, ends), tiles.reshape(3, -1)
    # A cycle stays the same for as long as only other tiles move, and its twists do not change its cuts.
    _, firsts, triples = np.unique(
        np.ravel_multi_index(tiles, (len(ends),) * 3), return_index=True, return_inverse=True
    )
    tiles = tiles[:, firsts]
    cuts = np.hstack(list(paths.latest_cuts(_MAX_ESTIMATES // (3 * len(gains)))[tiles]))
    cells, to_come = paths.at(tiles[..., None], cuts)
    twists = (to_come[:2] - to_come[1:])[:, triples] + helpful[3:, :, None]
    approaches = cycles_of(model).estimate_approach(cells, twists, triples)
    merits = MOVES_PER_TILE * gains[:, None] - 2 * approaches
    budget.charge(1100 + min(len(moves), 3000) + 10 * len(ends) + merits.size / 20)
    likeliest = np.argsort(-merits.max(axis=1), kind="stable")[:count]
    rows, columns = np.divmod(np.argsort(-merits[likeliest], axis=None, kind="stable")[:count], cuts.shape[1])
    rows = likeliest[rows]
    cycles = np.r_[cells[:, triples[rows], columns], twists[:, rows, columns] % 6].T.tolist()
    found: dict[tuple[Cycle, Cycle], Placement] = {}
    for cut, cycle, effect, gain in zip(
        cuts[triples[rows], columns].tolist(),
        map(Cycle._make, cycles),
        map(Cycle._make, helpful[:, rows].T.tolist()),
        gains[rows].tolist(),
        strict=True,
    ):
        found.setdefault((cycle, effect), Placement(cut, cycle, effect, gain))
    return list(found.values())
