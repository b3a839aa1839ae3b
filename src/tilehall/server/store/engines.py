"""Database URLs, and the settings that make each kind of database durable and quick to fail."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import platformdirs
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from tilehall.core.errors import BadInput
from tilehall.core.json_text import to_text

POSTGRES_CONNECTIONS = 4
ANOTHER_PLACE = "name another place with --database, as in --database sqlite:///hall.db"

_EXAMPLE = "write one like sqlite:///hall.db or postgresql://user@host/tilehall"
_POSTGRES = ("postgres", "postgresql", "postgresql+psycopg")
# A URL's own query overrides these.
_CONNECTION_DEFAULTS = {
    "application_name": "tilehall",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}


def _parsed(url: str) -> URL:
    try:
        return make_url(url)
    except (ArgumentError, ValueError):
        # It is not quoted, since it may hold a password.
        raise BadInput(f"that is not a database URL; {_EXAMPLE}") from None


def shown_url(url: URL) -> str:
    """The URL without its password, or its query, which can hold a password too."""
    return url.set(drivername=url.drivername.removesuffix("+psycopg"), query={}).render_as_string()


def postgres_url(url: str | None) -> URL | None:
    if url is None or (parts := _parsed(url)).drivername not in _POSTGRES:
        return None
    if "@" in (parts.host or ""):
        raise BadInput("the database URL has two @ signs; write one in a password as %40")
    if not find_spec("psycopg"):
        raise BadInput(
            "PostgreSQL needs Tilehall's extra `postgres`: pip install '.[postgres]' in its folder"
        )
    return parts.set(drivername="postgresql+psycopg", query={**_CONNECTION_DEFAULTS, **parts.query})


def database_file(url: str | None) -> Path | None:
    """The SQLite file that the URL names, or None for PostgreSQL."""
    if postgres_url(url):
        return None
    try:
        if url is None:
            return platformdirs.user_data_path("tilehall", appauthor=False) / "hall.db"
        return Path(_sqlite_name(_parsed(url))).expanduser()
    except RuntimeError:
        raise BadInput(f"there is no home folder to keep games in; {ANOTHER_PLACE}") from None


def _sqlite_name(parts: URL) -> str:
    if parts.drivername not in ("sqlite", "sqlite+pysqlite"):
        raise BadInput(f"{shown_url(parts)}: Tilehall keeps games in SQLite or PostgreSQL; {_EXAMPLE}")
    if parts.host or parts.username or parts.query:
        raise BadInput(f"{shown_url(parts)}: an SQLite URL names a file and nothing more; {_EXAMPLE}")
    if not parts.database or parts.database == ":memory:":
        raise BadInput(f"{parts}: a database in memory would lose every game; {_EXAMPLE}")
    return parts.database


def make_folder_for(database: Path) -> None:
    # The folder is private, because the database will hold people's photos.
    database.parent.mkdir(0o700, parents=True, exist_ok=True)


def postgres_engine(url: URL) -> Engine:
    engine = create_engine(
        url,
        pool_size=POSTGRES_CONNECTIONS,
        isolation_level="READ COMMITTED",
        json_serializer=to_text,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(driver: Any, _: object) -> None:
        # A process that freezes must not keep its tables locked from the others.
        driver.execute("SET idle_in_transaction_session_timeout = '15s'")
        driver.execute("SET lock_timeout = '8s'")
        # An acknowledged move must be on the disk, whatever the database's default.
        if driver.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            driver.execute("SET synchronous_commit = on")
        driver.commit()

    return engine


def take_lock(connection: Connection, key: int) -> None:
    """Waits until no other transaction holds this key. SQLite has one writer, so it needs no lock."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({0x74696C65}, {key})")
