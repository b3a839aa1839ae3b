"""Shares worker processes between addresses, so that one address's slow work never keeps another's waiting.

Each kind of job has a queue for each address. Only a few of one address's jobs run at once, and the kind has
room for several addresses, so another address finds a free worker.
"""

import asyncio
import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from tilehall.server.jobs.worker import Budget, Worker
from tilehall.tables.errors import JobCrashed
from tilehall.tables.jobs import JobKind

T = TypeVar("T")

FOR_ONE_ADDRESS = min(max((os.cpu_count() or 2) // 2, 1), 4)
"""How many jobs of one kind an address runs at once."""
_AT_ONCE = FOR_ONE_ADDRESS + 3


BUDGETS = {
    # The largest picture needs about a gigabyte.
    JobKind.REQUEST: Budget(seconds=120, megabytes=2000),
    JobKind.BOT: Budget(seconds=10, megabytes=500),
    JobKind.UNATTENDED_BOT: Budget(seconds=10, megabytes=500),
    JobKind.PAR: Budget(seconds=120, megabytes=1000),
    JobKind.HINT: Budget(seconds=120, megabytes=1000),
    JobKind.REVIEW: Budget(seconds=120, megabytes=1000),
}
_LOW_PRIORITY = {JobKind.UNATTENDED_BOT, JobKind.PAR, JobKind.HINT, JobKind.REVIEW}


class Workers:
    def __init__(self) -> None:
        self._of_address: WeakValueDictionary[tuple[JobKind, str], asyncio.Semaphore] = WeakValueDictionary()
        self._of_kind: dict[JobKind, asyncio.Semaphore] = defaultdict(partial(asyncio.Semaphore, _AT_ONCE))
        self._all: set[Worker] = set()
        self._idle: dict[bool, list[Worker]] = {False: [], True: []}
        """By whether they run at a low priority."""

    async def warm_up(self) -> None:
        """Starts a worker now, so that the first job does not wait for its imports."""
        with suppress(JobCrashed):
            await self.run(len, b"")

    async def run(
        self, job: Callable[[bytes], T], data: bytes, address: str = "", kind: JobKind = JobKind.REQUEST
    ) -> T:
        """Raises what the job raises, TooLarge if it passes its kind's budget, or JobCrashed."""
        own_queue = self._of_address.setdefault((kind, address), asyncio.Semaphore(FOR_ONE_ADDRESS))
        async with own_queue, self._of_kind[kind]:
            idle = self._idle[kind in _LOW_PRIORITY]
            # A worker may have died while idle, or been killed by the system, so one death proves nothing.
            with suppress(JobCrashed):
                return await self._run_on(idle.pop() if idle else self._new(kind), job, data, kind)
            return await self._run_on(self._new(kind, preloaded=False), job, data, kind)

    def _new(self, kind: JobKind, *, preloaded: bool = True) -> Worker:
        self._all.add(worker := Worker(background=kind in _LOW_PRIORITY, preloaded=preloaded))
        return worker

    async def _run_on(self, worker: Worker, job: Callable[[bytes], T], data: bytes, kind: JobKind) -> T:
        try:
            return await worker.run(job, data, BUDGETS[kind])
        finally:
            if worker.reusable and len(idle := self._idle[kind in _LOW_PRIORITY]) < _AT_ONCE:
                idle.append(worker)
            elif worker in self._all:
                self._all.remove(worker)
                asyncio.get_running_loop().run_in_executor(None, worker.close)

    async def close(self) -> None:
        """Stops every worker, whatever it is doing."""
        workers, self._all = self._all, set()
        await asyncio.gather(*(asyncio.to_thread(worker.close) for worker in workers))
