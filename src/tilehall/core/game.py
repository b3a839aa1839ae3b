"""The game protocol. A game implements `Game` and `State`, and gets history, undo, saving and tables."""

import json
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self

from tilehall.core.bots import Bot
from tilehall.core.coach import Coach
from tilehall.core.encoding import Encoding
from tilehall.core.errors import BadInput
from tilehall.core.events import Event, Json
from tilehall.core.presentation import Presentation
from tilehall.core.rng import Rng
from tilehall.core.suggestions import Suggestion

if TYPE_CHECKING:
    from tilehall.core.exercises import Lesson, Puzzle
    from tilehall.core.judge import Judge


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: list[int]
    scores: list[int]
    reason: str

    def to_json(self) -> Json:
        return {"winners": list(self.winners), "scores": list(self.scores), "reason": self.reason}


@dataclass(frozen=True, slots=True)
class Setup:
    """What is fixed for a whole match. All of it is public and JSON-ready."""

    seats: int
    title: str
    """The title shown in the hall's list of tables."""
    options: Json
    content: Json = field(default_factory=dict)
    """The board, cards or tiles in play, copied so that a later release cannot change this match."""
    pictures: list[str] = field(default_factory=list)


class PictureRef(NamedTuple):
    id: str
    title: str
    width: int
    height: int


class Files(Protocol):
    """Finds what an option names: by path in a script, by id on a server."""

    def picture(self, name: str) -> PictureRef: ...

    def document(self, name: str, most: int) -> bytes:
        """At most that much of a file, such as a pack. Only a script can name one."""
        raise BadInput("a server opens no path; send what is in the file instead")


class State(ABC):
    """One moment of a game. It is plain data, so that it can be copied, saved and searched."""

    __slots__ = ()

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """The seat that decides next, or None when the game is over."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    def standings(self) -> list[int] | None:
        """The scores so far, for a game that ends by resignation. Higher is better."""
        return None

    @abstractmethod
    def legal_actions(self) -> Sequence[str]:
        """In a fixed order; empty only when the game is over."""

    @abstractmethod
    def apply(self, action: str) -> list[Event]:
        """Play the action, or raise IllegalAction having changed nothing."""

    def advance(self, action: str) -> None:
        """Play a legal action, for a search. It need not check the action, or build its events."""
        self.apply(action)

    def key(self) -> Hashable:
        """A value for a transposition table. Two states of a match with equal keys play on alike."""
        return json.dumps(self.snapshot(), sort_keys=True)

    @abstractmethod
    def view(self, seat: int | None) -> Json:
        """New data that holds what the seat may see, and nothing else. None is a spectator."""

    def view_after(self, seat: int | None, before: Json, events: Sequence[Event]) -> Json:
        """The same as `view`, given the view before these events were played or undone.

        It may share parts with that one, which spares a server building and comparing a large board.
        """
        return self.view(seat)

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def snapshot(self) -> Json:
        """The whole state, secrets included, with a `version` key that `Game.restore` reads."""


class Game(ABC):
    """A game's rules, with optional parts: its bots, judge, coach, exercises, encoding and presentation.

    Register a subclass under the `tilehall.games` entry point.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    rules_version: ClassVar[int]
    """Raise it whenever the same actions could give another result."""
    presentation: ClassVar[Presentation] = Presentation()
    """What the game's own pages need. The default is for the plain page."""

    @abstractmethod
    def setup(self, options: Mapping[str, Any], files: Files, rng: Rng) -> Setup:
        """Check the options, raising BadInput, and settle what the match is played with."""

    @abstractmethod
    def start(self, setup: Setup, rng: Rng) -> State: ...

    @abstractmethod
    def restore(self, setup: Setup, snapshot: Json) -> State:
        """Rebuild a state from a snapshot of this or any earlier version."""

    @abstractmethod
    def sample(self, setup: Setup, view: Json, rng: Rng) -> State:
        """A playable state that has this view, with whatever it hides drawn at random."""

    def rematch_setup(self, setup: Setup) -> Setup:
        """In a rematch each player moves to the next seat. This moves whatever should go with them."""
        return setup

    def seat_titles(self, setup: Setup) -> list[str]:
        """What the log calls each seat."""
        return [f"Player {seat + 1}" for seat in range(setup.seats)]

    def bots(self) -> Mapping[str, type[Bot]]:
        """The computer players by level, the weakest first."""
        return {}

    def judge(self, setup: Setup) -> "Judge[Any] | None":
        """What estimates the chances in a match. A game that has one gets reviews."""
        return None

    def check_content(self, setup: Setup) -> None:
        """Raises BadInput unless `setup`, which came from a file, is within the limits of a new match."""
        raise BadInput(f"a game of {self.title} cannot go on from a file")

    def coach(self) -> Coach | None:
        """What gives par and hints, in a one-seat game."""
        return None

    def lessons(self) -> Sequence["Lesson"]:
        """What teaches a newcomer, in order."""
        return ()

    def puzzles(self) -> Sequence["Puzzle"]:
        """The easiest come first."""
        return ()

    def encoding(self, setup: Setup, options: Mapping[str, Any], files: Files) -> Encoding | None:
        """The game as arrays, for reinforcement learning. `setup` is any one that the options can give."""
        return None

    # A game with no presentation of its own can override these four to adjust the plain page.

    def form(self) -> Json:
        return self.presentation.form()

    def display(self, setup: Setup, start: Json) -> Json:
        return self.presentation.display(setup, start)

    def suggestion(self, setup: Setup, view: Json, action: str) -> Suggestion:
        return self.presentation.suggestion(setup, view, action)

    def conceded_view(self, view: Json) -> Json:
        return self.presentation.conceded_view(view)
