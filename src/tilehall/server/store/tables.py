"""Queries that add, load and delete whole tables."""

import secrets
import time
from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select, update

from tilehall.core.match import Match
from tilehall.core.record import write_header
from tilehall.core.text import printable
from tilehall.server.store import notices
from tilehall.server.store.log import entries_between
from tilehall.server.store.pictures import delete_unused, link_picture
from tilehall.server.store.schema import headers, is_id, table_pictures, tables
from tilehall.server.store.seats import add_seats, load_seating, raise_seating_version
from tilehall.tables.errors import NoSuchTable
from tilehall.tables.seats import Seat
from tilehall.tables.store import Progress, StoredTable


def add_table(connection: Connection, match: Match, seats: Sequence[Seat]) -> str:
    # An id is hexadecimal, so it never starts with a dash and reads as a command's option.
    table_id = secrets.token_hex(10)
    progress = Progress.of(match, 0, bot_to_move=match.to_move is not None and bool(seats[match.to_move].bot))
    # PostgreSQL's text cannot hold NUL.
    title = printable(match.setup.title) if "\0" in match.setup.title else match.setup.title
    row = {"id": table_id, "game": match.game.name, "title": title, "version": 0, "updated": time.time()}
    connection.execute(insert(tables).values(**row, **progress._asdict()))
    connection.execute(insert(headers).values(table_id=table_id, header=write_header(match)))
    for picture_id in match.setup.pictures:
        link_picture(connection, table_id, picture_id)
    add_seats(connection, table_id, seats)
    return table_id


def add_rematch(connection: Connection, table_id: str, match: Match, seats: Sequence[Seat]) -> str:
    raise_seating_version(connection, table_id)
    known = load_seating(connection, table_id).rematch
    if known and connection.scalar(select(tables.c.id).where(tables.c.id == known)):
        return known
    rematch = add_table(connection, match, seats)
    connection.execute(update(tables).where(tables.c.id == table_id).values(rematch=rematch))
    return rematch


def load_table(connection: Connection, table_id: str) -> StoredTable:
    query = select(tables, headers.c.header).join(headers).where(tables.c.id == table_id)
    if not is_id(table_id) or (table := connection.execute(query).first()) is None:
        raise NoSuchTable
    # Another server may be adding to the log meanwhile, so this reads only up to the table's version.
    entries = entries_between(connection, table_id, 1, table.version)
    seating = load_seating(connection, table_id)
    return StoredTable(table.header, entries, table.snapshot, table.version, table.clock, seating)


def waiting_for_bots(connection: Connection, seconds: float) -> Sequence[str]:
    waiting = select(tables.c.id).where(tables.c.bot_to_move, tables.c.updated <= time.time() - seconds)
    return connection.scalars(waiting).all()


def delete_table(connection: Connection, table_id: str) -> None:
    used = select(table_pictures.c.picture_id).where(table_pictures.c.table_id == table_id)
    picture_ids = connection.scalars(used).all()
    connection.execute(delete(tables).where(tables.c.id == table_id))
    delete_unused(connection, picture_ids)
    notices.send(connection, [["gone", table_id]])
