"""Solves boards that have only rings and are too narrow for three-tile cycles: 3x3, and those of width 2.

Cells are mended in reading order. A table gives, for each cell and each place that its tile can be, moves
that bring the tile home and leave the earlier cells as they were. This is a stabiliser chain, kept short by
Minkwitz's method. A tall board slides the table of a board of three rings down its length.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.rules.board import Board, board_of
from tilehall.games.unscramble.rules.operators import RING
from tilehall.games.unscramble.solver.machine import SPAN, Array, Machine
from tilehall.games.unscramble.solver.tidying import tidied, undoing

_WINDOW = board_of(2, 7)
# On a board of width 2, each ring's cells are numbered this much higher than those of the ring above.
_RING_STRIDE = 5
_UNMOVED = bytes(range(256))
_SHORT_RECIPES = 2000


class _Recipe(NamedTuple):
    moves: list[int]
    effect: bytes
    """Where it takes each place, as a table for `bytes.translate`. A place is cell * 6 + rotation."""

    def then(self, other: "_Recipe") -> "_Recipe":
        return _Recipe(self.moves + other.moves, self.effect.translate(other.effect))

    def undone(self) -> "_Recipe":
        return _Recipe(undoing(self.moves), bytes.maketrans(self.effect, _UNMOVED))


_Table = list[dict[int, _Recipe]]
"""By cell, and then by the place of the tile that belongs there."""


def is_narrow(machine: Machine) -> bool:
    return machine.operators == (RING,) and (machine.board.width == 2 or machine.board == board_of(3, 3))


def solve_narrow(machine: Machine, state: Array) -> list[int] | None:
    """None if the position cannot be solved."""
    window = min(machine.board, _WINDOW, key=len)
    table, last_top = _table_for(window), (machine.size - len(window)) // _RING_STRIDE
    moves: list[int] = []
    for home in range(machine.size):
        top_ring = min(home // _RING_STRIDE, last_top)
        first_cell = top_ring * _RING_STRIDE
        carry = _carry_up(machine, _cell_of(state, home), first_cell + len(window))
        state = machine.after(state, carry)
        cell = _cell_of(state, home)
        recipe = table[home - first_cell].get((cell - first_cell) * 6 + int(state[cell]) % SPAN)
        if recipe is None:
            return None
        mend = [move + 2 * top_ring for move in recipe.moves]
        state = machine.after(state, mend)
        moves += carry + mend
    return moves


def _cell_of(state: Array, home: int) -> int:
    return int(np.flatnonzero(state // SPAN == home)[0])


def _carry_up(machine: Machine, cell: int, limit: int) -> list[int]:
    """Moves that take the tile on `cell` to a cell numbered under `limit`."""
    moves = []
    while cell >= limit and machine.touching[cell]:
        cell, move = min((machine.turns[move].goes[cell], move) for move in machine.touching[cell])
        moves.append(move)
    return moves


@cache
def _table_for(board: Board) -> _Table:
    machine = Machine(board, (RING,))
    table = [{cell * 6: _Recipe([], _UNMOVED)} for cell in range(machine.size)]
    for recipe in islice(_shortest_first(machine), _SHORT_RECIPES):
        _enter(machine, table, recipe, 0)
    # The table is complete once no pair of its recipes adds a place to it.
    size = 0
    while size < (size := sum(map(len, table))):
        for cell in range(machine.size):
            later = [recipe for places in table[cell:] for recipe in places.values()]
            for first, second in product(later, table[cell].values()):
                _enter(machine, table, first.then(second), cell)
    return table


def _shortest_first(machine: Machine) -> Iterator[_Recipe]:
    """A shortest recipe for each effect."""
    singles = []
    for move, (goes, twist) in enumerate(machine.turns):
        before = bytes(cell * 6 + turn for cell in goes for turn in range(6))
        after = bytes(cell * 6 + (turn + twist) % 6 for cell in goes.values() for turn in range(6))
        singles.append(_Recipe([move], bytes.maketrans(before, after)))
    queue, seen = [_Recipe([], _UNMOVED)], {_UNMOVED}
    for recipe in queue:
        yield recipe
        for longer in map(recipe.then, singles):
            if longer.effect not in seen:
                seen.add(longer.effect)
                queue.append(longer)


def _enter(machine: Machine, table: _Table, recipe: _Recipe, first_cell: int) -> None:
    """Keep the recipe if it is new or shorter. What it does beyond the known one may serve a later cell."""
    for cell in range(first_cell, len(table)):
        place = recipe.effect.index(cell * 6)
        if place == cell * 6:
            continue
        known = table[cell].get(place)
        if known is None or len(recipe.moves) < len(known.moves):
            table[cell][place] = _Recipe(tidied(machine, recipe.moves), recipe.effect)
        if known is None:
            return
        recipe = known.undone().then(recipe)
