"""A rate of wins, with its interval."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, pstdev
from typing import NamedTuple, Self

from tilehall.core.events import Json

Z_95 = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """The wins in a number of finished games."""

    wins: float
    """A shared win is split between the winners."""
    games: int

    @property
    def rate(self) -> float | None:
        return self.wins / self.games if self.games else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which also holds for few games and for rates near 0 or 1."""
        if not self.games:
            return 0, 1
        spread = Z_95 * math.sqrt(self.wins * (1 - self.wins / self.games) + Z_95**2 / 4)
        middle, weight = self.wins + Z_95**2 / 2, self.games + Z_95**2
        return max((middle - spread) / weight, 0), min((middle + spread) / weight, 1)

    def to_json(self) -> Json:
        return {
            "wins": self.wins,
            "rate": rounded(self.rate),
            "interval": list(map(rounded, self.interval)),
        }


class PairedRate(Rate):
    """The wins in games that share deals, and so are not independent."""

    _by_deal: Sequence[float]

    @classmethod
    def of(cls, rate: Rate, by_deal: Sequence[float]) -> Self:
        """`by_deal` has the rate in each deal's games."""
        paired = cls(*rate)
        paired._by_deal = by_deal
        return paired

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the mean over deals.

        Two won and two lost deals are added, as in Agresti and Coull's interval, so that a few alike deals
        do not give a narrow one.
        """
        rates = [*self._by_deal, 0, 0, 1, 1]
        middle, spread = fmean(rates), Z_95 * pstdev(rates) / math.sqrt(len(rates))
        return (max(middle - spread, 0), min(middle + spread, 1)) if self.games else (0, 1)


def rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 6)
