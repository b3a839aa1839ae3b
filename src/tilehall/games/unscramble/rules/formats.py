"""Reads and writes the JSON files that hold a position or a list of moves."""

from typing import Annotated, Any

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from tilehall.core.errors import BadInput, IllegalAction
from tilehall.core.quoting import quote
from tilehall.core.validation import Whole, check_format_if_given, parse
from tilehall.games.unscramble.rules.board import Board, board_of
from tilehall.games.unscramble.rules.moves import Move
from tilehall.games.unscramble.rules.operators import read_operators
from tilehall.games.unscramble.rules.position import Position

FORMAT = 1
"""The version of both files. Tilehall writes no `format` key, which means 1."""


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
    """Reads a position file's data or a view. Raises BadInput, naming the fault."""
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
    return checked_position(
        board, read_operators(file.operators), [tiles[cell] for cell in range(len(board))]
    )


def _cell_number(board: Board, key: str, place: str) -> int:
    number = board.numbers.get("".join(key.split()))
    if number is None:
        raise BadInput(f"{place} is not on the {board} board")
    return number


def checked_position(board: Board, operators: tuple[str, ...], tiles: list[tuple[int, int]]) -> Position:
    """Builds a position from each cell's home and rotation. Raises BadInput if two tiles share a home."""
    holders: dict[int, str] = {}
    for key, (home, _) in zip(board.keys, tiles, strict=True):
        if home in holders:
            raise BadInput(
                f"cells {holders[home]!r} and {key!r} both hold the tile whose home is {board.keys[home]!r}"
            )
        holders[home] = key
    return Position(board, operators, [home for home, _ in tiles], [rotation for _, rotation in tiles])


def read_moves(data: Any, position: Position) -> list[Move]:
    """Reads a move file's data. Raises BadInput if a move is not one of this position's."""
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
