"""What a route can ask FastAPI to hand it."""

from collections.abc import AsyncIterator
from typing import Annotated, NamedTuple

from fastapi import Depends, Header
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from tilehall.server.http.cookie import DeviceCookie
from tilehall.server.runtime import Runtime
from tilehall.server.store.players import Device, find_device
from tilehall.tables.errors import UnknownPlayer, UnknownToken
from tilehall.tables.hall import Hall
from tilehall.tables.seat_keys import HolderKey, SeatKey
from tilehall.tables.seats import Actor
from tilehall.tables.table import Table


async def _runtime(connection: HTTPConnection) -> Runtime:
    runtime: Runtime = connection.app.state.runtime
    return runtime


TheRuntime = Annotated[Runtime, Depends(_runtime)]


async def _hall(runtime: TheRuntime) -> Hall:
    return runtime.hall


TheHall = Annotated[Hall, Depends(_hall)]


def cookie_of(connection: HTTPConnection) -> DeviceCookie:
    cookie: DeviceCookie = connection.app.state.cookie
    return cookie


async def _device_if_any(connection: HTTPConnection, runtime: TheRuntime) -> Device | None:
    hashes = list(cookie_of(connection).read(connection))
    return await runtime.database.run(find_device, hashes) if hashes else None


AnyDevice = Annotated[Device | None, Depends(_device_if_any)]
"""The browser that the request's cookie names, if any."""


async def _known_device(device: AnyDevice, runtime: TheRuntime) -> Device:
    if device is None:
        raise UnknownPlayer
    runtime.limiters.actions.spend(device.player_id)
    return device


KnownDevice = Annotated[Device, Depends(_known_device)]
"""Likewise, but it is required. It counts against the player's rate limit."""

_SeatHeader = Annotated[
    str | None,
    Header(alias="Tilehall-Seat", pattern=r"^(any|[0-9]{1,3})$", description="Acts as the cookie's player."),
]


async def _holder(
    connection: HTTPConnection, runtime: TheRuntime, as_seat: _SeatHeader = None
) -> HolderKey | None:
    # No other site's page can send this header, since the server allows no request across origins.
    if as_seat is None:
        return None
    if device := await _device_if_any(connection, runtime):
        return HolderKey(device.player_id, None if as_seat == "any" else int(as_seat))
    raise UnknownPlayer


Holder = Annotated[HolderKey | None, Depends(_holder)]
"""The cookie's player, if the request asks to act as them."""


async def _key(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    holder: Holder,
) -> SeatKey | None:
    return bearer.credentials if bearer else holder


Key = Annotated[SeatKey | None, Depends(_key)]


async def _reserve_job(runtime: TheRuntime) -> AsyncIterator[None]:
    with runtime.jobs.reserve():
        yield


SLOW = [Depends(_reserve_job, scope="function")]
"""The dependencies of a route that gives the workers a job."""


class Visit(NamedTuple):
    table: Table
    actor: Actor | None
    """None for a spectator."""


class SeatedVisit(NamedTuple):
    table: Table
    actor: Actor


async def _visit(table_id: str, runtime: TheRuntime, key: Key) -> Visit:
    return Visit(*await runtime.hall.enter(table_id, key))


Anyone = Annotated[Visit, Depends(_visit)]
"""The table in the route's path, for a player or a spectator."""


async def _seated_visit(visit: Anyone, runtime: TheRuntime) -> SeatedVisit:
    table, actor = visit
    if actor is None:
        raise UnknownToken
    runtime.limiters.actions.spend((table.id, actor.seat))
    return SeatedVisit(table, actor)


Seated = Annotated[SeatedVisit, Depends(_seated_visit)]
"""The table in the route's path, for a player only. It counts against that seat's rate limit."""
