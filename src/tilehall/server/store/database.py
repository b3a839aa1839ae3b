"""Opens the database, brings its schema up to date, and runs queries off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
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


def database_url(given: str | None) -> URL:
    if given is None:
        return URL.create("sqlite", database=str(platformdirs.user_data_path("tilehall", False) / "hall.db"))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise BadInput(f"{given!r} is not a database URL; write one like sqlite:///hall.db") from None
    if url.drivername not in ("sqlite", "sqlite+pysqlite") or url.host:
        raise BadInput(f"{url}: this release stores tables in SQLite; write a URL like sqlite:///hall.db")
    return url


class Database:
    """One connection, used by one thread. A query is a function whose first argument is the connection."""

    def __init__(self, url: str | None = None, *, create: bool = True) -> None:
        self.url = database_url(url)
        self.name = self.url.database or ":memory:"
        if not create and not Path(self.name).exists():
            raise BadInput(f"{self.name}: there is no database here")
        self._engine = _sqlite_engine(self.url)
        self._thread = ThreadPoolExecutor(1, "database")
        try:
            Path(self.name).parent.mkdir(parents=True, exist_ok=True)
            self._prepare()
        except (OSError, DBAPIError, BadInput) as error:
            self.close()
            raise BadInput(f"{self.name}: {getattr(error, 'orig', error)}") from None

    def _prepare(self) -> None:
        with self._engine.begin() as connection:
            _migrate(connection)
            driver: Any = connection.connection.driver_connection
        # This rewrites the file's header, so it waits until we know that the file is ours to change.
        driver.execute("PRAGMA journal_mode = WAL")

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
    revision = None
    if inspect(connection).has_table("alembic_version"):
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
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
