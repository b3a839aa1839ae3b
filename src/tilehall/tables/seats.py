"""Who sits where at a table. Only hashes of tokens are kept, so a copy of the store opens no seat."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tilehall.core.match import Match
from tilehall.tables.bot_levels import usual_level
from tilehall.tables.errors import NotFound


class Seat(NamedTuple):
    """All that is stored about one seat."""

    kind: str
    """What the table's maker asked for: `me`, `invite` or `bot:LEVEL`."""
    token_hash: str | None = None
    invite_hash: str | None = None
    name: str | None = None
    stand_in: str | None = None
    """The level of the bot that plays in its person's place."""
    votes: tuple[int, ...] = ()
    """The seats that have voted for a stand-in here."""
    proposed: str | None = None
    """The level that they voted for, if they named one."""
    fallback: str | None = None
    """The level that last played for this seat's bot, because that bot failed."""
    offered: bool = False
    """It is kept for somebody who has not yet accepted."""
    vacated: Literal["left", "declined"] | None = None
    """Why it is open again. `name` is then that of the person who went."""
    last_stand_in: str | None = None
    """The level of the last stand-in that made moves and then gave the seat up."""
    moves_at_change: int = 0
    """How many moves the seat had made when its present person or stand-in took over."""
    person_moves: int = 0
    """How many of those its present person made."""
    stand_in_moves: int = 0
    """How many of those stand-ins made."""

    @property
    def is_taken(self) -> bool:
        """Whether a person has claimed or accepted it."""
        return bool(self.token_hash) and not self.offered

    @property
    def bot(self) -> str | None:
        """The level of its own bot or of its stand-in."""
        return level_in(self.kind) or self.stand_in


class Seating(NamedTuple):
    """A table's seats. A change makes a new one, with the next `version`."""

    seats: tuple[Seat, ...]
    rematch: str | None = None
    """The id of the table that follows this one."""
    version: int = 0

    def seat_with_hash(self, token_hash: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.token_hash == token_hash), None)

    def seat_with_token(self, token: str) -> int | None:
        return self.seat_with_hash(hash_token(token))

    def seats_of(self, actor: "Actor") -> list[int]:
        """The actor's own seat, and any others that the same person holds."""
        hashes = {actor.token_hash, *actor.other_hashes}
        return [number for number, seat in enumerate(self.seats) if seat.token_hash in hashes]

    def with_seat(self, number: int, seat: Seat) -> "Seating":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


class Actor(NamedTuple):
    """Whoever is acting for a seat: a person who has shown that they hold it, or a bot."""

    seat: int
    token_hash: str | None
    """None for a bot."""
    other_hashes: tuple[str, ...] = ()
    """Of the same person's other seats at the table."""


class NewSeats(NamedTuple):
    seats: list[Seat]
    tokens: list[str | None]
    invites: list[str | None]


def new_seats(kinds: Sequence[str], name: str | None = None) -> NewSeats:
    """Makes a token for each `me` seat and a code for each `invite` seat. The first `me` gets the name."""
    tokens = [new_token() if kind == "me" else None for kind in kinds]
    invites = [new_token() if kind == "invite" else None for kind in kinds]
    first = next(filter(None, tokens), "")
    seats = [
        Seat(kind, token and hash_token(token), code and hash_token(code), name if token == first else None)
        for kind, token, code in zip(kinds, tokens, invites, strict=True)
    ]
    return NewSeats(seats, tokens, invites)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def level_in(kind: str) -> str | None:
    """The level that a seat's kind names, such as `hard` for `bot:hard`."""
    return kind.removeprefix("bot:") if kind.startswith("bot:") else None


def may_delete(seats: Sequence[Seat], own: Sequence[int]) -> bool:
    """Whether the holder of the `own` seats made the table, or is alone at it, or its maker took no seat."""
    taken = {number for number, seat in enumerate(seats) if seat.is_taken}
    makers = {number for number, seat in enumerate(seats) if seat.kind == "me"}
    return bool(mine := taken.intersection(own)) and (mine == taken or not makers or bool(mine & makers))


def bot_at(seating: Seating, match: Match, seat: int) -> str | None:
    """The level of the bot that plays the seat now. A bot also plays for a seat that has resigned."""
    return seating.seats[seat].bot or (usual_level(match.game) if seat in match.resigned else None)


def bots_at(seating: Seating, match: Match) -> list[str | None]:
    return [bot_at(seating, match, seat) for seat in range(len(seating.seats))]


def people_playing(seating: Seating, match: Match) -> set[int]:
    """The seats that a person has claimed and still plays."""
    seats = enumerate(seating.seats)
    return {number for number, seat in seats if seat.is_taken and not bot_at(seating, match, number)}


def may_come_back(seating: Seating, match: Match, number: int) -> bool:
    """Whether a bot plays the seat for a person who can take it back."""
    seat = seating.seats[number]
    return bool(seat.stand_in and seat.token_hash) and number not in match.resigned


def find_seat(seating: Seating, number: int) -> Seat:
    """The seat with a number that came from a request."""
    if number not in range(len(seating.seats)):
        raise NotFound(f"this table has no such seat; its last is {len(seating.seats) - 1}")
    return seating.seats[number]
