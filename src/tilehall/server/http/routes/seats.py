"""Who is at a table: invitations, offers, names, bots that stand in, leaving, resigning and rematches."""

from tilehall.server.http.dependencies import Anyone, Holder, KnownDevice, Seated, TheHall, TheRuntime
from tilehall.server.http.routing import api_router
from tilehall.server.store.opponents import check_may_offer
from tilehall.tables.player_wire import SeatOffer
from tilehall.tables.wire import (
    BotRequest,
    Claim,
    Claimed,
    Invitation,
    Invite,
    NewInvite,
    NewName,
    PlayerList,
    Rematch,
    RematchRequest,
    TableState,
)

router = api_router("/tables/{table_id}")


@router.get("/company")
async def read_players(visit: Anyone) -> PlayerList:
    return visit.table.players()


@router.post("/invitation")
async def read_invitation(table_id: str, body: Invite, hall: TheHall) -> Invitation:
    """What a code invites to. The code is sent in a body because URLs end up in logs."""
    return await hall.seats.describe_invitation(table_id, body.invite)


@router.post("/claim")
async def claim_seat(table_id: str, body: Claim, hall: TheHall, holder: Holder) -> Claimed:
    return await hall.seats.claim(table_id, body, holder.player if holder else None)


@router.post("/seats/{seat}/invite")
async def invite_to_seat(seat: int, visit: Seated, hall: TheHall) -> NewInvite:
    """For a seat that nobody has claimed, or to move one's own to another device."""
    return {"invite": await hall.seats.invite(*visit, seat)}


@router.delete("/seats/{seat}/invite")
async def cancel_invitation(seat: int, visit: Seated, hall: TheHall) -> PlayerList:
    await hall.seats.cancel_invitation(*visit, seat)
    return visit.table.players()


@router.put("/name")
async def rename(visit: Seated, body: NewName, hall: TheHall) -> PlayerList:
    await hall.seats.rename(*visit, body.name)
    return visit.table.players()


@router.put("/seats/{seat}/bot")
async def agree_to_bot(seat: int, visit: Seated, hall: TheHall, body: BotRequest | None = None) -> PlayerList:
    await hall.seats.agree_to_bot(*visit, seat, body.level if body else None)
    return visit.table.players()


@router.delete("/seats/{seat}/bot")
async def object_to_bot(seat: int, visit: Seated, hall: TheHall) -> PlayerList:
    """For one's own seat, this also takes it back from a bot."""
    await hall.seats.object_to_bot(*visit, seat)
    return visit.table.players()


@router.post("/resign")
async def resign(visit: Seated, hall: TheHall) -> TableState:
    await hall.seats.resign(*visit)
    return await visit.table.state(visit.actor.seat)


@router.post("/rematch")
async def rematch(visit: Seated, runtime: TheRuntime, body: RematchRequest | None = None) -> Rematch:
    """Offers a rematch, or accepts the one that is on offer."""
    alternate = bool(body and body.alternate)
    return {"id": await runtime.hall.rematch(*visit, runtime.count_new_table, alternate=alternate)}


@router.post("/seats/{seat}/offer")
async def offer_seat(
    seat: int, body: SeatOffer, visit: Seated, device: KnownDevice, runtime: TheRuntime
) -> PlayerList:
    """Keeps an open seat for somebody whom the cookie's player has played."""
    name = await runtime.database.run(check_may_offer, device.player_id, body.player)
    await runtime.hall.seats.offer(*visit, seat, body.player, name)
    return visit.table.players()


@router.post("/withdraw", status_code=204)
async def withdraw_offers(visit: Seated, hall: TheHall) -> None:
    """The table is deleted too, unless another person has played or is invited."""
    await hall.seats.withdraw(*visit)


@router.post("/accept")
async def accept_offer(visit: Seated) -> PlayerList:
    await visit.table.accept_offer(visit.actor)
    return visit.table.players()


@router.post("/leave")
async def leave(visit: Seated, hall: TheHall) -> PlayerList:
    """Opens one's seat for somebody else. This also declines an offer."""
    await hall.seats.leave(*visit)
    return visit.table.players()
