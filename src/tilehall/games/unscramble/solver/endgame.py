"""Mends the last wrong tiles with three-tile cycles, each put into the moves wherever it is cheapest.

Tiles that end far apart have often passed each other on the way, and there a cycle needs little or no set-up.
"""

from math import inf

import numpy as np

from tilehall.games.unscramble.rules.solvability import is_odd
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.cycles import Cycle, cycles_of
from tilehall.games.unscramble.solver.machine import FAR, SPAN, Array, Machine
from tilehall.games.unscramble.solver.narrow import is_narrow, solve_narrow
from tilehall.games.unscramble.solver.tidying import tidied

# Above 1.5, so that two twisted tiles are worse than the three misplaced ones that they must become.
_TWISTED = 1.75
_MOVES_A_TILE = 2.0
_MOST_GUESSES = 60_000
_MOST_MISPLACED = 40
_TRIED = 3
_MOST_TRIED = 12
# How far a cycle's moves are tried for cancelling with their neighbours.
_NEARBY = 40
_PATIENCE = 300
# A narrow board's table is slow to make, and its answers are seldom shorter than this.
_NARROW_LEAST = 20


def trouble(tiles: Array, solved: Array) -> Array:
    """How much is wrong with each tile. Some cycle always lowers the sum over a solvable, even position."""
    return np.where(tiles == solved, 0, np.where(tiles - tiles % SPAN == solved, _TWISTED, 1))


