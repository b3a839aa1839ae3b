"""A line about each table, for lists."""

from collections import defaultdict
from collections.abc import Container, Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Select, func, select

from tilehall.server.store.advice import is_helped
from tilehall.server.store.schema import is_id, seats, table_pictures, tables
from tilehall.server.store.seats import bot_level, hash_token, is_host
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


def _summaries(connection: Connection, ids: Select[str], mine: Container[str]) -> list[TableSummary]:
    chairs: dict[str, list[Any]] = defaultdict(list)
    about = (seats.c[name] for name in ("table_id", "seat", "kind", "token_hash", "name", "stand_in"))
    for chair in connection.execute(select(*about).where(seats.c.table_id.in_(ids)).order_by(seats.c.seat)):
        chairs[chair.table_id].append(chair)
    cover = select(func.min(table_pictures.c.picture_id)).where(table_pictures.c.table_id == tables.c.id)
    names = ("id", "game", "title", "moves", "over", "clock", "updated", "to_move", "bot_to_move", "winners")
    extras = tables.c.version, cover.scalar_subquery().label("picture"), is_helped().label("helped")
    query = select(*(tables.c[name] for name in names), *extras)
    rows = connection.execute(query.where(tables.c.id.in_(ids)).order_by(tables.c.updated.desc()))
    return [_summary(row, chairs[row.id], mine) for row in rows]


def _summary(row: Any, chairs: list[Any], mine: Container[str]) -> TableSummary:
    kinds = [c.kind for c in chairs]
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
        and any(c.seat == row.to_move and c.token_hash in mine for c in chairs),
        "others": [c.name or "A guest" for c in chairs if c.token_hash and c.token_hash not in mine],
        "openSeats": sum(c.kind == "invite" and not (c.token_hash or c.stand_in) for c in chairs),
        "mayDelete": any(c.token_hash in mine and is_host(c.kind, kinds) for c in chairs),
        "seats": len(chairs),
        "bots": [level for c in chairs if not c.token_hash and (level := bot_level(c.kind) or c.stand_in)],
        "result": _result(row.winners, [c.seat for c in chairs if c.token_hash in mine], len(chairs)),
    }


def _result(winners: list[int] | None, held: list[int], seats: int) -> Literal["won", "lost", "drawn"] | None:
    if winners is None or seats == 1 or len(held) != 1:
        return None
    if winners and held[0] not in winners:
        return "lost"
    return "won" if winners == held else "drawn"
