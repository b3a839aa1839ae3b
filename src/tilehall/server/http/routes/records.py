"""Records to download, and replays of a table or a record."""

from fastapi import Request, Response

from tilehall.core.events import Json
from tilehall.server.http.dependencies import SLOW, Anyone, Seated, TheHall
from tilehall.server.http.routing import FILE_BODY, api_router, json_reply
from tilehall.tables.wire import Replay

router = api_router()


@router.get("/tables/{table_id}/record", response_model=Json, dependencies=SLOW)
async def read_record(visit: Seated, hall: TheHall) -> Response:
    """A finished game, with its pictures embedded."""
    return json_reply(await hall.records.download(visit.table))


@router.get("/tables/{table_id}/replay", response_model=Replay, dependencies=SLOW)
async def replay_table(visit: Anyone, hall: TheHall, seat: int | None = None) -> Response:
    """The game so far. Its players may take each other's `seat` once it is over."""
    return json_reply(await hall.records.replay_table(*visit, seat))


@router.post("/replays", response_model=Replay, dependencies=SLOW, openapi_extra=FILE_BODY)
async def replay_file(request: Request, hall: TheHall, seat: int | None = None) -> Response:
    """A record from anywhere. Nothing is stored."""
    return json_reply(await hall.records.replay_file(await request.body(), seat))
