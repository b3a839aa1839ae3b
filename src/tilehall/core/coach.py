"""Help for a one-seat game: how well it can be played, and a way on from here."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

if TYPE_CHECKING:
    from tilehall.core.match import Match


class Route(TypedDict):
    """A server stores these, so whatever a release puts in `start` must stay readable."""

    start: str
    """Names the position that it leads from."""
    actions: list[str] | None
    """To the end of the game; null if no way was found."""
    lowerBound: int


class Coach(ABC):
    """Its work may be slow, so a server does it in a worker."""

    @abstractmethod
    def par(self, match: "Match") -> Route:
        """From the match's start."""

    @abstractmethod
    def hint(self, match: "Match", earlier: list[Route]) -> Route:
        """From where the match is. On one of the `earlier` routes, it is no longer than the rest of that.

        So a player who follows hints gets nearer with each, and never goes round in a circle.
        """

    def origin(self, match: "Match") -> str | None:
        """The option `origin` that gives a copy of this match the same par, if any. It must be quick."""
        return None
