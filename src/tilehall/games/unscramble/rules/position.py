"""Where every tile lies, and how a move changes that."""

from collections.abc import Iterable
from dataclasses import dataclass

from tilehall.games.unscramble.rules.board import Board
from tilehall.games.unscramble.rules.moves import Move, MoveSet, move_set_of


@dataclass(slots=True)
class Position:
    board: Board
    operators: tuple[str, ...]
    homes: list[int]
    """For each cell, the home of the tile on it."""
    rotations: list[int]
    """For each cell, how many 60° steps clockwise the tile on it is turned."""

    @classmethod
    def solved(cls, board: Board, operators: tuple[str, ...]) -> "Position":
        return cls(board, operators, list(range(len(board))), [0] * len(board))

    @property
    def moves(self) -> MoveSet:
        return move_set_of(self.board, self.operators)

    @property
    def is_solved(self) -> bool:
        return not any(self.rotations) and self.homes == list(range(len(self.homes)))

    def count_right(self, cells: Iterable[int]) -> int:
        """How many of these cells hold their own tile, upright."""
        right = 0
        for cell in cells:
            if self.homes[cell] == cell and not self.rotations[cell]:
                right += 1
        return right

    def copy(self) -> "Position":
        return Position(self.board, self.operators, self.homes.copy(), self.rotations.copy())

    def turn(self, move: Move) -> None:
        """Makes the move in place."""
        (anchor, direction), homes, rotations = move, self.homes, self.rotations
        cells, twist = anchor.cells[::direction], anchor.steps * direction
        # Each cell takes the tile that was lifted from the cell before it.
        home, rotation = homes[cells[-1]], rotations[cells[-1]]
        for cell in cells:
            homes[cell], home = home, homes[cell]
            rotations[cell], rotation = (rotation + twist) % 6, rotations[cell]

    def after(self, move: Move) -> "Position":
        """A copy with the move made."""
        position = self.copy()
        position.turn(move)
        return position

    def __str__(self) -> str:
        """Each tile's number from 1, with `+n` when it is turned n steps."""
        column = len(str(len(self.board))) + 4 & ~1
        rows = ["" if r % 2 else " " * (column // 2) for r in range(self.board.height)]
        for cell, home, rotation in zip(self.board.cells, self.homes, self.rotations, strict=True):
            rows[cell.r] += (f"{home + 1}+{rotation}" if rotation else f"{home + 1}").center(column)
        return "\n".join(row.rstrip() for row in rows)
