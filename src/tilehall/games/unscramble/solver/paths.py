"""Where some tiles are at each cut in a list of moves. Cut n comes after the first n moves."""

import numpy as np

from tilehall.games.unscramble.solver.model import Array, PuzzleModel

# Only the latest moves are followed, since tiles that end near each other were far apart before those.
_MIN_MOVES, _MOVES_PER_CELL = 500, 2


class TilePaths:
    def __init__(self, model: PuzzleModel, moves: list[int], ends: Array) -> None:
        """Follows the tiles that finish on the cells `ends`, and numbers them in that order."""
        self._last = last = len(moves)
        # A path holds three numbers for each step back: the cut, the cell and the twist still to come.
        paths = [[last, cell, 0] for cell in ends.tolist()]
        on = {path[1]: path for path in paths}
        misses, permutations = on.keys().isdisjoint, model.permutations
        for cut in reversed(range(max(last - _MOVES_PER_CELL * model.size - _MIN_MOVES, 0), last)):
            destinations, twist = permutations[moves[cut] ^ 1]
            if not misses(destinations):
                for path, to in [(on.pop(cell), to) for cell, to in destinations.items() if cell in on]:
                    on[to] = path
                    path += cut, to, path[-1] - twist
        self._counts = np.array([len(path) // 3 for path in paths])
        self._cuts, self._cells, self._twists = np.concatenate(paths).reshape(-1, 3).T.copy()
        self._keys = self._key(np.repeat(np.arange(len(paths)), self._counts), self._cuts)

    def _key(self, tiles: Array, cuts: Array) -> Array:
        keys: Array = tiles * (self._last + 1) + self._last - cuts
        return keys

    def latest_cuts(self, count: int) -> Array:
        """For each tile, the last cut and those before its latest moves. A short row repeats its earliest."""
        steps = np.minimum(np.arange(min(count, self._counts.max())), self._counts[:, None] - 1)
        cuts: Array = self._cuts[(self._counts.cumsum() - self._counts)[:, None] + steps]
        return cuts

    def at(self, tiles: Array, cuts: Array) -> tuple[Array, Array]:
        """The cell that each tile is on at its cut, and the twist that it has still to get."""
        steps = self._keys.searchsorted(self._key(tiles, cuts), side="right") - 1
        return self._cells[steps], self._twists[steps]
