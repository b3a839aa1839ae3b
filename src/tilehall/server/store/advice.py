"""A table's par, and the last hint that it was given."""

from typing import Literal

from sqlalchemy import Connection, delete, insert, select

from tilehall.core.coach import Route
from tilehall.server.refusals import NoSuchTable
from tilehall.server.store.schema import advice, tables

Kind = Literal["par", "hint"]


def load_advice(connection: Connection, table_id: str) -> dict[Kind, Route]:
    return {
        row.kind: row.route for row in connection.execute(select(advice).where(advice.c.table_id == table_id))
    }


def save_advice(connection: Connection, table_id: str, kind: Kind, route: Route) -> None:
    # The lock keeps two processes from both finding no row to replace.
    if not connection.scalar(
        select(tables.c.id).where(tables.c.id == table_id).with_for_update(key_share=True)
    ):
        raise NoSuchTable
    connection.execute(delete(advice).where(advice.c.table_id == table_id, advice.c.kind == kind))
    connection.execute(insert(advice).values(table_id=table_id, kind=kind, route=route))
