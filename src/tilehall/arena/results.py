"""A run's result, and the statistics computed from it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from tilehall.arena.played_game import Forfeit, PlayedGame
from tilehall.core.events import Json
from tilehall.core.rates import PairedRate, Rate, rounded


class TurnTimes(NamedTuple):
    """An entry's processor time. A turn is a run of decisions by one seat."""

    turns: int
    mean: float | None
    longest: float | None


@dataclass(frozen=True, slots=True)
class Result:
    """Lists are in the order of `bots`, unless they are by seat. Timings play no part in equality."""

    game: str
    bots: list[str]
    seed: int
    planned: int
    played: Sequence[PlayedGame] = field(repr=False)
    """The games, in the order of their numbers."""
    seconds: float = field(compare=False)
    records: Path | None = field(default=None, compare=False)
    """The folder that this run's records are in."""
    paired: bool = False

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def unfinished(self) -> int:
        return sum(game.outcome is None for game in self.played)

    @property
    def wins(self) -> list[float]:
        return [rate.wins for rate in self.by_entry]

    @property
    def by_entry(self) -> list[Rate]:
        return [self._rate(game.seating.index(entry) for game in self.played) for entry in self._entries]

    @property
    def by_seat(self) -> list[Rate]:
        return [self._rate([seat] * self.games) for seat in self._entries]

    @property
    def first_mover(self) -> Rate:
        return self._rate(game.first for game in self.played)

    @property
    def mean_scores(self) -> list[float | None]:
        ended = [(game.outcome.scores, game.seating) for game in self.played if game.outcome]
        return [_mean([scores[seats.index(entry)] for scores, seats in ended]) for entry in self._entries]

    @property
    def forfeits(self) -> list[Forfeit]:
        return [forfeit for game in self.played for forfeit in game.forfeits]

    @property
    def paces(self) -> list[TurnTimes]:
        turns: list[list[float]] = [[] for _ in self._entries]
        for game in self.played:
            for seat, seconds in enumerate(game.turn_seconds):
                turns[game.seating[seat]] += seconds
        return [TurnTimes(len(seconds), _mean(seconds), max(seconds, default=None)) for seconds in turns]

    @property
    def _entries(self) -> range:
        return range(len(self.bots))

    def _rate(self, seats: Iterable[int | None]) -> Rate:
        """The win rate of the given seat in each game. Fractions make three thirds add up to exactly 1."""
        deals: dict[int, list[Fraction]] = defaultdict(list)
        for game, seat in zip(self.played, seats, strict=True):
            if game.outcome:
                winners = game.outcome.winners
                deals[(game.number - 1) // len(self.bots)].append(
                    Fraction(seat in winners, len(winners) or 1)
                )
        wins = sum(map(sum, deals.values()))
        rate = Rate(int(wins) if wins == int(wins) else float(wins), self.games - self.unfinished)
        return PairedRate.of(rate, [fmean(shares) for shares in deals.values()]) if self.paired else rate

    def to_json(self) -> Json:
        """The result as `--json` prints it. Everything but `timing` follows from the run's arguments."""
        forfeiting = [forfeit.entry for forfeit in self.forfeits]
        entries = enumerate(zip(self.bots, self.by_entry, self.mean_scores, strict=True))
        return {
            "game": self.game,
            "bots": self.bots,
            "seed": self.seed,
            "paired": self.paired,
            "planned": self.planned,
            "games": self.games,
            "unfinished": self.unfinished,
            "wins": self.wins,
            "entries": [
                {
                    "bot": bot,
                    **rate.to_json(),
                    "meanScore": rounded(score),
                    "forfeits": forfeiting.count(entry),
                }
                for entry, (bot, rate, score) in entries
            ],
            "seats": [rate.to_json() for rate in self.by_seat],
            "firstMover": self.first_mover.to_json(),
            "forfeits": [forfeit._asdict() for forfeit in self.forfeits],
            "troubles": [
                {"game": game.number, "cause": game.trouble} for game in self.played if game.trouble
            ],
            "timing": {
                "seconds": rounded(self.seconds),
                "cpuPerTurn": [
                    {"turns": times.turns, "mean": rounded(times.mean), "longest": rounded(times.longest)}
                    for times in self.paces
                ],
            },
        }


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
