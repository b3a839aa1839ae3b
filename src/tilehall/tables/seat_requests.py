"""What players can ask about seats: invitations, offers, names, votes for a bot, leaving and resigning."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tilehall.tables import bot_votes, invitations, offers
from tilehall.tables.errors import Damaged, Forbidden, NoSuchTable
from tilehall.tables.open_tables import OpenTables
from tilehall.tables.peers import Peers
from tilehall.tables.seats import Actor, Seating, hash_token, new_token
from tilehall.tables.store import Store
from tilehall.tables.table import Table
from tilehall.tables.wire import Claim, Claimed, Invitation


class SeatRequests:
    def __init__(self, store: Store, tables: OpenTables, peers: Peers) -> None:
        self._store, self._tables, self._peers = store, tables, peers

    async def invite(self, table: Table, actor: Actor, seat: int) -> str:
        """Returns a new code for a seat that nobody has claimed, or for the player's own."""
        code = new_token()
        await table.change_seating(lambda now: invitations.invite(now, actor.seat, seat, code), actor)
        return code

    async def cancel_invitation(self, table: Table, actor: Actor, seat: int) -> None:
        await table.change_seating(lambda now: invitations.invite(now, actor.seat, seat, None), actor)

    async def describe_invitation(self, table_id: str, code: str) -> Invitation:
        table = await self._tables.open(table_id)
        seat = invitations.invited_seat(table.seating, code)
        return {
            "game": table.match.game.name,
            "title": table.match.setup.title,
            "seat": seat,
            "moving": table.seating.seats[seat].is_taken,
            "over": table.match.is_over,
            "company": table.players(),
        }

    async def claim(self, table_id: str, claim: Claim, holder: str | None = None) -> Claimed:
        """A player who moves to another device gets their seat at every rematch that followed too."""
        table, token = await self._tables.open(table_id), invitations.token_for(claim.invite, claim.retry)

        def take_seat(now: Seating) -> Seating:
            return invitations.claim(now, claim.invite, token, claim.name, is_over=table.match.is_over)

        # The code is tried without the table's lock first, so that wrong guesses hold up no move.
        seat = take_seat(table.seating).seat_with_token(token)
        assert seat is not None
        before = table.seating.seats[seat]
        await self._seat_holder(table, take_seat, holder, token)
        with suppress(NoSuchTable, Damaged):
            while before.token_hash and not before.offered and table.seating.rematch:
                table = await self._tables.open(table.seating.rematch)
                move = partial(invitations.replace_token, old_hash=before.token_hash, token=token)
                if table.seating.seat_with_hash(before.token_hash) is not None:
                    await self._seat_holder(table, move, holder, token)
        return {"seat": seat, "token": token}

    async def _seat_holder(
        self, table: Table, change: Callable[[Seating], Seating], holder: str | None, token: str
    ) -> None:
        """The holding is stored first, so that a crash cannot leave a seat that its player does not hold."""
        if holder:
            await self._store.add_holding(holder, table.id, hash_token(token))
        await table.change_seating(change)

    async def offer(self, table: Table, actor: Actor, seat: int, player: str, name: str | None) -> None:
        """Keeps an open seat for a known player, whose hall then shows the offer."""
        token = new_token()

        def keep_seat(now: Seating) -> Seating:
            table.contents.check_token(actor)
            if table.match.is_over:
                raise Forbidden("the game is over")
            return offers.offer(now, seat, hash_token(token), name)

        keep_seat(table.seating)
        hashes = await self._store.held_hashes(player, table.id)
        if any(table.seating.seat_with_hash(hashed) is not None for hashed in hashes):
            raise Forbidden("that player has a seat at this table already")
        await self._seat_holder(table, keep_seat, player, token)

    async def withdraw(self, table: Table, actor: Actor) -> None:
        """Takes back the offers. The table goes too, unless another person has played or is invited."""
        unanswered = offers.unanswered_seats(table.seating)
        await table.change_seating(
            lambda now: offers.withdraw(now, now.seats_of(actor), is_over=table.match.is_over), actor
        )
        is_invited = any(seat.invite_hash and not seat.is_taken for seat in table.seating.seats)
        was_played = table.match.is_over or any(step.seat in unanswered for step in table.match.steps)
        if unanswered and not is_invited and not was_played:
            self._tables.check_again(await self._store.delete_table(table.id))

    async def leave(self, table: Table, actor: Actor) -> None:
        """Gives up all the actor's seats at an unfinished game, or declines them if they are on offer."""
        await table.change_seating(lambda now: offers.leave(now, table.match, now.seats_of(actor)), actor)
        await self._recount_votes(table)

    async def rename(self, table: Table, actor: Actor, name: str) -> None:
        seat = actor.seat
        await table.change_seating(
            lambda now: now.with_seat(seat, now.seats[seat]._replace(name=name)), actor
        )

    async def agree_to_bot(self, table: Table, actor: Actor, seat: int, level: str | None = None) -> None:
        await table.accept_offer(actor)
        await self._peers.wait_until_presence_known()
        await table.change_seating(
            lambda now: bot_votes.agree(now, table.match, table.presence().seats, actor.seat, seat, level),
            actor,
        )

    async def object_to_bot(self, table: Table, actor: Actor, seat: int) -> None:
        """For the player's own seat, this also takes it back from a bot."""
        await table.accept_offer(actor)
        await table.change_seating(lambda now: bot_votes.object_to(now, table.match, actor.seat, seat), actor)

    async def resign(self, table: Table, actor: Actor) -> None:
        await table.resign(actor)
        await self._recount_votes(table)

    async def _recount_votes(self, table: Table) -> None:
        if not table.match.is_over and any(seat.votes for seat in table.seating.seats):
            # A vote may have been waiting only for the player who has gone.
            await table.change_seating(
                lambda now: bot_votes.count_votes(now, table.match, table.presence().seats)
            )
