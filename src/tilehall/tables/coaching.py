"""Works out par and hints in the background. A request waits a moment, and is then told to ask again."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar, get_args

from tilehall.core.coach import Coach, Route
from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.core.record_reading import read_record
from tilehall.tables.clock import Clock, Timer
from tilehall.tables.errors import JobCrashed, NotFound, TooLarge, Unavailable
from tilehall.tables.jobs import JobKind, Jobs
from tilehall.tables.store import AdviceKind, Store
from tilehall.tables.table import Table
from tilehall.tables.wire import Hint, Par, PreparedHint

T = TypeVar("T")

WAIT_SECONDS = 1.5
FORGET_SECONDS = 20
"""Work at a table that nobody has asked about for this long is dropped, with any answer that waits."""


class Coaching:
    def __init__(self, store: Store, jobs: Jobs, clock: Clock) -> None:
        self._store, self._jobs, self._clock = store, jobs, clock
        self._tasks: dict[tuple[str, AdviceKind], asyncio.Task[Any]] = {}
        self._forget_timers: dict[str, Timer] = {}

    async def par(self, table: Table) -> Par:
        coach, stored = _coach_of(table.match), await self._store.load_advice(table.id)
        route = stored.routes.get("par") or await self._wait_briefly(table, "par", self._par_task(table))
        return {
            "ready": route is not None,
            "par": None if route is None or route["actions"] is None else len(route["actions"]),
            "lowerBound": route["lowerBound"] if route else 0,
            "helped": stored.helped,
            "origin": await self._jobs.in_thread(partial(coach.origin, table.match)),
        }

    async def prepare_hint(self, table: Table) -> PreparedHint:
        """Works the hint out and keeps it for `hint`. Nothing is given away, so the table is not helped."""
        task = await self._hint_task(table)
        found = await self._wait_briefly(table, "hint", task)
        if ready := bool(found and found[0] == table.version):
            self._tasks.setdefault((table.id, "hint"), task)
        return {"ready": ready}

    async def hint(self, table: Table) -> Hint:
        """Once it has given actions, the table counts as helped."""
        found = await self._wait_briefly(table, "hint", await self._hint_task(table))
        if not found or found[0] != table.version:
            return {"ready": False, "version": table.version, "actions": None}
        version, route = found
        if route["actions"]:
            await self._store.save_advice(table.id, "hint", route)
        return {"ready": True, "version": version, "actions": route["actions"]}

    async def _hint_task(self, table: Table) -> asyncio.Task[tuple[int, Route]]:
        """The task gives the version that it worked on, and the route from there."""

        async def work() -> tuple[int, Route]:
            match, version = table.match, table.version
            if "par" not in routes:
                routes["par"] = await asyncio.shield(self._par_task(table))
            return version, await self._solve("hint", match, list(routes.values()))

        _coach_of(table.match)
        routes = (await self._store.load_advice(table.id)).routes
        return self._task(table.id, "hint", work)

    def _par_task(self, table: Table) -> asyncio.Task[Route]:
        async def work() -> Route:
            try:
                route = await self._solve("par", table.match, [])
            except TooLarge:
                # The failure is stored too, or each visit would start the same work again.
                route = {"start": "", "actions": None, "lowerBound": 0}
            await self._store.save_advice(table.id, "par", route)
            return route

        # A task that has failed is forgotten here, so that the next hint tries again.
        if (task := self._task(table.id, "par", work)).done():
            del self._tasks[table.id, "par"]
        return task

    async def _solve(self, kind: AdviceKind, match: Match, earlier: list[Route]) -> Route:
        question = await self._jobs.in_thread(lambda: to_text([match.record(), earlier]).encode())
        try:
            job_kind = JobKind.PAR if kind == "par" else JobKind.HINT
            return await self._jobs.run(partial(_find_route, kind), question, job_kind)
        except JobCrashed:
            raise Unavailable("the solver's process died; the server may be short of memory") from None

    def _task(self, table_id: str, kind: AdviceKind, work: Callable[[], Awaitable[T]]) -> asyncio.Task[T]:
        """Starts the work, unless the table has a task of this kind whose answer nobody has taken."""

        async def counted() -> T:
            with self._jobs.reserve():
                return await work()

        if (table_id, kind) not in self._tasks:
            self._tasks[table_id, kind] = task = asyncio.create_task(counted())
            # Reading the exception keeps asyncio from logging a failure that nobody came back for.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return self._tasks[table_id, kind]

    async def _wait_briefly(self, table: Table, kind: AdviceKind, task: asyncio.Task[T]) -> T | None:
        """Takes the task's answer, or returns None if it has none within WAIT_SECONDS."""
        if timer := self._forget_timers.get(table.id):
            timer.cancel()
        self._forget_timers[table.id] = self._clock.call_later(
            FORGET_SECONDS, partial(self._forget, table.id)
        )
        timeout = asyncio.create_task(self._clock.sleep(WAIT_SECONDS))
        await asyncio.wait([task, timeout], return_when=asyncio.FIRST_COMPLETED)
        timeout.cancel()
        if not task.done():
            return None
        if self._tasks.get((table.id, kind)) is task:
            del self._tasks[table.id, kind]
        return None if task.cancelled() else task.result()

    def _forget(self, table_id: str) -> None:
        del self._forget_timers[table_id]
        for kind in get_args(AdviceKind):
            if task := self._tasks.pop((table_id, kind), None):
                task.cancel()

    async def close(self) -> None:
        for task in (tasks := list(self._tasks.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _coach_of(match: Match) -> Coach:
    if (coach := match.game.coach()) is None:
        raise NotFound(f"{match.game.title} has no par or hints")
    return coach


def _find_route(kind: AdviceKind, question: bytes) -> Route:
    """Runs in a worker."""
    record, earlier = json.loads(question)
    coach = _coach_of(match := read_record(record))
    return coach.par(match) if kind == "par" else coach.hint(match, earlier)
