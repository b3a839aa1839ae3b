"""Queries that take tables out of a player's hall, and that erase a player's name from them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, select, update

from tilehall.server.store.holdings import shelve, tables_of
from tilehall.server.store.schema import holdings, seats, tables
from tilehall.server.store.seats import raise_seating_version
from tilehall.server.store.summaries import summaries_of
from tilehall.server.store.tables import delete_tables, lock_tables
from tilehall.tables.seats import hash_token, new_token

_HOLDERS = exists().where(
    holdings.c.table_id == seats.c.table_id, holdings.c.token_hash == seats.c.token_hash
)
# A seat with no holder is a program's, or that of a browser which still keeps its tokens.
_IS_WANTED = exists().where(
    seats.c.table_id == tables.c.id,
    seats.c.token_hash.is_not(None),
    seats.c.vacated.is_(None),
    ~_HOLDERS | _HOLDERS.where(holdings.c.shelf != "removed"),
)


class Removal(NamedTuple):
    changed: list[str]
    """The tables that were deleted or changed."""
    to_leave: list[str]
    """The unfinished games that go on without the player, whose seats are still to be given up."""


def delete_or_shelve(connection: Connection, player_id: str, ids: Sequence[str], *, forget: bool) -> Removal:
    """A finished game stays until all its people have removed it. With `forget`, the name goes too."""
    lock_tables(connection, ids)
    chosen = defaultdict(list)
    for table in summaries_of(connection, player_id, ids).values():
        chosen[table["removal"]].append(table["id"])
    changed = shelve_as_removed(connection, player_id, *chosen["remove"], forget=forget)
    return Removal([*changed, *delete_tables(connection, chosen["delete"])], chosen["leave"])


def shelve_as_removed(connection: Connection, player_id: str, *ids: str, forget: bool) -> list[str]:
    """Removes tables for this player alone, and deletes those that nobody has now. Returns what changed."""
    lock_tables(connection, ids)
    shelve(connection, player_id, ids, "removed")
    if forget:
        _erase_seats(connection, player_id, ids)
    unwanted = connection.scalars(select(tables.c.id).where(tables.c.id.in_(ids), ~_IS_WANTED)).all()
    return [*ids, *delete_tables(connection, unwanted)]


def _erase_seats(connection: Connection, player_id: str, ids: Sequence[str]) -> None:
    own = seats.c.token_hash.in_(select(holdings.c.token_hash).where(holdings.c.player_id == player_id))
    for table_id, is_over in connection.execute(
        select(tables.c.id, tables.c.over).where(tables.c.id.in_(ids))
    ).all():
        raise_seating_version(connection, table_id)
        # A resigned seat in a game that goes on must not look open, so it gets a token that nobody has.
        token_hash = None if is_over else hash_token(new_token())
        erased = {"token_hash": token_hash, "invite_hash": None, "name": None, "vacated": "left"}
        connection.execute(update(seats).where(seats.c.table_id == table_id, own).values(erased))


def erase_names_where_left(connection: Connection, player_id: str) -> Sequence[str]:
    """A seat that was left does not say whose name it keeps, so all of a table's go. Returns the tables."""
    once_held = select(holdings.c.table_id).where(holdings.c.player_id == player_id)
    left = seats.c.table_id.in_(once_held) & seats.c.vacated.is_not(None) & seats.c.name.is_not(None)
    changed = connection.scalars(select(seats.c.table_id).where(left)).all()
    for table_id in changed:
        raise_seating_version(connection, table_id)
    connection.execute(update(seats).where(left).values(name=None))
    return changed


def all_table_ids(connection: Connection, player_id: str) -> Sequence[str]:
    return connection.scalars(tables_of(player_id).distinct()).all()
