"""Moves, and how they are written as actions."""

import re
from functools import lru_cache
from typing import NamedTuple

from tilehall.core.errors import IllegalAction, MalformedAction
from tilehall.core.quoting import quote
from tilehall.games.unscramble.rules.board import Board
from tilehall.games.unscramble.rules.operators import OPERATORS, Anchor, anchors_of, vertex_id

CLOCKWISE = 1
COUNTER_CLOCKWISE = -1


class Move(NamedTuple):
    """One turn of an anchor. `str(move)` is its action."""

    anchor: Anchor
    direction: int

    def __str__(self) -> str:
        return f"{self.anchor.id} {'cw' if self.direction == CLOCKWISE else 'ccw'}"

    def inverse(self) -> "Move":
        return Move(self.anchor, -self.direction)


_KEY = r"-?\d{1,9},-?\d{1,9}"
_MOVE = re.compile(
    rf"(?P<anchor>cell:{_KEY}(?::even|:odd)?|vtx:(?P<keys>{_KEY}\|{_KEY}\|{_KEY}))(?P<way>c?cw)"
)


class MoveSet:
    """Every move of some operators on one board."""

    def __init__(self, board: Board, operators: tuple[str, ...]) -> None:
        self.board = board
        self.operators = operators
        self.anchors = tuple(anchor for name in operators for anchor in anchors_of(board, name))
        moves = (Move(anchor, way) for anchor in self.anchors for way in (CLOCKWISE, COUNTER_CLOCKWISE))
        self.by_action = {str(move): move for move in moves}
        self.actions = tuple(self.by_action)
        self.cells_by_anchor = {anchor.id: anchor.cells for anchor in self.anchors}

    def parse(self, action: str) -> Move:
        """The move that an action names. Spacing, letter case and a vertex's key order are ignored."""
        if move := self.by_action.get(action):
            return move
        found = _MOVE.fullmatch("".join(action.lower().split()))
        if not found:
            raise MalformedAction(
                f"{quote(action)} is not a move; write one like 'cell:1,1 cw', 'cell:1,1:odd ccw' "
                "or 'vtx:0,0|0,1|1,1 cw'"
            )
        anchor_id = vertex_id(found["keys"].split("|")) if found["keys"] else found["anchor"]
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
def move_set_of(board: Board, operators: tuple[str, ...]) -> MoveSet:
    return MoveSet(board, operators)
