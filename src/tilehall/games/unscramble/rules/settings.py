"""Unscramble's limits, defaults and levels."""

from typing import Literal

from typing_extensions import TypedDict

Scramble = int | Literal["random", "lesson"]

MIN_CELLS = 7
MAX_CELLS = 1000
# The size slider stops at these counts. Each is about a fifth more, so small boards get enough stops.
SIZES = (10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 100, 125, 150, 200, 250, 300, 400, 500, 600, 800)
# The grid that best fits a picture can be somewhat larger than the count asked for.
MAX_BOARD_CELLS = 1200
DEFAULT_CELLS = 100
LESSON_CELLS = 27
DEFAULT_ASPECT = 1.5
DEFAULT_SCRAMBLE = 8
MAX_SCRAMBLE = 10_000
# At least this much picture is left around the board, in tile sizes.
PADDING = 0.5


class Level(TypedDict):
    title: str
    detail: str
    scramble: Scramble


def _level(title: str, moves: int) -> Level:
    return {"title": title, "detail": f"{moves} moves", "scramble": moves}


LEVELS: tuple[Level, ...] = (
    {"title": "Lesson", "detail": "3 guided moves", "scramble": "lesson"},
    _level("Gentle", 4),
    _level("Normal", DEFAULT_SCRAMBLE),
    _level("Tricky", 16),
    _level("Hard", 40),
    {"title": "Chaos", "detail": "fully random", "scramble": "random"},
)


SOLVER_SECONDS = 3.0
HINT_SECONDS = 0.6


def par_seconds(cells: int) -> float:
    """How long the solver may work on par."""
    return min(1 + cells / 100, 8)
