"""What the tuner needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from scripts.tuning.fitting import Floats, Recipe
from tilehall.core.events import Json
from tilehall.core.game import Outcome, Setup
from tilehall.core.network import Inputs, Network
from tilehall.core.planning import Planner
from tilehall.core.rng import Rng


class TunableGame(ABC):
    name: ClassVar[str]
    file: ClassVar[Path]
    recipe: ClassVar[Recipe]

    @abstractmethod
    def options(self, seed: int) -> Json:
        """The set-up options for the game with this seed."""

    @abstractmethod
    def guess(self) -> Floats:
        """The direct weights with which the network would score a position as `hard` does."""

    @abstractmethod
    def bot(self, setup: Setup, rng: Rng, network: Network | None) -> Planner[Any]:
        """A planner that uses the network, or with None the weights of `hard`."""

    @abstractmethod
    def reader(self, setup: Setup) -> Callable[[Any, int], Inputs]:
        """A function that gives the network's inputs for a state, and the seat that has just played."""

    @abstractmethod
    def result(self, outcome: Outcome, seat: int) -> float:
        """The game's result for the seat, which the values of its positions should predict."""
