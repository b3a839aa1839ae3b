"""Tables' logs. A log only grows: undo, redo and restart are entries too."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from tilehall.core.events import Event, Json
from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.core.record import read_step
from tilehall.server.store import notices
from tilehall.server.store.schema import headers, log, tables
from tilehall.server.store.seats import Roster, load_roster
from tilehall.tables.errors import NoSuchTable
from tilehall.tables.wire import EntryKind

# Further behind than this, reading the table afresh in a thread holds up other tables less.
_MOST_NEWS = 100


class Marks(NamedTuple):
    """How far a table has got. Neither ever falls."""

    version: int
    roster: int


START = Marks(0, 0)
UNKNOWN = Marks(1 << 62, 1 << 62)
"""Beyond any table's, so whoever hears it looks for themselves."""


class Progress(NamedTuple):
    """The columns of `tables` that an action can change."""

    snapshot: Json
    moves: int
    over: bool
    clock: int
    to_move: int | None
    bot_to_move: bool
    winners: list[int] | None = None


def progress_of(match: Match, clock: int, *, bot_to_move: bool = False) -> Progress:
    to_move, moves = match.to_move, len(match.steps) - match.suggestions_asked
    winners = list(match.outcome.winners) if to_move is None and match.outcome else None
    return Progress(match.snapshot(), moves, to_move is None, clock, to_move, bot_to_move, winners)


class Entry(NamedTuple):
    """One change, ready to store."""

    table_id: str
    answers: Marks
    kind: EntryKind
    seat: int
    step: Json | None
    request: str | None
    progress: Progress
    header: Json | None
    """Given only when the change alters it."""


class Row(NamedTuple):
    kind: EntryKind
    seat: int
    action: str
    request: str | None
    events: Sequence[Event]
    """Only a suggestion's, which cannot be worked out again."""


class News(NamedTuple):
    rows: list[Row]
    clock: int
    roster: Roster | None
    """Given only if it has changed."""


_MARKS = select(tables.c.version, tables.c.roster, tables.c.clock).where(tables.c.id == bindparam("id"))
# Every action takes these, and binding rows through SQLAlchemy's expressions would double their cost.
_FIND = "SELECT id, version, roster FROM tables WHERE id IN ({})"
# In one order, so that two processes' batches cannot deadlock.
_LOCK = "SELECT id, version, roster FROM tables WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE"
_ADVANCE = (
    'UPDATE tables SET snapshot = ?, moves = ?, "over" = ?, clock = ?, to_move = ?, bot_to_move = ?, '
    "winners = ?, version = ?, updated = ? WHERE id = ?"
)
_INSERT = "INSERT INTO log (kind, seat, step, request, version, at, table_id) VALUES (?, ?, ?, ?, ?, ?, ?)"


def append(connection: Connection, entries: Sequence[Entry]) -> list[bool]:
    """Store each entry that answers its table as it stands. The log's key would refuse any other too."""
    run, ids = connection.exec_driver_sql, [entry.table_id for entry in entries]
    if connection.dialect.name == "postgresql":
        found, mark = run(_LOCK, (ids,)), "%s"
    else:
        found, mark = run(_FIND.format(",".join("?" * len(ids))), tuple(ids)), "?"
    marks = {table_id: (version, roster) for table_id, version, roster in found.all()}
    now, verdicts, advances, rows, news = time.time(), [], [], [], []
    for table_id, answers, kind, seat, step, request, progress, header in entries:
        verdicts.append(marks.get(table_id) == answers)
        if not verdicts[-1]:
            continue
        version = answers.version + 1
        marks[table_id] = version, answers.roster
        winners = None if progress.winners is None else to_text(progress.winners)
        advances.append((to_text(progress.snapshot), *progress[1:-1], winners, version, now, table_id))
        rows.append((kind, seat, step and to_text(step), request, version, now, table_id))
        news.append(["table", table_id, version, answers.roster])
        if header:
            connection.execute(update(headers).where(headers.c.table_id == table_id).values(header=header))
    if rows:
        run(_ADVANCE.replace("?", mark), advances)
        run(_INSERT.replace("?", mark), rows)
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
                action = row.step["action"] if row.step else ""
                events = read_step(row.step).events if row.kind == "suggest" else ()
                rows.append(Row(row.kind, row.seat, action, row.request, events))
        except (LookupError, TypeError, ValueError):
            return None
    if len(rows) != table.version - version:
        return None
    return News(rows, table.clock, None if table.roster == roster else load_roster(connection, table_id))
