"""The game protocol. History, undo, records, storage and sockets are written once, above it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from tilehall.core.bots import Bot
from tilehall.core.coach import Coach
from tilehall.core.encoding import Encoding
from tilehall.core.errors import BadInput
from tilehall.core.events import Event, Json
from tilehall.core.rng import Rng
from tilehall.core.suggestions import Suggestion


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
    """Tells this match from others of its game in a list."""
    options: Json
    content: Json = field(default_factory=dict)
    """The board, cards or tiles in play, so that later changes to what we ship leave this match alone."""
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

    @abstractmethod
    def view(self, seat: int | None) -> Json:
        """A fresh list of what the seat may see. None is a spectator."""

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
    """A game's rules. Register a subclass under the `tilehall.games` entry point."""

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    rules_version: ClassVar[int]
    """Raise it whenever the same actions could give another result."""
    has_coach: ClassVar[bool] = False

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

    def seat_titles(self, setup: Setup) -> list[str]:
        """What the log calls each seat."""
        return [f"Player {seat + 1}" for seat in range(setup.seats)]

    def bots(self) -> Mapping[str, type[Bot]]:
        """By level, the weakest first."""
        return {}

    def suggestion(self, setup: Setup, view: Json, action: str) -> Suggestion:
        """A legal action, as it is put to the player who has this view."""
        return Suggestion(action, action, {})

    def coach(self) -> Coach:
        """For a one-seat game that sets `has_coach`."""
        raise BadInput(f"{self.title} has no par or hints")

    def encoding(self, setup: Setup, options: Mapping[str, Any], files: Files) -> Encoding:
        """For reinforcement learning. `setup` is any one of those that the options give."""
        raise BadInput(f"{self.title} has no encoding as arrays")

    def form(self) -> Json:
        """The choices, limits and defaults that a client needs for a set-up form."""
        return {}

    def display(self, setup: Setup, start: Json) -> Json:
        """What a client needs once to draw the match. `start` is a spectator's view of the first state."""
        return {}

    def guides(self, setup: Setup, view: Json, actions: Sequence[str]) -> Json:
        """What a client needs with each view to answer the pointer at once. Bots are spared it."""
        return {}

    def conceded_view(self, view: Json) -> Json:
        """What a client is shown once resignations have ended the game, of which the rules know nothing."""
        return view

    def asset(self, name: str) -> bytes | None:
        """A picture or sound that its pages use, by file name."""
        return None
