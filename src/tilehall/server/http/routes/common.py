"""What routes ask FastAPI to hand them."""

from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel
from starlette.requests import HTTPConnection

from tilehall.core.errors import BadInput
from tilehall.server.http.large_bodies import NOT_JSON, read_json
from tilehall.server.jobs.shares import address_of
from tilehall.server.limits import SMALL_BODY
from tilehall.server.store.seats import Seat
from tilehall.tables.errors import UnknownToken
from tilehall.tables.hall import Hall
from tilehall.tables.table import Table
from tilehall.tables.wire import Problem

T = TypeVar("T")

FILE_BODY = {
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
        "required": True,
    }
}


class _ShallowRequest(Request):
    async def json(self) -> Any:
        try:
            return read_json(await self.body())
        except BadInput as error:
            raise HTTPException(422, str(error)) from None


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_shallow(request: Request) -> Response:
            return await handle(_ShallowRequest(request.scope, request.receive))

        return handle_shallow


def api_router(prefix: str = "") -> APIRouter:
    refusal: dict[str, Any] = {"model": Problem, "description": "A refusal, with its cause"}
    return APIRouter(prefix=prefix, route_class=_Route, responses={"4XX": refusal, 503: refusal})


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection.scope)


TheHall = Annotated[Hall, Depends(_hall)]
Address = Annotated[str, Depends(_address)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def json_body(model: type[BaseModel]) -> dict[str, Any]:
    """The OpenAPI description of a body that its route reads with `read_large_body`."""
    schema = {"$ref": f"#/components/schemas/{model.__name__}"}
    return {"requestBody": {"content": {"application/json": {"schema": schema}}, "required": True}}


async def read_large_body(request: Request, read: Callable[[bytes], T]) -> T:
    """Parses a small JSON body here, and a large one in a worker."""
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise BadInput(NOT_JSON)
    body = await request.body()
    if len(body) <= SMALL_BODY:
        return read(body)
    return await (await _hall(request)).workers.run(read, body, address_of(request.scope))


async def _queue_up(hall: TheHall, address: Address) -> AsyncIterator[None]:
    with hall.meters.jobs.one(address):
        yield


SLOW = [Depends(_queue_up, scope="function")]
"""For a route that gives the workers a job."""


async def _visit(table_id: str, hall: TheHall, bearer: Bearer) -> tuple[Table, Seat | None]:
    return await hall.enter(table_id, bearer.credentials if bearer else None)


Visit = Annotated[tuple[Table, Seat | None], Depends(_visit)]


async def _seated(visit: Visit, hall: TheHall) -> tuple[Table, Seat]:
    table, seat = visit
    if seat is None:
        raise UnknownToken
    hall.meters.actions.spend((table.id, seat.number))
    return table, seat


Seated = Annotated[tuple[Table, Seat], Depends(_seated)]
