"""Queries that add, load and delete whole tables."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection, delete, insert, select, update

from tilehall.core.match import Match
from tilehall.core.record import write_header
from tilehall.core.text import printable
from tilehall.server.store import notices
from tilehall.server.store.holdings import HELD, add_holdings, tell_holders
from tilehall.server.store.log import entries_between
from tilehall.server.store.pictures import delete_unused, link_picture
from tilehall.server.store.schema import headers, holdings, is_id, table_pictures, tables
from tilehall.server.store.seats import add_seats, load_seating, raise_seating_version
from tilehall.tables.errors import NoSuchTable, UnknownPlayer
from tilehall.tables.seats import Seat, Seating
from tilehall.tables.store import Progress, StoredTable


def add_table(connection: Connection, match: Match, seats: Sequence[Seat], holder: str | None = None) -> str:
    # An id is hexadecimal, so it never starts with a dash and reads as a command's option.
    table_id = secrets.token_hex(10)
    progress = Progress.of(match, Seating(tuple(seats)), 0)
    # PostgreSQL's text cannot hold NUL.
    title = printable(match.setup.title) if "\0" in match.setup.title else match.setup.title
    row = {"id": table_id, "game": match.game.name, "title": title, "version": 0, "updated": time.time()}
    connection.execute(insert(tables).values(**row, **progress._asdict()))
    connection.execute(insert(headers).values(table_id=table_id, header=write_header(match)))
    for picture_id in match.setup.pictures:
        link_picture(connection, table_id, picture_id)
    add_seats(connection, table_id, seats)
    if holder:
        add_holdings(connection, holder, [(table_id, seat.token_hash) for seat in seats if seat.token_hash])
    return table_id


def lock_tables(connection: Connection, table_ids: Sequence[str]) -> None:
    """Rows are locked in one order, so two transactions cannot deadlock."""
    chosen = select(tables.c.id).where(tables.c.id.in_(list(filter(is_id, table_ids))))
    connection.execute(chosen.order_by(tables.c.id).with_for_update(key_share=True))


def add_rematch(
    connection: Connection, table_id: str, match: Match, seats: Sequence[Seat], version: int
) -> str | None:
    lock_tables(connection, [table_id])
    if load_seating(connection, table_id).version != version:
        return None
    held = select(holdings.c.player_id, holdings.c.token_hash).select_from(HELD)
    holders = connection.execute(held.where(holdings.c.table_id == table_id)).all()
    hashes = {hashed for _, hashed in holders}
    rematch = add_table(
        connection, match, [it._replace(offered=it.offered and it.token_hash in hashes) for it in seats]
    )
    connection.execute(update(tables).where(tables.c.id == table_id).values(rematch=rematch))
    connection.execute(update(tables).where(tables.c.id == rematch).values(follows=table_id))
    raise_seating_version(connection, table_id)
    for player_id, hashed in holders:
        with suppress(UnknownPlayer):
            add_holdings(connection, player_id, [(rematch, hashed)])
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


def delete_tables(connection: Connection, table_ids: Sequence[str]) -> list[str]:
    """Returns their ids, and those of the tables that have lost their rematch."""
    used = select(table_pictures.c.picture_id).where(table_pictures.c.table_id.in_(table_ids))
    picture_ids = connection.scalars(used).all()
    followed = select(tables.c.follows).where(tables.c.id.in_(table_ids)).correlate(None)
    leads_here = tables.c.id.in_(followed) & tables.c.rematch.in_(table_ids)
    earlier = connection.scalars(select(tables.c.id).where(leads_here)).all()
    for table_id in earlier:
        raise_seating_version(connection, table_id)
    connection.execute(update(tables).where(leads_here).values(rematch=None))
    tell_holders(connection, table_ids)
    connection.execute(delete(tables).where(tables.c.id.in_(table_ids)))
    delete_unused(connection, picture_ids)
    notices.send(connection, [["gone", table_id] for table_id in table_ids])
    return [*table_ids, *earlier]
