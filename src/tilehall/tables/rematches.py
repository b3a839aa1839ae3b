"""A rematch is a new table whose other seats are on offer to the same people."""

from collections.abc import Callable
from contextlib import suppress

from tilehall.tables.dealing import Dealer
from tilehall.tables.errors import Damaged, Forbidden, NoSuchTable
from tilehall.tables.offers import rematch_seats
from tilehall.tables.open_tables import OpenTables
from tilehall.tables.seats import Actor, Seat
from tilehall.tables.store import Store
from tilehall.tables.table import Table


class Rematches:
    def __init__(self, store: Store, tables: OpenTables, dealer: Dealer) -> None:
        self._store, self._tables, self._dealer = store, tables, dealer

    async def offer_or_accept(self, table: Table, actor: Actor, admit: Callable[[list[Seat]], None]) -> str:
        """Returns the rematch's id. Two players who ask at once get one table.

        `admit` is given the seats before a new table is dealt. It may raise, to refuse it.
        """
        if not table.match.is_over:
            raise Forbidden("a rematch waits until this game is over")
        known = table.seating.rematch
        if known and await self._accept(known, actor):
            return known
        seats = rematch_seats(table.seating, table.seating.seats_of(actor))
        admit(seats)
        match = await self._dealer.deal_again(table.match)
        rematch = await self._store.add_rematch(table.id, match, seats, known)
        await table.refresh()
        await self._accept(rematch, actor)
        return rematch

    async def _accept(self, table_id: str, actor: Actor) -> bool:
        """False if that table is no longer for the actor, or all the others have declined it."""
        with suppress(NoSuchTable, Damaged):
            table = await self._tables.open(table_id)
            seats, own = table.seating.seats, table.seating.seats_of(actor)
            has_others = any(seat.token_hash for number, seat in enumerate(seats) if number not in own)
            if own and (has_others or not any(seat.vacated == "declined" for seat in seats)):
                await table.accept_offer(actor._replace(seat=own[0], token_hash=seats[own[0]].token_hash))
                return True
        return False
