"""Queries for the summary of each table that lists show."""

from collections import defaultdict
from collections.abc import Container, Sequence

from sqlalchemy import Connection, Select, func, select

from tilehall.server.store.advice import is_helped
from tilehall.server.store.holdings import HELD
from tilehall.server.store.schema import holdings, is_id, seats, table_pictures, tables
from tilehall.tables.seats import Seat, hash_token
from tilehall.tables.summaries import summarise
from tilehall.tables.wire import HeldSeat, TableSummary

_Ids = Select[str] | Sequence[str]
# The votes are left out, so that a table whose votes are damaged can still be listed and deleted.
_SEAT_FIELDS = [name for name in Seat._fields if name != "votes"]
_COVER = select(func.min(table_pictures.c.picture_id)).where(table_pictures.c.table_id == tables.c.id)
_FACTS = select(
    *(column for column in tables.c if column.name != "snapshot"),
    _COVER.scalar_subquery().label("picture"),
    is_helped().label("helped"),
).order_by(tables.c.updated.desc())


def all_summaries(connection: Connection) -> list[TableSummary]:
    """Every table, the latest first. Only the host's command may show this."""
    return _summaries(connection, select(tables.c.id).correlate(None), ())


def summaries_for(connection: Connection, held: Sequence[HeldSeat]) -> list[TableSummary]:
    """The tables whose tokens are good, the latest first."""
    hashes = {hash_token(seat.token) for seat in held}
    ids = [seat.id for seat in held if is_id(seat.id)]
    shown = seats.c.table_id.in_(ids) & seats.c.token_hash.in_(hashes)
    return _summaries(connection, select(seats.c.table_id).where(shown).correlate(None), hashes)


def summaries_of(connection: Connection, player_id: str, ids: Sequence[str]) -> dict[str, TableSummary]:
    """Those of the tables at which the player has a seat, by id."""
    found = _summaries(connection, list(filter(is_id, ids)), (), player_id)
    return {summary["id"]: summary for summary in found if summary["held"]}


def _summaries(
    connection: Connection, ids: _Ids, shown_hashes: Container[str], asker: str | None = None
) -> list[TableSummary]:
    """The asker's seats are those that they hold, and those whose hashes are shown."""
    holders: dict[tuple[str, int], list[str]] = defaultdict(list)
    held = select(holdings.c.player_id, seats.c.table_id, seats.c.seat).select_from(HELD)
    for player_id, table_id, number in connection.execute(held.where(holdings.c.table_id.in_(ids))):
        holders[table_id, number].append(player_id)
    seats_at: dict[str, list[Seat]] = defaultdict(list)
    about = select(seats.c.table_id, *(seats.c[name] for name in _SEAT_FIELDS)).order_by(seats.c.seat)
    for table_id, *fields in connection.execute(about.where(seats.c.table_id.in_(ids))):
        seats_at[table_id].append(Seat(**dict(zip(_SEAT_FIELDS, fields, strict=True))))

    summaries = []
    for table in connection.execute(_FACTS.where(tables.c.id.in_(ids))):
        own, players = [], []
        for number, seat in enumerate(seats_at[table.id]):
            if seat.token_hash in shown_hashes or asker in holders[table.id, number]:
                own.append(number)
            else:
                players += holders[table.id, number]
        summaries.append(summarise(table, seats_at[table.id], own, list(dict.fromkeys(players))))
    return summaries
