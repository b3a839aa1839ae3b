"""How routes under /api read their bodies, write their replies and describe both for OpenAPI."""

from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel

from tilehall.core.errors import BadInput
from tilehall.server.jobs.large_bodies import NOT_JSON, read_json
from tilehall.server.limits import SMALL_BODY
from tilehall.tables.jobs import Jobs
from tilehall.tables.wire import Problem

T = TypeVar("T")


class _DepthCheckedRequest(Request):
    async def json(self) -> Any:
        try:
            return read_json(await self.body())
        except BadInput as error:
            raise HTTPException(422, str(error)) from None


class _DepthCheckedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_checked(request: Request) -> Response:
            return await handle(_DepthCheckedRequest(request.scope, request.receive))

        return handle_checked


def api_router(prefix: str = "") -> APIRouter:
    """Its routes refuse JSON that is nested too deeply, and are described with their refusals."""
    refusal: dict[str, Any] = {"model": Problem, "description": "A refusal, with its cause"}
    return APIRouter(prefix=prefix, route_class=_DepthCheckedRoute, responses={"4XX": refusal, 503: refusal})


async def read_large_body(request: Request, jobs: Jobs, read: Callable[[bytes], T]) -> T:
    """Parses a small JSON body here, and a large one in a worker."""
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise BadInput(NOT_JSON)
    body = await request.body()
    return read(body) if len(body) <= SMALL_BODY else await jobs.run(read, body)


def json_reply(text: bytes) -> Response:
    return Response(text, media_type="application/json")


def _described_body(media_type: str, schema: dict[str, str]) -> dict[str, Any]:
    return {"requestBody": {"content": {media_type: {"schema": schema}}, "required": True}}


def model_body(model: type[BaseModel]) -> dict[str, Any]:
    """The `openapi_extra` of a route that reads this model with `read_large_body`."""
    return _described_body("application/json", {"$ref": f"#/components/schemas/{model.__name__}"})


FILE_BODY = _described_body("application/octet-stream", {"type": "string", "format": "binary"})
OBJECT_BODY = _described_body("application/json", {"type": "object"})
