"""Making, reading and deleting whole tables."""

import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from tilehall.core.events import ASKS, Json
from tilehall.core.match import Match
from tilehall.core.record import write_header
from tilehall.core.text import printable
from tilehall.server.store import notices
from tilehall.server.store.log import progress_of
from tilehall.server.store.pictures import drop_unused, hold_picture
from tilehall.server.store.schema import headers, is_id, log, table_pictures, tables
from tilehall.server.store.seats import (
    Chair,
    Roster,
    add_chairs,
    bot_level,
    hash_token,
    load_roster,
    new_token,
    revise_roster,
)
from tilehall.server.store.summaries import all_summaries as all_summaries
from tilehall.server.store.summaries import summaries_for as summaries_for
from tilehall.tables.errors import NoSuchTable
from tilehall.tables.wire import TableCreated


class StoredTable(NamedTuple):
    record: Json
    version: int
    clock: int
    last_requests: dict[int | None, str | None]
    roster: Roster


def create_table(
    connection: Connection, match: Match, seat_kinds: list[str], name: str | None = None
) -> TableCreated:
    """`name` is for the first "me" seat."""
    tokens = [new_token() if kind == "me" else None for kind in seat_kinds]
    invites = [new_token() if kind == "invite" else None for kind in seat_kinds]
    first = next(filter(None, tokens), "")
    chairs = [
        Chair(kind, token and hash_token(token), code and hash_token(code), name if token == first else None)
        for kind, token, code in zip(seat_kinds, tokens, invites, strict=True)
    ]
    return {"id": _add_table(connection, match, chairs), "tokens": tokens, "invites": invites}


def _add_table(connection: Connection, match: Match, chairs: Sequence[Chair]) -> str:
    # Hexadecimal, so that an id never starts with a dash and reads as a command's option.
    table_id = secrets.token_hex(10)
    mover = None if match.to_move is None else chairs[match.to_move]
    progress = progress_of(match, 0, bot_to_move=bool(mover and (mover.stand_in or bot_level(mover.kind))))
    # PostgreSQL's text holds no NUL.
    title = printable(match.setup.title) if "\0" in match.setup.title else match.setup.title
    row = {"id": table_id, "game": match.game.name, "title": title, "version": 0, "updated": time.time()}
    connection.execute(insert(tables).values(**row, **progress._asdict()))
    connection.execute(insert(headers).values(table_id=table_id, header=write_header(match)))
    for picture_id in match.setup.pictures:
        hold_picture(connection, table_id, picture_id)
    add_chairs(connection, table_id, chairs)
    return table_id


def follow_with(connection: Connection, table_id: str, match: Match, chairs: Sequence[Chair]) -> str:
    """Make the match this table's rematch, unless it has one. Returns that table's id."""
    revise_roster(connection, table_id)
    known = load_roster(connection, table_id).rematch
    if known and connection.scalar(select(tables.c.id).where(tables.c.id == known)):
        return known
    following = _add_table(connection, match, chairs)
    connection.execute(update(tables).where(tables.c.id == table_id).values(rematch=following))
    return following


def load_table(connection: Connection, table_id: str) -> StoredTable:
    query = select(tables, headers.c.header).join(headers).where(tables.c.id == table_id)
    if not is_id(table_id) or (table := connection.execute(query).first()) is None:
        raise NoSuchTable
    steps: list[Json] = []
    undone: list[Json] = []
    requests: dict[int | None, str | None] = {}
    # Another process may be adding to the log meanwhile.
    so_far = (log.c.table_id == table_id) & (log.c.version <= table.version)
    for entry in connection.execute(select(log).where(so_far).order_by(log.c.version)):
        requests[entry.seat] = entry.request
        match entry.kind:
            case "play" | "resign":
                steps.append(entry.step)
                undone.clear()
            case "suggest":
                steps.append(entry.step)
            case "undo":
                decisions = (place for place in reversed(range(len(steps))) if steps[place]["action"] != ASKS)
                undone.append(steps.pop(next(decisions, len(steps))))
            case "redo":
                steps.append(undone.pop())
            case "restart":
                steps.clear()
                undone.clear()
    record = {**table.header, "steps": steps, "undone": undone, "snapshot": table.snapshot}
    return StoredTable(record, table.version, table.clock, requests, load_roster(connection, table_id))


def waiting_for_bots(connection: Connection, seconds: float) -> Sequence[str]:
    """The tables whose turn has been a bot's for at least that long."""
    waiting = select(tables.c.id).where(tables.c.bot_to_move, tables.c.updated <= time.time() - seconds)
    return connection.scalars(waiting).all()


def delete_table(connection: Connection, table_id: str) -> None:
    used = select(table_pictures.c.picture_id).where(table_pictures.c.table_id == table_id)
    picture_ids = connection.scalars(used).all()
    connection.execute(delete(tables).where(tables.c.id == table_id))
    drop_unused(connection, picture_ids)
    notices.send(connection, [["gone", table_id]])
