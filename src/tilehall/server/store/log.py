"""Queries that add to tables' logs and read them."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, select, update

from tilehall.core.json_text import to_text
from tilehall.server.store import notices
from tilehall.server.store.schema import headers, log, tables
from tilehall.server.store.seats import load_seating
from tilehall.tables.errors import NoSuchTable
from tilehall.tables.log import Entry
from tilehall.tables.store import UNKNOWN_VERSIONS, Changes, Commit, Versions

# A table that is further behind than this is loaded again in a thread, which holds up other tables less.
_MOST_CHANGES = 100

_VERSIONS = select(tables.c.version, tables.c.roster, tables.c.clock).where(tables.c.id == bindparam("id"))
# Every action runs these statements, so they go straight to the driver. `benchmarks.server` shows that
# SQLAlchemy's expressions would make a whole action cost about a tenth more.
_FIND = "SELECT id, version, roster FROM tables WHERE id IN ({})"
# Rows are locked in one order, so two servers' batches cannot deadlock.
_FIND_AND_LOCK = "SELECT id, version, roster FROM tables WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE"
_UPDATE_TABLE = (
    'UPDATE tables SET snapshot = ?, moves = ?, "over" = ?, clock = ?, to_move = ?, bot_to_move = ?, '
    "glance = ?, winners = ?, absent = ?, version = ?, updated = ? WHERE id = ?"
)
_INSERT_ENTRY = (
    "INSERT INTO log (kind, seat, step, request, version, at, table_id) VALUES (?, ?, ?, ?, ?, ?, ?)"
)


def append(connection: Connection, commits: Sequence[Commit]) -> list[bool]:
    """Stores each commit whose table has the versions that it expects, and says which were stored."""
    run, ids = connection.exec_driver_sql, [commit.table_id for commit in commits]
    if connection.dialect.name == "postgresql":
        found, placeholder = run(_FIND_AND_LOCK, (ids,)), "%s"
    else:
        found, placeholder = run(_FIND.format(",".join("?" * len(ids))), tuple(ids)), "?"
    current = {table_id: (version, seating) for table_id, version, seating in found.all()}
    now, stored, table_rows, log_rows, news = time.time(), [], [], [], []
    for table_id, expected, (kind, seat, step, request), progress, header in commits:
        stored.append(current.get(table_id) == expected)
        if not stored[-1]:
            continue
        version = expected.match + 1
        current[table_id] = version, expected.seating
        snapshot, moves, over, clock, to_move, bot_to_move, glance, winners, absent = progress
        table_rows.append(
            (to_text(snapshot), moves, over, clock, to_move, bot_to_move, glance and to_text(glance[:]),
             None if winners is None else to_text(winners), None if absent is None else to_text(absent), version, now, table_id))
        log_rows.append((kind, seat, step and to_text(step), request, version, now, table_id))
        news.append(["table", table_id, version, expected.seating])
        if header:
            connection.execute(update(headers).where(headers.c.table_id == table_id).values(header=header))
    if log_rows:
        run(_UPDATE_TABLE.replace("?", placeholder), table_rows)
        run(_INSERT_ENTRY.replace("?", placeholder), log_rows)
        notices.send(connection, news)
    return stored


def versions_of(connection: Connection, table_id: str) -> Versions:
    found = connection.execute(_VERSIONS, {"id": table_id}).first()
    return Versions(found.version, found.roster) if found else UNKNOWN_VERSIONS


def entries_between(connection: Connection, table_id: str, first: int, last: int) -> list[Entry]:
    """The entries that led to those versions, and to every version between them."""
    wanted = (log.c.table_id == table_id) & log.c.version.between(first, last)
    query = select(*(log.c[name] for name in Entry._fields)).where(wanted).order_by(log.c.version)
    return [Entry(*row) for row in connection.execute(query)]


def changes_since(connection: Connection, table_id: str, known: Versions) -> Changes | None:
    table = connection.execute(_VERSIONS, {"id": table_id}).first()
    if table is None:
        raise NoSuchTable
    if not 0 <= (count := table.version - known.match) <= _MOST_CHANGES:
        return None
    try:
        entries = entries_between(connection, table_id, known.match + 1, table.version) if count else []
    except ValueError:
        # Loading the whole table reports the damage.
        return None
    if len(entries) != count:
        return None
    seating = None if table.roster == known.seating else load_seating(connection, table_id)
    return Changes(entries, table.clock, seating)
