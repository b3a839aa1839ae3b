"""Tools: slow answers that need no table, such as a map. A package offers them by entry point."""

from functools import partial

from fastapi import APIRouter, Request, Response

from tilehall.core.registry import tool_names
from tilehall.server import workers
from tilehall.server.refusals import NotFound, TooLarge
from tilehall.server.routes.common import TheHall, read_body

router = APIRouter(prefix="/tools")

# Room for the largest pack in base 64.
_MAX_BYTES = 8 * 1024 * 1024
_OBJECT = {"content": {"application/json": {"schema": {"type": "object"}}}, "required": True}


@router.post("/{tool}", response_class=Response, openapi_extra={"requestBody": _OBJECT})
async def use_tool(tool: str, request: Request, hall: TheHall) -> Response:
    if tool not in tool_names():
        raise NotFound("there is no such tool")
    body = await read_body(
        request, _MAX_BYTES, TooLarge(f"the request is over the limit of {_MAX_BYTES >> 20} MB")
    )
    return Response(
        await hall.workers.run(partial(workers.use_tool, tool), body), media_type="application/json"
    )
