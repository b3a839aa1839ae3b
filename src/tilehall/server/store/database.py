"""Opens the database, and runs queries off the event loop."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock
from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from tilehall.core.errors import BadInput
from tilehall.server.jobs.shares import charged
from tilehall.server.store import notices, sqlite
from tilehall.server.store.engines import (
    POSTGRES_CONNECTIONS,
    database_file,
    make_folder_for,
    postgres_engine,
    postgres_url,
    shown_url,
)
from tilehall.server.store.upgrading import check_writable, upgrade
from tilehall.tables.errors import Unavailable, Unreachable

P = ParamSpec("P")
T = TypeVar("T")

# A database that has hung sends no error, so a request gives up on it after this long.
_QUERY_SECONDS = 10
# A stopping server waits this long for a backup to finish reading.
_CLOSING_SECONDS = 60
_UNREACHABLE = "the server cannot reach its database, so nothing was changed"
_UNSURE = "the server lost its database while saving; the table will show whether that change was kept"

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Attempt:
    deadline: float = float("inf")
    """After this time the query must not commit, because its request has been refused."""
    committing: bool = False
    unsent: list[notices.Notice] = field(default_factory=list)


class Database:
    """A query is a function whose first argument is a connection. SQLite has one, used by one thread."""

    def __init__(self, url: str | None = None, *, create: bool = True) -> None:
        """A server passes `create`. A command does not, and needs a database that exists."""
        postgres = postgres_url(url)
        self.shared = postgres is not None
        """Whether other servers may use it too."""
        self.path = database_file(url)
        self.url = postgres or URL.create("sqlite", database=str(self.path))
        self.place = str(self.path or shown_url(self.url))
        self._engine = (postgres_engine if postgres else sqlite.sqlite_engine)(self.url)
        self._threads = ThreadPoolExecutor(POSTGRES_CONNECTIONS if postgres else 1, "database")
        self._serves = create
        self.on_notice: Callable[[notices.Notice], object] = lambda _: None
        """With SQLite, it is called on the event loop with each notice that `run` has committed."""
        # An earlier server may have been killed before it had emptied the log.
        self._log_holds_deleted = True
        try:
            self._prepare(create)
        except (OSError, DBAPIError, sqlite3.Error, ValueError) as error:
            self._disconnect()
            raise BadInput(f"{self.place}: {_first_line(getattr(error, 'orig', error))}") from None

    def _prepare(self, create: bool) -> None:
        if self.path:
            if not create and not self.path.exists():
                raise BadInput("there is no database here")
            make_folder_for(self.path)
        with self._write_lock(), self._engine.begin() as connection:
            upgrade(connection, create)
            if create:
                check_writable(connection)
        if self.path and create:
            # This rewrites the file's header, so it waits until we know that the file is ours to change.
            with closing(self._engine.raw_connection()) as driver:
                driver.cursor().execute(f"PRAGMA journal_mode = {sqlite.journal_mode_for(self.path)}")

    def _write_lock(self, seconds: float = sqlite.BUSY_SECONDS) -> AbstractContextManager[object]:
        """Before 3.51.3, SQLite can lose pages if one process commits just as another starts a checkpoint."""
        return FileLock(sqlite.beside(self.path, ".write-lock"), seconds) if self.path else nullcontext()

    async def checkpoint(self) -> None:
        """Copies SQLite's write-ahead log to the main file. It waits for no reader, so call it often."""
        if self.path:
            await asyncio.wrap_future(self._threads.submit(self._checkpoint, 0))

    async def erase_deleted(self) -> None:
        """Erases deleted data from that log: now, or at the first checkpoint that no backup blocks."""
        self._log_holds_deleted = True
        await self.checkpoint()

    def _checkpoint(self, seconds: float) -> bool:
        emptying, self._log_holds_deleted, done = self._log_holds_deleted, False, False
        # Whatever is in the log is safe there, and the next checkpoint tries again.
        with (
            suppress(sqlite3.Error, OSError),
            self._write_lock(seconds),
            closing(self._engine.raw_connection()) as driver,
        ):
            done = sqlite.checkpoint(driver.driver_connection, empty_log=emptying, seconds=seconds)
        if emptying and not done:
            self._log_holds_deleted = True
        return done

    def call(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a command's query in its own transaction. When this returns, what it wrote is on the disk."""
        with self._write_lock(2 * _CLOSING_SECONDS):
            return self._threads.submit(
                self._transact, lambda db: query(db, *args, **kwargs), _Attempt()
            ).result()

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `call`, but for the event loop. Raises Unavailable if the database fails or hangs."""
        attempt = _Attempt(time.monotonic() + _QUERY_SECONDS)
        done = self._threads.submit(
            charged(lambda: self._transact(lambda db: query(db, *args, **kwargs), attempt))
        )
        try:
            async with asyncio.timeout(_QUERY_SECONDS + 1):
                result = await asyncio.wrap_future(done)
        except TimeoutError:
            raise Unreachable(_UNSURE if attempt.committing else _UNREACHABLE) from None
        for notice in attempt.unsent:
            self.on_notice(notice)
        return result

    def _transact(self, query: Callable[[Connection], T], attempt: _Attempt, again: bool = True) -> T:
        connected = False
        if time.monotonic() > attempt.deadline:
            raise Unreachable(_UNREACHABLE)
        try:
            with self._engine.begin() as connection:
                connected = True
                attempt.unsent = notices.collect(connection)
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
        """Leaves a server's SQLite database whole in its one file, even if another program has it open."""
        if self.path and self._serves:
            self._log_holds_deleted = True
            if not self._threads.submit(self._checkpoint, _CLOSING_SECONDS).result():
                _log.warning("The latest moves are still in %s-wal, so keep that file too", self.path)
        self._disconnect()

    def _disconnect(self) -> None:
        self._threads.shutdown(wait=not self.shared, cancel_futures=self.shared)
        self._engine.dispose()


def _first_line(error: object) -> str:
    """PostgreSQL's further lines can quote the row, secrets and all."""
    return str(error).strip().partition("\n")[0]
