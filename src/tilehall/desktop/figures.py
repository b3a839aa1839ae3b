"""What stands and flickers on the board at one moment of an animation."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tilehall.desktop.layout import Point
from tilehall.games.skirmish.rules.field import Unit
from tilehall.tiles import Layer


@dataclass
class Figure:
    unit: Unit
    at: Point
    """On the board, and between cells while it moves."""
    lift: float = 0
    """In tiles."""
    presence: float = 1
    """From 0 as it appears, and back to 0 as it falls."""
    flinch: float = 0
    acting: bool = False
    """It stays bright until its action has been shown, though the rules already count it as spent."""
    facing: int = 0
    """1 for east or -1 for west while it acts. At 0 it faces the other side."""


class Effect(NamedTuple):
    """It plays out by itself, while the events go on."""

    kind: Literal["number", "burst", "shot", "emblem", "flash"]
    at: Point
    began: float
    seconds: float
    colour: str = "#ffffff"
    text: str = ""
    to: Point = (0, 0)
    layer: Layer | None = None

    def part(self, now: float) -> float:
        return min(1, (now - self.began) / self.seconds)
