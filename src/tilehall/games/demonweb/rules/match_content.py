"""A match's map and cards, made ready for the rules. It never changes, so all its states share it."""

from collections import deque
from itertools import chain
from typing import Self
from weakref import WeakValueDictionary

from pydantic import BaseModel, model_validator

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.validation import parse, quote
from tilehall.games.demonweb.content.map_models import Bonuses, Location
from tilehall.games.demonweb.rules.board_map import Caverns
from tilehall.games.demonweb.rules.compiled_cards import rulebook_of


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
        # Holding it keeps its id from going to another object.
        self._stored = stored


# The key is the stored content's identity, because hashing a set-up would cost more than a bot's sample.
_in_use: WeakValueDictionary[int, Content] = WeakValueDictionary()
# A worker holds no state between a bot's decisions, so this keeps the latest few alive.
_latest: deque[Content] = deque(maxlen=16)


def content_of(setup: Setup) -> Content:
    """It is made once for as long as any state of the match is in memory."""
    if (content := _in_use.get(id(setup.content))) is None:
        content = _in_use[id(setup.content)] = Content(setup.content)
        _latest.append(content)
    return content
