"""Positions and move lists as JSON, and a position as a code short enough for a link."""

import re
import string
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from tilehall.core.errors import BadInput, IllegalAction
from tilehall.core.validation import Whole, check_format_if_given, parse, quote
from tilehall.games.unscramble.rules.board import Board, board_of
from tilehall.games.unscramble.rules.operators import OPERATORS, Move, read_operators
from tilehall.games.unscramble.rules.position import Position

FORMAT = 1
"""Of both files. Ours leave the `format` key out, which means 1."""


class TileJson(TypedDict):
    home: str
    rotation: int


class PositionJson(TypedDict):
    width: int
    height: int
    operators: list[str]
    tiles: dict[str, TileJson]


def write_position(position: Position) -> PositionJson:
    keys = position.board.keys
    return {
        "width": position.board.width,
        "height": position.board.height,
        "operators": list(position.operators),
        "tiles": {
            key: {"home": keys[home], "rotation": rotation}
            for key, home, rotation in zip(keys, position.homes, position.rotations, strict=True)
        },
    }


class _Tile(BaseModel):
    home: str
    rotation: Annotated[Whole, Field(ge=0, le=5)]


class _PositionFile(BaseModel):
    width: Whole
    height: Whole
    operators: list[str]
    tiles: dict[str, _Tile]


class _MovesFile(BaseModel):
    moves: list[Any]


def read_position(data: Any) -> Position:
    check_format_if_given(data, "position", FORMAT)
    file = parse(_PositionFile, data)
    board = board_of(file.width, file.height)
    tiles: dict[int, tuple[int, int]] = {}
    for key, tile in file.tiles.items():
        cell = _cell_number(board, key, f"cell {quote(key)}")
        if cell in tiles:
            raise BadInput(f"cell {quote(key)} is given twice")
        home = _cell_number(board, tile.home, f"cell {quote(key)}: its home {quote(tile.home)}")
        tiles[cell] = home, tile.rotation
    for cell, key in enumerate(board.keys):
        if cell not in tiles:
            raise BadInput(f"cell {key!r} has no tile; a {board} board has {len(board)} cells")
    return _checked(board, read_operators(file.operators), [tiles[cell] for cell in range(len(board))])


def _cell_number(board: Board, key: str, place: str) -> int:
    number = board.numbers.get("".join(key.split()))
    if number is None:
        raise BadInput(f"{place} is not on the {board} board")
    return number


def _checked(board: Board, operators: tuple[str, ...], tiles: list[tuple[int, int]]) -> Position:
    holders: dict[int, str] = {}
    for key, (home, _) in zip(board.keys, tiles, strict=True):
        if home in holders:
            raise BadInput(
                f"cells {holders[home]!r} and {key!r} both hold the tile whose home is {board.keys[home]!r}"
            )
        holders[home] = key
    return Position(board, operators, [home for home, _ in tiles], [rotation for _, rotation in tiles])


def read_moves(data: Any, position: Position) -> list[Move]:
    check_format_if_given(data, "list of moves", FORMAT)
    moves = []
    for number, action in enumerate(parse(_MovesFile, data).moves, 1):
        if not isinstance(action, str):
            raise BadInput(f"move {number}: it should be text such as 'cell:1,1 cw', not {quote(action)}")
        try:
            moves.append(position.moves.parse(action))
        except IllegalAction as error:
            raise BadInput(f"move {number}: {error}") from None
    return moves


# A code reads "1.11x9.1234.TILES": its version, the board, the operators' keys, and the tiles in reading
# order. A tile is three digits in base 26 for home * 6 + rotation; a decimal number skips that many tiles
# that are in place, so a light scramble makes a short link.
_CODE = re.compile(r"1\.(\d{1,4})x(\d{1,4})\.([1-4]{1,4})\.((?:[a-z]{3}|\d{1,4}(?!\d))*)", re.ASCII)
_IN_PLACE = re.compile("--*")
_LETTERS = string.ascii_lowercase


@cache
def _words() -> list[bytes]:
    return ["".join(letters).encode() for letters in product(_LETTERS, repeat=3)]


class Spelling(bytearray):
    """A position's tiles at three letters each. A server writes a code with every move, so it keeps this."""

    def respell(self, position: Position, cells: Iterable[int]) -> Self:
        words = _words()
        for cell in cells:
            value = position.homes[cell] * 6 + position.rotations[cell]
            self[3 * cell : 3 * cell + 3] = b"---" if value == cell * 6 else words[value]
        return self

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls().respell(position, range(len(position.homes)))


def write_code(position: Position, spelling: Spelling | None = None) -> str:
    tiles = _IN_PLACE.sub(lambda run: str(len(run[0]) // 3), (spelling or Spelling.of(position)).decode())
    return f"1.{position.board}.{_keys_of(position.operators)}.{tiles}"


@cache
def _keys_of(operators: tuple[str, ...]) -> str:
    return "".join(str(key) for key, name in enumerate(OPERATORS, 1) if name in operators)


def read_code(code: str) -> Position:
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
    return _checked(board, read_operators(list(OPERATORS)[int(key) - 1] for key in found[3]), tiles)
