"""Making, playing and deleting tables over HTTP."""

from fastapi import Request

from tilehall.server.http.large_bodies import read_table_request
from tilehall.server.http.routes.common import (
    Address,
    Bearer,
    Seated,
    TheHall,
    Visit,
    api_router,
    json_body,
    read_large_body,
)
from tilehall.server.store.seats import hash_token, may_delete, require_table
from tilehall.tables.errors import NotYours, UnknownToken
from tilehall.tables.wire import Action, Change, ChangeKind, NewTable, TableCreated, TableState, Versioned

router = api_router("/tables")


@router.post("", status_code=201, openapi_extra=json_body(NewTable))
async def create_table(request: Request, hall: TheHall, address: Address) -> TableCreated:
    return await hall.create(await read_large_body(request, read_table_request), address)


@router.get("/{table_id}")
async def read_table(visit: Visit) -> TableState:
    table, seat = visit
    return await table.state(seat.number if seat else None)


@router.delete("/{table_id}", status_code=204)
async def delete_table(table_id: str, bearer: Bearer, hall: TheHall) -> None:
    """It need not open, so that a damaged one can go."""
    if bearer is None:
        await hall.database.run(require_table, table_id)
        raise UnknownToken
    if not await hall.database.run(may_delete, table_id, hash_token(bearer.credentials)):
        raise NotYours("only the player who made this table can delete it")
    await hall.delete(hall.tables.find(table_id))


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
