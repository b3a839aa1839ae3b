"""Par and hints, for a game that has them. Until one is `ready`, ask again."""

from tilehall.server.routes.common import Address, Seated, TheHall, Visit, api_router
from tilehall.server.wire import Hint, Par

router = api_router("/tables/{table_id}")


@router.get("/par")
async def read_par(visit: Visit, hall: TheHall, address: Address) -> Par:
    return await hall.coaching.par(visit[0], address)


@router.post("/hint")
async def ask_for_hint(seated: Seated, hall: TheHall, address: Address) -> Hint:
    """The table counts as helped from then on."""
    return await hall.coaching.hint(seated[0], address)
