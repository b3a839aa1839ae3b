"""Queries about the people whom a player has shared a table with, and the score between them."""

from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, Select, func, select

from tilehall.server.store.holdings import HELD, tables_of
from tilehall.server.store.schema import holdings, is_id, players, seats, tables
from tilehall.tables.errors import NotFound, TooMany
from tilehall.tables.player_wire import Opponent
from tilehall.tables.summaries import result_between

_MOST_OFFERS = 5

_theirs, _their_seat = holdings.alias("theirs"), seats.alias("their_seat")


def _meetings(player_id: str) -> Select[Any]:
    """A row for each seat of the player's with each other player there. One who has left has no seat."""
    other = (_theirs.c.table_id == holdings.c.table_id) & (_theirs.c.token_hash != holdings.c.token_hash)
    seated = (_their_seat.c.table_id == _theirs.c.table_id) & (
        _their_seat.c.token_hash == _theirs.c.token_hash
    )
    joined = (
        HELD.join(_theirs, other & (_theirs.c.player_id != player_id))
        .join(players, players.c.id == _theirs.c.player_id)
        .join(tables, tables.c.id == holdings.c.table_id)
        .outerjoin(_their_seat, seated)
    )
    return select(players.c.id, players.c.name).select_from(joined).where(holdings.c.player_id == player_id)


def list_opponents(connection: Connection, player_id: str) -> list[Opponent]:
    """The one met last is first. A game counts if each had one seat, and played it themselves."""
    query = _meetings(player_id).add_columns(
        tables.c.id.label("table_id"),
        tables.c.winners,
        tables.c.absent,
        seats.c.seat.label("own"),
        _their_seat.c.seat.label("other"),
    )
    games = defaultdict(list)
    for row in connection.execute(query.order_by(tables.c.updated.desc())):
        games[row.id, row.table_id].append(row)
    found: dict[str, Opponent] = {}
    for rows in games.values():
        # A player who left and came back also has the holding of the seat that they left.
        game, *more = [row for row in rows if row.other is not None] or rows
        new = Opponent(id=game.id, name=game.name, won=0, lost=0, drawn=0, lastSeat=game.own)
        opponent = found.setdefault(game.id, new)
        both_played = {game.own, game.other}.isdisjoint([None, *(game.absent or ())])
        counts = game.winners is not None and both_played and not more
        if counts and (result := result_between(game.winners, game.own, game.other)):
            opponent[result] += 1
    return list(found.values())


def check_may_offer(connection: Connection, player_id: str, opponent_id: str) -> str | None:
    """Returns the opponent's name."""
    met = _meetings(player_id).where(players.c.id == opponent_id).limit(1)
    if not is_id(opponent_id) or (opponent := connection.execute(met).first()) is None:
        raise NotFound("you share no table with that player; send them an invitation's link instead")
    unanswered = (
        select(func.count()).select_from(HELD).where(holdings.c.player_id == opponent_id, seats.c.offered)
    )
    if (
        connection.scalar(unanswered.where(holdings.c.table_id.in_(tables_of(player_id)))) or 0
    ) >= _MOST_OFFERS:
        raise TooMany(f"that player has {_MOST_OFFERS} offers of yours already; withdraw one, or wait")
    name: str | None = opponent.name
    return name
