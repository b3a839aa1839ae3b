"""Copies a database of either kind to one SQLite file, while its server runs."""

import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, TypedDict

from sqlalchemy import URL, Connection, func, select

from tilehall.core.errors import BadInput
from tilehall.server.store.copying import copy_rows
from tilehall.server.store.engines import database_file, postgres_url, shown_url
from tilehall.server.store.failures import database_errors
from tilehall.server.store.revisions import migrate_to, revision_of
from tilehall.server.store.schema import tables
from tilehall.server.store.transactions import postgres_snapshot, sqlite_snapshot, sqlite_transaction
from tilehall.server.store.whole_file import whole_file


class Report(TypedDict):
    """What a backup or a restore prints."""

    database: str
    file: str
    revision: str
    """The file's schema revision."""
    tables: int


def find_database(url: str | None) -> tuple[Path | URL, str]:
    """An SQLite file or a PostgreSQL URL, and a name for it that holds no password."""
    if postgres := postgres_url(url):
        return postgres, shown_url(postgres)
    path = database_file(url)
    assert path is not None
    return path, str(path)


def count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(tables)).scalar_one()


def back_up(url: str | None, file: Path) -> Report:
    """Writes a new file, at the database's own revision."""
    database, place = find_database(url)
    with ExitStack() as stack:
        with database_errors(place):
            snapshot = (
                sqlite_snapshot(database) if isinstance(database, Path) else postgres_snapshot(database)
            )
            source = stack.enter_context(snapshot)
            report = Report(
                database=place, file=str(file), revision=revision_of(source), tables=count_tables(source)
            )
        with database_errors(f"{place} cannot be copied to {file}"):
            _check_new(file)
            with whole_file(file) as partial:
                if isinstance(database, Path):
                    _copy_pages(source, partial)
                else:
                    with sqlite_transaction(partial) as target:
                        migrate_to(target, report["revision"])
                        copy_rows(source, target)
                stack.close()
                # A copy can take minutes, in which another program may have made the file.
                _check_new(file)
    return report


def _check_new(file: Path) -> None:
    if os.path.lexists(file):
        raise BadInput("it exists already, and a backup replaces nothing")


def _copy_pages(source: Connection, file: Path) -> None:
    driver: Any = source.connection.driver_connection
    with closing(sqlite3.connect(file)) as target:
        target.execute("PRAGMA fullfsync = ON")
        driver.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")
