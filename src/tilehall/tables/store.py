"""What tables need from whatever keeps them. A method that writes returns once the write is durable."""

from collections.abc import Awaitable, Sequence
from typing import Literal, NamedTuple, Protocol

from tilehall.core.coach import Route
from tilehall.core.events import Json
from tilehall.core.game import PictureRef
from tilehall.core.match import Match
from tilehall.core.presentation import Glance
from tilehall.tables.credit import absent_seats
from tilehall.tables.log import Entry
from tilehall.tables.seats import Seat, Seating, bot_at


class Versions(NamedTuple):
    """How many changes a table's match and its seating have had. Neither number ever falls."""

    match: int
    seating: int


FIRST_VERSIONS = Versions(0, 0)
UNKNOWN_VERSIONS = Versions(1 << 62, 1 << 62)
"""Higher than any table's, so a table that is told these reads the store to find out."""


class Progress(NamedTuple):
    """Where a match stands. It is stored with each change, so that lists of tables replay nothing."""

    snapshot: Json
    moves: int
    over: bool
    clock: int
    to_move: int | None
    bot_to_move: bool
    glance: Glance | None
    winners: list[int] | None = None
    absent: list[int] | None = None
    """At the end, the seats whose people are not credited with the game."""

    @classmethod
    def of(cls, match: Match, seating: Seating, clock: int) -> "Progress":
        to_move, moves = match.to_move, len(match.steps) - match.suggestions_asked
        bot_to_move = to_move is not None and bool(bot_at(seating, match, to_move))
        now = cls(match.snapshot(), moves, to_move is None, clock, to_move, bot_to_move, match.glance())
        if to_move is None and match.outcome:
            return now._replace(winners=list(match.outcome.winners), absent=absent_seats(seating, match))
        return now


class Commit(NamedTuple):
    """One change to a match, ready to store."""

    table_id: str
    expected: Versions
    """The versions that it was checked against. It is stored only if the table still has them."""
    entry: Entry
    progress: Progress
    header: Json | None
    """The record's new header, if the change alters it."""


class StoredTable(NamedTuple):
    header: Json
    entries: list[Entry]
    snapshot: Json
    version: int
    clock: int
    seating: Seating


class Changes(NamedTuple):
    """What has been stored at a table since some versions."""

    entries: list[Entry]
    clock: int
    seating: Seating | None
    """None if it has not changed."""


AdviceKind = Literal["par", "hint"]


class Advice(NamedTuple):
    routes: dict[AdviceKind, Route]
    """The table's par, and the last hint that it was given."""
    helped: bool


class Store(Protocol):
    """Any method may raise Unavailable. One that needs its table raises NoSuchTable if that has gone."""

    async def add_table(self, match: Match, seats: Sequence[Seat], holder: str | None) -> str:
        """Returns the new table's id. `holder` is the player, if any, who gets every seat with a token."""

    async def add_rematch(
        self, table_id: str, match: Match, seats: Sequence[Seat], version: int
    ) -> str | None:
        """Adds the table that follows this one, for the same holders, and returns its id.

        A seat that no player holds is not marked as offered, since a program has no hall to answer in.
        Returns None, with nothing stored, unless this table's seating still has that version.
        """

    async def add_holding(self, player: str, table_id: str, token_hash: str) -> None:
        """The player holds whichever seat has that hash, from when it gets it until it gets another."""

    async def held_hashes(self, player: str, table_id: str) -> Sequence[str]:
        """The hashes that were added for the player. A seat may no longer have them."""

    async def load_table(self, table_id: str) -> StoredTable: ...

    async def delete_table(self, table_id: str) -> Sequence[str]:
        """Also deletes the pictures that no other table uses. Returns the ids of the tables that changed."""

    async def versions(self, table_id: str) -> Versions:
        """UNKNOWN_VERSIONS if there is no such table."""

    async def changes_since(self, table_id: str, known: Versions) -> Changes | None:
        """None if the caller had better load the whole table again."""

    def commit(self, commit: Commit) -> Awaitable[bool]:
        """False, with nothing stored, if the table no longer has the expected versions."""

    async def load_tokens(self, table_id: str) -> Seating:
        """Only who has each seat, which can be read even at a damaged table."""

    async def save_seating(self, table_id: str, seating: Seating, bot_seats: Sequence[int]) -> bool:
        """False, with nothing stored, unless the seating's version is the one after the stored one."""

    async def waiting_for_bots(self, seconds: float) -> Sequence[str]:
        """The ids of the tables where it has been a bot's turn for at least that long."""

    async def load_advice(self, table_id: str) -> Advice: ...

    async def save_advice(self, table_id: str, kind: AdviceKind, route: Route) -> None: ...

    async def find_picture(self, picture_id: str) -> PictureRef:
        """An uploaded picture's size. Raises BadInput if there is no such picture."""

    async def picture_data(self, picture_id: str) -> bytes: ...
