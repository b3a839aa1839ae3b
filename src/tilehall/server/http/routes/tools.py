"""Tools: slow answers that need no table, such as a map. A package offers them by entry point."""

from functools import partial

from fastapi import Request, Response

from tilehall.core.registry import tool_names
from tilehall.server.http.routes.common import SLOW, Address, TheHall, api_router
from tilehall.tables import job_functions
from tilehall.tables.errors import NotFound

router = api_router("/tools")

_OBJECT = {"content": {"application/json": {"schema": {"type": "object"}}}, "required": True}


@router.post("/{tool}", response_class=Response, dependencies=SLOW, openapi_extra={"requestBody": _OBJECT})
async def use_tool(tool: str, request: Request, hall: TheHall, address: Address) -> Response:
    if tool not in tool_names():
        raise NotFound("there is no such tool")
    body = await request.body()
    return Response(
        await hall.workers.run(partial(job_functions.use_tool, tool), body, address),
        media_type="application/json",
    )
