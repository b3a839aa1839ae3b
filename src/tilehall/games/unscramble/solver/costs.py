"""The cost that a beam gives each tile. The weights were tuned on random positions."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.solver.model import Array, PuzzleModel
from tilehall.games.unscramble.solver.pricing import Pricer

_MAX_GROWTH = 0.9
_CORRIDOR_RATIO = 2.5


class CostWeights(NamedTuple):
    wrong: float
    """The cost of any tile that is not home and upright."""
    twisted: float
    """The extra cost of a tile that is home but turned."""
    straight: float
    """The share of a tile's distance that is measured in a straight line instead of in moves."""
    rim: float = 0
    """As an exponent, how much more a tile counts for each step that its home is from the middle.

    It is divided by the root of the board's radius, since a large board does better with a gentler slope.
    """
    spiral: float = 0
    """The same exponent for each full circle about the middle."""
    occupying: float = 0
    """The cost of a wrong tile, times the importance of the cell that it occupies."""
    squared_distance: float = 0
    """The cost of a tile's squared distance in half-diagonals, times the mean importance."""


UNIFORM = CostWeights(wrong=0.5, twisted=0.3, straight=0.2)
"""These weights suit a light scramble, which can be undone starting anywhere."""
_WITH_RINGS = CostWeights(
    wrong=1.8, twisted=0.1, straight=0.05, rim=2.2, spiral=-0.15, occupying=0.25, squared_distance=0.5
)
_WITHOUT_RINGS = CostWeights(
    wrong=0.8, twisted=0.55, straight=0.4, rim=2.2, spiral=-0.4, occupying=0.3, squared_distance=0.8
)


def rim_first(model: PuzzleModel) -> CostWeights:
    """Weights for a thorough scramble. They solve the rim first, so the last wrong tiles end up together."""
    weighting = _WITH_RINGS if model.is_ring.any() else _WITHOUT_RINGS
    # In a corridor, a tile that is left behind could never get past the finished ones.
    if (radius_squared := float((model.centres**2).sum(axis=1).max())) > _CORRIDOR_RATIO * model.size:
        return weighting._replace(rim=0.3, squared_distance=0.3 * radius_squared)
    return weighting


@lru_cache(maxsize=2)
def pricer_for(model: PuzzleModel, weighting: CostWeights) -> Pricer:
    return Pricer(model, _costs(model, weighting))


def _costs(model: PuzzleModel, weighting: CostWeights) -> Array:
    x, y = model.centres.astype(np.float32).T
    radius = np.hypot(x, y)
    growth = min(weighting.rim / radius.max() ** 0.5, _MAX_GROWTH)
    importance = np.exp(growth * radius + weighting.spiral * np.arctan2(y, x) / (2 * np.pi))
    straight = np.where(model.straight_distances < np.inf, model.straight_distances, 0)
    # Only a tile's distance in moves depends on its rotation, so the other terms are summed first.
    rest = (weighting.straight * straight + weighting.wrong) * importance
    homes = np.arange(model.size)
    rest[homes, homes] += weighting.twisted * importance
    rest += weighting.occupying * importance[:, None]
    rest += weighting.squared_distance * importance.mean() * (straight / radius.max()) ** 2
    costs: Array = model.distances * ((1 - weighting.straight) * importance[:, None])
    costs += rest[:, :, None]
    costs[homes, homes, 0] = 0
    return costs
