"""Queries about a table's seats. The column `tables.roster` holds the seating's version."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, insert, select, update

from tilehall.server.store import notices
from tilehall.server.store.holdings import tell_holders
from tilehall.server.store.schema import is_id, seats, tables
from tilehall.tables.errors import Forbidden, NoSuchTable, NotFound
from tilehall.tables.seats import Seat, Seating, hash_token, level_in, new_token


def add_seats(connection: Connection, table_id: str, new: Sequence[Seat]) -> None:
    rows = [{"table_id": table_id, "seat": number, **seat._asdict()} for number, seat in enumerate(new)]
    connection.execute(insert(seats), rows)


def load_seating(connection: Connection, table_id: str) -> Seating:
    # One statement reads both, so the seats are those of that version.
    query = select(seats, tables.c.rematch, tables.c.roster).join(tables).where(tables.c.id == table_id)
    rows = connection.execute(query.order_by(seats.c.seat)).all()
    if not rows:
        raise NoSuchTable
    found = (
        Seat(*(getattr(row, name) for name in Seat._fields))._replace(votes=tuple(row.votes or ()))
        for row in rows
    )
    return Seating(tuple(found), rows[0].rematch, rows[0].roster)


def load_tokens(connection: Connection, table_id: str) -> Seating:
    query = select(seats.c.kind, seats.c.token_hash, seats.c.offered).where(seats.c.table_id == table_id)
    if not (is_id(table_id) and (rows := connection.execute(query.order_by(seats.c.seat)).all())):
        raise NoSuchTable
    return Seating(tuple(Seat(row.kind, row.token_hash, offered=row.offered) for row in rows))


def save_seating(connection: Connection, table_id: str, seating: Seating, bot_seats: Sequence[int]) -> bool:
    """It is saved only if it follows the stored version, which is what makes a claim happen once."""
    follows = (tables.c.id == table_id) & (tables.c.roster == seating.version - 1)
    bot_to_move = func.coalesce(tables.c.to_move, -1).in_(bot_seats)
    if not connection.execute(update(tables).where(follows).values(bot_to_move=bot_to_move)).rowcount:
        return False
    for number, seat in enumerate(seating.seats):
        this_seat = (seats.c.table_id == table_id) & (seats.c.seat == number)
        connection.execute(update(seats).where(this_seat).values(**seat._asdict()))
    raise_seating_version(connection, table_id)
    return True


def raise_seating_version(connection: Connection, table_id: str) -> None:
    """Locks the table's row, and tells every server that its seats change in this transaction."""
    this_table = tables.c.id == table_id
    connection.execute(update(tables).where(this_table).values(roster=tables.c.roster + 1))
    versions = connection.execute(select(tables.c.version, tables.c.roster).where(this_table))
    notices.send(connection, [["table", table_id, *both] for both in versions])
    tell_holders(connection, [table_id])


def replace_token(connection: Connection, table_id: str, number: int) -> str:
    """Gives a seat a new token. Its old one stops working, and so does any invitation to it."""
    found = load_tokens(connection, table_id).seats
    if number not in range(len(found)):
        raise NotFound(f"this table has no seat {number}; its last is {len(found) - 1}")
    if level_in(found[number].kind) is not None:
        raise Forbidden(f"seat {number} is a bot's")
    raise_seating_version(connection, table_id)
    token = new_token()
    this_seat = (seats.c.table_id == table_id) & (seats.c.seat == number)
    connection.execute(update(seats).where(this_seat).values(token_hash=hash_token(token), invite_hash=None))
    return token
