"""The JSON shapes of a view and of a snapshot."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

Count = Annotated[int, Field(ge=0)]
Seat = Annotated[int, Field(ge=0, le=1)]


class UnitJson(TypedDict):
    id: Count
    card: str
    seat: Seat
    at: list[int]
    attack: Count
    health: Annotated[int, Field(ge=1)]
    fullHealth: Count
    moved: bool
    attacked: bool


class DeedJson(TypedDict):
    """The last action on the board."""

    seat: Seat
    verb: Literal["move", "attack", "play"]
    cells: Annotated[list[list[int]], Field(min_length=1)]
    card: str | None


class Public(TypedDict):
    """The keys that every view shares with the snapshot."""

    turn: Count
    units: list[UnitJson]
    manaTiles: list[list[int]]
    replaced: bool
    nextId: Count
    last: DeedJson | None


class SideJson(TypedDict):
    mana: Count
    fullMana: Count
    spent: list[str]


class SideView(SideJson):
    handSize: int
    deckSize: int
    unseen: list[str]
    """The cards whose place is hidden, sorted: one's own deck, or the other side's deck and hand."""


class SkirmishView(Public):
    seat: int | None
    toMove: int | None
    hand: list[str]
    sides: list[SideView]


class SideSnapshot(SideJson):
    deck: list[str]
    hand: list[str]


class Snapshot(Public):
    version: int
    seed: str
    drawn: Count
    sides: Annotated[list[SideSnapshot], Field(min_length=2, max_length=2)]
