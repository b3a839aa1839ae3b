"""What travels over HTTP and the WebSocket. The client's types are generated from these."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt
from typing_extensions import TypedDict

from tilehall.core.events import Json

ChangeKind = Literal["play", "undo", "redo", "restart"]
Token = Annotated[str, Field(max_length=200)]


class NewTable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: Annotated[str, Field(max_length=100)]
    options: Json = {}
    seats: list[Annotated[str, Field(max_length=100)]] | None = None
    """Left out, every seat is "me"."""


class Versioned(BaseModel):
    version: StrictInt
    clock: Annotated[int, Field(ge=0, lt=2**53)] | None = None
    """Milliseconds on the player's timer, kept for when the table is resumed."""


class Action(Versioned):
    action: str


class HeldSeat(BaseModel):
    id: Token
    token: Token


class HeldSeats(BaseModel):
    tables: Annotated[list[HeldSeat], Field(max_length=5000)]


class Join(BaseModel):
    """A socket's first message. With no token it is a spectator's."""

    type: Literal["join"]
    token: Token | None = None


class Change(Versioned):
    type: ChangeKind
    action: str = ""
    request: Annotated[str, Field(max_length=40)] | None = None
    """Any label. The reply carries it, and so does the next welcome if the reply was lost."""


class TableCreated(TypedDict):
    id: str
    tokens: list[str | None]


class OutcomeJson(TypedDict):
    winners: list[int]
    scores: list[int]
    reason: str


class SeatCard(TypedDict):
    kind: str
    """As it was asked for: `me`, `invite` or `bot:LEVEL`."""


class TableState(TypedDict):
    game: str
    title: str
    seat: int | None
    seats: list[SeatCard]
    version: int
    toMove: int | None
    view: Json
    actions: list[str]
    guides: Json
    outcome: OutcomeJson | None
    canUndo: bool
    canRedo: bool
    canRestart: bool
    clock: int


class TableSummary(TypedDict):
    id: str
    game: str
    title: str
    picture: str | None
    moves: int
    over: bool
    clock: int
    updated: float
    """Seconds since 1970."""


class EventJson(TypedDict):
    kind: str
    text: str
    data: Json


class Edit(TypedDict):
    """Set the value at a path of keys."""

    path: list[str]
    value: Any


class Welcome(TypedDict):
    type: Literal["welcome"]
    state: TableState
    display: Json
    log: list[EventJson]
    """The events so far. Empty in a one-seat game, where nothing can have been missed."""
    lastRequest: str | None


class Update(TypedDict):
    type: Literal["update"]
    kind: ChangeKind
    request: str | None
    events: list[EventJson]
    """For an undo, the events taken back."""
    edits: list[Edit]


class Refusal(TypedDict):
    type: Literal["refusal"]
    request: str | None
    status: int
    detail: str


class GameCard(TypedDict):
    name: str
    title: str
    blurb: str


class PictureCard(TypedDict):
    id: str
    title: str
    width: int
    height: int


class HallInfo(TypedDict):
    games: list[GameCard]
    gallery: list[PictureCard]
    maxPictureBytes: int
