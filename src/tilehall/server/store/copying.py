"""Copies every row from one database to another, of either kind.

Values pass between the drivers as they are stored. SQLAlchemy's types would parse JSON and write it again,
which changes its text and confuses SQL's NULL with JSON's null.
"""

import logging
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any

from sqlalchemy import JSON, Connection, MetaData, Table, Text, cast, func, inspect, select

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.server.store.failures import database_errors
from tilehall.server.store.revisions import VERSION_TABLE

Row = Sequence[Any]

_BATCH_BYTES = 4 << 20

_log = logging.getLogger(__name__)


def copy_rows(source: Connection, target: Connection) -> None:
    """Replaces the target's rows with the source's. Both must have one revision. The caller commits."""
    # The tables are reflected, because `schema.py` describes only the newest revision.
    (found := MetaData()).reflect(target)
    tables = [table for table in found.sorted_tables if table.name != VERSION_TABLE]
    _check_columns(source, tables)
    for name in sorted(set(inspect(source).get_table_names()) - set(found.tables)):
        _log.warning("The SQL table %s is not Tilehall's, so it is left out", quote(name))
    for table in reversed(tables):
        target.execute(table.delete())
    write = _write_postgres if target.dialect.name == "postgresql" else _write_sqlite
    for table in tables:
        with database_errors(f"in `{table.name}`"), closing(_read(source, table)) as rows:
            write(target, table, rows)


def _check_columns(source: Connection, tables: Iterable[Table]) -> None:
    present = inspect(source).get_multi_columns()
    for table in tables:
        if {column["name"] for column in present.get((None, table.name), [])} != set(table.columns.keys()):
            raise BadInput(f"`{table.name}` is missing, or has other columns than its schema revision should")


def _read(source: Connection, table: Table) -> Generator[Row, None, None]:
    """Both drivers fetch one row at a time here."""
    cursor: Any
    with closing(source.connection.cursor()) as cursor:
        if source.dialect.name == "postgresql":
            columns = (cast(it, Text) if isinstance(it.type, JSON) else it for it in table.columns)
            yield from cursor.stream(str(select(*columns).compile(source)))
        else:
            yield from cursor.execute(str(select(table).compile(source)))


def _write_sqlite(target: Connection, table: Table, rows: Iterable[Row]) -> None:
    # A row may refer to a later row of its own table.
    target.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    cursor: Any
    with closing(target.connection.cursor()) as cursor:
        cursor.executemany(str(table.insert().compile(target)), rows)


def _write_postgres(target: Connection, table: Table, rows: Iterable[Row]) -> None:
    quoted = target.dialect.identifier_preparer.quote
    columns = ", ".join(quoted(column.name) for column in table.columns)
    cursor: Any
    with closing(target.connection.cursor()) as cursor:
        # Within one COPY, the driver would buffer without limit whatever the server has yet to read.
        for batch in _batches(rows):
            with cursor.copy(f"COPY {quoted(table.name)} ({columns}) FROM STDIN") as copy:
                for row in batch:
                    copy.write_row(row)
    if (serial := table.autoincrement_column) is not None:
        # COPY does not advance the sequence, which would then hand out keys that are taken.
        sequence = func.pg_get_serial_sequence(quoted(table.name), serial.name)
        target.execute(select(func.setval(sequence, func.max(serial))))


def _batches(rows: Iterable[Row]) -> Iterator[list[Row]]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += sum(len(value) if isinstance(value, str | bytes) else 8 for value in row)
        if size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
