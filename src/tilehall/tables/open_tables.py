"""The tables that are in memory. They follow what other servers store, and are dropped when idle."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from weakref import WeakValueDictionary

from cachetools import TTLCache

from tilehall.core.errors import TilehallError
from tilehall.tables.limits import TableLimits
from tilehall.tables.store import UNKNOWN_VERSIONS, Versions
from tilehall.tables.table import Services, Table


class OpenTables:
    def __init__(self, services: Services, limits: TableLimits) -> None:
        self._services = services
        # A subscriber, a bot or a request keeps its table alive, so one id never has two Table objects.
        self._all: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent = TTLCache[str, Table](limits.idle_tables, limits.idle_seconds, services.clock.now)
        self._catching_up: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._all)

    def find(self, table_id: str) -> Table:
        """The object for this id, without reading the store. The table may not exist."""
        if (table := self._all.get(table_id)) is None:
            table = self._all[table_id] = Table(table_id, self._services)
        return table

    async def open(self, table_id: str) -> Table:
        """The table as it is stored now. Raises NoSuchTable or Damaged."""
        await (table := self.find(table_id)).refresh()
        self.keep(table)
        return table

    def keep(self, table: Table) -> None:
        """Keeps the table in memory for a while, though nobody is using it."""
        self._recent[table.id] = table

    def check_again(self, table_ids: Iterable[str]) -> None:
        """Call it for tables that were changed or deleted in the store, and not through their objects."""
        for table_id in table_ids:
            self.changed_elsewhere(table_id, UNKNOWN_VERSIONS)
            self._recent.pop(table_id, None)

    def tidy(self) -> None:
        """Drops idle tables, and retries those that failed to catch up. Call it regularly."""
        self._recent.expire()
        for table in list(self._all.values()):
            if not table.is_busy:
                self.catch_up_soon(table)

    def catch_up_soon(self, table: Table) -> None:
        """Only for a table with subscribers. Any other catches up when it is next asked for."""

        async def catch_up() -> None:
            # After a failure the table is still behind, so `tidy` tries again.
            with suppress(TilehallError):
                await table.catch_up_if_behind()

        if table.subscribers and table.is_behind:
            self._catching_up.add(task := asyncio.create_task(catch_up()))
            task.add_done_callback(self._catching_up.discard)

    def changed_elsewhere(self, table_id: str, versions: Versions) -> None:
        """Another server has stored these versions of the table."""
        if table := self._all.get(table_id):
            table.report_versions(versions)
            self.catch_up_soon(table)

    def presence_changed_elsewhere(self, table_id: str) -> None:
        if (table := self._all.get(table_id)) and table.subscribers:
            table.presence_changed()

    def check_all(self) -> None:
        """Call it when news from other servers may have been missed."""
        for table_id in list(self._all):
            self.changed_elsewhere(table_id, UNKNOWN_VERSIONS)

    async def close(self) -> None:
        await asyncio.gather(*self._catching_up, return_exceptions=True)
