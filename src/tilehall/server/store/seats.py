"""Seats and their tokens. Only a token's hash is stored, so a copy of the database opens no seat."""

import hashlib
import secrets
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from tilehall.server.refusals import NoSuchTable, NotFound, NotYours, UnknownToken
from tilehall.server.store.schema import seats, tables


class Seat(NamedTuple):
    """A seat whose token somebody has shown."""

    number: int
    kind: str
    token_hash: str | None
    """None when the server itself plays a bot's seat."""


def bot_level(kind: str) -> str | None:
    return kind.removeprefix("bot:") if kind.startswith("bot:") else None


def _new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def add_seats(connection: Connection, table_id: str, kinds: list[str]) -> list[str | None]:
    tokens = [_new_token() if kind == "me" else None for kind in kinds]
    rows = [
        {"table_id": table_id, "seat": number, "kind": kind, "token_hash": token and hash_token(token)}
        for number, (kind, token) in enumerate(zip(kinds, tokens, strict=True))
    ]
    connection.execute(insert(seats), rows)
    return tokens


def kinds_of(connection: Connection, table_id: str) -> list[str]:
    return list(
        connection.scalars(select(seats.c.kind).where(seats.c.table_id == table_id).order_by(seats.c.seat))
    )


def find_seat(connection: Connection, table_id: str, token_hash: str) -> Seat:
    mine = (seats.c.table_id == table_id) & (seats.c.token_hash == token_hash)
    if row := connection.execute(select(seats.c.seat, seats.c.kind).where(mine)).first():
        return Seat(row.seat, row.kind, token_hash)
    require_table(connection, table_id)
    raise UnknownToken


def replace_token(connection: Connection, table_id: str, seat: int) -> str:
    """Give a seat a fresh token. Its old one stops working."""
    require_table(connection, table_id)
    kinds = kinds_of(connection, table_id)
    if seat not in range(len(kinds)):
        raise NotFound(f"this table has no seat {seat}; its last is {len(kinds) - 1}")
    if bot_level(kinds[seat]) is not None:
        raise NotYours(f"seat {seat} is a bot's")
    token = _new_token()
    mine = (seats.c.table_id == table_id) & (seats.c.seat == seat)
    connection.execute(update(seats).where(mine).values(token_hash=hash_token(token)))
    return token


def require_table(connection: Connection, table_id: str) -> None:
    # The driver cannot encode every string that a command line can carry.
    if (
        not table_id.isascii()
        or connection.scalar(select(tables.c.id).where(tables.c.id == table_id)) is None
    ):
        raise NoSuchTable
