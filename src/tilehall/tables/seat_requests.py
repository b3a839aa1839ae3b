"""What players can ask about seats: invitations, names, votes for a bot, and resigning."""

from contextlib import suppress
from functools import partial

from tilehall.tables import bot_votes, invitations
from tilehall.tables.errors import Damaged, NoSuchTable
from tilehall.tables.open_tables import OpenTables
from tilehall.tables.peers import Peers
from tilehall.tables.seats import Player, new_token
from tilehall.tables.table import Table
from tilehall.tables.wire import Claim, Claimed, Invitation


class SeatRequests:
    def __init__(self, tables: OpenTables, peers: Peers) -> None:
        self._tables, self._peers = tables, peers

    async def invite(self, table: Table, player: Player, seat: int) -> str:
        """Returns a new code for a seat that nobody has claimed, or for the player's own."""
        code = new_token()
        await table.change_seating(lambda now: invitations.invite(now, player.seat, seat, code), player)
        return code

    async def cancel_invitation(self, table: Table, player: Player, seat: int) -> None:
        await table.change_seating(lambda now: invitations.invite(now, player.seat, seat, None), player)

    async def describe_invitation(self, table_id: str, code: str) -> Invitation:
        table = await self._tables.open(table_id)
        seat = invitations.invited_seat(table.seating, code)
        return {
            "game": table.match.game.name,
            "title": table.match.setup.title,
            "seat": seat,
            "moving": table.seating.seats[seat].token_hash is not None,
            "company": table.players(),
        }

    async def claim(self, table_id: str, claim: Claim) -> Claimed:
        """A player who moves to another device gets the same seat at every rematch that followed."""
        table, token = await self._tables.open(table_id), invitations.token_for(claim.invite, claim.retry)
        take_seat = partial(invitations.claim, code=claim.invite, token=token, name=claim.name)
        # The code is tried without the table's lock first, so that wrong guesses hold up no move.
        seat = take_seat(table.seating).seat_with_token(token)
        assert seat is not None
        old_hash = table.seating.seats[seat].token_hash
        await table.change_seating(take_seat)
        with suppress(NoSuchTable, Damaged):
            while old_hash and table.seating.rematch:
                table = self._tables.find(table.seating.rematch)
                await table.change_seating(partial(invitations.replace_token, old_hash=old_hash, token=token))
        return {"seat": seat, "token": token}

    async def rename(self, table: Table, player: Player, name: str) -> None:
        seat = player.seat
        await table.change_seating(
            lambda now: now.with_seat(seat, now.seats[seat]._replace(name=name)), player
        )

    async def agree_to_bot(self, table: Table, player: Player, seat: int, level: str | None = None) -> None:
        await self._peers.wait_until_presence_known()
        await table.change_seating(
            lambda now: bot_votes.agree(now, table.match, table.presence().seats, player.seat, seat, level),
            player,
        )

    async def object_to_bot(self, table: Table, player: Player, seat: int) -> None:
        """For the player's own seat, this also takes it back from a bot."""
        await table.change_seating(
            lambda now: bot_votes.object_to(now, table.match, player.seat, seat), player
        )

    async def resign(self, table: Table, player: Player) -> None:
        await table.resign(player)
        if not table.match.is_over and any(seat.votes for seat in table.seating.seats):
            # A vote may have been waiting for this player alone.
            await table.change_seating(
                lambda now: bot_votes.count_votes(now, table.match, table.presence().seats)
            )
