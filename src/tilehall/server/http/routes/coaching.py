"""Help for a actor: a suggested move, or a puzzle's par and hints. Until those are `ready`, ask again."""

from tilehall.server.http.dependencies import SLOW, Anyone, Seated, TheHall
from tilehall.server.http.routing import api_router
from tilehall.tables.wire import Hint, Par, PreparedHint, TableState

router = api_router("/tables/{table_id}")


@router.get("/par")
async def read_par(visit: Anyone, hall: TheHall) -> Par:
    return await hall.coaching.par(visit.table)


@router.post("/hint/prepare")
async def prepare_hint(visit: Seated, hall: TheHall) -> PreparedHint:
    """Works the hint out without giving it, so a player can stop waiting and the table is not helped."""
    return await hall.coaching.prepare_hint(visit.table)


@router.post("/hint")
async def ask_for_hint(visit: Seated, hall: TheHall) -> Hint:
    """The table counts as helped from then on."""
    return await hall.coaching.hint(visit.table)


@router.post("/suggestion", dependencies=SLOW)
async def ask_for_suggestion(visit: Seated, hall: TheHall) -> TableState:
    """The state, with its `suggestion`. The log tells everyone that the seat asked, once a position."""
    await hall.suggestions.suggest(*visit)
    return await visit.table.state(visit.actor.seat)
