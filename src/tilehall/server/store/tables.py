"""Tables and their logs. A log only grows: undo, redo and restart are entries too."""

import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple, cast

from sqlalchemy import Connection, Select, delete, func, insert, select, update

from tilehall.core.events import Json
from tilehall.core.match import Match
from tilehall.core.record import write_header
from tilehall.server.refusals import NoSuchTable, Stale, UnknownToken
from tilehall.server.store.pictures import drop_unused, find_picture
from tilehall.server.store.schema import headers, log, seats, table_pictures, tables
from tilehall.server.store.seats import Seat, add_seats, hash_token, kinds_of
from tilehall.server.wire import ChangeKind, HeldSeat, TableCreated, TableSummary


class StoredTable(NamedTuple):
    record: Json
    version: int
    clock: int
    last_request: str | None
    kinds: list[str]


class Entry(NamedTuple):
    """One change, ready to store."""

    version: int
    kind: ChangeKind
    step: Json | None
    request: str | None
    progress: Json
    header: Json | None
    """Given only when the change alters it."""


def progress_of(match: Match, clock: int) -> Json:
    return {"snapshot": match.snapshot(), "moves": len(match.steps), "over": match.is_over, "clock": clock}


def create_table(connection: Connection, match: Match, seat_kinds: list[str]) -> TableCreated:
    # Hexadecimal, so that an id never starts with a dash and reads as a command's option.
    table_id = secrets.token_hex(10)
    row = {"id": table_id, "game": match.game.name, "title": match.setup.title, "version": 0}
    connection.execute(insert(tables).values(**row, **progress_of(match, 0), updated=time.time()))
    connection.execute(insert(headers).values(table_id=table_id, header=write_header(match)))
    for picture_id in match.setup.pictures:
        # It may have gone with another table since the options were checked.
        find_picture(connection, picture_id)
        connection.execute(insert(table_pictures).values(table_id=table_id, picture_id=picture_id))
    return {"id": table_id, "tokens": add_seats(connection, table_id, seat_kinds)}


def append(connection: Connection, table_id: str, seat: Seat, entry: Entry) -> set[str]:
    """Returns the hashes of the table's tokens, which a host command can replace while sockets are open."""
    hashes = set(connection.scalars(select(seats.c.token_hash).where(seats.c.table_id == table_id)))
    if seat.token_hash not in hashes:
        raise UnknownToken if hashes else NoSuchTable
    now = time.time()
    advance = update(tables).where(tables.c.id == table_id, tables.c.version == entry.version - 1)
    if not connection.execute(advance.values(**entry.progress, version=entry.version, updated=now)).rowcount:
        raise Stale("the table has moved on")
    row = {"version": entry.version, "kind": entry.kind, "step": entry.step, "request": entry.request}
    connection.execute(insert(log).values(table_id=table_id, at=now, **row))
    if entry.header:
        connection.execute(update(headers).where(headers.c.table_id == table_id).values(header=entry.header))
    return hashes


def load_table(connection: Connection, table_id: str) -> StoredTable:
    table = connection.execute(
        select(tables, headers.c.header).join(headers).where(tables.c.id == table_id)
    ).first()
    if table is None:
        raise NoSuchTable
    steps: list[Json] = []
    undone: list[Json] = []
    request = None
    for entry in connection.execute(select(log).where(log.c.table_id == table_id).order_by(log.c.version)):
        request = entry.request
        match entry.kind:
            case "play":
                steps.append(entry.step)
                undone.clear()
            case "undo":
                undone.append(steps.pop())
            case "redo":
                steps.append(undone.pop())
            case "restart":
                steps.clear()
                undone.clear()
    record = {**table.header, "steps": steps, "undone": undone, "snapshot": table.snapshot}
    return StoredTable(record, table.version, table.clock, request, kinds_of(connection, table_id))


def delete_table(connection: Connection, table_id: str) -> None:
    used = select(table_pictures.c.picture_id).where(table_pictures.c.table_id == table_id)
    picture_ids = connection.scalars(used).all()
    connection.execute(delete(tables).where(tables.c.id == table_id))
    drop_unused(connection, picture_ids)


def all_summaries(connection: Connection) -> list[TableSummary]:
    """Every table, the latest first. For the host alone."""
    return _summaries(connection, select(tables.c.id))


def summaries_for(connection: Connection, held: Sequence[HeldSeat]) -> list[TableSummary]:
    """Those of the tables whose tokens are good, the latest first."""
    hashes = [hash_token(seat.token) for seat in held]
    shown = seats.c.table_id.in_([seat.id for seat in held]) & seats.c.token_hash.in_(hashes)
    return _summaries(connection, select(seats.c.table_id).where(shown))


def _summaries(connection: Connection, ids: Select[str]) -> list[TableSummary]:
    cover = select(func.min(table_pictures.c.picture_id)).where(table_pictures.c.table_id == tables.c.id)
    columns = (tables.c[name] for name in ("id", "game", "title", "moves", "over", "clock", "updated"))
    query = select(*columns, cover.scalar_subquery().label("picture")).where(tables.c.id.in_(ids))
    rows = connection.execute(query.order_by(tables.c.updated.desc())).mappings()
    return [cast(TableSummary, dict(row)) for row in rows]