def finished(
    machine: Machine, start: Array, moves: list[int], budget: Budget, to_beat: float, *, sure: bool
) -> list[int] | None:
    """The moves, mended into a solution shorter than `to_beat`. If one is `sure`, time is no limit."""
    state = machine.after(start, moves)
    while wrong := np.count_nonzero(state != machine.solved):
        if len(moves) + wrong / 3 >= to_beat or (budget.left <= 0 and not sure):
            return None
        if is_narrow(machine):
            if to_beat - len(moves) < _NARROW_LEAST or not (rest := solve_narrow(machine, state)):
                return None
            budget.charge(60 * machine.size + 3 * len(rest))
            moves, state = moves + rest, machine.solved
        elif is_odd(list(range(machine.size)), (state // SPAN).tolist()):
            moves = [*moves, _best_ring(machine, state)]
            state = machine.after(state, moves[-1:])
        elif mended := _with_a_cycle(machine, state, moves, budget, sure):
            moves, (a, b, c, twist_a, twist_b) = mended
            twists = np.array([twist_a, twist_b, -(twist_a + twist_b) % 6])
            state[[b, c, a]] = machine.wrapped.take(state[[a, b, c]] + twists)
        else:
            return None
    moves = tidied(machine, moves)
    return moves if len(moves) < to_beat else None


def _best_ring(machine: Machine, state: Array) -> int:
    rings = np.flatnonzero(machine.is_ring)
    lifted, turned = machine.lifted(state[None], np.zeros_like(rings), rings)
    before = trouble(lifted, machine.solved[machine.sources[rings]])
    return int(rings[(trouble(turned, machine.solved[machine.targets[rings]]) - before).sum(axis=1).argmin()])


def _helpful_cycles(machine: Machine, state: Array) -> tuple[Array, Array]:
    """Cycles that leave less trouble if they are made last, as columns, and by how much."""
    wrong = np.flatnonzero(state != machine.solved)
    homes, back = state // SPAN, -state % 6
    misplaced = wrong[homes[wrong] != wrong]
    twists = np.arange(0, 6, 1 if machine.is_ring.any() else 2)
    apart = machine.apart
    rows = []
    for a in misplaced[:: len(misplaced) // _MOST_MISPLACED + 1]:
        # The tile on a goes home, and the one there goes to its own or to a wrong cell nearby.
        b = homes[a]
        rows.append((a, b, homes[b], back[a], back[b]))
        near = wrong[apart[b, wrong].argsort(kind="stable")[:5]]
        rows += [(a, b, c, back[a], twist) for c in near for twist in twists]
    twisted = wrong[homes[wrong] == wrong]
    for a in twisted[:8] if len(misplaced) < 3 else ():
        # Twisted tiles must leave home to be mended, with any third tile.
        away = apart[a]
        for b in twisted[away[twisted].argsort(kind="stable")[1:3]]:
            thirds = {*twisted[away[twisted].argsort(kind="stable")[:4]], *away.argsort(kind="stable")[:7]}
            rows += [(a, b, c, one, other) for c in sorted(thirds) for one in twists for other in twists]
    a, b, c, twist_a, twist_b = cycles = np.array(rows, int).reshape(-1, 5).T
    gain = np.zeros(len(a))
    for source, target, twist in ((a, b, twist_a), (b, c, twist_b), (c, a, (-twist_a - twist_b) % 6)):
        moved = machine.wrapped[state[source] + twist]
        gain += trouble(state[source], machine.solved[source]) - trouble(moved, machine.solved[target])
        gain[(source == target) | (apart[source, target] == inf)] = -inf
        # With few operators, a tile that is given the wrong twist can never come home upright.
        gain[machine.steps[target, moved // SPAN, moved % SPAN] >= FAR] = -inf
    return cycles[:, gain > 0], gain[gain > 0]


def _strands(machine: Machine, moves: list[int], ends: Array) -> tuple[Array, Array, Array]:
    """The cuts in the list at which any of these cells' last tiles has moved, the latest first.

    With them, by cell and cut, where that tile is then and how much twist it has still to get.
    """
    on = {cell: strand for strand, cell in enumerate(ends.tolist())}
    cuts, steps, apart, turns = [len(moves)], [], on.keys().isdisjoint, machine.turns
    for cut in reversed(range(len(moves))):
        goes, twist = turns[moves[cut] ^ 1]
        if not apart(goes):
            for strand, cell, to in [(on.pop(cell), cell, to) for cell, to in goes.items() if cell in on]:
                on[to] = strand
                steps.append((strand, len(cuts), to - cell, -twist))
            cuts.append(cut)
    changes = np.zeros((2, len(ends), len(cuts)), int)
    changes[0, :, 0] = ends
    strands, columns, *amounts = np.array(steps, int).reshape(-1, 4).T
    changes[:, strands, columns] = amounts
    cells, twists = changes.cumsum(axis=2)
    return np.array(cuts), cells, twists


def _with_a_cycle(
    machine: Machine, state: Array, moves: list[int], budget: Budget, sure: bool
) -> tuple[list[int], Cycle] | None:
    """The moves with one more cycle, and what that cycle does to their result."""
    cycles = cycles_of(machine)
    helpful, gains = _helpful_cycles(machine, state)
    if not (cycles.exist and len(gains)):
        return None
    best = np.argsort(-gains, kind="stable")[: max(_MOST_GUESSES // (len(moves) + 1), 8)]
    helpful, gains = helpful[:, best], gains[best]
    ends, strands = np.unique(helpful[:3], return_inverse=True)
    cuts, cells, to_come = _strands(machine, moves, ends)
    (a, b, c), (twist_a, twist_b) = strands.reshape(3, -1), helpful[3:, :, None]
    twist_a, twist_b = (twist_a + to_come[a] - to_come[b]) % 6, (twist_b + to_come[b] - to_come[c]) % 6
    there = np.stack([cells[a], cells[b], cells[c], twist_a, twist_b])
    merits = _MOVES_A_TILE * gains[:, None] - 2 * cycles.guess(*there)
    budget.charge(
        1000 + 200 * np.count_nonzero(state != machine.solved) ** 0.5 + len(moves) + merits.size / 8
    )
    # A cycle stays the same for as long as only other tiles move.
    merits[:, 1:][(there[:, :, 1:] == there[:, :, :-1]).all(axis=0)] = -inf
    likeliest = [
        divmod(place, len(cuts)) for place in np.argsort(-merits, axis=None, kind="stable")[:_MOST_TRIED]
    ]
    tries: list[tuple[float, list[int], int]] = []
    for number, (which, column) in enumerate([*likeliest, likeliest[0]]):
        if number >= _TRIED if tries else budget.left <= 0 and not sure:
            break
        patience = inf if sure and number == len(likeliest) else _PATIENCE
        if extra := cycles.moves_for(Cycle(*there[:, which, column].tolist()), budget, patience):
            cut = cuts[column]
            first, last = max(cut - _NEARBY, 0), cut + _NEARBY
            patch = tidied(machine, moves[first:cut] + extra + moves[cut:last])
            longer = moves[:first] + patch + moves[last:]
            tries.append((len(longer) - _MOVES_A_TILE * gains[which], longer, which))
    if not tries:
        return None
    _, longer, which = min(tries)
    return longer, Cycle(*helpful[:, which].tolist())
