"""A match's map and cards, made ready for the rules. It never changes, so all its states share it."""

from itertools import chain
from threading import Lock
from typing import Self

from pydantic import BaseModel, model_validator

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.validation import parse, quote
from tilehall.games.demonweb.packs.models import Bonuses, Location
from tilehall.games.demonweb.rules.caverns import Caverns
from tilehall.games.demonweb.rules.rulebook import rulebook_of


class _Location(Location):
    hex_id: str


class _Triad(BaseModel):
    sites: list[str]
    bonuses: Bonuses


class _Map(BaseModel):
    format: int
    hexes: list[Json]
    sections: list[str]
    locations: dict[str, _Location]
    adjacency: dict[str, list[str]]
    gems: list[str]
    triads: list[_Triad]

    @model_validator(mode="after")
    def _names_its_own_locations(self) -> Self:
        named = chain(self.gems, *self.adjacency.values(), *(triad.sites for triad in self.triads))
        if unknown := set(named) - self.locations.keys():
            raise ValueError(f"there is no location {quote(min(unknown))}")
        if missing := self.locations.keys() - self.adjacency.keys():
            raise ValueError(f"its adjacency lacks {quote(min(missing))}")
        return self


class _Stored(BaseModel):
    map: _Map
    board: Json
    cards: Json


class _Record(BaseModel):
    """So that a fault's place starts at the record's own key."""

    content: _Stored


class Content:
    def __init__(self, stored: Json) -> None:
        rulebook = rulebook_of(parse(_Record, {"content": stored}).content.cards)
        self.cards, self.lines = rulebook.cards, rulebook.lines
        self.effects, self.reactions = rulebook.effects, rulebook.reactions
        self.caverns = Caverns(stored["map"])


_MOST_KEPT = 64
# By identity, as hashing a set-up would cost more than a bot's sample. Holding the key keeps its id unique.
_recent: dict[int, tuple[Json, Content]] = {}
_lock = Lock()


def content_of(setup: Setup) -> Content:
    with _lock:
        key = id(setup.content)
        _recent[key] = _recent.pop(key) if key in _recent else (setup.content, Content(setup.content))
        if len(_recent) > _MOST_KEPT:
            del _recent[next(iter(_recent))]
        return _recent[key][1]
