"""The four operators, the places where each can turn, and the moves that makes."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tilehall.core.errors import BadInput, IllegalAction, MalformedAction
from tilehall.core.validation import quote, suggest
from tilehall.games.unscramble.rules.board import Board
from tilehall.grid.offset import Cell

RING = "ring6_60"
EVEN_TRIAD = "alt3_even_120"
ODD_TRIAD = "alt3_odd_120"
VERTEX = "vertex3_120"

CLOCKWISE = 1
COUNTER_CLOCKWISE = -1


class Operator(NamedTuple):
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
    """Clockwise about the pivot."""
    pivot: tuple[float, float]
    steps: int


class Move(NamedTuple):
    anchor: Anchor
    direction: int

    def __str__(self) -> str:
        return f"{self.anchor.id} {'cw' if self.direction == CLOCKWISE else 'ccw'}"

    def inverse(self) -> "Move":
        return Move(self.anchor, -self.direction)


def _shapes(board: Board, operator: Operator) -> Iterator[tuple[str, list[Cell]]]:
    for cell in board.cells:
        around = cell.neighbours()
        if operator.around:
            yield f"cell:{cell.key}{operator.suffix}", [around[i] for i in operator.around]
            continue
        # Each corner is the lower-right or the bottom corner of exactly one cell.
        for triad in ([cell, around[0], around[1]], [cell, around[1], around[2]]):
            yield _vertex_id(corner.key for corner in triad), triad


def _vertex_id(keys: Iterable[str]) -> str:
    return "vtx:" + "|".join(sorted(keys))


@lru_cache(maxsize=128)
def anchors_of(board: Board, operator: str) -> tuple[Anchor, ...]:
    anchors = []
    for anchor_id, shape in _shapes(board, OPERATORS[operator]):
        if all(cell.key in board.numbers for cell in shape):
            cells = tuple(board.numbers[cell.key] for cell in shape)
            x, y = (sum(board.centres[cell][axis] for cell in cells) / len(cells) for axis in (0, 1))
            anchors.append(Anchor(anchor_id, operator, cells, (x, y), OPERATORS[operator].steps))
    return tuple(anchors)


_KEY = r"-?\d{1,9},-?\d{1,9}"
_MOVE = re.compile(
    rf"(?P<anchor>cell:{_KEY}(?::even|:odd)?|vtx:(?P<keys>{_KEY}\|{_KEY}\|{_KEY}))(?P<way>c?cw)"
)


class Moves:
    """Every move of some operators on one board."""

    def __init__(self, board: Board, operators: tuple[str, ...]) -> None:
        self.board = board
        self.operators = operators
        self.anchors = tuple(anchor for name in operators for anchor in anchors_of(board, name))
        moves = (Move(anchor, way) for anchor in self.anchors for way in (CLOCKWISE, COUNTER_CLOCKWISE))
        self.by_action = {str(move): move for move in moves}
        self.actions = tuple(self.by_action)

    def parse(self, action: str) -> Move:
        """The move that an action names. Spacing, letter case and a vertex's key order are forgiven."""
        if move := self.by_action.get(action):
            return move
        found = _MOVE.fullmatch("".join(action.lower().split()))
        if not found:
            raise MalformedAction(
                f"{quote(action)} is not a move; write one like 'cell:1,1 cw', 'cell:1,1:odd ccw' "
                "or 'vtx:0,0|0,1|1,1 cw'"
            )
        anchor_id = _vertex_id(found["keys"].split("|")) if found["keys"] else found["anchor"]
        if move := self.by_action.get(f"{anchor_id} {found['way']}"):
            return move
        for name in OPERATORS:
            if any(anchor.id == anchor_id for anchor in anchors_of(self.board, name)):
                raise IllegalAction(
                    f"{quote(action)} needs the operator {name}, and this puzzle has only "
                    f"{', '.join(self.operators)}"
                )
        cause = (
            "three cells that meet at a corner" if found["keys"] else "a pivot with all its tiles around it"
        )
        raise IllegalAction(f"{quote(action)} does not name {cause} on the {self.board} board")


@lru_cache(maxsize=64)
def moves_of(board: Board, operators: tuple[str, ...]) -> Moves:
    return Moves(board, operators)
