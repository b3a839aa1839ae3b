"""What routes ask FastAPI to hand them."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from tilehall.core.errors import TilehallError
from tilehall.server.hall import Hall
from tilehall.server.refusals import UnknownToken
from tilehall.server.store.seats import Seat
from tilehall.server.table import Table


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _visit(table_id: str, hall: TheHall, bearer: _Bearer) -> tuple[Table, Seat | None]:
    return await hall.enter(table_id, bearer.credentials if bearer else None)


Visit = Annotated[tuple[Table, Seat | None], Depends(_visit)]


async def _seated(visit: Visit) -> tuple[Table, Seat]:
    table, seat = visit
    if seat is None:
        raise UnknownToken
    return table, seat


Seated = Annotated[tuple[Table, Seat], Depends(_seated)]


async def read_body(request: Request, most: int, too_large: TilehallError) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)
