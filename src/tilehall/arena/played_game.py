"""What the arena keeps of one game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tilehall.arena.bot_runner import FaultKind
from tilehall.core.game import Outcome


class Forfeit(NamedTuple):
    game: int
    entry: int
    seat: int
    step: int
    """How many steps the game's record has before the resignation."""
    kind: FaultKind
    cause: str


@dataclass(slots=True)
class PlayedGame:
    """One game's result. Lists are by seat."""

    number: int
    seating: list[int]
    """The index of the entry in each seat."""
    first: int | None = None
    """The seat that moved first."""
    outcome: Outcome | None = None
    trouble: str | None = None
    """Why the game has no outcome."""
    forfeits: list[Forfeit] = field(default_factory=list)
    turn_seconds: list[list[float]] = field(default_factory=list, compare=False, repr=False)
    record: bytes | None = field(default=None, compare=False, repr=False)
    missing_files_forfeit: Forfeit | None = field(default=None, compare=False, repr=False)
    """A forfeit that was caused by a missing module or file."""
