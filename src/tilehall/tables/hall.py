"""One server's hall: making tables, letting people in, and the rounds that keep it going."""

import asyncio
import logging
import time
from contextlib import suppress

from tilehall.core.errors import BadInput
from tilehall.core.match import Match
from tilehall.core.validation import quote
from tilehall.server.http.large_bodies import TableRequest
from tilehall.server.jobs.shares import Shares
from tilehall.server.jobs.workers import Workers
from tilehall.server.limits import Limits, Meters
from tilehall.server.store import pictures, tables
from tilehall.server.store.database import Database
from tilehall.server.store.seats import Chair, Seat, bot_level
from tilehall.tables.bot_turns import BotSeats
from tilehall.tables.coaching import Coaching
from tilehall.tables.dealing import Dealer
from tilehall.tables.errors import Damaged, NoSuchTable, NotYours, TooMany, Unavailable, UnknownToken
from tilehall.tables.open_tables import LiveTables
from tilehall.tables.seating import check_level
from tilehall.tables.suggestions import Suggesting
from tilehall.tables.table import Table
from tilehall.tables.wire import TableCreated

_ROUND_SECONDS = 1
# A bot's turn that has waited this long may have been a process's that has died.
_ORPHAN_SECONDS = 5
_SWEEP_SECONDS = 3600

_log = logging.getLogger(__name__)


class Hall:
    def __init__(
        self, database: Database, limits: Limits | None = None, shares: Shares | None = None
    ) -> None:
        self.database = database
        self.shares = shares or Shares()
        self.limits = limits or Limits()
        self.meters = Meters(self.limits)
        self.workers = Workers()
        self.dealer = Dealer(database, self.workers, self.meters.jobs)
        self.coaching = Coaching(database, self.workers, self.meters.jobs)
        self.suggesting = Suggesting(self.workers)
        self._bots = BotSeats(self.workers, self.shares)
        self.tables = LiveTables(database, self.limits, self._bots.wake)
        self._damaged: set[str] = set()
        self._duties: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        with suppress(Unavailable):
            await self.database.run(pictures.drop_unplayed)
        duties = (self.workers.warm(), self._make_rounds(), self.tables.peers.run())
        self._duties = [asyncio.create_task(duty) for duty in duties]

    async def create(self, wanted: TableRequest, address: str = "") -> TableCreated:
        bots = [bool(bot_level(kind)) for kind in wanted.seats or ()]
        self._allow_table(address, bots)
        match = await self.dealer.deal(wanted.game, wanted.options, address)
        kinds = ["me"] * match.seats if wanted.seats is None else wanted.seats
        _check_kinds(match, kinds)
        created = await self.database.run(tables.create_table, match, kinds, wanted.name)
        await self._start_bots(created["id"], bots)
        return created

    def _allow_table(self, address: str, bots: list[bool]) -> None:
        if any(bots):
            waiting, each = self._bots.count(attended=not all(bots)), self.limits.bot_tables_per_address
            if waiting[address] >= each:
                raise TooMany(f"bots are busy at {each} of your address's tables, which is the limit")
            # Moving at many tables at once can pass an address's limit, which must not shut others out.
            if sum(min(count, each) for count in waiting.values()) >= (most := self.limits.bot_tables):
                raise TooMany(
                    f"the server's bots are busy at {most} tables, which is its limit; try again soon"
                )
        self.meters.tables.spend(address)

    async def _start_bots(self, table_id: str, bots: list[bool]) -> None:
        """Opening a new table now puts its bots' work down to its maker's address."""
        if any(bots):
            # The table is stored, and if it cannot be read now the hall's round will start its bots.
            with suppress(Unavailable, NoSuchTable):
                await self.tables.open(table_id)

    async def rematch(self, table: Table, address: str = "") -> str:
        """The id of the table that follows this one, made if need be."""
        old = table.match
        if not old.is_over:
            raise NotYours("a rematch waits until this game is over")
        with suppress(NoSuchTable):
            if table.roster.rematch:
                return (await self.tables.open(table.roster.rematch)).id
        chairs = [Chair(c.kind, c.token_hash, name=c.name, stand_in=c.stand_in) for c in table.roster.chairs]
        bots = [bool(chair.stand_in or bot_level(chair.kind)) for chair in chairs]
        self._allow_table(address, bots)
        match = await self.dealer.deal_again(old, address)
        following = await self.database.run(tables.follow_with, table.id, match, chairs)
        await self._start_bots(following, bots)
        await table.refresh()
        return following

    async def enter(self, table_id: str, token: str | None) -> tuple[Table, Seat | None]:
        """The table as stored, and the token's seat at it. Without a token one is a spectator."""
        table = await self.tables.open(table_id)
        if token is None:
            return table, None
        if (number := table.roster.seat_with(token)) is None:
            raise UnknownToken
        self._bots.claim(table)
        chair = table.roster.chairs[number]
        return table, Seat(number, chair.kind, chair.token_hash)

    async def delete(self, table: Table) -> None:
        await table.delete()
        self.tables.let_go(table.id)
        await self.database.scrub()

    async def _make_rounds(self) -> None:
        # Nobody else serves an SQLite file, so at the start every bot's turn in it is ours.
        patience, swept = _ORPHAN_SECONDS if self.database.shared else 0, time.monotonic()
        while True:
            try:
                self.meters.tidy()
                self.shares.forget_absent()
                self.tables.tidy()
                await self.database.checkpoint()
                await self._adopt_bots(patience)
                if time.monotonic() - swept > _SWEEP_SECONDS:
                    swept = time.monotonic()
                    await self.database.run(pictures.drop_unplayed)
                    await self.database.scrub()
            except Unavailable:
                pass
            except Exception:
                _log.exception("The hall's round failed")
            patience = _ORPHAN_SECONDS
            await asyncio.sleep(_ROUND_SECONDS)

    async def _adopt_bots(self, patience: float) -> None:
        for table_id in await self.database.run(tables.waiting_for_bots, patience):
            if table_id in self._damaged or table_id in self._bots:
                continue
            if self._bots.count(attended=True)[""] >= self.limits.bot_tables:
                return
            try:
                await (table := self.tables.find(table_id)).refresh()
                table.mind_bots()
            except Damaged:
                self._damaged.add(table_id)
            except NoSuchTable:
                pass

    async def close(self) -> None:
        for duty in self._duties:
            duty.cancel()
        await asyncio.gather(*self._duties, return_exceptions=True)
        await self.tables.close()
        await self._bots.close()
        await self.coaching.close()
        await self.workers.close()


def _check_kinds(match: Match, kinds: list[str]) -> None:
    if len(kinds) != match.seats:
        raise BadInput(f"seats: with these options {match.game.title} has {match.seats}, not {len(kinds)}")
    for kind in kinds:
        if (level := bot_level(kind)) is not None:
            check_level(match.game, level, "seats")
        elif kind not in ("me", "invite"):
            raise BadInput(f"seats: each should be 'me', 'invite' or 'bot:LEVEL', not {quote(kind)}")
