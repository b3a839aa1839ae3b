"""What is drawn on the board at one moment of an animation."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tilehall.desktop.layout import Point
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.units import Unit
from tilehall.tiles import Layer


@dataclass
class Figure:
    """A unit as it is drawn."""

    unit: Unit
    at: Point
    """The position on the board, which is between cells while the unit moves."""
    lift: float = 0
    """The height above the ground, in tiles."""
    visibility: float = 1
    """It rises from 0 to 1 as the unit is summoned, and returns to 0 as the unit falls."""
    flinch: float = 0
    """It is 1 when the unit is hit, and returns to 0."""
    acting: bool = False
    """The figure is not dimmed while its action is animated, although the unit has already acted."""
    facing: int = 0
    """1 faces east and -1 faces west. At 0, the figure faces the enemy's side of the board."""


class Scene:
    """The duel as far as it has been animated. Events change it one by one."""

    def __init__(self, duel: Duel) -> None:
        self.figures = {unit.id: Figure(unit, at) for at, unit in duel.units.items()}
        self.orbs = set(duel.mana_tiles)
        self.rot = dict(duel.rot)
        self.relics = [list(side.relics) for side in duel.sides]
        self.pending = duel.pending
        self.turn = duel.turn


class VisualEffect(NamedTuple):
    """A short animation that runs by itself, without delaying the next event."""

    kind: Literal["text", "burst", "ring", "shot", "emblem", "flash"]
    at: Point
    began: float
    seconds: float
    colour: str = "#ffffff"
    text: str = ""
    to: Point = (0, 0)
    layer: Layer | None = None

    def progress(self, now: float) -> float:
        return min(1, (now - self.began) / self.seconds)
