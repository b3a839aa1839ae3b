"""A match's map and cards, prepared for the rules."""

from itertools import chain
from typing import Self

from pydantic import BaseModel, model_validator

from tilehall.content.prepared import PreparedContent
from tilehall.core.events import Json
from tilehall.core.quoting import quote
from tilehall.core.validation import parse
from tilehall.games.demonweb.content.map_models import Bonuses
from tilehall.games.demonweb.content.position import WrittenPosition
from tilehall.games.demonweb.rules.board_map import BoardMap, PlacedLocation
from tilehall.games.demonweb.rules.compiled_cards import compiled_cards_of
from tilehall.games.demonweb.rules.constants import MOST_PLAYERS, TROOPS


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
    position: WrittenPosition | None = None


class _Record(BaseModel):
    """Wraps the content, so that the place of a fault starts with the record's key `content`."""

    content: _Stored


class MatchContent(PreparedContent):
    """The map and cards of a set-up."""

    def __init__(self, stored: Json) -> None:
        super().__init__(stored)
        parsed = parse(_Record, {"content": stored}).content
        compiled = compiled_cards_of(parsed.cards)
        self.catalogue, self.rules_by_path = compiled.catalogue, compiled.rules_by_path
        self.effects, self.reactions = compiled.effects, compiled.reactions
        self.map = BoardMap(stored["map"])
        self.written = written = parsed.position
        """The hand-written position that the match starts from, if any."""
        self.troops = [TROOPS] * MOST_PLAYERS
        """How many troops each seat has in all. A position that gives a small barracks leaves fewer."""
        for seat, player in enumerate(written.players if written else ()):
            if written and player.troops is not None:
                self.troops[seat] = player.troops + written.troops_out(seat)


content_of = MatchContent.of
