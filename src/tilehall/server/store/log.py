"""Tables' logs. A log only grows: undo, redo and restart are entries too."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from tilehall.core.events import Json
from tilehall.server.refusals import NoSuchTable
from tilehall.server.store import notices
from tilehall.server.store.schema import headers, log, tables
from tilehall.server.store.seats import Roster, load_roster
from tilehall.server.wire import EntryKind

# Further behind than this, reading the table afresh in a thread holds up other tables less.
_MOST_NEWS = 100


class Marks(NamedTuple):
    """How far a table has got. Neither ever falls."""

    version: int
    roster: int


START = Marks(0, 0)
UNKNOWN = Marks(1 << 62, 1 << 62)
"""Beyond any table's, so whoever hears it looks for themselves."""


class Entry(NamedTuple):
    """One change, ready to store."""

    table_id: str
    answers: Marks
    row: Json
    progress: Json
    header: Json | None
    """Given only when the change alters it."""


class Row(NamedTuple):
    kind: EntryKind
    seat: int
    action: str
    request: str | None


class News(NamedTuple):
    rows: list[Row]
    clock: int
    roster: Roster | None
    """Given only if it has changed."""


_MARKS = select(tables.c.version, tables.c.roster, tables.c.clock).where(tables.c.id == bindparam("id"))
# In one order, so that two processes' batches cannot deadlock.
_LOCK = (
    select(tables.c.id, tables.c.version, tables.c.roster)
    .where(tables.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(tables.c.id)
    .with_for_update(key_share=True)
)
_ADVANCE = update(tables).where(tables.c.id == bindparam("table_id"))
_INSERT = insert(log)


def append(connection: Connection, entries: Sequence[Entry]) -> list[bool]:
    """Store each entry that answers its table as it stands. The log's key would refuse any other too."""
    found = connection.execute(_LOCK, {"ids": [entry.table_id for entry in entries]})
    marks = {table_id: (version, roster) for table_id, version, roster in found}
    now, verdicts, advances, rows, news = time.time(), [], [], [], []
    for table_id, answers, row, progress, header in entries:
        verdicts.append(marks.get(table_id) == answers)
        if not verdicts[-1]:
            continue
        version = answers.version + 1
        marks[table_id] = version, answers.roster
        advances.append({"table_id": table_id, "version": version, "updated": now, **progress})
        rows.append({"table_id": table_id, "version": version, "at": now, **row})
        news.append(["table", table_id, version, answers.roster])
        if header:
            connection.execute(update(headers).where(headers.c.table_id == table_id).values(header=header))
    if rows:
        connection.execute(_ADVANCE, advances)
        connection.execute(_INSERT, rows)
        notices.send(connection, news)
    return verdicts


def marks_of(connection: Connection, table_id: str) -> Marks:
    found = connection.execute(_MARKS, {"id": table_id}).first()
    return Marks(found.version, found.roster) if found else UNKNOWN


def news_of(connection: Connection, table_id: str, version: int, roster: int) -> News | None:
    """What has been stored since those marks, or None if the table had better be read afresh."""
    table = connection.execute(_MARKS, {"id": table_id}).first()
    if table is None:
        raise NoSuchTable
    if not 0 <= table.version - version <= _MOST_NEWS:
        return None
    rows = []
    if table.version > version:
        since = (log.c.table_id == table_id) & log.c.version.between(version + 1, table.version)
        try:
            for row in connection.execute(select(log).where(since).order_by(log.c.version)):
                rows.append(Row(row.kind, row.seat, row.step["action"] if row.step else "", row.request))
        except (LookupError, TypeError, ValueError):
            return None
    if len(rows) != table.version - version:
        return None
    return News(rows, table.clock, None if table.roster == roster else load_roster(connection, table_id))
