"""What the tuner needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar

from tilehall.core.events import Json
from tilehall.core.game import Outcome, Setup, State
from tilehall.core.planning import Planner
from tilehall.core.rng import Rng
from tilehall.core.weights import Weights


class TunableGame(ABC):
    name: ClassVar[str]
    file: ClassVar[Path]
    bot: Callable[[Setup, Rng, Weights], Planner[Any]]
    prior: ClassVar[Weights]
    """A first guess, in the order of a row."""
    leeway: ClassVar[Sequence[float]]
    """For each of a feature's weights, how far off a guess of 0 may be."""
    noise: ClassVar[float]
    """The variance of a position's target, raised for how alike one game's positions are."""
    odds: ClassVar[bool]
    rounds: ClassVar[int]
    """As many as made the package's weights."""

    @abstractmethod
    def options(self, seed: int) -> Json: ...

    @abstractmethod
    def row(self, state: State, seat: int) -> tuple[Sequence[float], float]:
        """What each weight multiplies, and the rest of the position's worth."""

    @abstractmethod
    def result(self, outcome: Outcome, seat: int) -> float: ...
