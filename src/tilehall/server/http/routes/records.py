"""Records to download, and replays of a table or a record."""

from functools import partial

from fastapi import Request, Response

from tilehall.core.events import Json
from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.core.record import write_attachments
from tilehall.pictures.gallery import GALLERY
from tilehall.server.http.routes.common import FILE_BODY, SLOW, Address, Seated, TheHall, Visit, api_router
from tilehall.server.jobs.shares import in_thread
from tilehall.server.store.advice import load_advice
from tilehall.server.store.pictures import picture_file
from tilehall.server.store.seats import Roster, bot_level
from tilehall.tables import replays
from tilehall.tables.errors import NotYours
from tilehall.tables.hall import Hall
from tilehall.tables.table import Table
from tilehall.tables.wire import Replay

router = api_router()


def _record(match: Match, roster: Roster, helped: bool, pictures: dict[str, bytes]) -> bytes:
    levels = (bot_level(chair.kind) for chair in roster.chairs)
    players = [f"Bot: {level}" if level else c.name for c, level in zip(roster.chairs, levels, strict=True)]
    about = {"players": players, **({"helped": helped} if match.game.coach() else {})}
    return to_text({**match.record(), **about, "attachments": write_attachments(pictures)}).encode()


async def _was_helped(table: Table, hall: Hall) -> bool:
    return bool(table.match.game.coach()) and (await hall.database.run(load_advice, table.id)).helped


def _json(text: bytes) -> Response:
    return Response(text, media_type="application/json")


@router.get("/tables/{table_id}/record", response_model=Json, dependencies=SLOW)
async def read_record(seated: Seated, hall: TheHall) -> Response:
    """A finished game, with its pictures embedded."""
    match, roster = seated[0].match, seated[0].roster
    if not match.is_over:
        raise NotYours("a record holds the seed, so it waits until the game is over")
    uploaded = [name for name in match.setup.pictures if name not in GALLERY]
    files = {name: (await hall.database.run(picture_file, name))[0] for name in uploaded}
    return _json(await in_thread(_record, match, roster, await _was_helped(seated[0], hall), files))


@router.get("/tables/{table_id}/replay", response_model=Replay, dependencies=SLOW)
async def replay_table(visit: Visit, hall: TheHall, address: Address, seat: int | None = None) -> Response:
    """The game so far. Its players may take each other's `seat` once it is over."""
    table, me = visit
    match, roster = table.match, table.roster
    viewpoints = [] if me is None else list(range(match.seats)) if match.is_over else [me.number]
    if seat is not None and seat not in viewpoints:
        raise NotYours("another seat's view is for the game's players, once it is over")
    if seat is None and me:
        seat = me.number
    job = partial(replays.replay_table, seat, viewpoints, [chair.kind for chair in roster.chairs])
    record = await in_thread(_record, match, roster, await _was_helped(table, hall), {})
    return _json(await hall.workers.run(job, record, address))


@router.post("/replays", response_model=Replay, dependencies=SLOW, openapi_extra=FILE_BODY)
async def replay_file(request: Request, hall: TheHall, address: Address, seat: int | None = None) -> Response:
    """A record from anywhere. Nothing is stored."""
    return _json(await hall.workers.run(partial(replays.replay_file, seat), await request.body(), address))
