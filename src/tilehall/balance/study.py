"""What the command and the tools need from each duel."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Annotated, Generic, TypeVar

from pydantic import Field

from tilehall.balance.charts import BalanceChart
from tilehall.content.models import ContentModel, Id
from tilehall.core.bots import Bot
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import Game, Setup
from tilehall.core.quoting import quote, suggest
from tilehall.core.rng import Rng
from tilehall.core.seeds import derive_seed
from tilehall.core.validation import Whole

Tally = TypeVar("Tally", bound=ContentModel)

Count = Annotated[int, Field(ge=0, le=10**6)]
ShareOfWin = Annotated[float, Field(ge=0, le=1)]
"""1 for a sole winner, a fraction for a shared win, and 0 for a loss."""


class CommonSettings(ContentModel):
    bot: Id = "normal"
    seed: Whole = 0


class Study(ABC, Generic[Tally]):
    """A pack and settings. Each game depends only on them and its number, so any process can play it."""

    @abstractmethod
    def play(self, number: int) -> Tally:
        """Plays that game, and returns what the figures need of it."""

    @abstractmethod
    def read_tally(self, data: Json) -> Tally:
        """Raises BadInput unless this study could have given the tally."""

    @abstractmethod
    def figures(self, tallies: Sequence[Tally]) -> Json:
        """What the command prints. There is at least one tally."""

    @abstractmethod
    def charts(self, figures: Json, highlight: Collection[str]) -> list[BalanceChart]: ...


def check_level(game: Game, level: str) -> None:
    if level not in (levels := game.bots()):
        raise BadInput(f"there is no bot {quote(level)}; {suggest(level, levels)}")


def seat_bots(game: Game, level: str, setup: Setup, seed: int) -> list[Bot]:
    return [game.bots()[level](setup, Rng(derive_seed(seed, f"bot {seat}"))) for seat in range(setup.seats)]
