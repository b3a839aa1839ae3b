"""Queries about which seats each player holds."""

from collections.abc import Sequence

from sqlalchemy import Connection, Select, Table, select, text, update

from tilehall.server.store import notices
from tilehall.server.store.schema import holdings, is_id, players, seats, tables
from tilehall.tables.errors import UnknownPlayer
from tilehall.tables.seats import hash_token
from tilehall.tables.wire import HeldSeat

HELD = holdings.join(
    seats, (seats.c.table_id == holdings.c.table_id) & (seats.c.token_hash == holdings.c.token_hash)
)
"""Each holding with its seat. One whose seat has another token now is left out."""

# Both databases take this form, which SQLAlchemy has only in each one's own dialect.
_ADD = text(
    "INSERT INTO holdings (player_id, table_id, token_hash) VALUES (:player, :table, :hash) "
    "ON CONFLICT DO NOTHING"
)


def add_holdings(connection: Connection, player_id: str, new: Sequence[tuple[str, str]]) -> None:
    """Each is a table's id and a token's hash. A table that has just been deleted is left out."""

    def existing(table: Table, ids: Sequence[str]) -> set[str]:
        # The lock keeps those rows from being deleted before this commits.
        found = select(table.c.id).where(table.c.id.in_(ids)).order_by(table.c.id)
        return set(connection.scalars(found.with_for_update(read=True, key_share=True)))

    table_ids = existing(tables, [table_id for table_id, _ in new])
    if not existing(players, [player_id]):
        raise UnknownPlayer
    if rows := [{"player": player_id, "table": it, "hash": hashed} for it, hashed in new if it in table_ids]:
        connection.execute(_ADD, rows)
        tell_holders(connection, list(table_ids))


def tell_holders(connection: Connection, table_ids: Sequence[str]) -> None:
    """Call it when the seats at those tables change, or before the tables are deleted."""
    holders = connection.scalars(select(holdings.c.player_id).where(holdings.c.table_id.in_(table_ids)))
    notices.tell_players(connection, holders, "seats")


def held_hashes(connection: Connection, player_id: str, table_id: str) -> Sequence[str]:
    here = (holdings.c.player_id == player_id) & (holdings.c.table_id == table_id)
    return connection.scalars(select(holdings.c.token_hash).where(here)).all() if is_id(table_id) else []


def tables_of(player_id: str, *shelves: str) -> Select[str]:
    """A query for the ids of the tables at which the player has a seat, on those shelves or on any."""
    query = select(holdings.c.table_id).select_from(HELD).where(holdings.c.player_id == player_id)
    return (query.where(holdings.c.shelf.in_(shelves)) if shelves else query).correlate(None)


def watched_table_ids(connection: Connection, player_id: str) -> Sequence[str]:
    """It includes a table whose seat is about to become the player's."""
    return connection.scalars(select(holdings.c.table_id).where(holdings.c.player_id == player_id)).all()


def adopt(connection: Connection, player_id: str, shown: Sequence[HeldSeat]) -> list[HeldSeat]:
    """Gives the player each seat whose token is good, and returns those.

    A token also opens the table's rematch, which a browser that kept tokens may never have found.
    """
    ids = [seat.id for seat in shown if is_id(seat.id)]
    rematches = select(tables.c.id).where(tables.c.follows.in_(ids), ~tables.c.over)
    keys = select(seats.c.table_id, seats.c.token_hash)
    hashes = {hash_token(seat.token) for seat in shown}
    found = connection.execute(keys.where(seats.c.table_id.in_(ids) | seats.c.table_id.in_(rematches)))
    good = {(table_id, hashed) for table_id, hashed in found if hashed in hashes}
    add_holdings(connection, player_id, sorted(good))
    return [seat for seat in shown if (seat.id, hash_token(seat.token)) in good]


def shelve(connection: Connection, player_id: str, table_ids: Sequence[str], shelf: str) -> None:
    """A table that has been removed stays removed."""
    chosen = holdings.c.table_id.in_(list(filter(is_id, table_ids))) & (holdings.c.shelf != "removed")
    connection.execute(update(holdings).where(holdings.c.player_id == player_id, chosen).values(shelf=shelf))
    notices.tell_players(connection, [player_id], "seats")
