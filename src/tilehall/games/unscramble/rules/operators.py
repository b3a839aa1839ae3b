"""The four operators, and the anchors where each can turn on a board."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote, suggest
from tilehall.games.unscramble.rules.board import Board
from tilehall.grid.offset import Cell

RING = "ring6_60"
EVEN_TRIAD = "alt3_even_120"
ODD_TRIAD = "alt3_odd_120"
VERTEX = "vertex3_120"


class Operator(NamedTuple):
    """A shape of tiles that can be turned: the ring, either triad or the vertex."""

    id: str
    title: str
    steps: int
    """How many 60° steps one move turns its tiles."""
    around: tuple[int, ...] = ()
    """Which neighbours of a pivot cell it turns. The vertex has no pivot cell."""
    suffix: str = ""


OPERATORS = {
    operator.id: operator
    for operator in (
        Operator(RING, "Ring", 1, (0, 1, 2, 3, 4, 5)),
        Operator(EVEN_TRIAD, "Even triad", 2, (0, 2, 4), ":even"),
        Operator(ODD_TRIAD, "Odd triad", 2, (1, 3, 5), ":odd"),
        Operator(VERTEX, "Vertex", 2),
    )
}


def read_operators(names: Iterable[str]) -> tuple[str, ...]:
    """The named operators once each, in the order of their keys."""
    chosen = [name.strip().lower() for name in names]
    for name in chosen:
        if name not in OPERATORS:
            raise BadInput(f"there is no operator {quote(name)}; {suggest(name, OPERATORS)}")
    if not chosen:
        raise BadInput(f"name at least one operator of {', '.join(OPERATORS)}")
    return tuple(name for name in OPERATORS if name in chosen)


class Anchor(NamedTuple):
    """One place where an operator can turn."""

    id: str
    operator: str
    cells: tuple[int, ...]
    """The cells that it turns, in clockwise order."""
    pivot: tuple[float, float]
    steps: int


def _shapes(board: Board, operator: Operator) -> Iterator[tuple[str, list[Cell]]]:
    for cell in board.cells:
        around = cell.neighbours()
        if operator.around:
            yield f"cell:{cell.key}{operator.suffix}", [around[i] for i in operator.around]
            continue
        # Each corner is the lower-right or the bottom corner of exactly one cell.
        for triad in ([cell, around[0], around[1]], [cell, around[1], around[2]]):
            yield vertex_id(corner.key for corner in triad), triad


def vertex_id(keys: Iterable[str]) -> str:
    """The id of the corner where the cells with these keys meet."""
    return "vtx:" + "|".join(sorted(keys))


@lru_cache(maxsize=128)
def anchors_of(board: Board, operator: str) -> tuple[Anchor, ...]:
    """Every place on the board where the operator has all its tiles."""
    anchors = []
    for anchor_id, shape in _shapes(board, OPERATORS[operator]):
        if all(cell.key in board.numbers for cell in shape):
            cells = tuple(board.numbers[cell.key] for cell in shape)
            x, y = (sum(board.centres[cell][axis] for cell in cells) / len(cells) for axis in (0, 1))
            anchors.append(Anchor(anchor_id, operator, cells, (x, y), OPERATORS[operator].steps))
    return tuple(anchors)
