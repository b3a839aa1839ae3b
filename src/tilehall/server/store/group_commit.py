"""Group commit: the changes that arrive while the disk is busy share the next transaction."""

import asyncio
import time
from contextvars import Context

from tilehall.server.store import log
from tilehall.server.store.database import Database
from tilehall.tables.errors import Unavailable, Unreachable
from tilehall.tables.store import Commit

_LARGEST_BATCH = 500
_BUSY_BATCH = 8
_PAUSE_SECONDS = 0.002
_MOST_PAUSES = 6
# A message takes this many turns of the event loop to get from its socket to `add`.
_TURNS_TO_ARRIVE = 4

_Waiting = list[tuple[log.Rows, asyncio.Future[bool]]]


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: _Waiting = []
        self._writer: asyncio.Task[None] | None = None

    def add(self, commit: Commit) -> asyncio.Future[bool]:
        """The result is True once it is on the disk, or False if the table has other versions."""
        rows = log.rows_of(commit)
        if self._writer is None:
            # The writer has a context of its own, so everybody's commits are not charged to one address.
            self._writer = asyncio.create_task(self._write_all(), context=Context())
        # Asking for the running loop takes a system call.
        stored = self._writer.get_loop().create_future()
        self._waiting.append((rows, stored))
        return stored

    async def _write_all(self) -> None:
        try:
            while batch := self._waiting[:_LARGEST_BATCH]:
                del self._waiting[:_LARGEST_BATCH]
                await self._write(batch)
                await self._wait_for_more(len(batch))
        finally:
            self._writer = None

    async def _wait_for_more(self, written: int) -> None:
        """A transaction costs as much as several actions, so a busy server waits while more keep coming."""
        if written + len(self._waiting) < _BUSY_BATCH:
            return
        for _ in range(_MOST_PAUSES):
            waiting = len(self._waiting)
            # The whole loop sleeps, and then reads every message at once. With `asyncio.sleep` it wakes for
            # each, and in `benchmarks.server` an action on PostgreSQL then costs about a quarter more.
            time.sleep(_PAUSE_SECONDS)
            for _ in range(_TURNS_TO_ARRIVE):
                await asyncio.sleep(0)
            if len(self._waiting) == waiting:
                return

    async def _write(self, batch: _Waiting) -> None:
        try:
            results = await self._database.run(log.append, [rows for rows, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Unreachable):
                # One table's fault must not refuse the others' moves.
                for one in batch:
                    await self._write([one])
                return
            for _, stored in batch:
                if not stored.done():
                    stored.set_exception(Unavailable(str(error)) if isinstance(error, Unavailable) else error)
            return
        for (_, stored), result in zip(batch, results, strict=True):
            if not stored.done():
                stored.set_result(result)
