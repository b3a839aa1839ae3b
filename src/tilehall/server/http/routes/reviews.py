"""Reviews of a finished table or a record, and new games that start from one of their steps."""

from typing import Annotated

from fastapi import Query, Request, Response

from tilehall.server.http.dependencies import SLOW, Holder, Seated, TheHall, TheRuntime
from tilehall.server.http.routing import FILE_BODY, api_router, json_reply
from tilehall.tables.review_parts import ReviewPart
from tilehall.tables.wire import TableCreated

router = api_router()

_Count = Annotated[int, Query(ge=0, lt=2**31)]


@router.get("/tables/{table_id}/review", response_model=ReviewPart, dependencies=SLOW)
async def review_table(visit: Seated, hall: TheHall, start: _Count = 0) -> Response:
    """A few turns of the review. Ask again with its `done` as `start`, until that reaches `turns`."""
    return json_reply(await hall.records.review_table(visit.table, start))


@router.post("/reviews", response_model=ReviewPart, dependencies=SLOW, openapi_extra=FILE_BODY)
async def review_file(request: Request, hall: TheHall, start: _Count = 0) -> Response:
    """The same for a record from anywhere. Nothing is stored."""
    return json_reply(await hall.records.review_file(await request.body(), start))


@router.post("/tables/{table_id}/branches", status_code=201)
async def branch_table(
    visit: Seated, runtime: TheRuntime, holder: Holder, step: _Count, level: str | None = None
) -> TableCreated:
    """A new table at that step of a finished game, with bots in all seats but the one to move."""
    return await runtime.hall.branch(visit.table, step, level, runtime.count_new_table, holder.player if holder else None)


@router.post("/branches", status_code=201, openapi_extra=FILE_BODY)
async def branch_file(
    request: Request, runtime: TheRuntime, holder: Holder, step: _Count, level: str | None = None
) -> TableCreated:
    """The same for a record from anywhere."""
    record = await request.body()
    return await runtime.hall.branch(record, step, level, runtime.count_new_table, holder.player if holder else None)
