"""A rematch is a new table whose other seats are on offer to the same people."""

from collections.abc import Callable
from contextlib import suppress

from tilehall.tables.dealing import Dealer
from tilehall.tables.errors import Damaged, Forbidden, NoSuchTable, Stale
from tilehall.tables.offers import rematch_seats
from tilehall.tables.open_tables import OpenTables
from tilehall.tables.seats import Actor
from tilehall.tables.store import Store
from tilehall.tables.table import Table

# An attempt fails only when the seats changed while the game was being dealt.
_ATTEMPTS = 10


class Rematches:
    def __init__(self, store: Store, tables: OpenTables, dealer: Dealer) -> None:
        self._store, self._tables, self._dealer = store, tables, dealer

    async def offer_or_accept(
        self, table: Table, actor: Actor, admit: Callable[[], None], *, alternate: bool
    ) -> str:
        """Returns the rematch's id. Two players who ask at once get one table.

        `admit` is called before a new table is dealt. It may raise, to refuse it.
        """
        if not table.match.is_over:
            raise Forbidden("a rematch waits until this game is over")
        match = None
        for _ in range(_ATTEMPTS):
            table.contents.check_token(actor)
            seating = table.seating
            if seating.rematch and await self._accept(seating.rematch, actor):
                return seating.rematch
            if match is None:
                admit()
                match = await self._dealer.deal_again(table.match, alternate=alternate)
            seats = rematch_seats(seating, seating.seats_of(actor), alternate=alternate)
            made = await self._store.add_rematch(table.id, match, seats, seating.version)
            await table.refresh()
            if made:
                return made
        raise Stale("this table's players keep changing; try again")

    async def _accept(self, table_id: str, actor: Actor) -> bool:
        """False if that table is no longer for the actor, or all the others have declined it."""
        with suppress(NoSuchTable, Damaged):
            table = await self._tables.open(table_id)
            seats, own = table.seating.seats, table.seating.seats_of(actor)
            has_others = any(seat.token_hash for number, seat in enumerate(seats) if number not in own)
            all_declined = not has_others and any(seat.vacated == "declined" for seat in seats)
            if own and not all_declined:
                await table.accept_offer(actor._replace(seat=own[0], token_hash=seats[own[0]].token_hash))
                return True
        return False
