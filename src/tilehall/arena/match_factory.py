"""Starts many matches with the same options."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tilehall.api import deal
from tilehall.core.errors import BadInput
from tilehall.core.files import read_file
from tilehall.core.match import Match
from tilehall.pictures.files import LocalFiles


@dataclass(slots=True)
class MatchFactory:
    """Keeps each file that an option names, so that later matches and other machines need not read it."""

    game: str
    options: dict[str, Any]
    documents: dict[str, bytes] = field(default_factory=dict)

    def files(self) -> LocalFiles:
        return LocalFiles(self._read)

    def new_match(self, seed: int) -> Match:
        files = self.files()
        match = deal(self.game, self.options, files, seed)
        match.attachments = files.attachments
        return match

    def _read(self, name: str, most: int) -> bytes:
        if name not in self.documents:
            self.documents[name] = read_file(name, most)
        return self.documents[name]


def factory_for(game: str, options: Mapping[str, Any], seats: int, seed: int) -> MatchFactory:
    """Checks the options by starting one match. `players` is added only for a game that needs it."""
    factory = MatchFactory(game, dict(options))
    match = factory.new_match(seed)
    if match.seats != seats and "players" not in options:
        factory.options["players"] = seats
        try:
            match = factory.new_match(seed)
        except BadInput as error:
            raise BadInput(f"bots: {match.game.title} cannot seat {seats} here ({error})") from None
    if match.seats != seats:
        raise BadInput(f"bots: these options are for {match.seats} players, and there are {seats} bots")
    return factory
