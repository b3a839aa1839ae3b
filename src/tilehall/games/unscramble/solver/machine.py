"""A board's moves as numbers and arrays.

Move 2a turns anchor a clockwise, and move 2a + 1 turns it back. A tile is its home times `SPAN` plus its
rotation, and a state is the tile on each cell.
"""

from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehall.games.unscramble.rules.board import Board
from tilehall.games.unscramble.rules.operators import moves_of
from tilehall.games.unscramble.rules.position import Position

Array = NDArray[Any]

SPAN = 12
"""Twice round, so that a twist can be added to a tile before it is looked up, with no remainder taken."""
FAR = 10_000
"""The distance to a home that a tile cannot reach."""


class Turn(NamedTuple):
    """What one move does."""

    goes: dict[int, int]
    """From cell to cell."""
    twist: int


class Machine:
    def __init__(self, board: Board, operators: tuple[str, ...]) -> None:
        self.board, self.operators, self.size = board, operators, len(board)
        self.moves = list(moves_of(board, operators).by_action.values())
        self.numbers = {str(move): number for number, move in enumerate(self.moves)}
        self.turns = [
            Turn(dict(zip(cells, cells[way:] + cells[:way], strict=True)), steps * way % 6)
            for (_, _, cells, _, steps), way in self.moves
        ]
        self.touching: list[list[int]] = [[] for _ in range(self.size)]
        """The moves that lift each cell's tile."""
        for move, turn in enumerate(self.turns):
            for cell in turn.goes:
                self.touching[cell].append(move)
        self.is_ring = np.array([len(turn.goes) == 6 for turn in self.turns])
        # A three-tile move names its cells twice over, so that every move has six.
        self.sources = np.array([(list(turn.goes) * 2)[:6] for turn in self.turns])
        self.targets = np.array([(list(turn.goes.values()) * 2)[:6] for turn in self.turns])
        self.twists = np.array([turn.twist for turn in self.turns], np.int16)
        tiles = np.arange(self.size * SPAN)
        self.wrapped = (tiles - tiles % SPAN + tiles % 6).astype(np.int16)
        """Each tile, with its rotation brought below 6."""
        self.solved = np.arange(self.size, dtype=np.int16) * SPAN
        self.centres = np.array(board.centres) / 3**0.5
        """In steps from one cell to the next."""

    def state_of(self, position: Position) -> Array:
        return np.array(position.homes, np.int16) * SPAN + np.array(position.rotations, np.int16)

    def inverse(self, state: Array) -> Array:
        """The state whose solution, undone, solves this one."""
        inverse: Array = np.empty_like(state)
        inverse[state // SPAN] = self.solved + -state % 6
        return inverse

    def after(self, state: Array, moves: list[int]) -> Array:
        tiles = state.tolist()
        for move in moves:
            goes, twist = self.turns[move]
            for cell, tile in [(to, tiles[cell]) for cell, to in goes.items()]:
                tiles[cell] = tile - tile % SPAN + (tile + twist) % 6
        return np.array(tiles, np.int16)

    def lifted(self, states: Array, rows: Array, moves: Array) -> tuple[Array, Array]:
        """The tiles that each move lifts from its row of `states`, before and after their twist."""
        before = states.take(self.sources[moves] + (rows * self.size)[:, None])
        return before, self.wrapped.take(before + self.twists[moves, None])

    def children(self, states: Array, rows: Array, moves: Array, turned: Array) -> Array:
        children: Array = states.take(rows, axis=0)
        children.put(self.targets[moves] + np.arange(0, children.size, self.size)[:, None], turned)
        return children

    @cached_property
    def charges(self) -> Array:
        """By cell, home and rotation, a tile's cheapest way home, at 1 for a ring and 2 for three tiles."""
        return self._distances(2)

    @cached_property
    def steps(self) -> Array:
        """The same, in moves."""
        return (
            self._distances(1) if self.is_ring.any() else np.where(self.charges < FAR, self.charges // 2, FAR)
        )

    @cached_property
    def apart(self) -> Array:
        """Between two cells, as the crow flies; endless if no tile can get from one to the other."""
        crow = np.linalg.norm(self.centres[:, None] - self.centres, axis=-1)
        return np.where(self.charges.min(axis=2) < FAR, crow, np.inf).astype(np.float32)

    def _distances(self, three_tiles: int) -> Array:
        size = self.size
        table = np.full((size * 6, size), FAR, np.int16)
        table[np.arange(size) * 6, np.arange(size)] = 0
        ways = []
        for cell, moves in enumerate(self.touching):
            if moves:
                turns = [self.turns[move] for move in moves]
                ends = {(goes[cell], twist, 1 if len(goes) == 6 else three_tiles) for goes, twist in turns}
                to, twist, price = np.array(sorted(ends)).T[:, :, None]
                rows = to * 6 + (twist + np.arange(6)) % 6
                ways.append((table[cell * 6 : cell * 6 + 6], rows, price[:, :, None].astype(np.int16)))
        # One buffer serves every cell, since asking for that much memory each time costs more than the sums.
        buffer = np.empty((max((len(rows) for _, rows, _ in ways), default=0), 6, size), np.int16)
        # Sweeping back and forth carries a distance across the whole board in each pass.
        total = None
        while total != (total := table.sum()):
            for here, rows, price in ways:
                offers = table.take(rows, axis=0, out=buffer[: len(rows)], mode="clip")
                offers += price
                np.minimum(here, offers.min(axis=0), out=here)
            ways.reverse()
        return table.reshape(size, 6, size).transpose(0, 2, 1)

    def each_tile(self, table: Array, state: Array) -> Array:
        """Each tile's entry in a table by cell, home and rotation."""
        entries: Array = table[np.arange(self.size), state // SPAN, state % SPAN]
        return entries


@lru_cache(maxsize=2)
def machine_of(board: Board, operators: tuple[str, ...]) -> Machine:
    return Machine(board, operators)
