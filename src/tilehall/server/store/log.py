"""Queries that add to tables' logs and read them."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from tilehall.core.events import Json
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


class Rows(NamedTuple):
    """A commit as the values of those statements."""

    table_id: str
    expected: Versions
    table: tuple[object, ...]
    entry: tuple[object, ...]
    header: Json | None


def rows_of(commit: Commit) -> Rows:
    """Call it before the commit waits for a batch. Its JSON is then still in the processor's caches."""
    table_id, expected, (kind, seat, step, request), progress, header = commit
    snapshot, moves, over, clock, to_move, bot_to_move, glance, winners, absent = progress
    version, now = expected.match + 1, time.time()
    table = (
        *(to_text(snapshot), moves, over, clock, to_move, bot_to_move),
        *(_or_null(glance), _or_null(winners), _or_null(absent), version, now, table_id),
    )
    return Rows(
        table_id, expected, table, (kind, seat, _or_null(step), request, version, now, table_id), header
    )


def _or_null(value: object) -> str | None:
    return None if value is None else to_text(value)


def append(connection: Connection, commits: Sequence[Rows]) -> list[bool]:
    """Stores each commit whose table has the versions that it expects, and says which were stored."""
    run, ids = connection.exec_driver_sql, [commit.table_id for commit in commits]
    if connection.dialect.name == "postgresql":
        found, placeholder = run(_FIND_AND_LOCK, (ids,)), "%s"
    else:
        found, placeholder = run(_FIND.format(",".join("?" * len(ids))), tuple(ids)), "?"
    current = {table_id: (version, seating) for table_id, version, seating in found.all()}
    stored, table_rows, log_rows, news = [], [], [], []
    for table_id, expected, table_row, log_row, header in commits:
        stored.append(current.get(table_id) == expected)
        if not stored[-1]:
            continue
        current[table_id] = versions = expected.match + 1, expected.seating
        table_rows.append(table_row)
        log_rows.append(log_row)
        news.append(("table", table_id, *versions))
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
