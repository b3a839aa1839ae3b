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
    """The first guess at the weights, in the order that `row` uses."""
    leeway: ClassVar[Sequence[float]]
    """For each of a feature's weights, the expected error of a guess of 0."""
    noise: ClassVar[float]
    """The variance of a position's target. It is set high, because one game's positions are alike."""
    odds: ClassVar[bool]
    """Whether a position's score is the logarithm of the odds of winning, and not a lead in points."""
    rounds: ClassVar[int]
    """The number of rounds that produced the package's weights."""

    @abstractmethod
    def options(self, seed: int) -> Json:
        """The set-up options for the game with this seed."""

    @abstractmethod
    def row(self, state: State, seat: int) -> tuple[Sequence[float], float]:
        """Returns the value that each weight multiplies, and the part of the score that has no weight."""

    @abstractmethod
    def result(self, outcome: Outcome, seat: int) -> float:
        """The game's result for the seat, which the scores of its positions should predict."""
