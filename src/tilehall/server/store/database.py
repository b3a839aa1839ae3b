"""Opens the database, brings its schema up to date, and runs queries off the event loop."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import platformdirs
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from tilehall.core.errors import BadInput
from tilehall.server.refusals import Unavailable
from tilehall.server.store.schema import REVISIONS

P = ParamSpec("P")
T = TypeVar("T")

MIGRATIONS = Path(__file__).with_name("migrations")


def database_file(url: str | None) -> Path:
    if url is None:
        return platformdirs.user_data_path("tilehall", appauthor=False) / "hall.db"
    example = "write one like sqlite:///hall.db"
    try:
        parts = make_url(url)
    except (ArgumentError, ValueError):
        raise BadInput(f"{url!r} is not a database URL; {example}") from None
    if parts.drivername not in ("sqlite", "sqlite+pysqlite") or parts.host or parts.username or parts.query:
        raise BadInput(f"{parts}: this release takes the URL of an SQLite file and nothing more; {example}")
    if not parts.database or parts.database == ":memory:":
        raise BadInput(f"{parts}: a database in memory would lose every game; {example}")
    return Path(os.path.expanduser(parts.database))  # noqa: PTH111 (pathlib's raises for an unknown user)


class Database:
    """One connection, used by one thread. A query is a function whose first argument is the connection."""

    def __init__(self, url: str | None = None, *, create: bool = True) -> None:
        self.path = database_file(url)
        self._engine = _sqlite_engine(URL.create("sqlite", database=str(self.path)))
        self._thread = ThreadPoolExecutor(1, "database")
        try:
            if not create and not self.path.exists():
                raise BadInput("there is no database here")
            # It will hold people's photos.
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._prepare()
        except (OSError, DBAPIError, ValueError) as error:
            self.close()
            raise BadInput(f"{self.path}: {getattr(error, 'orig', error)}") from None

    def _prepare(self) -> None:
        with self._engine.begin() as connection:
            _migrate(connection)
        # This rewrites the file's header, so it waits until we know that the file is ours to change.
        self._outside_transaction("PRAGMA journal_mode = WAL")

    def _outside_transaction(self, statement: str) -> None:
        with closing(self._engine.raw_connection()) as driver:
            driver.cursor().execute(statement)

    async def scrub(self) -> None:
        """Clear what has been deleted out of the write-ahead log as well."""
        done = self._thread.submit(self._outside_transaction, "PRAGMA wal_checkpoint(TRUNCATE)")
        # The deletion stands either way, and a later checkpoint will finish this.
        with suppress(sqlite3.Error):
            await asyncio.wrap_future(done)

    def call(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query in its own transaction. When this returns, what it wrote is on the disk."""
        return self._thread.submit(self._transact, lambda db: query(db, *args, **kwargs)).result()

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The same as `call`, for the event loop."""
        done = self._thread.submit(self._transact, lambda db: query(db, *args, **kwargs))
        return await asyncio.wrap_future(done)

    def _transact(self, query: Callable[[Connection], T]) -> T:
        try:
            with self._engine.begin() as connection:
                return query(connection)
        except DBAPIError as error:
            raise Unavailable(
                f"the server's database failed ({error.orig}), so nothing was changed"
            ) from error

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(url, poolclass=StaticPool, connect_args={"check_same_thread": False})

    @event.listens_for(engine, "connect")
    def configure(driver: Any, _: object) -> None:
        # Left to itself the driver starts no transaction before CREATE TABLE, and a migration could half run.
        driver.isolation_level = None
        driver.execute("PRAGMA foreign_keys = ON")
        driver.execute("PRAGMA synchronous = FULL")
        # A deleted photo should not linger in free pages.
        driver.execute("PRAGMA secure_delete = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A host command may be writing too, and a lock taken midway fails at once instead of waiting.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _migrate(connection: Connection) -> None:
    revision, names = None, inspect(connection).get_table_names()
    if "alembic_version" in names:
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    elif names:
        raise BadInput("this is another program's database; it is untouched")
    if revision == REVISIONS[-1]:
        return
    if revision is not None and revision not in REVISIONS:
        raise BadInput(
            f"its schema ({revision!r}) is from a newer Tilehall or another program; it is untouched"
        )

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
