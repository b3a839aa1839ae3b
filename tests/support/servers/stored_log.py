"""Looks into a hall's database from outside, with none of the server's code."""

from typing import Any

from sqlalchemy import NullPool, create_engine, text


def rows(database: str, query: str, **values: object) -> list[tuple[Any, ...]]:
    """Runs one statement, and commits it."""
    engine = create_engine(database.replace("postgresql:", "postgresql+psycopg:", 1), poolclass=NullPool)
    with engine.begin() as connection:
        result = connection.execute(text(query), values)
        return [tuple(row) for row in result] if result.returns_rows else []


def everything(database: str) -> dict[str, list[tuple[Any, ...]]]:
    """Every row of every table."""
    if database.startswith("sqlite"):
        names = rows(database, "SELECT name FROM sqlite_master WHERE type = 'table'")
    else:
        names = rows(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return {name: rows(database, f'SELECT * FROM "{name}"') for (name,) in names}
