"""A match's map and cards, prepared for the rules."""

from collections import deque
from itertools import chain
from typing import Self
from weakref import WeakValueDictionary

from pydantic import BaseModel, model_validator

from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.core.quoting import quote
from tilehall.core.validation import parse
from tilehall.games.demonweb.content.map_models import Bonuses
from tilehall.games.demonweb.rules.board_map import BoardMap, PlacedLocation
from tilehall.games.demonweb.rules.compiled_cards import compiled_cards_of


class _Triad(BaseModel):
    sites: list[str]
    bonuses: Bonuses


class _Map(BaseModel):
    format: int
    hexes: list[Json]
    sections: list[str]
    locations: dict[str, PlacedLocation]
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
    """Wraps the content, so that the place of a fault starts with the record's key `content`."""

    content: _Stored


class MatchContent:
    """The map and cards of a set-up. They never change, so all the states of a match share one of these."""

    def __init__(self, stored: Json) -> None:
        compiled = compiled_cards_of(parse(_Record, {"content": stored}).content.cards)
        self.catalogue, self.rules_by_path = compiled.catalogue, compiled.rules_by_path
        self.effects, self.reactions = compiled.effects, compiled.reactions
        self.map = BoardMap(stored["map"])
        # The cache below is keyed by this object's id, which must not be reused while the entry lives.
        self._stored = stored


# The key is the stored content's identity, because hashing a set-up would cost more than a bot's sample.
_in_use: WeakValueDictionary[int, MatchContent] = WeakValueDictionary()
# A worker process keeps no state between a bot's decisions, so this keeps the latest few in memory.
_latest: deque[MatchContent] = deque(maxlen=16)


def content_of(setup: Setup) -> MatchContent:
    """The set-up's content. It is made once, and kept while any state of the match is in memory."""
    if (content := _in_use.get(id(setup.content))) is None:
        content = _in_use[id(setup.content)] = MatchContent(setup.content)
        _latest.append(content)
    return content
