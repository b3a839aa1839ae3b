"""The colours, opacities, drawing order and timings of highlights."""

from enum import IntEnum
from math import cos, pi, sin
from typing import NamedTuple

WHITE = 0xFFFFFF
BLACK = 0x000000
PALE = 0xF0F0F0
YELLOW = 0xFFD900
GREEN = 0x27E956
RED = 0xD22846
DARK_RED = 0x82192D

# Opacities are out of 255.
STRONG = 200
MEDIUM = 150
DIM = 127
FAINT = 75

# Durations are in seconds.
FADE_FAST = 0.2
FADE_MEDIUM = 0.35
FADE_SLOW = 1.0
PULSE = 1.4
PULSE_SCALE = 0.85


class Z(IntEnum):
    """The drawing order. A higher value is drawn later."""

    BOARD = 1
    MOVE = 2
    ASSIST = 3
    ATTACK = 4
    TARGET = 5
    CARD = 6
    SELECT = 7
    PATH = 8
    HOVER = 9


class Look(NamedTuple):
    """How a shape is drawn: its colour, its opacity out of 255, and its place in the drawing order."""

    tint: int
    """The colour, as 0xRRGGBB."""
    opacity: float
    z: int

    def at(self, opacity: float) -> "Look":
        """Returns this look with another opacity."""
        return Look(self.tint, opacity, self.z)

    def tinted(self, tint: int) -> "Look":
        return Look(tint, self.opacity, self.z)


FLOOR = Look(BLACK, 20, Z.BOARD)
MOVE = Look(PALE, STRONG, Z.MOVE)
ASSIST = Look(GREEN, STRONG, Z.ASSIST)
ATTACK = Look(YELLOW, STRONG, Z.ATTACK)
THREAT = Look(RED, DIM, Z.ATTACK)
TARGET = Look(YELLOW, STRONG, Z.TARGET)
CARD = Look(YELLOW, STRONG, Z.CARD)
SELECT = Look(WHITE, STRONG, Z.SELECT)
GLOW = Look(WHITE, 50, Z.SELECT)
PATH = Look(PALE, MEDIUM, Z.PATH)
HOVER = Look(WHITE, STRONG, Z.HOVER)
AIM = Look(YELLOW, STRONG, Z.HOVER)


def pulse(seconds: float) -> float:
    """The scale of a pulsing tile at that time. It shrinks to `PULSE_SCALE` and grows back."""
    half = 2 * (seconds % PULSE) / PULSE
    shrunk = 1 - cos(half * pi / 2) if half < 1 else 1 - sin((half - 1) * pi / 2)
    return 1 - (1 - PULSE_SCALE) * shrunk
