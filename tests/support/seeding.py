"""Puts a known match straight into a server's database. A server keeps its own seeds secret."""

from collections.abc import Sequence
from contextlib import closing

from tilehall.core.match import Match
from tilehall.server.store import tables
from tilehall.server.store.database import Database
from tilehall.tables.seats import new_seats
from tilehall.tables.wire import TableCreated


def seed_table(database_url: str, match: Match, kinds: Sequence[str]) -> TableCreated:
    seats, tokens, invites = new_seats(kinds)
    with closing(Database(database_url, create=False)) as database:
        return {"id": database.call(tables.add_table, match, seats), "tokens": tokens, "invites": invites}
