"""Everything that determines a run's games, in a form that can be sent to another machine."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilehall.arena.entries import Entry
from tilehall.arena.match_factory import MatchFactory


@dataclass(frozen=True, slots=True)
class Plan:
    factory: MatchFactory
    entries: Sequence[Entry]
    seed: int
    time_limit: float
    keeps_records: bool
    paired: bool = False

    def deal(self, number: int) -> int:
        """Which deal a game has. A paired run plays each one with every seating."""
        return (number - 1) // len(self.entries) + 1 if self.paired else number

    def seating(self, number: int) -> list[int]:
        """The entry in each seat. Game 1 has them in order, and each game moves them one seat on."""
        count = len(self.entries)
        return [(seat - number + 1) % count for seat in range(count)]
