"""What a route can ask FastAPI to hand it."""

from collections.abc import AsyncIterator
from typing import Annotated, NamedTuple

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from tilehall.server.runtime import Runtime
from tilehall.tables.errors import UnknownToken
from tilehall.tables.hall import Hall
from tilehall.tables.seats import Player
from tilehall.tables.table import Table


async def _runtime(connection: HTTPConnection) -> Runtime:
    runtime: Runtime = connection.app.state.runtime
    return runtime


TheRuntime = Annotated[Runtime, Depends(_runtime)]


async def _hall(runtime: TheRuntime) -> Hall:
    return runtime.hall


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


TheHall = Annotated[Hall, Depends(_hall)]
Token = Annotated[str | None, Depends(_token)]


async def _reserve_job(runtime: TheRuntime) -> AsyncIterator[None]:
    with runtime.jobs.reserve():
        yield


SLOW = [Depends(_reserve_job, scope="function")]
"""The dependencies of a route that gives the workers a job."""


class Visit(NamedTuple):
    table: Table
    player: Player | None
    """None for a spectator."""


class SeatedVisit(NamedTuple):
    table: Table
    player: Player


async def _visit(table_id: str, runtime: TheRuntime, token: Token) -> Visit:
    return Visit(*await runtime.hall.enter(table_id, token))


Anyone = Annotated[Visit, Depends(_visit)]
"""The table in the route's path, for a player or a spectator."""


async def _seated_visit(visit: Anyone, runtime: TheRuntime) -> SeatedVisit:
    table, player = visit
    if player is None:
        raise UnknownToken
    runtime.limiters.actions.spend((table.id, player.seat))
    return SeatedVisit(table, player)


Seated = Annotated[SeatedVisit, Depends(_seated_visit)]
"""The table in the route's path, for a player only. It counts against that seat's rate limit."""
