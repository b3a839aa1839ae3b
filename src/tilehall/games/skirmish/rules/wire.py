"""The JSON shapes of a view and of a snapshot."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from tilehall.core.events import Json
from tilehall.games.skirmish.content.effects import CardKind

# No game reaches this number, and a browser can still hold it exactly.
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Stat = Annotated[int, Field(ge=-999, le=999)]
Seat = Annotated[int, Field(ge=0, le=1)]
Pile = Annotated[list[str], Field(max_length=300)]


class ChangeJson(TypedDict, total=False):
    """What one effect did to a unit."""

    attack: Stat
    health: Stat
    sets: bool
    grant: Json
    until: Count


class UnitJson(TypedDict):
    """The keys after `attacked` are left out while they are false or empty."""

    id: Count
    card: str
    seat: Seat
    at: list[int]
    attack: Count
    health: Annotated[int, Field(ge=1)]
    fullHealth: Count
    moved: bool
    attacked: bool
    keywords: NotRequired[list[str]]
    """Those that it has now, from any source. A snapshot leaves them out."""
    used: NotRequired[Annotated[list[Annotated[int, Field(ge=0, le=2)]], Field(min_length=2, max_length=2)]]
    """Its moves and attacks so far, where `moved` and `attacked` do not tell them."""
    changes: NotRequired[Annotated[list[ChangeJson], Field(max_length=40)]]
    stunnedUntil: NotRequired[Count]
    dispelled: NotRequired[bool]
    shieldUsed: NotRequired[bool]
    token: NotRequired[bool]
    hatches: NotRequired[str]


class LastActionJson(TypedDict):
    """The last action on the board."""

    seat: Seat
    verb: Literal["move", "attack", "play"]
    cells: Annotated[list[list[int]], Field(min_length=1)]
    card: str | None


class PendingJson(TypedDict):
    """A card that waits for a further target, and the cells that have been picked for it."""

    card: str
    cells: Annotated[list[list[int]], Field(min_length=1, max_length=2)]


class RotJson(TypedDict):
    at: list[int]
    seat: Seat


class RelicJson(TypedDict):
    card: str
    charges: Annotated[int, Field(ge=0, le=3)]


class CostChangeJson(TypedDict):
    cards: CardKind
    amount: Stat
    nextOnly: bool
    until: Count


class Public(TypedDict):
    """The keys that every view shares with the snapshot."""

    turn: Count
    units: list[UnitJson]
    manaTiles: list[list[int]]
    rot: list[RotJson]
    replaced: bool
    nextId: Count
    last: LastActionJson | None
    pending: PendingJson | None
    chain: Count


class SideJson(TypedDict):
    faction: str | None
    """It is null until the seat has chosen a deck."""
    mana: Count
    fullMana: Count
    spent: Pile
    maySwap: bool
    powerReady: bool
    relics: Annotated[list[RelicJson], Field(max_length=3)]
    costChanges: Annotated[list[CostChangeJson], Field(max_length=2000)]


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
    deck: Pile
    hand: Pile


class Snapshot(Public):
    version: int
    seed: str
    drawn: Count
    sides: Annotated[list[SideSnapshot], Field(min_length=2, max_length=2)]
