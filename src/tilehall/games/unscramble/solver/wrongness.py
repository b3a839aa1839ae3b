"""How far a nearly solved state is from solved."""

import numpy as np

from tilehall.games.unscramble.solver.model import SPAN, Array, PuzzleModel

# This is above 1.5, so that two twisted tiles are worse than the three misplaced ones that they must become.
_TWISTED_WRONGNESS = 1.75
# About this many moves are needed to insert a ring, which an odd permutation requires.
_ODD_PARITY_MOVES = 3.0


def wrongness(tiles: Array, solved: Array) -> Array:
    """How wrong each tile is. In a solvable, even position, some cycle always lowers the sum."""
    return np.where(tiles == solved, 0, np.where(tiles - tiles % SPAN == solved, _TWISTED_WRONGNESS, 1))


def estimate_endgame(model: PuzzleModel, states: Array, odd: Array) -> Array:
    """About how many moves would complete each state. `odd` says which are odd permutations."""
    wrong = wrongness(states, model.solved).sum(axis=1)
    far_steps = np.maximum(model.look_up_tiles(model.distances, states) - 3, 0).sum(axis=1)
    moves: Array = wrong * (1.4 + wrong / 25) + 2.0 * far_steps + _ODD_PARITY_MOVES * odd
    return moves
