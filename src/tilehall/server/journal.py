"""Group commit: the changes that arrive while the disk is busy share the next transaction."""

import asyncio

from tilehall.server.refusals import Unavailable, Unreachable
from tilehall.server.store import log
from tilehall.server.store.database import Database

_LARGEST_BATCH = 500
_BUSY = 8
_PAUSE_SECONDS = 0.002
_MOST_PAUSES = 5

_Waiting = list[tuple[log.Entry, asyncio.Future[bool]]]


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: _Waiting = []
        self._writer: asyncio.Task[None] | None = None

    def append(self, entry: log.Entry) -> asyncio.Future[bool]:
        """True once it is on the disk; False if the table or its seats have moved on."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, stored))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_all())
        return stored

    async def _write_all(self) -> None:
        try:
            while batch := self._waiting[:_LARGEST_BATCH]:
                del self._waiting[:_LARGEST_BATCH]
                await self._write(batch)
                await self._linger(len(batch))
        finally:
            self._writer = None

    async def _linger(self, written: int) -> None:
        """A transaction costs as much as several actions, so a busy server waits while more keep coming."""
        if written + len(self._waiting) < _BUSY:
            return
        for _ in range(_MOST_PAUSES):
            waiting = len(self._waiting)
            await asyncio.sleep(_PAUSE_SECONDS)
            if len(self._waiting) == waiting:
                return

    async def _write(self, batch: _Waiting) -> None:
        try:
            verdicts = await self._database.run(log.append, [entry for entry, _ in batch])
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
        for (_, stored), verdict in zip(batch, verdicts, strict=True):
            if not stored.done():
                stored.set_result(verdict)
