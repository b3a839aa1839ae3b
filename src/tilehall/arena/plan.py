"""Everything that settles a run's games, in a form that can go to another machine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

from tilehall.api import deal
from tilehall.arena.entrants import Entrant
from tilehall.core.errors import BadInput
from tilehall.core.files import read_file
from tilehall.core.match import Match
from tilehall.pictures.files import LocalFiles


def derive(seed: int, purpose: str) -> int:
    """A one-way step, so that knowing one seed tells nothing of its source or of the others."""
    return int.from_bytes(blake2b(f"{seed} {purpose}".encode(), digest_size=16).digest())


@dataclass(slots=True)
class Dealer:
    """Reads each file that an option names once, so that it need not exist, or stay the same, elsewhere."""

    game: str
    options: dict[str, Any]
    documents: dict[str, bytes] = field(default_factory=dict)

    def files(self) -> LocalFiles:
        return LocalFiles(self._read)

    def deal(self, seed: int) -> Match:
        files = self.files()
        match = deal(self.game, self.options, files, seed)
        match.attachments = files.attachments
        return match

    def _read(self, name: str, most: int) -> bytes:
        if name not in self.documents:
            self.documents[name] = read_file(name, most)
        return self.documents[name]


def dealer_for(game: str, options: Mapping[str, Any], seats: int, seed: int) -> Dealer:
    """It has dealt once, which checks the options. `players` is added only for a game that needs it."""
    dealer = Dealer(game, dict(options))
    match = dealer.deal(seed)
    if match.seats != seats and "players" not in options:
        dealer.options["players"] = seats
        try:
            match = dealer.deal(seed)
        except BadInput as error:
            raise BadInput(f"bots: {match.game.title} cannot seat {seats} here ({error})") from None
    if match.seats != seats:
        raise BadInput(f"bots: these options are for {match.seats} players, and there are {seats} bots")
    return dealer


@dataclass(frozen=True, slots=True)
class Plan:
    dealer: Dealer
    entrants: Sequence[Entrant]
    seed: int
    time_limit: float
    keeps_records: bool

    def seating(self, number: int) -> list[int]:
        """The entry in each seat. Game 1 has them in order, and each game moves them one seat on."""
        count = len(self.entrants)
        return [(seat - number + 1) % count for seat in range(count)]


def game_seed(seed: int, number: int) -> int:
    return derive(seed, f"game {number}")
