"""A board and its moves as numbers and arrays, which the solver can search quickly.

Move 2a turns anchor a clockwise, and move 2a + 1 turns it back. A tile is its home times `SPAN` plus its
rotation, and a state is an array of the tile on each cell. A twist is the rotation that a move adds.
"""

from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehall.games.unscramble.rules.board import Board
from tilehall.games.unscramble.rules.moves import move_set_of
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.solvability import is_odd
from tilehall.games.unscramble.solver.distances import UNREACHABLE, shortest_ways

Array = NDArray[Any]

SPAN = 12
"""Two full rotations, so that a tile plus a twist can be looked up without taking a remainder."""


class Permutation(NamedTuple):
    """What one move does."""

    destinations: dict[int, int]
    """The cell that each moved cell's tile goes to."""
    twist: int


class PuzzleModel:
    """Lookup arrays for one board and set of operators."""

    def __init__(self, board: Board, operators: tuple[str, ...]) -> None:
        self.board, self.operators, self.size = board, operators, len(board)
        self.moves = list(move_set_of(board, operators).by_action.values())
        self.numbers = {str(move): number for number, move in enumerate(self.moves)}
        self.permutations = [
            Permutation(dict(zip(cells, cells[way:] + cells[:way], strict=True)), steps * way % 6)
            for (_, _, cells, _, steps), way in self.moves
        ]
        self.moves_at: list[list[int]] = [[] for _ in range(self.size)]
        """For each cell, the moves that turn its tile."""
        for move, each in enumerate(self.permutations):
            for cell in each.destinations:
                self.moves_at[cell].append(move)
        self.is_ring = np.array([len(each.destinations) == 6 for each in self.permutations])
        # A three-tile move names its cells twice over, so that every move has six.
        self.sources = np.array([(list(each.destinations) * 2)[:6] for each in self.permutations])
        self.targets = np.array([(list(each.destinations.values()) * 2)[:6] for each in self.permutations])
        self.is_distinct = self.is_ring[:, None] | (np.arange(6) < 3)
        """Whether each of a move's six cells is named for the first time."""
        most = max(map(len, self.moves_at))
        self.padded_moves_at = np.array([(moves * most or [0] * most)[:most] for moves in self.moves_at])
        """`moves_at`, with short rows repeated. A cell that no move turns has move 0."""
        self.twists = np.array([each.twist for each in self.permutations], np.int16)
        tiles = np.arange(self.size * SPAN)
        self.wrapped = (tiles - tiles % SPAN + tiles % 6).astype(np.int16)
        """Each tile, with its rotation brought below 6."""
        self.solved = np.arange(self.size, dtype=np.int16) * SPAN
        self.centres = np.array(board.centres) / 3**0.5
        """The cells' centres, in units of the distance between neighbours."""

    def state_of(self, position: Position) -> Array:
        return np.array(position.homes, np.int16) * SPAN + np.array(position.rotations, np.int16)

    def is_odd(self, state: Array) -> bool:
        """Whether the state is an odd permutation."""
        return is_odd(list(range(self.size)), (state // SPAN).tolist())

    def inverse(self, state: Array) -> Array:
        """The inverse permutation. Inverting its solution gives a solution of `state`."""
        inverse: Array = np.empty_like(state)
        inverse[state // SPAN] = self.solved + -state % 6
        return inverse

    def after(self, state: Array, moves: list[int]) -> Array:
        """The state after the moves."""
        tiles = state.tolist()
        for move in moves:
            destinations, twist = self.permutations[move]
            for cell, tile in [(to, tiles[cell]) for cell, to in destinations.items()]:
                tiles[cell] = tile - tile % SPAN + (tile + twist) % 6
        return np.array(tiles, np.int16)

    def moved_tiles(self, states: Array, rows: Array, moves: Array) -> tuple[Array, Array]:
        """The tiles that each move takes from its row of `states`, before and after their twist."""
        before = states.take(self.sources.take(moves, axis=0) + (rows * self.size)[:, None])
        return before, self.wrapped.take(before + self.twists.take(moves)[:, None])

    def children(self, states: Array, rows: Array, moves: Array, turned: Array) -> Array:
        """The states after each move is made on its row. `turned` comes from `moved_tiles`."""
        children: Array = states.take(rows, axis=0)
        children.put(
            self.targets.take(moves, axis=0) + np.arange(0, children.size, self.size)[:, None], turned
        )
        return children

    @cached_property
    def weighted_distances(self) -> Array:
        """A tile's distance from home, by cell, home and rotation. A ring counts 1 and other moves 2."""
        return shortest_ways(self, 2)

    @cached_property
    def distances(self) -> Array:
        """A tile's distance from home in moves, by cell, home and rotation."""
        return (
            shortest_ways(self, 1)
            if self.is_ring.any()
            else np.where(self.weighted_distances < UNREACHABLE, self.weighted_distances // 2, UNREACHABLE)
        )

    @cached_property
    def straight_distances(self) -> Array:
        """The straight-line distance between two cells, or infinity if no tile can travel between them."""
        x, y = self.centres.astype(np.float32).T
        straight: Array = np.sqrt((x[:, None] - x) ** 2 + (y[:, None] - y) ** 2)
        straight[self.distances.min(axis=2) >= UNREACHABLE] = np.inf
        return straight

    def look_up_tiles(self, table: Array, state: Array) -> Array:
        """Each tile's entry in a table by cell, home and rotation."""
        entries: Array = table[np.arange(self.size), state // SPAN, state % SPAN]
        return entries


@lru_cache(maxsize=2)
def model_of(board: Board, operators: tuple[str, ...]) -> PuzzleModel:
    return PuzzleModel(board, operators)


def moves_leading_to(history: list[tuple[Array, Array]], row: int) -> list[int]:
    """The moves that led to a row of a search's last step, from each step's parent rows and moves."""
    moves = []
    for rows, made in reversed(history):
        moves.append(int(made[row]))
        row = rows[row]
    return moves[::-1]
