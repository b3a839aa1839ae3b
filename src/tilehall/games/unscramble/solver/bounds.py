"""A lower bound on the number of moves that solve a position."""

from tilehall.games.unscramble.solver.model import Array, PuzzleModel

# Any move lowers the sum of the tiles' weighted distances by at most this much.
WEIGHT_PER_MOVE = 6


def lower_bound(model: PuzzleModel, state: Array) -> int:
    total = int(model.look_up_tiles(model.weighted_distances, state).sum())
    return max(-(-total // WEIGHT_PER_MOVE), int(model.look_up_tiles(model.distances, state).max()))
