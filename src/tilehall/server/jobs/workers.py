"""Shares worker processes between addresses, so that one address's slow work never keeps another's waiting.

Each kind of job has a queue for each address. Only a few of one address's jobs run at once, and the kind has
room for several addresses, so another address finds a free worker.
"""

import asyncio
import json
import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from tilehall.core.json_text import to_text
from tilehall.core.suggestions import Answer, Question
from tilehall.server.jobs.worker import Budget, Worker, WorkerDied
from tilehall.tables.job_functions import ask_bot

T = TypeVar("T")

FOR_ONE_ADDRESS = min(max((os.cpu_count() or 2) // 2, 1), 4)
"""How many jobs of one kind an address runs at once."""
_AT_ONCE = FOR_ONE_ADDRESS + 3


class Kind(NamedTuple):
    name: str
    budget: Budget
    background: bool = False
    """Whether its workers run at a low priority."""


# The largest picture needs about a gigabyte.
REQUEST = Kind("request", Budget(seconds=120, megabytes=2000))
BOT = Kind("bot", Budget(seconds=10, megabytes=500))
UNATTENDED_BOT = Kind("bot with no person at its table", BOT.budget, background=True)
# These two are apart so that a hint does not wait behind other puzzles' pars.
PAR = Kind("par", Budget(seconds=120, megabytes=1000), background=True)
HINT = Kind("hint", PAR.budget, background=True)


class Workers:
    def __init__(self) -> None:
        self._of_address: WeakValueDictionary[tuple[Kind, str], asyncio.Semaphore] = WeakValueDictionary()
        self._of_kind: dict[Kind, asyncio.Semaphore] = defaultdict(partial(asyncio.Semaphore, _AT_ONCE))
        self._all: set[Worker] = set()
        self._idle: dict[bool, list[Worker]] = {False: [], True: []}
        """By whether they run in the background."""

    async def warm(self) -> None:
        """Start a worker now, so that the first job does not wait for its imports."""
        with suppress(WorkerDied):
            await self.run(len, b"")

    async def run(self, job: Callable[[bytes], T], data: bytes, address: str = "", kind: Kind = REQUEST) -> T:
        """Raises what the job raises, TooLarge if it passes its kind's budget, or WorkerDied."""
        own_queue = self._of_address.setdefault((kind, address), asyncio.Semaphore(FOR_ONE_ADDRESS))
        async with own_queue, self._of_kind[kind]:
            idle = self._idle[kind.background]
            # A worker may have died while idle, or been killed by the system, so one death proves nothing.
            with suppress(WorkerDied):
                return await self._run_on(idle.pop() if idle else self._new(kind), job, data, kind)
            return await self._run_on(self._new(kind, preloaded=False), job, data, kind)

    def _new(self, kind: Kind, *, preloaded: bool = True) -> Worker:
        self._all.add(worker := Worker(background=kind.background, preloaded=preloaded))
        return worker

    async def _run_on(self, worker: Worker, job: Callable[[bytes], T], data: bytes, kind: Kind) -> T:
        try:
            return await worker.run(job, data, kind.budget)
        finally:
            if worker.reusable and len(idle := self._idle[kind.background]) < _AT_ONCE:
                idle.append(worker)
            elif worker in self._all:
                self._all.remove(worker)
                asyncio.get_running_loop().run_in_executor(None, worker.close)

    async def decide(self, game: str, setup: bytes, question: Question, address: str, kind: Kind) -> Answer:
        """A bot's legal action, and its notes."""
        job = partial(ask_bot, game, setup)
        answer = Answer(*json.loads(await self.run(job, to_text(question).encode(), address, kind)))
        if answer.action not in question.actions:
            raise ValueError(f"the bot chose {answer.action!r}, which is not legal")
        return answer

    async def close(self) -> None:
        """Stops every worker, whatever it is doing."""
        workers, self._all = self._all, set()
        await asyncio.gather(*(asyncio.to_thread(worker.close) for worker in workers))
