"""Bots: players that are given what a person in their seat would be, and no more."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilehall.core.events import Json
from tilehall.core.rng import Rng

if TYPE_CHECKING:
    from tilehall.core.game import Setup


class Bot(ABC):
    """A computer player. A server makes a new one for each decision, so only its `notes` carry over."""

    def __init__(self, setup: "Setup", rng: Rng) -> None:
        self.setup = setup
        self.rng = rng
        """The bot's own generator, which is separate from the game's."""
        self.notes: Json = {}
        """JSON-ready data, such as a plan, for the turn's next decision."""

    @abstractmethod
    def choose(self, view: Json, actions: Sequence[str]) -> str:
        """Returns one of the actions."""


class RandomBot(Bot):
    def choose(self, view: Json, actions: Sequence[str]) -> str:
        return self.rng.choice(actions)
