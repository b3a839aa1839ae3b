"""One worker process, which runs one job at a time within a budget of processor time and memory."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

import psutil
from pebble import ProcessExpired

from tilehall.core.processes import abandon, worker_pool
from tilehall.server.limits import MEGABYTE
from tilehall.tables.errors import JobCrashed, TooLarge

T = TypeVar("T")

_CHECK_SECONDS = 0.1
# A job that uses no processor time is stopped by the clock, after this many times its budget.
_CLOCK_FACTOR = 30
# A process that a job has left larger than this would use up part of the next job's budget.
_IDLE_MB = 250
# Every worker gives way to the server's own process, which answers the moves.
_NICENESS, _BACKGROUND_NICENESS = 5, 10

_log = logging.getLogger(__name__)


class Budget(NamedTuple):
    seconds: float
    """Processor time is counted, so a busy machine refuses no more than an idle one."""
    megabytes: int


class Worker:
    """A pebble pool of one process. A larger pool shares a pipe, which one killed job would block."""

    def __init__(self, *, background: bool, preloaded: bool = True) -> None:
        """A preloaded worker starts sooner, but needs a socket in the temporary folder."""
        modules = ["tilehall.server.jobs.preload"] if preloaded else []
        self._pool = worker_pool(1, partial(_lower_priority, background), modules)
        self._process: psutil.Process | None = None
        self.reusable = True

    async def run(self, job: Callable[[bytes], T], data: bytes, budget: Budget) -> T:
        """Raises what the job raises, TooLarge if it passes its budget, or JobCrashed."""
        try:
            process = self._process = self._process or await self._start()
            if not self._pool.active:
                raise BrokenExecutor
            running = self._pool.schedule(job, (data,), timeout=_CLOCK_FACTOR * budget.seconds)
            return await self._watch(asyncio.wrap_future(running), process, budget)
        except (ProcessExpired, BrokenExecutor, TimeoutError, MemoryError, psutil.Error) as error:
            self.reusable = False
            raise JobCrashed from error
        except asyncio.CancelledError:
            self.reusable = False
            raise

    async def _start(self) -> psutil.Process:
        try:
            # The first start waits for the preloaded modules, so it is made in a thread.
            started = await asyncio.to_thread(self._pool.schedule, os.getpid)
        except (RuntimeError, OSError) as error:
            _log.warning("A worker process did not start: %s", error.__context__ or error)
            raise BrokenExecutor from error
        return psutil.Process(await asyncio.wrap_future(started))

    async def _watch(self, result: asyncio.Future[T], process: psutil.Process, budget: Budget) -> T:
        """The server measures the job from outside, which works on every system and inside C code."""
        try:
            # Most jobs end before the first check, so they are never measured.
            if (await asyncio.wait([result], timeout=_CHECK_SECONDS))[0]:
                return result.result()
            deadline = _seconds_used(process) + budget.seconds - _CHECK_SECONDS
            while not (await asyncio.wait([result], timeout=_CHECK_SECONDS))[0]:
                if _seconds_used(process) > deadline:
                    raise self._killed(process, f"{budget.seconds:g} seconds of work")
                if _megabytes_used(process) > budget.megabytes:
                    raise self._killed(process, f"{budget.megabytes:,} MB of memory")
            self.reusable = _megabytes_used(process) < _IDLE_MB
            return result.result()
        finally:
            result.cancel()

    def _killed(self, process: psutil.Process, limit: str) -> TooLarge:
        self.reusable = False
        self._pool.stop()
        process.kill()
        return TooLarge(f"this needs over {limit}, which is the limit")

    def close(self) -> None:
        """Kills the process. This blocks for a moment, so call it from a thread."""
        self._pool.stop()
        if self._process:
            # The pool would first ask, and wait three seconds for a job that is inside C code.
            with suppress(psutil.Error):
                self._process.kill()
        abandon(self._pool)


def _seconds_used(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def _megabytes_used(process: psutil.Process) -> float:
    return process.memory_info().rss / MEGABYTE


def _lower_priority(background: bool) -> None:
    if sys.platform == "win32":
        psutil.Process().nice(
            psutil.IDLE_PRIORITY_CLASS if background else psutil.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(_BACKGROUND_NICENESS if background else _NICENESS)
