"""A position as a code that is short enough for a link.

A code reads "1.11x9.1234.TILES": its version, the board, the operators' keys, and the tiles in reading order.
A tile is three letters, which are home * 6 + rotation in base 26. A decimal number skips that many tiles that
are in place, so a light scramble makes a short code.
"""

import re
import string
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Self

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.games.unscramble.rules.board import board_of
from tilehall.games.unscramble.rules.formats import checked_position
from tilehall.games.unscramble.rules.operators import OPERATORS, read_operators
from tilehall.games.unscramble.rules.position import Position

_CODE = re.compile(r"1\.(\d{1,4})x(\d{1,4})\.([1-4]{1,4})\.((?:[a-z]{3}|\d{1,4}(?!\d))*)", re.ASCII)
_IN_PLACE = re.compile("--*")
_LETTERS = string.ascii_lowercase


@cache
def _triples() -> list[bytes]:
    return ["".join(letters).encode() for letters in product(_LETTERS, repeat=3)]


class CodeLetters(bytearray):
    """A position's tiles at three letters each. A puzzle keeps them, as it writes a code after each move."""

    def update(self, position: Position, cells: Iterable[int]) -> Self:
        """Rewrites the letters of these cells."""
        triples = _triples()
        for cell in cells:
            value = position.homes[cell] * 6 + position.rotations[cell]
            self[3 * cell : 3 * cell + 3] = b"---" if value == cell * 6 else triples[value]
        return self

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls().update(position, range(len(position.homes)))


def write_code(position: Position, letters: CodeLetters | None = None) -> str:
    """The position's code. Passing its `letters` saves computing them."""
    tiles = _IN_PLACE.sub(lambda run: str(len(run[0]) // 3), (letters or CodeLetters.of(position)).decode())
    return f"1.{position.board}.{_operator_keys(position.operators)}.{tiles}"


@cache
def _operator_keys(operators: tuple[str, ...]) -> str:
    return "".join(str(key) for key, name in enumerate(OPERATORS, 1) if name in operators)


def read_code(code: str) -> Position:
    """Raises BadInput if the code is damaged."""
    damaged = BadInput(f"the puzzle code {quote(code)} is damaged or cut short")
    found = _CODE.fullmatch(code.strip())
    if not found:
        raise damaged
    board = board_of(int(found[1]), int(found[2]))
    tiles: list[tuple[int, int]] = []
    for part in re.findall(r"[a-z]{3}|\d+", found[4]):
        if part.isdigit():
            tiles += [(cell, 0) for cell in range(len(tiles), len(tiles) + int(part))]
        else:
            first, second, third = map(_LETTERS.index, part)
            tiles.append(divmod((first * 26 + second) * 26 + third, 6))
        if len(tiles) > len(board):
            raise damaged
    if len(tiles) < len(board) or any(home >= len(board) for home, _ in tiles):
        raise damaged
    return checked_position(board, read_operators(list(OPERATORS)[int(key) - 1] for key in found[3]), tiles)
