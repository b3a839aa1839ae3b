"""The `Store` that a server hands to its tables. The queries are in the modules beside this one."""

from collections.abc import Awaitable, Sequence

from tilehall.core.coach import Route
from tilehall.core.game import PictureRef
from tilehall.core.match import Match
from tilehall.server.store import advice, holdings, log, pictures, seats, tables
from tilehall.server.store.database import Database
from tilehall.server.store.group_commit import GroupCommit
from tilehall.tables.seats import Seat, Seating
from tilehall.tables.store import Advice, AdviceKind, Changes, Commit, Store, StoredTable, Versions


class SqlStore(Store):
    def __init__(self, database: Database) -> None:
        self._database, self._run = database, database.run
        self._group_commit = GroupCommit(database)

    async def add_table(self, match: Match, seats: Sequence[Seat], holder: str | None) -> str:
        return await self._run(tables.add_table, match, seats, holder)

    async def add_rematch(
        self, table_id: str, match: Match, seats: Sequence[Seat], version: int
    ) -> str | None:
        return await self._run(tables.add_rematch, table_id, match, seats, version)

    async def add_holding(self, player: str, table_id: str, token_hash: str) -> None:
        await self._run(holdings.add_holdings, player, [(table_id, token_hash)])

    async def held_hashes(self, player: str, table_id: str) -> Sequence[str]:
        return await self._run(holdings.held_hashes, player, table_id)

    async def load_table(self, table_id: str) -> StoredTable:
        return await self._run(tables.load_table, table_id)

    async def delete_table(self, table_id: str) -> Sequence[str]:
        changed = await self._run(tables.delete_tables, [table_id])
        await self._database.erase_deleted()
        return changed

    async def versions(self, table_id: str) -> Versions:
        return await self._run(log.versions_of, table_id)

    async def changes_since(self, table_id: str, known: Versions) -> Changes | None:
        return await self._run(log.changes_since, table_id, known)

    def commit(self, commit: Commit) -> Awaitable[bool]:
        return self._group_commit.add(commit)

    async def load_tokens(self, table_id: str) -> Seating:
        return await self._run(seats.load_tokens, table_id)

    async def save_seating(self, table_id: str, seating: Seating, bot_seats: Sequence[int]) -> bool:
        return await self._run(seats.save_seating, table_id, seating, bot_seats)

    async def waiting_for_bots(self, seconds: float) -> Sequence[str]:
        return await self._run(tables.waiting_for_bots, seconds)

    async def load_advice(self, table_id: str) -> Advice:
        return await self._run(advice.load_advice, table_id)

    async def save_advice(self, table_id: str, kind: AdviceKind, route: Route) -> None:
        await self._run(advice.save_advice, table_id, kind, route)

    async def find_picture(self, picture_id: str) -> PictureRef:
        return await self._run(pictures.find_picture, picture_id)

    async def picture_data(self, picture_id: str) -> bytes:
        data, _ = await self._run(pictures.picture_file, picture_id)
        return data
