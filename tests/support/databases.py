"""Looks into a database of either kind, without the code that copies one."""

from contextlib import contextmanager

from sqlalchemy import JSON, MetaData, NullPool, Text, cast, create_engine, select

from tests.support.paths import SAMPLES
from tests.support.sqlite import run_sql
from tilehall.server.store.engines import postgres_url


@contextmanager
def connected(url):
    with create_engine(postgres_url(url) or url, poolclass=NullPool).begin() as connection:
        yield connection


def every_row(url):
    """By SQL table. JSON is given as its text, so that key order and null are compared too."""
    with connected(url) as connection:
        (found := MetaData()).reflect(connection)
        return {name: _rows(connection, table) for name, table in found.tables.items()}


def _rows(connection, table):
    columns = (cast(it, Text).label(it.name) if isinstance(it.type, JSON) else it for it in table.columns)
    rows = [dict(sorted(row.items())) for row in connection.execute(select(*columns)).mappings()]
    return sorted(rows, key=repr)


def sample_file(path, number=5, then=""):
    """Writes a sample hall of that revision, and runs more SQL on it."""
    run_sql(path, (SAMPLES / f"database-{number:04}.sql").read_text("utf-8") + then)
    return path
