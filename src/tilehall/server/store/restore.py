"""Fills a new or empty database from a backup, wholly or not at all."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData

from tilehall.core.errors import BadInput
from tilehall.server.store.backup import Report, count_tables, find_database
from tilehall.server.store.copying import copy_rows
from tilehall.server.store.failures import database_errors
from tilehall.server.store.restore_checks import check_empty, check_unserved, check_whole
from tilehall.server.store.revisions import migrate_to, revision_of
from tilehall.server.store.server_lock import only_server
from tilehall.server.store.transactions import postgres_transaction, sqlite_snapshot, sqlite_transaction
from tilehall.server.store.upgrading import upgrade
from tilehall.server.store.whole_file import whole_file


def restore(file: Path, url: str | None) -> Report:
    """Leaves the database at the newest revision, and the file as it was."""
    database, place = find_database(url)
    with ExitStack() as stack:
        with database_errors(f"{file} cannot be read as a backup"):
            source = stack.enter_context(sqlite_snapshot(file))
            check_whole(source, file)
            report = Report(
                database=place, file=str(file), revision=revision_of(source), tables=count_tables(source)
            )
        with database_errors(f"{file} cannot be restored to {place}"):
            if isinstance(database, URL):
                _restore_postgres(source, database)
            elif database.exists() and database.samefile(file):
                raise BadInput("they are the same file")
            else:
                _restore_sqlite(source, database.resolve())
    return report


def _fill(source: Connection, target: Connection) -> None:
    """The rows go into the schema that they came from, so that later migrations treat them as usual."""
    migrate_to(target, revision_of(source))
    copy_rows(source, target)
    upgrade(target, create=False)


def _restore_postgres(source: Connection, url: URL) -> None:
    with postgres_transaction(url) as target:
        check_unserved(target, url)
        check_empty(target)
        # This checks the encoding, and takes the lock that a starting server or another restore waits for.
        upgrade(target, create=True)
        # One of those may have had the lock first.
        check_unserved(target, url)
        check_empty(target)
        (unused := MetaData()).reflect(target)
        unused.drop_all(target)
        _fill(source, target)


def _restore_sqlite(source: Connection, path: Path) -> None:
    with only_server(path):
        if path.exists():
            with sqlite_snapshot(path) as existing:
                check_empty(existing)
        with whole_file(path) as partial:
            with sqlite_transaction(partial) as target:
                _fill(source, target)
            if path.exists():
                _close_log(path)


def _close_log(path: Path) -> None:
    """Makes the old file whole without its log. This fails if another program has the log open."""
    with closing(sqlite3.connect(path)) as old:
        old.execute("PRAGMA journal_mode = DELETE")
