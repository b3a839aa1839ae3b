"""Opens the database, and runs queries off the event loop."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from tilehall.core.errors import BadInput
from tilehall.server.refusals import Unavailable, Unreachable
from tilehall.server.store.engines import (
    POSTGRES_CONNECTIONS,
    database_file,
    postgres_engine,
    postgres_url,
    shown_url,
    sqlite_engine,
)
from tilehall.server.store.upgrading import MIGRATIONS, upgrade

__all__ = ["MIGRATIONS", "Database", "database_file"]

P = ParamSpec("P")
T = TypeVar("T")

# A database that has hung sends no error, so a request gives up on it after this long.
_PATIENCE_SECONDS = 10
_UNREACHABLE = "the server cannot reach its database, so nothing was changed"
_UNSURE = "the server lost its database while saving; the table will show whether that change was kept"


@dataclass(slots=True)
class _Attempt:
    deadline: float = float("inf")
    """Past this it must not commit, since its request has been refused."""
    committing: bool = False


class Database:
    """A query is a function whose first argument is a connection. SQLite has one, used by one thread."""

    def __init__(self, url: str | None = None, *, create: bool = True) -> None:
        postgres = postgres_url(url)
        self.shared = postgres is not None
        """Whether other servers may use it too."""
        self.path = None if postgres else database_file(url)
        self.url = postgres or URL.create("sqlite", database=str(self.path))
        self.place = str(self.path or shown_url(self.url))
        self._engine = (postgres_engine if postgres else sqlite_engine)(self.url)
        self._threads = ThreadPoolExecutor(POSTGRES_CONNECTIONS if postgres else 1, "database")
        try:
            self._prepare(create)
        except (OSError, DBAPIError, ValueError) as error:
            self.close()
            raise BadInput(f"{self.place}: {_first_line(getattr(error, 'orig', error))}") from None

    def _prepare(self, create: bool) -> None:
        if self.path:
            if not create and not self.path.exists():
                raise BadInput("there is no database here")
            # It will hold people's photos.
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with self._engine.begin() as connection:
            upgrade(connection, create)
        if self.path:
            # This rewrites the file's header, so it waits until we know that the file is ours to change.
            self._outside_transaction("PRAGMA journal_mode = WAL")

    def _outside_transaction(self, statement: str) -> None:
        with closing(self._engine.raw_connection()) as driver:
            driver.cursor().execute(statement)

    async def scrub(self) -> None:
        """Clear what has been deleted out of SQLite's write-ahead log as well."""
        if self.path:
            done = self._threads.submit(self._outside_transaction, "PRAGMA wal_checkpoint(TRUNCATE)")
            # The deletion stands either way, and a later checkpoint will finish this.
            with suppress(sqlite3.Error):
                await asyncio.wrap_future(done)

    def call(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query in its own transaction. When this returns, what it wrote is on the disk."""
        return self._threads.submit(
            self._transact, lambda db: query(db, *args, **kwargs), _Attempt()
        ).result()

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The same as `call`, for the event loop."""
        attempt = _Attempt(time.monotonic() + _PATIENCE_SECONDS)
        done = self._threads.submit(self._transact, lambda db: query(db, *args, **kwargs), attempt)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS + 1):
                return await asyncio.wrap_future(done)
        except TimeoutError:
            raise Unreachable(_UNSURE if attempt.committing else _UNREACHABLE) from None

    def _transact(self, query: Callable[[Connection], T], attempt: _Attempt, again: bool = True) -> T:
        connected = False
        if time.monotonic() > attempt.deadline:
            raise Unreachable(_UNREACHABLE)
        try:
            with self._engine.begin() as connection:
                connected = True
                result = query(connection)
                if time.monotonic() > attempt.deadline:
                    raise Unreachable(_UNREACHABLE)
                attempt.committing = True
            return result
        except DBAPIError as error:
            if not self.shared or (connected and not error.connection_invalidated):
                cause = _first_line(error.orig)
                raise Unavailable(
                    f"the server's database failed ({cause}), so nothing was changed"
                ) from error
            if connected and again and not attempt.committing:
                # The pool may have held this connection since before the database restarted.
                return self._transact(query, attempt, again=False)
            raise Unreachable(_UNSURE if attempt.committing else _UNREACHABLE) from error

    def close(self) -> None:
        self._threads.shutdown(wait=not self.shared, cancel_futures=self.shared)
        self._engine.dispose()


def _first_line(error: object) -> str:
    """PostgreSQL's further lines can quote the row, secrets and all."""
    return str(error).strip().partition("\n")[0]
