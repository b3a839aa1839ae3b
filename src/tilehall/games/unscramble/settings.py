"""Every constant of Unscramble. The client is sent LOOK and holds no numbers of its own for these."""

from typing import Literal

from typing_extensions import TypedDict

Scramble = int | Literal["random", "lesson"]

MIN_CELLS = 7
MAX_CELLS = 1000
# The grid that best fits a picture can be somewhat larger than the count asked for.
MAX_BOARD_CELLS = 1200
DEFAULT_CELLS = 100
LESSON_CELLS = 27
DEFAULT_ASPECT = 1.5
DEFAULT_SCRAMBLE = 8
MAX_SCRAMBLE = 10_000
# The least picture left around the board, in tile sizes.
PADDING = 0.5


class Level(TypedDict):
    title: str
    scramble: Scramble


LEVELS: tuple[Level, ...] = (
    {"title": "Lesson", "scramble": "lesson"},
    {"title": "Gentle", "scramble": 4},
    {"title": "Normal", "scramble": DEFAULT_SCRAMBLE},
    {"title": "Tricky", "scramble": 16},
    {"title": "Hard", "scramble": 40},
    {"title": "Chaos", "scramble": "random"},
)


class Look(TypedDict):
    """Lengths are CSS pixels and colours are 0xRRGGBB."""

    animationMs: int
    shuffleMs: int
    celebrationMs: int
    screenMarginPx: int
    pivotHitRadiusPx: int
    borderThicknessPx: float
    highlightThicknessPx: float
    borderColour: int
    hoverHighlightColour: int
    pivotMarkerColour: int
    wrongColour: int
    marginOpacity: float


LOOK: Look = {
    "animationMs": 240,
    "shuffleMs": 750,
    "celebrationMs": 2200,
    "screenMarginPx": 10,
    "pivotHitRadiusPx": 28,
    "borderThicknessPx": 1.5,
    "highlightThicknessPx": 3,
    "borderColour": 0x12141C,
    "hoverHighlightColour": 0xFFD166,
    "pivotMarkerColour": 0xFFFFFF,
    "wrongColour": 0xFF4D6D,
    "marginOpacity": 0.5,
}

SOLVER_SECONDS = 3.0
HINT_SECONDS = 0.6


def par_seconds(cells: int) -> float:
    return min(1 + cells / 100, 8)
