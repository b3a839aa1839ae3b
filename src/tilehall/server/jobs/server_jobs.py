"""The `Jobs` that a server hands to its tables."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar

from tilehall.server.jobs import shares
from tilehall.server.jobs.workers import Workers
from tilehall.server.limiters import ConcurrencyLimit
from tilehall.tables.jobs import JobKind, Jobs

T = TypeVar("T")


class ServerJobs(Jobs):
    def __init__(self, workers: Workers, loop_shares: shares.Shares, waiting: ConcurrencyLimit) -> None:
        self._workers, self._shares, self._waiting = workers, loop_shares, waiting

    async def run(self, job: Callable[[bytes], T], data: bytes, kind: JobKind = JobKind.REQUEST) -> T:
        return await self._workers.run(job, data, self.current_address(), kind)

    async def in_thread(self, work: Callable[[], T]) -> T:
        return await shares.in_thread(work)

    def reserve(self) -> AbstractContextManager[None]:
        return self._waiting.hold(self.current_address())

    def current_address(self) -> str:
        return shares.current_address()

    async def wait_for_share(self, address: str) -> None:
        await self._shares.wait(address)
