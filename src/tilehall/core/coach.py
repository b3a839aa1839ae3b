"""Help for a one-seat game: how well it can be played, and a way on from here."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

if TYPE_CHECKING:
    from tilehall.core.match import Match


class Route(TypedDict):
    """A way to finish a game. A server stores these, so later releases must be able to read `start`."""

    start: str
    """Names the position that it leads from."""
    actions: list[str] | None
    """The actions to the end of the game, or None if no way was found."""
    lowerBound: int


class Coach(ABC):
    """Finds par and hints. That may be slow, so a server does it in a worker."""

    @abstractmethod
    def par(self, match: "Match") -> Route:
        """The shortest route that it finds from the match's start."""

    @abstractmethod
    def hint(self, match: "Match", earlier: list[Route]) -> Route:
        """A route from where the match is now. On an `earlier` route, it is no longer than the rest.

        So a player who follows hints gets nearer with each, and never goes round in a circle.
        """

    def origin(self, match: "Match") -> str | None:
        """The option `origin` that gives a copy of this match the same par, if any. It must be quick."""
        return None
