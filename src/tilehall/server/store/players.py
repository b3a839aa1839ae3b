"""Queries about players and their devices. A device is a browser, known by the hash of its cookie."""

import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from tilehall.core.events import Json
from tilehall.server.store import notices
from tilehall.server.store.holdings import HELD
from tilehall.server.store.schema import device_links, devices, hall, holdings, is_id, players
from tilehall.tables.errors import NotFound, UnknownPlayer
from tilehall.tables.player_wire import DeviceInfo, KnownPlayer, NewPlayer

# Noting every visit would cost each page a write to the disk.
_SEEN_EVERY_SECONDS = 3600


class Device(NamedTuple):
    id: str
    player_id: str
    secret_hash: str


def hall_id(connection: Connection) -> str:
    return str(connection.scalar(select(hall.c.id)))


def find_device(connection: Connection, secret_hashes: Sequence[str]) -> Device | None:
    """Two tabs can make a player each at once. The browser then has two cookies, and the older one counts."""
    query = select(*(devices.c[name] for name in Device._fields)).where(
        devices.c.secret_hash.in_(secret_hashes)
    )
    row = connection.execute(query.order_by(devices.c.added)).first()
    return Device(*row) if row else None


def add_player(connection: Connection, secret_hash: str, new: NewPlayer) -> Device:
    device, now = Device(secrets.token_hex(8), secrets.token_hex(8), secret_hash), time.time()
    connection.execute(insert(players).values(id=device.player_id))
    connection.execute(insert(devices).values(**device._asdict(), label=new.device, added=now, seen=now))
    return device


def lock_player(connection: Connection, player_id: str) -> str | None:
    """Keeps other changes to the player waiting, and returns the name. Raises if they have been forgotten."""
    query = select(players.c.name).where(players.c.id == player_id).with_for_update()
    if (row := connection.execute(query).first()) is None:
        raise UnknownPlayer
    name: str | None = row.name
    return name


def visit(connection: Connection, device: Device) -> KnownPlayer:
    """Notes that the device is in use, and describes its player."""
    now = time.time()
    long_unseen = (devices.c.id == device.id) & (devices.c.seen < now - _SEEN_EVERY_SECONDS)
    connection.execute(update(devices).where(long_unseen).values(seen=now))
    own = select(devices).where(devices.c.player_id == device.player_id).order_by(devices.c.added)
    listed = [
        DeviceInfo(id=it.id, label=it.label, added=it.added, seen=it.seen, current=it.id == device.id)
        for it in connection.execute(own)
    ]
    working = (device_links.c.player_id == device.player_id) & (device_links.c.expires > now)
    return {
        "id": device.player_id,
        "name": connection.scalar(select(players.c.name).where(players.c.id == device.player_id)),
        "devices": listed,
        "links": connection.scalar(select(func.count()).where(working)) or 0,
    }


def rename(connection: Connection, player_id: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(name=name))
    notices.tell_players(connection, [player_id], "player")


def remove_device(connection: Connection, player_id: str, device_id: str) -> None:
    """Unused links are cancelled too, since that device may have made one."""
    lock_player(connection, player_id)
    this_one = (devices.c.player_id == player_id) & (devices.c.id == device_id)
    if not (
        is_id(device_id) and (hashed := connection.scalar(select(devices.c.secret_hash).where(this_one)))
    ):
        raise NotFound("you have no such device")
    connection.execute(delete(devices).where(this_one))
    connection.execute(delete(device_links).where(device_links.c.player_id == player_id))
    notices.send(connection, [["device", hashed]])
    notices.tell_players(connection, [player_id], "player")


def disconnect_devices(connection: Connection, player_id: str) -> None:
    hashes = connection.scalars(select(devices.c.secret_hash).where(devices.c.player_id == player_id))
    notices.send(connection, [["device", hashed] for hashed in hashes])


def delete_player(connection: Connection, player_id: str) -> None:
    """Their devices, links, holdings and items go too."""
    disconnect_devices(connection, player_id)
    connection.execute(delete(players).where(players.c.id == player_id))


def all_players(connection: Connection) -> list[Json]:
    """Every player, the one seen last first. Only the host's command may show this."""
    held = select(func.count(holdings.c.table_id.distinct())).select_from(HELD)
    count = held.where(holdings.c.player_id == players.c.id, holdings.c.shelf != "removed").scalar_subquery()
    found = {
        row.id: {**row._asdict(), "devices": [], "seen": 0.0}
        for row in connection.execute(select(players, count.label("tables")))
    }
    for device in connection.execute(select(devices).order_by(devices.c.seen)):
        if player := found.get(device.player_id):
            player["devices"].append(device.label)
            player["seen"] = device.seen
    return sorted(found.values(), key=lambda player: -player["seen"])
