"""What travels under /api/me: a known player's devices, items, list of tables and opponents."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, JsonValue
from typing_extensions import TypedDict

from tilehall.tables.wire import Name, TableSummary, Token

Topic = Literal["player", "items", "seats", "moves"]
"""`seats` is about which tables the player has and who sits at them, and `moves` about their games."""
Shown = Literal["all", "turn", "playing", "finished", "hidden"]
ItemName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,64}$")]


class NewPlayer(BaseModel):
    device: Name = "A browser"
    """What the list of devices calls this one."""


class DeviceInfo(TypedDict):
    id: str
    label: str
    added: float
    seen: float
    current: bool


class KnownPlayer(TypedDict):
    id: str
    """It is no secret: it only says whom an offer is for."""
    name: str | None
    devices: list[DeviceInfo]
    links: int
    """How many links to add a device would still work."""


class Me(TypedDict):
    player: KnownPlayer | None


class DeviceLink(BaseModel):
    code: Token


class LinkPreview(TypedDict):
    name: str | None
    tables: int
    ownTables: int
    """How many tables this browser has, which would join those."""
    alreadyAdded: bool


class ItemChange(BaseModel, allow_inf_nan=False):
    collection: ItemName
    key: ItemName
    value: JsonValue
    """Null deletes the item."""


class ItemChanges(BaseModel):
    changes: Annotated[list[ItemChange], Field(max_length=500)]


class Item(TypedDict):
    collection: str
    key: str
    value: JsonValue


class TableFilter(BaseModel):
    search: Annotated[str, Field(max_length=100)] = ""
    game: Annotated[str, Field(pattern=r"^[ -~]{0,100}$")] = ""
    show: Shown = "all"
    page: Annotated[int, Field(ge=1, le=1_000_000)] = 1


class TableIds(BaseModel):
    tables: Annotated[list[Token], Field(max_length=1000)]


class Hiding(TableIds):
    hidden: bool


class PlayerTables(TypedDict):
    offers: list[TableSummary]
    turns: list[TableSummary]
    """The first few that wait for the player. Those at which people wait come first."""
    turnCount: int
    tables: list[TableSummary]
    """One page of the rest. With a filter, it also has any of the above that match."""
    total: int
    page: int
    pages: int
    hiddenCount: int
    pictureUses: dict[str, int]
    """For each uploaded picture above, how many of the player's tables have it."""


class HeldTable(TypedDict):
    table: TableSummary
    rematch: TableSummary | None
    """It is null unless the player has a seat there."""


class Opponent(TypedDict):
    id: str
    name: str | None
    won: int
    lost: int
    drawn: int
    lastSeat: int
    """The asker's seat in the latest game of the two."""


class SeatOffer(BaseModel):
    player: Token


class PlayerChanged(TypedDict):
    type: Literal["changed"]
    topics: list[Topic]
