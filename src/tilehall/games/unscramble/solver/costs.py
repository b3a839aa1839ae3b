"""What a beam counts against each tile. The numbers were tuned on random positions."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.solver.machine import FAR, Array, Machine
from tilehall.games.unscramble.solver.pricing import Pricer

_STEEPEST = 0.9
_CORRIDOR = 2.5


class Taste(NamedTuple):
    wrong: float
    """For any tile that is not home and upright."""
    twisted: float
    """More, if it is home but turned."""
    crow: float
    """The share of its distance that is taken as the crow flies, and not in moves."""
    rim: float = 0
    """As an exponent, how much more a tile counts for each step that its home is from the middle.

    It is divided by the root of the board's radius, since a large board does better with a gentler slope.
    """
    spiral: float = 0
    """The same for each turn about the middle."""
    squatting: float = 0
    """For a wrong tile, at the weight of the cell that it is on."""
    straying: float = 0
    """For the square of any tile's distance in half-diagonals, at the mean weight."""


EVEN = Taste(wrong=0.5, twisted=0.3, crow=0.2)
"""For a light scramble, which can be taken back anywhere."""
_WITH_RINGS = Taste(wrong=1.8, twisted=0.1, crow=0.05, rim=2.2, spiral=-0.15, squatting=0.25, straying=0.5)
_WITHOUT_RINGS = Taste(wrong=0.8, twisted=0.55, crow=0.4, rim=2.2, spiral=-0.4, squatting=0.3, straying=0.8)


def rim_first(machine: Machine) -> Taste:
    """For a thorough one. The last tiles are then together, and the inner ones drift home meanwhile."""
    taste = _WITH_RINGS if machine.is_ring.any() else _WITHOUT_RINGS
    # In a corridor, a tile that is left behind could never get past the finished ones.
    if (radius_squared := float((machine.centres**2).sum(axis=1).max())) > _CORRIDOR * machine.size:
        return taste._replace(rim=0.3, straying=0.3 * radius_squared)
    return taste


@lru_cache(maxsize=2)
def pricer_for(machine: Machine, taste: Taste) -> Pricer:
    return Pricer(machine, _costs(machine, taste))


def _costs(machine: Machine, taste: Taste) -> Array:
    x, y = machine.centres.astype(np.float32).T
    radius = np.hypot(x, y)
    growth = min(taste.rim / radius.max() ** 0.5, _STEEPEST)
    weights = np.exp(growth * radius + taste.spiral * np.arctan2(y, x) / (2 * np.pi))
    steps = np.where(machine.steps < FAR, machine.steps, 0).astype(np.float32)
    crow = np.nan_to_num(machine.apart, posinf=0)[:, :, None]
    wrong = steps > 0
    costs: Array = steps * (1 - taste.crow) + taste.crow * crow
    costs += wrong * np.where(crow, taste.wrong, taste.wrong + taste.twisted).astype(np.float32)
    costs *= weights[:, None]
    costs += wrong * (taste.squatting * weights[:, None, None])
    costs += taste.straying * weights.mean() * (crow / radius.max()) ** 2
    return costs
