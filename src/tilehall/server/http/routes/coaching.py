"""Help for a player: a suggested move, or a puzzle's par and hints. Until those are `ready`, ask again."""

from tilehall.server.http.routes.common import SLOW, Address, Seated, TheHall, Visit, api_router
from tilehall.tables.wire import Hint, Par, PreparedHint, TableState

router = api_router("/tables/{table_id}")


@router.get("/par")
async def read_par(visit: Visit, hall: TheHall, address: Address) -> Par:
    return await hall.coaching.par(visit[0], address)


@router.post("/hint/prepare")
async def prepare_hint(seated: Seated, hall: TheHall, address: Address) -> PreparedHint:
    """Works the hint out without giving it, so a player can stop waiting and the table is not helped."""
    return await hall.coaching.prepare_hint(seated[0], address)


@router.post("/hint")
async def ask_for_hint(seated: Seated, hall: TheHall, address: Address) -> Hint:
    """The table counts as helped from then on."""
    return await hall.coaching.hint(seated[0], address)


@router.post("/suggestion", dependencies=SLOW)
async def ask_for_suggestion(seated: Seated, hall: TheHall, address: Address) -> TableState:
    """The state, with its `suggestion`. The log tells everyone that the seat asked, once a position."""
    table, me = seated
    await hall.suggesting.suggest(table, me, address)
    return await table.state(me.number)
