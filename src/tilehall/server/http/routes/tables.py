"""Making, playing and deleting tables over HTTP."""

from fastapi import Request

from tilehall.server.http.dependencies import Anyone, Holder, Key, Seated, TheHall, TheRuntime
from tilehall.server.http.routing import api_router, model_body, read_large_body
from tilehall.server.jobs.large_bodies import read_table_request
from tilehall.tables.wire import Action, Change, ChangeKind, NewTable, TableCreated, TableState, Versioned

router = api_router("/tables")


@router.post("", status_code=201, openapi_extra=model_body(NewTable))
async def create_table(request: Request, runtime: TheRuntime, holder: Holder) -> TableCreated:
    wanted = await read_large_body(request, runtime.jobs, read_table_request)
    return await runtime.hall.create(wanted, runtime.count_new_table, holder.player if holder else None)


@router.get("/{table_id}")
async def read_table(visit: Anyone) -> TableState:
    return await visit.table.state(visit.actor.seat if visit.actor else None)


@router.delete("/{table_id}", status_code=204)
async def delete_table(table_id: str, key: Key, hall: TheHall) -> None:
    await hall.delete(table_id, key)


async def _change(visit: Seated, kind: ChangeKind, body: Versioned) -> TableState:
    await visit.table.change(visit.actor, Change(type=kind, **body.model_dump()))
    return await visit.table.state(visit.actor.seat)


@router.post("/{table_id}/actions")
async def play(visit: Seated, body: Action) -> TableState:
    return await _change(visit, "play", body)


@router.post("/{table_id}/undo")
async def undo(visit: Seated, body: Versioned) -> TableState:
    return await _change(visit, "undo", body)


@router.post("/{table_id}/redo")
async def redo(visit: Seated, body: Versioned) -> TableState:
    return await _change(visit, "redo", body)


@router.post("/{table_id}/restart")
async def restart(visit: Seated, body: Versioned) -> TableState:
    return await _change(visit, "restart", body)
