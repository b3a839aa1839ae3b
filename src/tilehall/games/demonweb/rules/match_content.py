"""A match's map and cards, prepared for the rules."""

from itertools import chain
from typing import NamedTuple, Self

from pydantic import BaseModel, model_validator

from tilehall.content.prepared import PreparedContent
from tilehall.core.events import Json
from tilehall.core.quoting import quote
from tilehall.core.validation import parse
from tilehall.games.demonweb.content.map_models import Bonuses, Location
from tilehall.games.demonweb.content.position import WrittenPosition
from tilehall.games.demonweb.rules.board_map import BoardMap
from tilehall.games.demonweb.rules.compiled_cards import CompiledCards, compiled_cards_of
from tilehall.games.demonweb.rules.constants import MOST_PLAYERS, TROOPS


class _PlacedLocation(Location):
    """A location as an assembled map's JSON has it, with the id of its tile or section."""

    hex_id: str


class _Triad(BaseModel):
    sites: list[str]
    bonuses: Bonuses


class _Map(BaseModel):
    format: int
    hexes: list[Json]
    sections: list[str]
    locations: dict[str, _PlacedLocation]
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


class ContentParts(NamedTuple):
    map: BoardMap
    cards: CompiledCards
    written: WrittenPosition | None = None


def _read_parts(stored: Json) -> ContentParts:
    parsed = parse(_Record, {"content": stored}).content
    cards = compiled_cards_of(parsed.cards)
    return ContentParts(BoardMap(stored["map"], parsed.map.locations), cards, parsed.position)


class MatchContent(PreparedContent):
    """The map and cards of a set-up."""

    def __init__(self, stored: Json, parts: ContentParts | None = None) -> None:
        """Checks and reads the stored content, unless its maker hands over the parts."""
        super().__init__(stored)
        self.map, compiled, written = parts or _read_parts(stored)
        self.catalogue, self.rules_by_path = compiled.catalogue, compiled.rules_by_path
        self.effects, self.reactions = compiled.effects, compiled.reactions
        self.written = written
        """The hand-written position that the match starts from, if any."""
        self.troops = [TROOPS] * MOST_PLAYERS
        """How many troops each seat has in all. A position that gives a small barracks leaves fewer."""
        for seat, player in enumerate(written.players if written else ()):
            if written and player.troops is not None:
                self.troops[seat] = player.troops + written.troops_out(seat)


content_of = MatchContent.of
