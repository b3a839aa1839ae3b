"""What travels over HTTP and the WebSocket. The client's types are generated from these."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt, model_validator
from typing_extensions import TypedDict

from tilehall.core.events import Json
from tilehall.core.exercises import Difficulty
from tilehall.tables.names import clean_name

_MOST_KEYS = 100

ChangeKind = Literal["play", "undo", "redo", "restart"]
EntryKind = Literal[ChangeKind, "resign", "suggest"]
Token = Annotated[str, Field(max_length=200)]
Name = Annotated[str, Field(max_length=200), AfterValidator(clean_name)]


class NewTable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: Annotated[str, Field(max_length=100)]
    options: Json = {}
    seats: Annotated[list[Annotated[str, Field(max_length=100)]], Field(max_length=100)] | None = None
    """If it is left out, every seat is "me"."""
    name: Name | None = None
    """For the first "me" seat."""

    @model_validator(mode="before")
    @classmethod
    def _has_few_keys(cls, data: Any) -> Any:
        # Each unknown key would become an error of its own, and a million of them stall the server.
        for part in (data, data.get("options") if isinstance(data, dict) else None):
            if isinstance(part, dict) and len(part) > _MOST_KEYS:
                raise ValueError(f"{len(part)} keys are too many for a table; the limit is {_MOST_KEYS}")
        return data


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
    """A socket's first message. With no token or seat it is a spectator's."""

    type: Literal["join"]
    token: Token | None = None
    others: Annotated[list[Token], Field(max_length=32)] = []
    """Further tokens that this screen holds. Their seats count as connected too."""
    seat: StrictInt | Literal["any"] | None = None
    """In place of tokens: joins as the cookie's player, at that seat if they hold it, or else at any."""


class Ping(BaseModel):
    """A browser cannot see the WebSocket protocol's own pings, so it sends these."""

    type: Literal["ping"]


class Invite(BaseModel):
    invite: Token


class Claim(Invite):
    name: Name | None = None
    """If it is left out, the seat keeps the name that it has."""
    retry: Annotated[str, Field(min_length=16, max_length=200)] | None = None
    """A secret of the client's. Claiming again with it gives the same token, in case a reply is lost."""


class NewName(BaseModel):
    name: Name


class BotRequest(BaseModel):
    level: Annotated[str, Field(max_length=100)] | None = None
    """If it is left out, this is the level that has been proposed, or else the game's usual one."""


class RematchRequest(BaseModel):
    alternate: bool = False
    """Whether everybody moves on one seat. It has no effect on a rematch that is already on offer."""


class Change(Versioned):
    type: ChangeKind
    action: str = ""
    request: Annotated[str, Field(max_length=40, pattern=r"^[^\x00]*$")] | None = None
    """Any label. The reply carries it, and so does the next welcome if the reply was lost."""


class TableCreated(TypedDict):
    id: str
    tokens: list[str | None]
    invites: list[str | None]
    """A code for each "invite" seat, which can be claimed once."""


class Claimed(TypedDict):
    seat: int
    token: str


class NewInvite(TypedDict):
    invite: str


class Rematch(TypedDict):
    id: str


class PlayerInfo(TypedDict):
    title: str
    """What the game calls this seat."""
    name: str | None
    open: bool
    """Nobody has claimed it, and no bot plays it."""
    bot: str | None
    """The level of the bot that plays it now."""
    standIn: bool
    """That bot plays in a person's place, who can take the seat back unless they have resigned."""
    resigned: bool
    connected: bool
    agreed: list[int]
    """The seats that want a bot to take this one over."""
    awaited: list[int]
    """The seats that have still to agree; empty if nobody has asked."""
    mayAsk: list[int]
    """The seats that could now ask, or agree."""
    proposed: str | None
    """The level of the bot that they want."""
    fallback: str | None
    """Its bot has failed, and this level made some of its moves."""
    offered: bool
    """It is kept for a player who has not yet accepted."""
    invited: bool
    """An invitation to it has been made, and not yet used."""
    vacated: Literal["left", "declined"] | None
    """Why the person named has no seat here any more."""
    stoodIn: str | None
    """The level of the bot that stands in for its person, or last did."""
    standInMoves: int
    """Once the game is over, how many of its moves stand-ins made."""
    credited: bool
    """False once a game is over that a stand-in finished, or in which others made most of its moves."""


class PlayerList(TypedDict):
    players: list[PlayerInfo]
    spectators: int
    hasBots: bool
    """Whether this game has a bot that could stand in."""
    endsOnResignation: bool
    """Whether one more resignation would end the game."""
    rematch: str | None
    """The id of the table that follows this one. The same tokens open it."""


class Invitation(TypedDict):
    game: str
    title: str
    seat: int
    moving: bool
    """The seat is somebody's already, who is moving it to another device."""
    over: bool
    company: PlayerList


class OutcomeJson(TypedDict):
    winners: list[int]
    scores: list[int]
    reason: str


class SeatInfo(TypedDict):
    kind: str
    """As it was asked for: `me`, `invite` or `bot:LEVEL`."""


