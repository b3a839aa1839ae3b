"""Which positions can be solved.

Moves fall into groups that share no cell. A ring adds 6 steps of rotation in all, and so does a three-tile
move, so every group's rotations keep their sum modulo 6. A three-tile move is also an even permutation and
turns tiles by an even number of steps, so a group with no ring keeps both of those too.
"""

from typing import NamedTuple

from tilehall.core.errors import BadInput
from tilehall.games.unscramble.rules.moves import MoveSet
from tilehall.games.unscramble.rules.operators import EVEN_TRIAD, ODD_TRIAD, RING, VERTEX
from tilehall.games.unscramble.rules.position import Position


class Unsolvable(BadInput):
    """No moves can solve the position. The message says why."""


class Orbit(NamedTuple):
    """Cells that can trade tiles."""

    cells: list[int]
    has_ring: bool


def orbits_of(moves: MoveSet) -> list[Orbit]:
    """Splits the board into groups of cells that no move connects."""
    orbit_of = {cell: [cell] for cell in range(len(moves.board))}
    for anchor in moves.anchors:
        for cell in anchor.cells[1:]:
            small, large = sorted((orbit_of[anchor.cells[0]], orbit_of[cell]), key=len)
            if small is not large:
                large += small
                orbit_of.update(dict.fromkeys(small, large))
    in_rings = {cell for anchor in moves.anchors if anchor.operator == RING for cell in anchor.cells}
    return [
        Orbit(sorted(cells), not in_rings.isdisjoint(cells))
        for cell, cells in orbit_of.items()
        if cell == cells[0]
    ]


def is_odd(cells: list[int], homes: list[int]) -> bool:
    """Whether sending the tiles on these cells home takes an odd number of swaps."""
    unseen, cycles = set(cells), 0
    for cell in cells:
        cycles += cell in unseen
        while cell in unseen:
            unseen.remove(cell)
            cell = homes[cell]
    return (len(cells) - cycles) % 2 == 1


def broken_invariant(position: Position) -> str | None:
    """Describes an invariant that the position breaks, or returns None if it keeps them all."""
    keys = position.board.keys
    for cells, has_ring in orbits_of(position.moves):
        members = set(cells)
        for cell in cells:
            if position.homes[cell] not in members:
                return f"no moves carry the tile on {keys[cell]} to its home {keys[position.homes[cell]]}"
            if len(cells) == 1 and position.rotations[cell]:
                return f"the tile on {keys[cell]} is turned, and no move touches it"
            if not has_ring and position.rotations[cell] % 2:
                return f"the tile on {keys[cell]} is turned an odd number of steps, which only a ring mends"
        if remainder := sum(position.rotations[cell] for cell in cells) % 6:
            return f"the rotations sum to {remainder} modulo 6, and no move changes that sum"
        if not has_ring and is_odd(cells, position.homes):
            return "the tiles are an odd permutation, which only a ring mends"
    return None


def require_solvable(position: Position) -> None:
    """Raises Unsolvable if the position breaks an invariant."""
    if cause := broken_invariant(position):
        raise Unsolvable(f"this position cannot be solved, because {cause}")


def invariants_suffice(moves: MoveSet) -> bool:
    """Whether every position that keeps the invariants is solvable. Small boards have further ones."""
    width, height = moves.board.width, moves.board.height
    if VERTEX in moves.operators:
        return True
    if RING in moves.operators:
        return width > 2 and (width, height) != (3, 3)
    both_triads = EVEN_TRIAD in moves.operators and ODD_TRIAD in moves.operators
    return both_triads and width > 2 and (width, height) not in ((3, 3), (4, 3))
