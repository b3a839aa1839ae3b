"""The board: an odd number of rows, alternately `width` and `width + 1` cells long."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import floor, log, sqrt

from tilehall.core.errors import BadInput
from tilehall.games.unscramble.rules.settings import MAX_BOARD_CELLS, PADDING
from tilehall.grid.offset import SQRT3, Cell

_MIN_WIDTH = 2
_MIN_HEIGHT = 3


@dataclass(frozen=True)
class Board:
    """Cells are numbered in reading order. A tile has the number of its home cell."""

    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    def __len__(self) -> int:
        return _count(self.width, self.height)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(Cell(q, r) for r in range(self.height) for q in range(self.width + r % 2))

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(cell.key for cell in self.cells)

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each cell's number, by its key."""
        return {key: number for number, key in enumerate(self.keys)}

    @cached_property
    def centres(self) -> tuple[tuple[float, float], ...]:
        """Each cell's centre, in tile sizes from the middle of the board."""
        left, top = SQRT3 * self.width / 2, 0.75 * (self.height - 1)
        return tuple((x - left, y - top) for x, y in (cell.centre for cell in self.cells))

    def extent(self, padding: float = 0) -> tuple[float, float]:
        """The width and height, in tile sizes."""
        return SQRT3 * (self.width + 1) + 2 * padding, 1.5 * self.height + 0.5 + 2 * padding

    def picture_extent(self, aspect: float) -> tuple[float, float]:
        """The size of the smallest picture of that shape that holds the padded board."""
        width, height = self.extent(PADDING)
        return max(width, height * aspect), max(height, width / aspect)


def _count(width: int, height: int) -> int:
    return width * height + (height - 1) // 2


@lru_cache(maxsize=64)
def board_of(width: int, height: int) -> Board:
    """The shared board of that size. Raises BadInput if no board can have it."""
    if max(abs(width), abs(height)) > MAX_BOARD_CELLS:
        raise BadInput(f"the board's width or height is out of range; the limit is {MAX_BOARD_CELLS} cells")
    if width < _MIN_WIDTH:
        raise BadInput(f"width: it should be at least {_MIN_WIDTH}, not {width}")
    if height < _MIN_HEIGHT or height % 2 == 0:
        raise BadInput(f"height: it should be odd and at least {_MIN_HEIGHT}, not {height}")
    if _count(width, height) > MAX_BOARD_CELLS:
        raise BadInput(
            f"a {width}x{height} board has {_count(width, height)} cells; the limit is {MAX_BOARD_CELLS}"
        )
    return Board(width, height)


def choose_board(cells: int, aspect: float) -> Board:
    """The board that best trades nearness to `cells` against nearness to the picture's shape."""
    # The row count at which a padded board has both exactly is the positive root of this quadratic.
    a = 1.5 * aspect
    b = aspect * (0.5 + 2 * PADDING) - 2 * PADDING - SQRT3 / 2
    c = -SQRT3 / 2 * (2 * cells + 1)
    rows = (-b + sqrt(b * b - 4 * a * c)) / (2 * a)
    # A very thin picture would ask for more rows than the largest board has.
    tallest = 2 * ((MAX_BOARD_CELLS - _MIN_WIDTH) // (2 * _MIN_WIDTH + 1)) + 1
    middle = min(max(_MIN_HEIGHT, 2 * floor(rows / 2) + 1), tallest - 2)

    candidates = [
        Board(max(_MIN_WIDTH, (cells - (height - 1) // 2) // height + extra), height)
        for height in (middle - 2, middle, middle + 2)
        for extra in (0, 1)
        if height >= _MIN_HEIGHT
    ]

    def misfit(board: Board) -> tuple[float, int, int]:
        width, height = board.extent(PADDING)
        cost = 2 * abs(log(len(board) / cells)) + abs(log(width / height / aspect))
        return cost, board.width, board.height

    best = min((board for board in candidates if len(board) <= MAX_BOARD_CELLS), key=misfit)
    return board_of(best.width, best.height)
