"""Queries about a table's par, and the last hint that it was given."""

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select

from tilehall.core.coach import Route
from tilehall.server.store.schema import advice, tables
from tilehall.tables.errors import NoSuchTable
from tilehall.tables.store import Advice, AdviceKind

FORMAT = 2
"""A route with no `format` is worked out again: it may be longer than the scramble, or have no moves."""


def load_advice(connection: Connection, table_id: str) -> Advice:
    rows = connection.execute(select(advice).where(advice.c.table_id == table_id)).all()
    routes = {row.kind: row.route for row in rows if row.route.get("format") == FORMAT}
    return Advice(routes, any(row.kind == "hint" for row in rows))


def is_helped() -> ColumnElement[bool]:
    """For a query over `tables`: whether the table has been given a hint."""
    return exists().where(advice.c.table_id == tables.c.id, advice.c.kind == "hint")


def save_advice(connection: Connection, table_id: str, kind: AdviceKind, route: Route) -> None:
    # The lock keeps two processes from both finding no row to replace.
    if not connection.scalar(
        select(tables.c.id).where(tables.c.id == table_id).with_for_update(key_share=True)
    ):
        raise NoSuchTable
    connection.execute(delete(advice).where(advice.c.table_id == table_id, advice.c.kind == kind))
    connection.execute(insert(advice).values(table_id=table_id, kind=kind, route={**route, "format": FORMAT}))
