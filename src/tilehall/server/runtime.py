"""Builds a server's hall from its database and workers, and does the regular upkeep."""

import asyncio
import logging
import time
from contextlib import suppress

from tilehall.server.cluster.peers import ClusterPeers
from tilehall.server.jobs.server_jobs import ServerJobs
from tilehall.server.jobs.shares import Shares
from tilehall.server.jobs.workers import Workers
from tilehall.server.limiters import Limiters
from tilehall.server.limits import Limits
from tilehall.server.players.watchers import Watchers
from tilehall.server.store import pictures
from tilehall.server.store.database import Database
from tilehall.server.store.sql_store import SqlStore
from tilehall.tables.clock import RealClock
from tilehall.tables.errors import Unavailable
from tilehall.tables.hall import Hall

_UPKEEP_SECONDS = 1
# A bot's turn that has waited this long may belong to a server that has died.
_ABANDONED_SECONDS = 5
_PICTURE_SWEEP_SECONDS = 3600

_log = logging.getLogger(__name__)


class Runtime:
    """Everything that the routes use."""

    def __init__(self, database: Database, limits: Limits, shares: Shares) -> None:
        self.database, self.limits, self.limiters = database, limits, Limiters(limits)
        self._shares, self._workers = shares, Workers()
        self.watchers = Watchers(database)
        database.on_notice = self.watchers.receive
        self._peers = ClusterPeers(database, self.watchers) if database.shared else None
        self.jobs = ServerJobs(self._workers, shares, self.limiters.jobs)
        self.hall = Hall(SqlStore(database), self.jobs, RealClock(), limits, self._peers)
        self._background: list[asyncio.Task[None]] = []

    def count_new_table(self) -> None:
        """Raises TooMany if the current address has made too many tables in the last hour."""
        self.limiters.tables.spend(self.jobs.current_address())

    async def start(self) -> None:
        with suppress(Unavailable):
            await self.database.run(pictures.delete_unplayed)
        work = [self._workers.warm_up(), self._keep_up()]
        if self._peers:
            work.append(self._peers.run(self.hall.tables))
        self._background = list(map(asyncio.create_task, work))

    async def _keep_up(self) -> None:
        # An SQLite file has no other server, so at the start every waiting bot is ours to run.
        waited, swept = _ABANDONED_SECONDS if self.database.shared else 0, time.monotonic()
        while True:
            try:
                self.limiters.tidy()
                self._shares.forget_absent()
                self.hall.tables.tidy()
                await self.database.checkpoint()
                await self.hall.resume_bots(waited)
                if time.monotonic() - swept > _PICTURE_SWEEP_SECONDS:
                    swept = time.monotonic()
                    await self.database.run(pictures.delete_unplayed)
                    await self.database.erase_deleted()
            except Unavailable:
                pass
            except Exception:
                _log.exception("The server's upkeep failed")
            waited = _ABANDONED_SECONDS
            await asyncio.sleep(_UPKEEP_SECONDS)

    async def close(self) -> None:
        for task in self._background:
            task.cancel()
        await asyncio.gather(*self._background, return_exceptions=True)
        await self.hall.close()
        await self._workers.close()
