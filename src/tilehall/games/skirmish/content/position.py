"""The model of a hand-written position. Whatever is left out has a default."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from tilehall.content.models import ContentModel, Id, NeverEmpty
from tilehall.content.reading import FileFormat
from tilehall.core.events import Json
from tilehall.core.validation import NO_SWITCH
from tilehall.games.skirmish.content.perks import Keyword

FORMAT = 1
MAX_BYTES = 1024 * 1024

Seat = Annotated[int, Field(ge=0, le=1), NO_SWITCH]
At = Annotated[list[Annotated[int, NO_SWITCH]], Field(min_length=2, max_length=2)]
Attack = Annotated[Annotated[int, Field(ge=0, le=99), NO_SWITCH] | None, NeverEmpty()]
Health = Annotated[Annotated[int, Field(ge=1, le=99), NO_SWITCH] | None, NeverEmpty()]
Mana = Annotated[Annotated[int, Field(ge=0, le=9), NO_SWITCH] | None, NeverEmpty()]


class PlacedUnit(ContentModel):
    card: Id
    seat: Seat = 0
    at: At
    attack: Attack = None
    """This and the two healths are before any aura or relic."""
    health: Health = None
    full_health: Health = None
    """If it is left out, it is the card's health, or `health` if that is more."""
    keywords: Annotated[list[Keyword], Field(max_length=8)] = []
    moved: bool = False
    attacked: bool = False
    stunned: bool = False


class WornRelic(ContentModel):
    card: Id
    charges: Annotated[int, Field(ge=1, le=3), NO_SWITCH] = 3


class PlacedRot(ContentModel):
    at: At
    seat: Seat = 0


class PositionSide(ContentModel):
    faction: Id | None = None
    hand: Annotated[list[Id], Field(max_length=6)] = []
    deck: Annotated[list[Id], Field(max_length=99)] | None = None
    """The next card to be drawn comes first. If it is left out, the seat's whole deck is shuffled."""
    mana: Mana = None
    full_mana: Mana = None
    power_ready: bool = False
    relics: Annotated[list[WornRelic], Field(max_length=3)] = []


class Position(ContentModel):
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    turn: Annotated[Annotated[int, Field(ge=0, le=99), NO_SWITCH] | None, NeverEmpty()] = None
    to_move: Annotated[Seat | None, NeverEmpty()] = None
    sides: Annotated[list[PositionSide], Field(max_length=2)] = []
    units: Annotated[list[PlacedUnit], Field(max_length=45)] = []
    """A general that is left out stands on its starting cell."""
    mana_tiles: Annotated[list[At], Field(max_length=3)] | None = None
    rot: Annotated[list[PlacedRot], Field(max_length=45)] = []
    replaced: bool = False

    def to_json(self) -> Json:
        return {"format": FORMAT, **self.model_dump(mode="json", exclude_defaults=True)}

    def side(self, seat: int) -> PositionSide:
        return self.sides[seat] if seat < len(self.sides) else PositionSide()

    def cards(self) -> Iterator[str]:
        """The id of every card that it names."""
        yield from (unit.card for unit in self.units)
        for side in self.sides:
            yield from (*side.hand, *(side.deck or ()), *(relic.card for relic in side.relics))


POSITION_FILE = FileFormat(Position, "position", "units and sides", FORMAT, MAX_BYTES)
