"""Brings a database's schema up to date, and leaves alone one that is not ours."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect, text

from tilehall.core.errors import BadInput
from tilehall.server.store.engines import take_lock
from tilehall.server.store.schema import REVISIONS, metadata

MIGRATIONS = Path(__file__).with_name("migrations")

_MIGRATING = 1
# This is the table in which Alembic keeps the revision.
_VERSION_TABLE = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def upgrade(connection: Connection, create: bool) -> None:
    if connection.dialect.name == "postgresql":
        if (encoding := connection.scalar(text("SHOW server_encoding"))) not in ("UTF8", "SQL_ASCII"):
            raise BadInput(f"its encoding is {encoding}; make the database with `createdb --encoding UTF8`")
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    take_lock(connection, _MIGRATING)
    names = inspect(connection).get_table_names()
    if _VERSION_TABLE.name in names:
        _migrate(connection, connection.scalar(_VERSION_TABLE.select()))
    elif names:
        raise BadInput("this is another program's database; it is untouched")
    elif not create:
        raise BadInput("no hall has used this database")
    elif connection.dialect.name == "postgresql":
        _migrate(connection, None)
    else:
        # Running the migrations would import Alembic, which adds 0.13 s, or 15%, to a first start.
        metadata.create_all(connection)
        _VERSION_TABLE.create(connection)
        connection.execute(_VERSION_TABLE.insert().values(version_num=REVISIONS[-1]))


def check_writable(connection: Connection) -> None:
    """A read-only database opens without complaint, so this makes a write that changes nothing."""
    connection.execute(_VERSION_TABLE.update().values(version_num=REVISIONS[-1]))


def _migrate(connection: Connection, revision: str | None) -> None:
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
