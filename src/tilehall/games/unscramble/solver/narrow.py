"""Solves boards that have only rings and are too narrow for three-tile cycles: 3x3, and those of width 2.

Cells are solved in reading order. For each cell and each place that its tile can be, a stabiliser chain gives
moves that bring the tile home and leave the earlier cells as they were. Minkwitz's method keeps those short.
A tall board applies the chain of a three-ring board to one window after another.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.rules.board import Board, board_of
from tilehall.games.unscramble.rules.operators import RING
from tilehall.games.unscramble.solver.model import SPAN, Array, PuzzleModel
from tilehall.games.unscramble.solver.simplifying import inverse_moves, simplified

_WINDOW = board_of(2, 7)
# On a board of width 2, each ring's cells are numbered this much higher than those of the ring above.
_RING_STRIDE = 5
_UNMOVED = bytes(range(256))
_SHORT_SEQUENCES = 2000


class _Sequence(NamedTuple):
    moves: list[int]
    mapping: bytes
    """Where it takes each place, as a table for `bytes.translate`. A place is cell * 6 + rotation."""

    def then(self, other: "_Sequence") -> "_Sequence":
        return _Sequence(self.moves + other.moves, self.mapping.translate(other.mapping))

    def inverse(self) -> "_Sequence":
        return _Sequence(inverse_moves(self.moves), bytes.maketrans(self.mapping, _UNMOVED))


_Chain = list[dict[int, _Sequence]]
"""The sequences by cell, and then by the place of the tile that belongs there."""


def is_narrow(model: PuzzleModel) -> bool:
    return model.operators == (RING,) and (model.board.width == 2 or model.board == board_of(3, 3))


def solve_narrow(model: PuzzleModel, state: Array) -> list[int] | None:
    """Moves that solve the state, or None if it cannot be solved."""
    window = min(model.board, _WINDOW, key=len)
    chain, last_top = _chain_for(window), (model.size - len(window)) // _RING_STRIDE
    moves: list[int] = []
    for home in range(model.size):
        top_ring = min(home // _RING_STRIDE, last_top)
        first_cell = top_ring * _RING_STRIDE
        carry = _carry_up(model, _cell_of(state, home), first_cell + len(window))
        state = model.after(state, carry)
        cell = _cell_of(state, home)
        sequence = chain[home - first_cell].get((cell - first_cell) * 6 + int(state[cell]) % SPAN)
        if sequence is None:
            return None
        homing = [move + 2 * top_ring for move in sequence.moves]
        state = model.after(state, homing)
        moves += carry + homing
    return moves


def _cell_of(state: Array, home: int) -> int:
    return int(np.flatnonzero(state // SPAN == home)[0])


def _carry_up(model: PuzzleModel, cell: int, limit: int) -> list[int]:
    """Moves that take the tile on `cell` to a cell numbered under `limit`."""
    moves = []
    while cell >= limit and model.moves_at[cell]:
        cell, move = min((model.permutations[move].destinations[cell], move) for move in model.moves_at[cell])
        moves.append(move)
    return moves


@cache
def _chain_for(board: Board) -> _Chain:
    model = PuzzleModel(board, (RING,))
    chain = [{cell * 6: _Sequence([], _UNMOVED)} for cell in range(model.size)]
    for sequence in islice(_shortest_first(model), _SHORT_SEQUENCES):
        _add_to_chain(model, chain, sequence, 0)
    # The chain is complete once no pair of its sequences adds a place to it.
    size = 0
    while size < (size := sum(map(len, chain))):
        for cell in range(model.size):
            later = [sequence for places in chain[cell:] for sequence in places.values()]
            for first, second in product(later, chain[cell].values()):
                _add_to_chain(model, chain, first.then(second), cell)
    return chain


def _shortest_first(model: PuzzleModel) -> Iterator[_Sequence]:
    """Yields a shortest sequence for each mapping."""
    singles = []
    for move, (destinations, twist) in enumerate(model.permutations):
        before = bytes(cell * 6 + turn for cell in destinations for turn in range(6))
        after = bytes(cell * 6 + (turn + twist) % 6 for cell in destinations.values() for turn in range(6))
        singles.append(_Sequence([move], bytes.maketrans(before, after)))
    queue, seen = [_Sequence([], _UNMOVED)], {_UNMOVED}
    for sequence in queue:
        yield sequence
        for longer in map(sequence.then, singles):
            if longer.mapping not in seen:
                seen.add(longer.mapping)
                queue.append(longer)


def _add_to_chain(model: PuzzleModel, chain: _Chain, sequence: _Sequence, first_cell: int) -> None:
    """Keeps a sequence that is new or shorter. Its difference from the known one may serve a later cell."""
    for cell in range(first_cell, len(chain)):
        place = sequence.mapping.index(cell * 6)
        if place == cell * 6:
            continue
        known = chain[cell].get(place)
        if known is None or len(sequence.moves) < len(known.moves):
            chain[cell][place] = _Sequence(simplified(model, sequence.moves), sequence.mapping)
        if known is None:
            return
        sequence = known.inverse().then(sequence)