class SuggestionJson(TypedDict):
    action: str
    text: str
    marks: Json


class TableState(TypedDict):
    game: str
    title: str
    seat: int | None
    seats: list[SeatInfo]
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
    suggestion: SuggestionJson | None
    """For the seat that is to move, if it has asked in this position."""


class GlanceJson(TypedDict):
    text: str
    done: float | None
    assets: list[str]


class StandInSummary(TypedDict):
    name: str | None
    """Of the person that it played for. It is null for the asker."""
    level: str


class TableSummary(TypedDict):
    id: str
    game: str
    title: str
    picture: str | None
    version: int
    moves: int
    over: bool
    clock: int
    helped: bool
    """A hint has been given at this table."""
    updated: float
    """Seconds since 1970."""
    yourTurn: bool
    """One of the seats whose tokens were shown is to move."""
    others: list[str]
    """The names of the other people at it."""
    openSeats: int
    mayDelete: bool
    """One of the tokens shown can delete it for everybody."""
    seats: int
    bots: list[str]
    """The levels of those in seats that no person has."""
    result: Literal["won", "lost", "drawn"] | None
    """It is given for a finished game of several seats, if the asker holds one and is credited with it."""
    winners: list[int] | None
    """The winning seats of a finished game. It is null if the game goes on, or they were not stored."""
    held: list[int]
    """The asker's seats."""
    players: list[str]
    """The ids of the known players who hold the other seats."""
    gone: list[str]
    """The names of those who left or declined."""
    progress: GlanceJson | None
    standIns: list[StandInSummary]
    """The bots that play for people. For a finished game, also those that did earlier."""
    credited: bool
    """As in `PlayerInfo`, for all the asker's seats."""
    offer: Literal["received", "sent", "declined"] | None
    isRematch: bool
    removal: Literal["delete", "leave", "remove"]
    """What taking it out of the asker's hall does. A removed game stays for the others."""


class EventJson(TypedDict):
    kind: str
    text: str
    data: Json


class Edit(TypedDict):
    """Sets the value at a path of keys."""

    path: list[str]
    value: Any


class Welcome(TypedDict):
    type: Literal["welcome"]
    state: TableState
    display: Json
    log: list[EventJson]
    """The events so far. Empty in a one-seat game, where nothing can have been missed."""
    lastRequest: str | None
    """The label of this seat's last stored change."""
    company: PlayerList
    others: list[int | None]
    """The seat of each of the join's other tokens; null for one that no longer works."""


class Update(TypedDict):
    type: Literal["update"]
    kind: EntryKind
    request: str | None
    events: list[EventJson]
    """For an undo, the events taken back."""
    edits: list[Edit]


class PlayersChanged(TypedDict):
    type: Literal["company"]
    company: PlayerList


class Pong(TypedDict):
    type: Literal["pong"]


class Frame(TypedDict):
    """One step of a replay."""

    seat: int
    events: list[EventJson]
    edits: list[Edit]


class Replay(TypedDict):
    state: TableState
    """Before the first frame. No state of a replay has actions."""
    display: Json
    frames: list[Frame]
    titles: list[str]
    names: list[str | None]
    viewpoints: list[int]
    """The seats whose view the asker may have, besides a spectator's."""
    exactFrom: int
    """Frames before this one were played under older rules. They have events, but no edits to the board."""
    helped: bool
    """Its player was given a hint."""
    standIns: list[str | None]
    """For each seat, the level of a bot that made moves in its person's place."""
    reviewable: bool
    """Whether the asker may have a review of it."""


class Par(TypedDict):
    ready: bool
    par: int | None
    """The length of the solver's solution from the start; null if it found none."""
    lowerBound: int
    helped: bool
    """A hint has been given at this table."""
    origin: str | None
    """The option that gives a new table from the same start the same par. It does not wait for `ready`."""


class PreparedHint(TypedDict):
    ready: bool
    """Asking for the hint will now be answered at once."""


class Hint(TypedDict):
    ready: bool
    version: int
    actions: list[str] | None
    """The whole way on from that version; null if none was found."""


class Refusal(TypedDict):
    type: Literal["refusal"]
    request: str | None
    status: int
    detail: str


class Problem(TypedDict):
    """A refusal over HTTP."""

    detail: str


class LevelInfo(TypedDict):
    level: str
    about: str
    usual: bool
    """It stands in for a person, unless another level is asked for."""


class ExerciseInfo(TypedDict):
    id: str
    title: str


class PuzzleInfo(ExerciseInfo):
    faction: str
    difficulty: Difficulty


class GameInfo(TypedDict):
    name: str
    title: str
    blurb: str
    bots: list[LevelInfo]
    """The weakest first."""
    lessons: list[ExerciseInfo]
    puzzles: list[PuzzleInfo]


class PictureInfo(TypedDict):
    id: str
    title: str
    width: int
    height: int


class HallInfo(TypedDict):
    games: list[GameInfo]
    gallery: list[PictureInfo]
    maxPictureBytes: int
    maxRecordBytes: int
    networkUrl: str | None
    """For a page opened on the server's own machine: where other devices reach the hall, if they can."""
