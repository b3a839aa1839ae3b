"""The tables that are in memory, kept in step with the database and let go when idle."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from tilehall.core.errors import TilehallError
from tilehall.server.cluster.peers import Peers
from tilehall.server.limits import Limits
from tilehall.server.store.database import Database
from tilehall.server.store.group_commit import Journal
from tilehall.server.store.log import UNKNOWN, Marks
from tilehall.tables.table import Staff, Table


class LiveTables:
    def __init__(self, database: Database, limits: Limits, wake_bot: Callable[[Table], None]) -> None:
        self.peers = Peers(database, self._changed, self._stirred, self._missed)
        self._staff = Staff(database, Journal(database), self.peers, wake_bot)
        self._limits = limits
        # A socket, a bot or a request keeps its table alive, so no id ever has two.
        self._all: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: dict[str, tuple[float, Table]] = {}
        """The least lately used first."""
        self._errands: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._all)

    def find(self, table_id: str) -> Table:
        """It may not have been read yet, nor exist."""
        if (table := self._all.get(table_id)) is None:
            table = self._all[table_id] = Table(table_id, self._staff)
        return table

    async def open(self, table_id: str) -> Table:
        await (table := self.find(table_id)).refresh()
        self.keep(table)
        return table

    def keep(self, table: Table) -> None:
        self.let_go(table.id)
        self._recent[table.id] = time.monotonic(), table
        if len(self._recent) > self._limits.idle_tables:
            self.let_go(next(iter(self._recent)))

    def let_go(self, table_id: str) -> None:
        self._recent.pop(table_id, None)

    def tidy(self) -> None:
        oldest = time.monotonic() - self._limits.idle_seconds
        for table_id in [table_id for table_id, (used, _) in self._recent.items() if used < oldest]:
            self.let_go(table_id)
        for table in list(self._all.values()):
            if not table.busy:
                self.chase(table)

    def chase(self, table: Table) -> None:
        """A table that nobody watches catches up when it is next asked for."""
        if table.audience and table.is_behind:
            self._errand(table.follow_news())

    def _changed(self, table_id: str, marks: Marks) -> None:
        if table := self._all.get(table_id):
            table.hear(marks)
            self.chase(table)

    def _stirred(self, table_id: str) -> None:
        if (table := self._all.get(table_id)) and table.audience:
            table.audience.stir()

    def _missed(self) -> None:
        for table_id in list(self._all):
            self._changed(table_id, UNKNOWN)

    def _errand(self, work: Coroutine[Any, Any, None]) -> None:
        async def quietly() -> None:
            # The table stays doubtful, so `tidy` tries again.
            with suppress(TilehallError):
                await work

        self._errands.add(task := asyncio.create_task(quietly()))
        task.add_done_callback(self._errands.discard)

    async def close(self) -> None:
        await asyncio.gather(*self._errands, return_exceptions=True)
