"""Making, playing and deleting tables over HTTP."""

import asyncio

from fastapi import APIRouter

from tilehall.core.events import Json
from tilehall.core.record import write_attachments
from tilehall.pictures.gallery import GALLERY
from tilehall.server.refusals import NotYours
from tilehall.server.routes.common import Seated, TheHall, Visit
from tilehall.server.store.pictures import picture_file
from tilehall.server.wire import Action, Change, ChangeKind, NewTable, TableCreated, TableState, Versioned

router = APIRouter(prefix="/tables")


@router.post("", status_code=201)
async def create_table(wanted: NewTable, hall: TheHall) -> TableCreated:
    return await hall.create(wanted)


@router.get("/{table_id}")
async def read_table(visit: Visit) -> TableState:
    table, seat = visit
    return await table.state(seat.number if seat else None)


@router.delete("/{table_id}", status_code=204)
async def delete_table(seated: Seated, hall: TheHall) -> None:
    table, seat = seated
    if seat.kind != "me":
        raise NotYours("only the player who made this table can delete it")
    await hall.delete(table)


async def _change(seated: Seated, kind: ChangeKind, body: Versioned) -> TableState:
    table, seat = seated
    return await table.change(seat, Change(type=kind, **body.model_dump()))


@router.post("/{table_id}/actions")
async def play(seated: Seated, body: Action) -> TableState:
    return await _change(seated, "play", body)


@router.post("/{table_id}/undo")
async def undo(seated: Seated, body: Versioned) -> TableState:
    return await _change(seated, "undo", body)


@router.post("/{table_id}/redo")
async def redo(seated: Seated, body: Versioned) -> TableState:
    return await _change(seated, "redo", body)


@router.post("/{table_id}/restart")
async def restart(seated: Seated, body: Versioned) -> TableState:
    return await _change(seated, "restart", body)


@router.get("/{table_id}/record")
async def read_record(seated: Seated, hall: TheHall) -> Json:
    """A finished game, with its pictures embedded."""
    table, _ = seated
    async with table.opened() as match:
        if not match.is_over:
            raise NotYours("a record holds the seed, so it waits until the game is over")
        record = await asyncio.to_thread(match.record)
    uploaded = [name for name in match.setup.pictures if name not in GALLERY]
    files = {name: (await hall.database.run(picture_file, name))[0] for name in uploaded}
    return {**record, "attachments": write_attachments(files)}
