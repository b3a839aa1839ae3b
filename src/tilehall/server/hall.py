"""All the tables of one server."""

import asyncio
import json
from functools import partial

from tilehall.api import deal
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.game import Files, PictureRef
from tilehall.core.match import Match
from tilehall.core.record import read_record
from tilehall.core.registry import find_game
from tilehall.core.text import shallow
from tilehall.core.validation import quote, suggest
from tilehall.server.bot_seats import BotSeats
from tilehall.server.store import pictures, seats, tables
from tilehall.server.store.database import Database
from tilehall.server.store.seats import Seat, bot_level
from tilehall.server.table import Table
from tilehall.server.wire import NewTable, TableCreated
from tilehall.server.workers import Workers, deal_apart


class _StoredFiles(Files):
    """Options name pictures by id here, so no request can make the server open a path."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def picture(self, name: str) -> PictureRef:
        return self._database.call(pictures.find_picture, name)


class Hall:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.workers = Workers()
        self._bots = BotSeats(self.workers)
        self._tables: dict[str, Table] = {}

    async def deal(self, game: str, options: Json) -> Match:
        if not (await asyncio.to_thread(find_game, game)).slow_setup:
            return await asyncio.to_thread(deal, game, options, _StoredFiles(self.database))
        record = await self.workers.run(partial(deal_apart, game), json.dumps(shallow(options)).encode())
        return await asyncio.to_thread(read_record, json.loads(record))

    async def create(self, wanted: NewTable) -> TableCreated:
        match = await self.deal(wanted.game, wanted.options)
        kinds = ["me"] * match.seats if wanted.seats is None else wanted.seats
        if len(kinds) != match.seats:
            raise BadInput(
                f"seats: with these options {match.game.title} has {match.seats}, not {len(kinds)}"
            )
        for kind in kinds:
            if (level := bot_level(kind)) is not None:
                if level not in (levels := match.game.bots()):
                    advice = f"; {suggest(level, levels)}" if levels else ""
                    raise BadInput(f"seats: {match.game.title} has no bot {quote(level)}{advice}")
            elif kind not in ("me", "invite"):
                raise BadInput(f"seats: each should be 'me', 'invite' or 'bot:LEVEL', not {quote(kind)}")
        return await self.database.run(tables.create_table, match, kinds)

    async def enter(self, table_id: str, token: str | None) -> tuple[Table, Seat | None]:
        """The table, and the token's seat at it. Without a token one is a spectator."""
        seat = None
        if token is None:
            await self.database.run(seats.require_table, table_id)
        else:
            seat = await self.database.run(seats.find_seat, table_id, seats.hash_token(token))
        if table_id not in self._tables:
            self._tables[table_id] = Table(table_id, self.database, self._bots.wake)
        return self._tables[table_id], seat

    async def delete(self, table: Table) -> None:
        await table.delete()
        self._tables.pop(table.id, None)
        await self.database.scrub()

    async def close(self) -> None:
        await self._bots.close()
        self.workers.close()
