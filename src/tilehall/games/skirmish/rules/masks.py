"""Sets of cells as bit masks, with which the legal actions are found. The lowest bit is the first cell."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress
from typing import TypeVar

from tilehall.games.skirmish.content.effects import SHAPES
from tilehall.games.skirmish.rules.board import CELLS, COLUMNS, NEIGHBOURS, ROWS, shape_cells
from tilehall.grid.square import Cell

T = TypeVar("T")

BIT = {cell: 1 << number for number, cell in enumerate(CELLS)}


def mask_of(cells: Iterable[Cell]) -> int:
    mask = 0
    for cell in cells:
        mask |= BIT[cell]
    return mask


EVERY_CELL = mask_of(CELLS)
NEARBY = {cell: mask_of(around) for cell, around in NEIGHBOURS.items()}
SHAPE_MASKS = {shape: {cell: mask_of(shape_cells(shape, cell)) for cell in CELLS} for shape in SHAPES}

_ABOVE_FIRST_ROW = EVERY_CELL ^ mask_of((x, 0) for x in range(COLUMNS))
_BELOW_LAST_ROW = EVERY_CELL ^ mask_of((x, ROWS - 1) for x in range(COLUMNS))
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def spread(mask: int) -> int:
    """The cells, and every cell next to one."""
    mask |= (mask & _ABOVE_FIRST_ROW) >> 1 | (mask & _BELOW_LAST_ROW) << 1
    return (mask | mask >> ROWS | mask << ROWS) & EVERY_CELL


def select(by_cell: Sequence[T], mask: int) -> Iterator[T]:
    """Given an item for each of `CELLS`, returns those of the mask's cells."""
    # The mask's binary digits, lowest first, do the selecting, which is quicker than a loop over its bits.
    return compress(by_cell, bin(mask)[:1:-1].encode().translate(_DIGIT_VALUES))


@lru_cache(maxsize=4096)
def cells_in(mask: int) -> tuple[Cell, ...]:
    """The mask's cells, sorted."""
    return tuple(select(CELLS, mask))
