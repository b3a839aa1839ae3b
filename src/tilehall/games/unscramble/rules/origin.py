"""The scramble that made a puzzle, as short text. A link carries it so that the copy has the same par."""

import re
from typing import NamedTuple

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.core.rng import Rng
from tilehall.games.unscramble.rules.moves import Move
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.scramble import scramble_moves
from tilehall.games.unscramble.rules.settings import MAX_SCRAMBLE

# An origin holds its version, the number of moves, and the seed in hexadecimal.
_ORIGIN = re.compile(r"1\.(\d{1,5})\.(-?[0-9a-f]{1,64})", re.ASCII)


class Origin(NamedTuple):
    length: int
    seed: int

    def __str__(self) -> str:
        return f"1.{self.length}.{self.seed:x}"

    def scramble_to(self, start: Position) -> list[Move] | None:
        """The scramble's moves, or None if they do not lead from a solved board to `start`."""
        position = Position.solved(start.board, start.operators)
        moves = scramble_moves(position, self.length, Rng(self.seed))
        for move in moves:
            position.turn(move)
        return moves if position == start else None


def read_origin(text: str) -> Origin:
    found = _ORIGIN.fullmatch(text.strip())
    if not found or int(found[1]) > MAX_SCRAMBLE:
        raise BadInput(f"origin: {quote(text)} is damaged or cut short")
    return Origin(int(found[1]), int(found[2], 16))
