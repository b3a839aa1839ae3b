"""Reads a database's schema revision, and makes the schema of any revision."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, inspect, text

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.server.store.schema import REVISIONS
from tilehall.server.store.upgrading import MIGRATIONS

VERSION_TABLE = "alembic_version"


def revision_of(connection: Connection) -> str:
    """Raises BadInput unless this release knows the revision."""
    has_one = inspect(connection).has_table(VERSION_TABLE)
    found = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}")) if has_one else None
    if found is None:
        raise BadInput("no hall has used this database")
    if (revision := str(found)) not in REVISIONS:
        raise BadInput(f"its schema ({quote(revision)}) is from a newer Tilehall or another program")
    return revision


def migrate_to(connection: Connection, revision: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
