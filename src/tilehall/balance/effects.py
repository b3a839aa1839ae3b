"""Estimates what things that were dealt by chance did to a seat's result.

Seats are compared only within a game. A thing can have a regression of its own, in which the other things are
noise, because chance dealt them independently. That gives sound intervals from the first few games.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from tilehall.core.rates import Z_95

Key = TypeVar("Key", bound=Hashable)
Amounts = Sequence[Sequence[Mapping[Key, float]]]
"""For each game and seat, how much it had of each thing."""

# With less than these, one odd game decides the estimate, and its interval is not to be trusted.
_FEWEST_GAMES = 2
_FEWEST_DEGREES = 8
# With this many comparisons for each thing, one regression for all of them gives narrower intervals.
_FEWEST_TOGETHER = 2.5
_TINY = 1e-9


class Effect(NamedTuple):
    value: float
    """How one more of the thing changes a seat's result, compared with the other seats'."""
    margin: float
    """Half the width of the 95% interval."""


def effects(
    results: Sequence[Sequence[float]],
    things: Amounts[Key],
    controls: Amounts[str],
    *,
    together: bool = False,
) -> dict[Key, Effect]:
    """The effect of each thing that the games can tell of, between seats that have the same `controls`.

    With `together`, the other things' effects are taken out of the noise once there are games enough.
    """
    if not len(results):
        return {}
    games, seats = shape = len(results), len(results[0])
    basis = _basis([_column(cells, shape) for cells in _cells(controls).values()], games * seats)
    degrees = games * (seats - 1) - basis.shape[1]
    outcome = _unexplained(_centred(np.array(results, float)), basis)
    lucks = {}
    for key, cells in _cells(things).items():
        column = _column(cells, shape)
        differing = np.count_nonzero(abs(column.reshape(shape)).max(axis=1) > _TINY)
        luck = _unexplained(column, basis)
        if differing >= _FEWEST_GAMES and luck @ luck > _TINY:
            lucks[key] = luck
    if together and 0 < _FEWEST_TOGETHER * len(lucks) <= degrees:
        return _fit(outcome, lucks, degrees)
    return {
        key: it for name, luck in lucks.items() for key, it in _fit(outcome, {name: luck}, degrees).items()
    }


def _fit(
    outcome: NDArray[np.float64], lucks: Mapping[Key, NDArray[np.float64]], degrees: int
) -> dict[Key, Effect]:
    """Least squares, in which some of the columns may be sums of others."""
    table = np.column_stack(list(lucks.values()))
    gram = table.T @ table
    inverse = np.linalg.pinv(gram, _TINY, hermitian=True)
    # If some columns add up to a constant, the fit compares each with the mean of all, itself included.
    # Dividing by its share, such as 3/4 among four, compares it with the mean of the others.
    shares = (inverse * gram).sum(axis=0)
    degrees -= round(shares.sum())
    values = inverse @ (table.T @ outcome)
    noise = float(np.sum((outcome - table @ values) ** 2))
    # Results that are all alike say nothing about the noise.
    if degrees < _FEWEST_DEGREES or noise < _TINY:
        return {}
    margins = _t_95(degrees) * np.sqrt(noise / degrees * inverse.diagonal())
    return {
        key: Effect(float(values[at] / shares[at]), float(margins[at] / shares[at]))
        for at, key in enumerate(lucks)
    }


def _cells(amounts: Amounts[Key]) -> dict[Key, dict[tuple[int, int], float]]:
    cells: dict[Key, dict[tuple[int, int], float]] = defaultdict(dict)
    for game, seats in enumerate(amounts):
        for seat, had in enumerate(seats):
            for key, amount in had.items():
                cells[key][game, seat] = amount
    return cells


def _column(cells: Mapping[tuple[int, int], float], shape: tuple[int, int]) -> NDArray[np.float64]:
    table = np.zeros(shape)
    table[tuple(zip(*cells, strict=True))] = list(cells.values())
    return _centred(table)


def _centred(table: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each seat's difference from its game's mean, in one row."""
    return np.ravel(table - table.mean(axis=1, keepdims=True))


def _basis(columns: Sequence[NDArray[np.float64]], length: int) -> NDArray[np.float64]:
    """Orthonormal columns that span these, some of which may depend on others."""
    vectors, sizes, _ = np.linalg.svd(np.column_stack([*columns, np.zeros(length)]), full_matrices=False)
    return vectors[:, sizes > 1e-6]


def _unexplained(column: NDArray[np.float64], basis: NDArray[np.float64]) -> NDArray[np.float64]:
    return column - basis @ (basis.T @ column)


def _t_95(degrees: int) -> float:
    """Student's t, by the Cornish-Fisher series, which is within 0.01 from 8 degrees of freedom."""
    z = Z_95
    return z + (z**3 + z) / (4 * degrees) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * degrees**2)
