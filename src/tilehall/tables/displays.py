"""Keeps the display data of the tables that were joined last. It is slow to make, and large."""

from cachetools import LRUCache

from tilehall.core.events import Json
from tilehall.core.match import Match
from tilehall.tables.jobs import Jobs

_MOST_TABLES = 16


class Displays:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._by_table: LRUCache[str, Json] = LRUCache(_MOST_TABLES)

    async def prepare(self, table_id: str, match: Match) -> None:
        """Makes it in a thread, so that a `get` which follows holds up no other table."""
        if self._by_table.get(table_id) is None:
            self._by_table[table_id] = await self._jobs.in_thread(match.display)

    def get(self, table_id: str, match: Match) -> Json:
        if (display := self._by_table.get(table_id)) is None:
            display = self._by_table[table_id] = match.display()
        return display
