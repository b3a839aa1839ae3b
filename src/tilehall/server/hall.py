"""One server's hall: making tables, letting people in, and the rounds that keep it going."""

import asyncio
import json
import logging
import time
from contextlib import suppress
from functools import partial

from tilehall.api import deal
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import Files, PictureRef
from tilehall.core.match import Match
from tilehall.core.record import read_record
from tilehall.core.registry import find_game
from tilehall.core.rng import Rng, secret_seed
from tilehall.core.text import shallow
from tilehall.core.validation import quote
from tilehall.server.bot_seats import BotSeats
from tilehall.server.coaching import Coaching
from tilehall.server.jobs import deal_apart
from tilehall.server.limits import Limits, Meters
from tilehall.server.live import LiveTables
from tilehall.server.refusals import Damaged, NoSuchTable, NotYours, TooMany, Unavailable, UnknownToken
from tilehall.server.roster import check_level
from tilehall.server.store import pictures, tables
from tilehall.server.store.database import Database
from tilehall.server.store.seats import Chair, Seat, bot_level
from tilehall.server.suggesting import Suggesting
from tilehall.server.table import Table
from tilehall.server.wire import NewTable, TableCreated
from tilehall.server.workers import Workers

_ROUND_SECONDS = 1
# A bot's turn that has waited this long may have been a process's that has died.
_ORPHAN_SECONDS = 5
_SWEEP_SECONDS = 3600

_log = logging.getLogger(__name__)


class _StoredFiles(Files):
    """Options name pictures by id here, so no request can make the server open a path."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def picture(self, name: str) -> PictureRef:
        return self._database.call(pictures.find_picture, name)


class Hall:
    def __init__(self, database: Database, limits: Limits | None = None) -> None:
        self.database = database
        self.limits = limits or Limits()
        self.meters = Meters(self.limits)
        self.workers = Workers()
        self.coaching = Coaching(database, self.workers, self.meters.jobs)
        self.suggesting = Suggesting(self.workers)
        self._bots = BotSeats(self.workers)
        self.tables = LiveTables(database, self.limits, self._bots.wake)
        self._damaged: set[str] = set()
        self._duties: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        self.workers.warm()
        with suppress(Unavailable):
            await self.database.run(pictures.drop_unplayed)
        self._duties = [asyncio.create_task(duty) for duty in (self._make_rounds(), self.tables.peers.run())]

    async def deal(self, game: str, options: Json, address: str = "") -> Match:
        if not (await asyncio.to_thread(find_game, game)).slow_setup:
            return await asyncio.to_thread(deal, game, options, _StoredFiles(self.database))
        with self.meters.jobs.one(address):
            question = json.dumps(shallow(options)).encode()
            record = await self.workers.run(partial(deal_apart, game), question, address)
        return await asyncio.to_thread(read_record, json.loads(record))

    async def create(self, wanted: NewTable, address: str = "") -> TableCreated:
        self._allow_table(address, [bool(bot_level(kind)) for kind in wanted.seats or ()])
        match = await self.deal(wanted.game, wanted.options, address)
        kinds = ["me"] * match.seats if wanted.seats is None else wanted.seats
        _check_kinds(match, kinds)
        return await self.database.run(tables.create_table, match, kinds, wanted.name)

    def _allow_table(self, address: str, bots: list[bool]) -> None:
        if any(bots) and self._bots.count(attended=not all(bots)) >= (most := self.limits.bot_tables):
            raise TooMany(f"the server's bots are busy at {most} tables, which is its limit; try again soon")
        self.meters.tables.spend(address)

    async def rematch(self, table: Table, address: str = "") -> str:
        """The id of the table that follows this one, made if need be."""
        old = table.match
        if not old.is_over:
            raise NotYours("a rematch waits until this game is over")
        with suppress(NoSuchTable):
            if table.roster.rematch:
                return (await self.tables.open(table.roster.rematch)).id
        chairs = [Chair(c.kind, c.token_hash, name=c.name, stand_in=c.stand_in) for c in table.roster.chairs]
        self._allow_table(address, [bool(chair.stand_in or bot_level(chair.kind)) for chair in chairs])
        rng = Rng(secret_seed())
        start = await asyncio.to_thread(old.game.start, old.setup, rng)
        match = Match(old.game, old.setup, rng.seed, start)
        following = await self.database.run(tables.follow_with, table.id, match, chairs)
        await table.refresh()
        return following

    async def enter(self, table_id: str, token: str | None) -> tuple[Table, Seat | None]:
        """The table as stored, and the token's seat at it. Without a token one is a spectator."""
        table = await self.tables.open(table_id)
        if token is None:
            return table, None
        if (number := table.roster.seat_with(token)) is None:
            raise UnknownToken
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
            if self._bots.count(attended=True) >= self.limits.bot_tables:
                return
            if table_id in self._damaged or table_id in self._bots:
                continue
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
        self.workers.close()


def _check_kinds(match: Match, kinds: list[str]) -> None:
    if len(kinds) != match.seats:
        raise BadInput(f"seats: with these options {match.game.title} has {match.seats}, not {len(kinds)}")
    for kind in kinds:
        if (level := bot_level(kind)) is not None:
            check_level(match.game, level, "seats")
        elif kind not in ("me", "invite"):
            raise BadInput(f"seats: each should be 'me', 'invite' or 'bot:LEVEL', not {quote(kind)}")
