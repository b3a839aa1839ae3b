"""Sets of cells as bit masks, with which the legal actions are found. The lowest bit is the first cell."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from tilehall.games.skirmish.content.effects import SHAPES
from tilehall.games.skirmish.rules.board import (
    CELLS,
    COLUMNS,
    IN_LINE,
    NEIGHBOURS,
    ROWS,
    in_half_of,
    shape_cells,
)
from tilehall.grid.square import Cell

BIT = {cell: 1 << number for number, cell in enumerate(CELLS)}


def mask_of(cells: Iterable[Cell]) -> int:
    mask = 0
    for cell in cells:
        mask |= BIT[cell]
    return mask


EVERY_CELL = mask_of(CELLS)
NEARBY = {cell: mask_of(around) for cell, around in NEIGHBOURS.items()}
LINES = {cell: mask_of(line) for cell, line in IN_LINE.items()}
HALVES = [mask_of(cell for cell in CELLS if in_half_of(cell, seat)) for seat in (0, 1)]
SHAPE_MASKS = {shape: {cell: mask_of(shape_cells(shape, cell)) for cell in CELLS} for shape in SHAPES}

_ABOVE_FIRST_ROW = EVERY_CELL ^ mask_of((x, 0) for x in range(COLUMNS))
_BELOW_LAST_ROW = EVERY_CELL ^ mask_of((x, ROWS - 1) for x in range(COLUMNS))
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def spread(mask: int) -> int:
    """The cells, and every cell next to one."""
    mask |= (mask & _ABOVE_FIRST_ROW) >> 1 | (mask & _BELOW_LAST_ROW) << 1
    return (mask | mask >> ROWS | mask << ROWS) & EVERY_CELL


def flags_of(mask: int) -> bytes:
    """A 1 or a 0 for each of `CELLS`. With these, `itertools.compress` is quicker than a loop over bits."""
    # The extra bit keeps the leading zeros. The slice reverses the digits, and drops that bit and the "0b".
    return bin(mask | EVERY_CELL + 1)[:2:-1].encode().translate(_DIGIT_VALUES)


@lru_cache(maxsize=2048)
def cells_in(mask: int) -> tuple[Cell, ...]:
    """The mask's cells, sorted."""
    return tuple(compress(CELLS, flags_of(mask)))
