"""The long transactions of a backup or a restore.

`Database` is not used, because it would upgrade the schema and hold up the server's transactions.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine

from tilehall.core.errors import BadInput
from tilehall.server.store.engines import postgres_engine
from tilehall.server.store.sqlite import BUSY_SECONDS, beside, sqlite_engine

# With a name of its own, a command's connection to PostgreSQL is not taken for a server's.
_COMMAND_NAME = "tilehall backup or restore"
_FORMAT_BYTE = 18
_WRITE_AHEAD_FORMAT = b"\2"


@contextmanager
def sqlite_snapshot(path: Path) -> Iterator[Connection]:
    """It includes what a running or killed server has in its write-ahead log."""
    if not path.is_file():
        raise BadInput("there is no database here")
    address = f"{path.resolve().as_uri()}?{_access_to(path)}"
    with (
        closing(sqlite3.connect(address, timeout=BUSY_SECONDS, uri=True, isolation_level=None)) as driver,
        create_engine("sqlite://", creator=lambda: driver, poolclass=StaticPool).connect() as connection,
    ):
        connection.exec_driver_sql("PRAGMA query_only = ON")
        connection.exec_driver_sql("BEGIN")
        yield connection


def _access_to(path: Path) -> str:
    """The way to open the file that neither changes it nor leaves other files beside it."""
    with path.open("rb") as file:
        uses_log = file.read(_FORMAT_BYTE + 1)[_FORMAT_BYTE:] == _WRITE_AHEAD_FORMAT
    if beside(path, "-wal").exists():
        # A connection that can write would move the log into the file as it closed.
        return "mode=ro"
    if uses_log and not (os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)):
        # SQLite would need to make a log. With none there, no server has the file open.
        return "immutable=1"
    # Only a connection that can write deletes the empty log that it made.
    return "mode=rw"


@contextmanager
def postgres_snapshot(url: URL) -> Iterator[Connection]:
    with postgres_transaction(url) as connection:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        # With a lower setting, PostgreSQL rounds the floats that it sends.
        connection.exec_driver_sql("SET LOCAL extra_float_digits = 3")
        yield connection


@contextmanager
def postgres_transaction(url: URL) -> Iterator[Connection]:
    """One transaction that may take as long as a copy needs."""
    with _only_transaction(
        postgres_engine(url.update_query_dict({"application_name": _COMMAND_NAME}))
    ) as connection:
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield connection


def sqlite_transaction(path: Path) -> AbstractContextManager[Connection]:
    return _only_transaction(sqlite_engine(URL.create("sqlite", database=str(path))))


@contextmanager
def _only_transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()
