"""Seats and their secrets. Only hashes are stored, so a copy of the database opens no seat."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from tilehall.server.store import notices
from tilehall.server.store.schema import is_id, seats, tables
from tilehall.tables.errors import NoSuchTable, NotFound, NotYours, UnknownToken


class Seat(NamedTuple):
    """A seat whose token somebody has shown."""

    number: int
    kind: str
    token_hash: str | None
    """None when the server itself plays the seat."""


class Chair(NamedTuple):
    """All that is kept about one seat."""

    kind: str
    token_hash: str | None = None
    invite_hash: str | None = None
    name: str | None = None
    stand_in: str | None = None
    """The level of the bot that plays in its person's place."""
    votes: tuple[int, ...] = ()
    """The seats that want such a bot."""
    proposed: str | None = None
    """The level that they want, if one was named."""
    fallback: str | None = None
    """The level that last played for this seat's bot, because that bot failed."""


class Roster(NamedTuple):
    chairs: tuple[Chair, ...]
    rematch: str | None = None
    revision: int = 0

    def seat_of(self, token_hash: str) -> int | None:
        return next((seat for seat, chair in enumerate(self.chairs) if chair.token_hash == token_hash), None)

    def seat_with(self, token: str) -> int | None:
        return self.seat_of(hash_token(token))

    def seating(self, seat: int, chair: Chair) -> "Roster":
        return self._replace(chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))


def bot_level(kind: str) -> str | None:
    return kind.removeprefix("bot:") if kind.startswith("bot:") else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def add_chairs(connection: Connection, table_id: str, chairs: Sequence[Chair]) -> None:
    rows = [{"table_id": table_id, "seat": seat, **chair._asdict()} for seat, chair in enumerate(chairs)]
    connection.execute(insert(seats), rows)


def load_roster(connection: Connection, table_id: str) -> Roster:
    # In one statement, so that the seats are those of that revision.
    query = select(seats, tables.c.rematch, tables.c.roster).join(tables).where(tables.c.id == table_id)
    rows = connection.execute(query.order_by(seats.c.seat)).all()
    if not rows:
        raise NoSuchTable
    chairs = (
        Chair(*(getattr(row, name) for name in Chair._fields))._replace(votes=tuple(row.votes or ()))
        for row in rows
    )
    return Roster(tuple(chairs), rows[0].rematch, rows[0].roster)


def save_roster(connection: Connection, table_id: str, roster: Roster, bots: Sequence[int]) -> bool:
    """Only if it follows the stored revision, which is what makes a claim happen once."""
    follows = (tables.c.id == table_id) & (tables.c.roster == roster.revision - 1)
    bot_to_move = func.coalesce(tables.c.to_move, -1).in_(bots)
    if not connection.execute(update(tables).where(follows).values(bot_to_move=bot_to_move)).rowcount:
        return False
    for seat, chair in enumerate(roster.chairs):
        mine = (seats.c.table_id == table_id) & (seats.c.seat == seat)
        connection.execute(update(seats).where(mine).values(**chair._asdict()))
    revise_roster(connection, table_id)
    return True


def revise_roster(connection: Connection, table_id: str) -> None:
    """Tell every server that the table's seats change in this transaction. It locks the table's row."""
    mine = tables.c.id == table_id
    connection.execute(update(tables).where(mine).values(roster=tables.c.roster + 1))
    marks = connection.execute(select(tables.c.version, tables.c.roster).where(mine))
    notices.send(connection, [["table", table_id, version, roster] for version, roster in marks])


def is_host(kind: str, kinds: Iterable[str]) -> bool:
    """A table's maker is its host. If it has none, every player is."""
    return kind == "me" or "me" not in kinds


def may_delete(connection: Connection, table_id: str, token_hash: str) -> bool:
    """Only a host may. This reads only seats, so it works at a damaged table."""
    require_table(connection, table_id)
    rows = connection.execute(select(seats.c.token_hash, seats.c.kind).where(seats.c.table_id == table_id))
    kinds = {row.token_hash: row.kind for row in rows}
    if token_hash not in kinds:
        raise UnknownToken
    return is_host(kinds[token_hash], kinds.values())


def replace_token(connection: Connection, table_id: str, seat: int) -> str:
    """Give a seat a fresh token. Its old one stops working, and so does any invitation to it."""
    require_table(connection, table_id)
    revise_roster(connection, table_id)
    chairs = load_roster(connection, table_id).chairs
    if seat not in range(len(chairs)):
        raise NotFound(f"this table has no seat {seat}; its last is {len(chairs) - 1}")
    if bot_level(chairs[seat].kind) is not None:
        raise NotYours(f"seat {seat} is a bot's")
    token = new_token()
    mine = (seats.c.table_id == table_id) & (seats.c.seat == seat)
    connection.execute(update(seats).where(mine).values(token_hash=hash_token(token), invite_hash=None))
    return token


def require_table(connection: Connection, table_id: str) -> None:
    if not is_id(table_id) or connection.scalar(select(tables.c.id).where(tables.c.id == table_id)) is None:
        raise NoSuchTable
