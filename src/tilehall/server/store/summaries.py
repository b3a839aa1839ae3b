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
    """Every table, the latest first. For the host alone."""
    return _summaries(connection, select(tables.c.id), ())


def summaries_for(connection: Connection, held: Sequence[HeldSeat]) -> list[TableSummary]:
    """Those of the tables whose tokens are good, the latest first."""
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


def _summary(row: Any, seat_rows: list[Any], shown_hashes: Container[str]) -> TableSummary:
    kinds = [it.kind for it in seat_rows]
    return {
        "id": row.id,
        "game": row.game,
        "title": row.title,
        "picture": row.picture,
        "version": row.version,
        "moves": row.moves,
        "over": row.over,
        "clock": row.clock,
        "helped": row.helped,
        "updated": row.updated,
        "yourTurn": not row.bot_to_move
        and any(it.seat == row.to_move and it.token_hash in shown_hashes for it in seat_rows),
        "others": [
            it.name or "A guest" for it in seat_rows if it.token_hash and it.token_hash not in shown_hashes
        ],
        "openSeats": sum(it.kind == "invite" and not (it.token_hash or it.stand_in) for it in seat_rows),
        "mayDelete": any(it.token_hash in shown_hashes and may_delete(it.kind, kinds) for it in seat_rows),
        "seats": len(seat_rows),
        "bots": [
            level for it in seat_rows if not it.token_hash and (level := level_in(it.kind) or it.stand_in)
        ],
        "result": _result(
            row.winners, [it.seat for it in seat_rows if it.token_hash in shown_hashes], len(seat_rows)
        ),
    }


def _result(winners: list[int] | None, held: list[int], seats: int) -> Literal["won", "lost", "drawn"] | None:
    if winners is None or seats == 1 or len(held) != 1:
        return None
    if winners and held[0] not in winners:
        return "lost"
    return "won" if winners == held else "drawn"
