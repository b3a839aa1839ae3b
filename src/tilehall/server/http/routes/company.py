"""Who is at a table: invitations, names, bots that stand in, resigning and rematches."""

from contextlib import suppress
from functools import partial

from tilehall.server.http.routes.common import Address, Seated, TheHall, Visit, api_router
from tilehall.server.store.seats import new_token
from tilehall.tables import seating as roster
from tilehall.tables.errors import Damaged, NoSuchTable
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
    TableState,
)

router = api_router("/tables/{table_id}")


@router.get("/company")
async def read_company(visit: Visit) -> PlayerList:
    return visit[0].company()


@router.post("/invitation")
async def read_invitation(table_id: str, body: Invite, hall: TheHall) -> Invitation:
    """What a code invites to. It is sent in a body because URLs end up in logs."""
    table = await hall.tables.open(table_id)
    seat = roster.invited_seat(table.roster, body.invite)
    return {
        "game": table.match.game.name,
        "title": table.match.setup.title,
        "seat": seat,
        "moving": table.roster.chairs[seat].token_hash is not None,
        "company": table.company(),
    }


@router.post("/claim")
async def claim_seat(table_id: str, body: Claim, hall: TheHall) -> Claimed:
    table, token = await hall.tables.open(table_id), roster.token_for(body.invite, body.retry)
    # Tried first without the table's lock, so that guessing holds up no move.
    seat = roster.claim(table.roster, body.invite, token, body.name).seat_with(token)
    assert seat is not None
    old_hash = table.roster.chairs[seat].token_hash
    await table.amend(lambda now: roster.claim(now, body.invite, token, body.name))
    with suppress(NoSuchTable, Damaged):
        while old_hash and table.roster.rematch:
            table = hall.tables.find(table.roster.rematch)
            await table.amend(partial(roster.follow_move, old_hash=old_hash, token=token))
    return {"seat": seat, "token": token}


@router.post("/seats/{seat}/invite")
async def invite_to_seat(seat: int, seated: Seated) -> NewInvite:
    """For a seat that nobody has claimed, or to move one's own to another device."""
    (table, me), code = seated, new_token()
    await table.amend(lambda now: roster.invite(now, me.number, seat, code), me)
    return {"invite": code}


@router.delete("/seats/{seat}/invite")
async def cancel_invitation(seat: int, seated: Seated) -> PlayerList:
    table, me = seated
    await table.amend(lambda now: roster.invite(now, me.number, seat, None), me)
    return table.company()


@router.put("/name")
async def rename(seated: Seated, body: NewName) -> PlayerList:
    table, me = seated
    await table.amend(lambda now: roster.rename(now, me.number, body.name), me)
    return table.company()


@router.put("/seats/{seat}/bot")
async def agree_to_bot(
    seat: int, seated: Seated, hall: TheHall, body: BotRequest | None = None
) -> PlayerList:
    (table, me), level = seated, body.level if body else None
    await hall.tables.peers.hear_everyone()
    await table.amend(
        lambda now: roster.agree_to_bot(now, table.match, table.crowd().seats, me.number, seat, level), me
    )
    return table.company()


@router.delete("/seats/{seat}/bot")
async def object_to_bot(seat: int, seated: Seated) -> PlayerList:
    """Or take one's own seat back from a bot."""
    table, me = seated
    await table.amend(lambda now: roster.object_to_bot(now, table.match, me.number, seat), me)
    return table.company()


@router.post("/resign")
async def resign(seated: Seated) -> TableState:
    table, me = seated
    await table.resign(me)
    if not table.match.is_over and any(chair.votes for chair in table.roster.chairs):
        # A vote may have been waiting for this seat alone.
        await table.amend(lambda now: roster.count_votes(now, table.match, table.crowd().seats))
    return await table.state(me.number)


@router.post("/rematch")
async def rematch(seated: Seated, hall: TheHall, address: Address) -> Rematch:
    return {"id": await hall.rematch(seated[0], address)}
