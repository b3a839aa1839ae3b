"""Queries about the links that add a device to a player. Only a code's hash is stored."""

import time

from sqlalchemy import Connection, Table, delete, exists, func, insert, select, update

from tilehall.core.quoting import quote
from tilehall.server.store import notices
from tilehall.server.store.holdings import HELD, tables_of
from tilehall.server.store.players import Device, delete_player, disconnect_devices, lock_player
from tilehall.server.store.schema import (
    device_links,
    devices,
    holdings,
    is_id,
    player_items,
    players,
    seats,
    tables,
)
from tilehall.tables.errors import Forbidden, NotFound
from tilehall.tables.player_wire import LinkPreview
from tilehall.tables.seats import hash_token, new_token

_DAY = 24 * 3600
_MOST_LINKS = 20
_MOST_DEVICES = 50
_UNUSABLE = (
    "this link has been used, has run out or was cancelled; make another on a device that has your games"
)


def add_link(connection: Connection, player_id: str, seconds: float = _DAY) -> str:
    """Returns its code. Earlier links go on working, since one may be on its way."""
    lock_player(connection, player_id)
    code, now, own = new_token(), time.time(), device_links.c.player_id == player_id
    row = {"code_hash": hash_token(code), "player_id": player_id, "expires": now + seconds}
    connection.execute(insert(device_links).values(row))
    latest = select(device_links.c.code_hash).where(own).order_by(device_links.c.expires.desc())
    kept = connection.scalars(latest.where(device_links.c.expires > now).limit(_MOST_LINKS)).all()
    connection.execute(delete(device_links).where(own, device_links.c.code_hash.not_in(kept)))
    notices.tell_players(connection, [player_id], "player")
    return code


def add_recovery_link(connection: Connection, player_id: str) -> str:
    """It lasts a week, since the host has to get it to the player somehow."""
    if not (is_id(player_id) and connection.scalar(select(players.c.id).where(players.c.id == player_id))):
        raise NotFound(f"there is no player {quote(player_id)}; `tilehall players` lists their ids")
    return add_link(connection, player_id, 7 * _DAY)


def cancel_links(connection: Connection, player_id: str) -> None:
    connection.execute(delete(device_links).where(device_links.c.player_id == player_id))
    notices.tell_players(connection, [player_id], "player")


def _player_of(connection: Connection, code: str) -> str:
    works = (device_links.c.code_hash == hash_token(code)) & (device_links.c.expires > time.time())
    if (player_id := connection.scalar(select(device_links.c.player_id).where(works))) is None:
        raise NotFound(_UNUSABLE)
    return str(player_id)


def preview_link(connection: Connection, code: str, device: Device | None) -> LinkPreview:
    def count(player_id: str) -> int:
        held = tables.c.id.in_(tables_of(player_id, "listed", "hidden"))
        return connection.scalar(select(func.count()).where(held)) or 0

    player_id = _player_of(connection, code)
    return {
        "name": connection.scalar(select(players.c.name).where(players.c.id == player_id)),
        "tables": count(player_id),
        "ownTables": count(device.player_id) if device else 0,
        "alreadyAdded": device is not None and device.player_id == player_id,
    }


def use_link(connection: Connection, code: str, device: Device) -> None:
    """The device's player becomes the link's, and brings along all their tables, items and devices."""
    kept, merged = _player_of(connection, code), device.player_id
    if kept == merged:
        return
    names = {player_id: lock_player(connection, player_id) for player_id in sorted((kept, merged))}
    if not connection.execute(
        delete(device_links).where(device_links.c.code_hash == hash_token(code))
    ).rowcount:
        raise NotFound(_UNUSABLE)
    _check_may_merge(connection, kept, merged)
    disconnect_devices(connection, merged)
    for table in (holdings, player_items, devices):
        _move_rows(connection, table, merged, kept)
    connection.execute(update(players).where(players.c.id == kept).values(name=names[kept] or names[merged]))
    delete_player(connection, merged)
    notices.tell_players(connection, [kept], "player", "items", "seats")


def _check_may_merge(connection: Connection, *both: str) -> None:
    count = connection.scalar(select(func.count()).where(devices.c.player_id.in_(both))) or 0
    if count > _MOST_DEVICES:
        raise Forbidden(f"a player can have {_MOST_DEVICES} devices; remove one first")
    # An opponent could otherwise send their link in the middle of a game, and see the other hand.
    opposed = (func.count(holdings.c.player_id.distinct()) > 1) & (func.count(seats.c.seat.distinct()) > 1)
    games = select(holdings.c.table_id).select_from(HELD.join(tables, tables.c.id == seats.c.table_id))
    games = games.where(holdings.c.player_id.in_(both), ~tables.c.over).group_by(holdings.c.table_id)
    if connection.scalar(games.having(opposed).limit(1)):
        raise Forbidden(
            "this browser is playing against the player who made the link; finish or delete that game first"
        )


def _move_rows(connection: Connection, table: Table, old: str, new: str) -> None:
    """Leaves behind a row whose key the new player has already."""
    theirs = table.alias()
    same_key = [theirs.c[key.name] == key for key in table.primary_key if key.name != "player_id"]
    taken = exists().where(theirs.c.player_id == new, *same_key)
    connection.execute(update(table).where(table.c.player_id == old, ~taken).values(player_id=new))
