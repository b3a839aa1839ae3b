"""What a table holds in memory, and what it allows."""

from dataclasses import dataclass, field

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.match import Match
from tilehall.core.record_reading import read_record
from tilehall.tables.errors import Forbidden, Stale, UnknownToken
from tilehall.tables.log import steps_after
from tilehall.tables.seats import Actor, Seating, bots_at
from tilehall.tables.states import state_of
from tilehall.tables.store import StoredTable, Versions
from tilehall.tables.wire import Change, SeatInfo, TableState


@dataclass(slots=True)
class Contents:
    """It holds only what has been committed."""

    match: Match
    """Changes are tried on a copy, which then replaces it. So a thread can read it safely."""
    seating: Seating
    version: int
    clock: int
    stored_rules: int
    """The version of the game's rules that the stored header names."""
    last_requests: dict[int | None, str | None]
    """The label of each seat's last change. The oldest stored entries name no seat, and are under None."""
    seat_kinds: list[SeatInfo]
    bots: list[str | None] = field(init=False)
    """The level of the bot that plays each seat now, if one does."""

    def __post_init__(self) -> None:
        self.find_bots()

    def find_bots(self) -> None:
        """Call it when the seating has changed, or a seat has resigned."""
        self.bots = bots_at(self.seating, self.match)

    @classmethod
    def read(cls, stored: StoredTable) -> "Contents":
        """Replays a stored table, checking every step."""
        steps, undone = steps_after(stored.entries)
        match = read_record({**stored.header, "steps": steps, "undone": undone, "snapshot": stored.snapshot})
        if len(stored.seating.seats) != match.seats:
            raise BadInput("its seats are not the game's")
        return cls(
            match,
            stored.seating,
            stored.version,
            stored.clock,
            stored.header["rules"],
            {entry.seat: entry.request for entry in stored.entries},
            [{"kind": seat.kind} for seat in stored.seating.seats],
        )

    @property
    def versions(self) -> Versions:
        return Versions(self.version, self.seating.version)

    def state(self, seat: int | None, view: Json | None = None) -> TableState:
        """What the seat is shown. Pass its `view` if that is already known."""
        may_act = seat is not None and not self.bots[seat]
        return state_of(
            self.match, seat, self.seat_kinds, self.version, self.clock, may_act=may_act, view=view
        )

    def last_request(self, seat: int | None) -> str | None:
        return None if seat is None else self.last_requests.get(seat, self.last_requests.get(None))

    def check_token(self, actor: Actor) -> None:
        """Raises UnknownToken if the seat has gone to another token since the player showed theirs."""
        if actor.token_hash != self.seating.seats[actor.seat].token_hash:
            raise UnknownToken

    def check_change(self, actor: Actor, change: Change) -> None:
        """Raises unless this player may ask for the change now. The rules decide whether it is legal."""
        match, bot = self.match, self.bots[actor.seat]
        if actor.token_hash:
            self.check_token(actor)
        if change.version != self.version:
            raise Stale(f"this answers version {change.version}, and the table is at {self.version}")
        if bool(bot) == bool(actor.token_hash) and not match.is_over:
            raise Forbidden("a bot is playing this seat" if bot else "its player has taken this seat back")
        if change.type in ("play", "redo") and match.to_move not in (actor.seat, None):
            raise Forbidden("it is not your turn")
        if change.type == "undo" and match.can_undo and match.steps[-1].seat != actor.seat:
            raise Forbidden("undo stops at another seat's decision")

    def check_may_play(self, actor: Actor) -> None:
        self.check_change(actor, Change(type="play", version=self.version))
