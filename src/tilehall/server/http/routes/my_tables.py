"""The tables and the opponents of the player that a browser's cookie stands for."""

from typing import Annotated

from fastapi import Query, Request

from tilehall.server.http.dependencies import KnownDevice, TheRuntime
from tilehall.server.http.routing import api_router, model_body, read_large_body
from tilehall.server.jobs.large_bodies import read_held_seats
from tilehall.server.players.departures import remove_tables
from tilehall.server.store import holdings, opponents, table_lists
from tilehall.tables.player_wire import HeldTable, Hiding, Opponent, PlayerTables, TableFilter, TableIds
from tilehall.tables.wire import HeldSeat, HeldSeats

router = api_router("/me")


@router.get("/tables")
async def list_my_tables(
    wanted: Annotated[TableFilter, Query()], device: KnownDevice, runtime: TheRuntime
) -> PlayerTables:
    return await runtime.database.run(table_lists.list_tables, device.player_id, wanted)


@router.get("/tables/{table_id}")
async def read_my_table(table_id: str, device: KnownDevice, runtime: TheRuntime) -> HeldTable:
    return await runtime.database.run(table_lists.held_table, device.player_id, table_id)


@router.post("/tables/hide", status_code=204)
async def hide_my_tables(body: Hiding, device: KnownDevice, runtime: TheRuntime) -> None:
    shelf = "hidden" if body.hidden else "listed"
    await runtime.database.run(holdings.shelve, device.player_id, body.tables, shelf)


@router.post("/tables/remove", status_code=204)
async def remove_my_tables(body: TableIds, device: KnownDevice, runtime: TheRuntime) -> None:
    """Deletes or leaves each unfinished game. A finished one stays for its other players."""
    await remove_tables(runtime.database, runtime.hall, device.player_id, body.tables)


@router.post("/seats", openapi_extra=model_body(HeldSeats))
async def adopt_seats(request: Request, device: KnownDevice, runtime: TheRuntime) -> list[HeldSeat]:
    """The player holds these seats from now on. Returns those whose tokens were good."""
    shown = await read_large_body(request, runtime.jobs, read_held_seats)
    return await runtime.database.run(holdings.adopt, device.player_id, shown)


@router.get("/opponents")
async def list_my_opponents(device: KnownDevice, runtime: TheRuntime) -> list[Opponent]:
    return await runtime.database.run(opponents.list_opponents, device.player_id)
