"""Queries for the summary of each table that lists show."""

from collections import defaultdict
from collections.abc import Container, Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Select, func, select

from tilehall.server.store.advice import is_helped
from tilehall.server.store.schema import is_id, seats, table_pictures, tables
from tilehall.tables.seats import hash_token, level_in, may_delete
from tilehall.tables.wire import HeldSeat, TableSummary


def all_summaries(connection: Connection) -> list[TableSummary]:
    """Every table, the latest first. Only the host's command may show this."""
    return _summaries(connection, select(tables.c.id), ())


def summaries_for(connection: Connection, held: Sequence[HeldSeat]) -> list[TableSummary]:
    """The tables whose tokens are good, the latest first."""
    hashes = {hash_token(seat.token) for seat in held}
    ids = [seat.id for seat in held if is_id(seat.id)]
    shown = seats.c.table_id.in_(ids) & seats.c.token_hash.in_(hashes)
    return _summaries(connection, select(seats.c.table_id).where(shown).correlate(None), hashes)


def _summaries(connection: Connection, ids: Select[str], shown_hashes: Container[str]) -> list[TableSummary]:
    seat_rows: dict[str, list[Any]] = defaultdict(list)
    about = (seats.c[name] for name in ("table_id", "seat", "kind", "token_hash", "name", "stand_in"))
    for seat in connection.execute(select(*about).where(seats.c.table_id.in_(ids)).order_by(seats.c.seat)):
        seat_rows[seat.table_id].append(seat)
    cover = select(func.min(table_pictures.c.picture_id)).where(table_pictures.c.table_id == tables.c.id)
    names = ("id", "game", "title", "moves", "over", "clock", "updated", "to_move", "bot_to_move", "winners")
    extras = tables.c.version, cover.scalar_subquery().label("picture"), is_helped().label("helped")
    query = select(*(tables.c[name] for name in names), *extras)
    rows = connection.execute(query.where(tables.c.id.in_(ids)).order_by(tables.c.updated.desc()))
    return [_summary(row, seat_rows[row.id], shown_hashes) for row in rows]


def _summary(table: Any, all_seats: list[Any], shown_hashes: Container[str]) -> TableSummary:
    mine = [seat for seat in all_seats if seat.token_hash in shown_hashes]
    others = [seat for seat in all_seats if seat.token_hash and seat.token_hash not in shown_hashes]
    unclaimed = [seat for seat in all_seats if not seat.token_hash]
    return {
        "id": table.id,
        "game": table.game,
        "title": table.title,
        "picture": table.picture,
        "version": table.version,
        "moves": table.moves,
        "over": table.over,
        "clock": table.clock,
        "helped": table.helped,
        "updated": table.updated,
        "yourTurn": not table.bot_to_move and any(seat.seat == table.to_move for seat in mine),
        "others": [seat.name or "A guest" for seat in others],
        "openSeats": sum(seat.kind == "invite" and not seat.stand_in for seat in unclaimed),
        "mayDelete": any(may_delete(seat.kind, (it.kind for it in all_seats)) for seat in mine),
        "seats": len(all_seats),
        "bots": [level for seat in unclaimed if (level := level_in(seat.kind) or seat.stand_in)],
        "result": _result(table.winners, [seat.seat for seat in mine], len(all_seats)),
        "winners": table.winners,
    }


def _result(winners: list[int] | None, held: list[int], seats: int) -> Literal["won", "lost", "drawn"] | None:
    if winners is None or seats == 1 or len(held) != 1:
        return None
    if winners and held[0] not in winners:
        return "lost"
    return "won" if winners == held else "drawn"
