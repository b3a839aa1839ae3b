"""Bots: players that are given what a person in their seat would be, and no more."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilehall.core.events import Json
from tilehall.core.rng import Rng

if TYPE_CHECKING:
    from tilehall.core.game import Setup


class Bot(ABC):
    """It may be made afresh for any decision, so it cannot count on remembering the last."""

    def __init__(self, setup: "Setup", rng: Rng) -> None:
        self.setup = setup
        self.rng = rng
        """Its own, which has nothing to do with the game's."""
        self.notes: Json = {}
        """JSON-ready, such as a plan. A server hands them to the bot that makes the turn's next decision."""

    @abstractmethod
    def choose(self, view: Json, actions: Sequence[str]) -> str: ...


class RandomBot(Bot):
    def choose(self, view: Json, actions: Sequence[str]) -> str:
        return self.rng.choice(actions)
