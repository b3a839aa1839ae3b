"""Processes for slow work, so that decoding one picture stalls no table and a crash takes none down."""

import asyncio
import importlib
import json
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from tilehall.core.errors import TilehallError
from tilehall.core.processes import abandon, worker_pool
from tilehall.core.suggestions import Answer, Question
from tilehall.server.jobs import ask_bot, deal_apart, read_picture, use_tool
from tilehall.server.jsontext import to_text
from tilehall.server.limits import JOB_SECONDS
from tilehall.server.refusals import TooLarge

__all__ = ["WorkerDied", "Workers", "ask_bot", "deal_apart", "read_picture", "use_tool", "within_limit"]

T = TypeVar("T")

# Each can need a gigabyte or so for the largest picture.
_SLOW_WORKERS = 2
_SOLVERS = 4
_FOR_ONE_ADDRESS = 2
_BOT_WORKERS = min(max(os.cpu_count() or 2, 2), 8)


class WorkerDied(TilehallError):
    pass


class _Pool:
    def __init__(self, size: int, prepare: Callable[[], object]) -> None:
        self._new = partial(worker_pool, size, prepare)
        self.executor = self._new()

    async def hand_over(self, job: Callable[[bytes], T], data: bytes) -> T:
        # A worker may have died while idle or on somebody else's job, so one death proves nothing.
        for _ in range(2):
            executor = self.executor
            try:
                return await asyncio.wrap_future(executor.submit(within_limit, job, data))
            except BrokenExecutor:
                if executor is self.executor:
                    self.executor = self._new()
        raise WorkerDied(
            "this crashed the process working on it; it is damaged, or too large for this machine's memory"
        )


class _Queue:
    """An address waits behind its own jobs first, so a flood keeps others waiting for only a few."""

    def __init__(self, at_once: int) -> None:
        self._all = asyncio.Semaphore(at_once)
        self._lanes: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        async with self._lanes.setdefault(address, asyncio.Semaphore(_FOR_ONE_ADDRESS)), self._all:
            yield


class Workers:
    def __init__(self) -> None:
        # The pool has room for both, so a queue of pictures keeps no bot waiting.
        self._pool = _Pool(_SLOW_WORKERS + _BOT_WORKERS, _load_decoders)
        self._slow, self._bots = _Queue(_SLOW_WORKERS), asyncio.Semaphore(_BOT_WORKERS)
        self._solvers, self._solving = _Pool(_SOLVERS, _give_way), _Queue(_SOLVERS)
        # Suggestions take at most half of the bots' workers, so a flood of them stops no game.
        self.advising = _Queue(_BOT_WORKERS // 2)

    def warm(self) -> None:
        """Start one worker now, so that the first upload does not wait for its imports."""
        self._pool.executor.submit(os.getpid)

    async def run(self, job: Callable[[bytes], T], data: bytes, address: str = "") -> T:
        async with self._slow.turn(address):
            return await self._pool.hand_over(job, data)

    async def think(self, job: Callable[[bytes], T], data: bytes) -> T:
        """For a bot's decision."""
        async with self._bots:
            return await self._pool.hand_over(job, data)

    async def decide(self, game: str, setup: bytes, question: Question) -> Answer:
        """A bot's legal action, and its notes."""
        answer = Answer(
            *json.loads(await self.think(partial(ask_bot, game, setup), to_text(question).encode()))
        )
        if answer.action not in question.actions:
            raise ValueError(f"the bot chose {answer.action!r}, which is not legal")
        return answer

    async def solve(self, job: Callable[[bytes], T], data: bytes, address: str = "") -> T:
        """For long work that must hold up nothing else."""
        async with self._solving.turn(address):
            return await self._solvers.hand_over(job, data)

    def close(self) -> None:
        self._pool.executor.shutdown(cancel_futures=True)
        # Nobody waits for a solver's answer now.
        abandon(self._solvers.executor)


def within_limit(job: Callable[[bytes], T], data: bytes, seconds: float = JOB_SECONDS) -> T:
    """Processor time is what counts, so a busy machine refuses nothing. Windows has no such timer."""
    if sys.platform == "win32":
        return job(data)

    def stop(*_: object) -> None:
        raise TooLarge(f"this needs over {seconds:g} seconds of work, which is the limit")

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds, 1)
    try:
        return job(data)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _load_decoders() -> None:
    importlib.import_module("tilehall.pictures.reading")


def _give_way() -> None:
    if sys.platform != "win32":
        os.nice(5)
