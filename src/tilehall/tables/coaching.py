"""Works out par and hints in the background. A request waits a moment, and is then told to ask again."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, get_args

from tilehall.core.coach import Route
from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.core.record import read_record
from tilehall.server.jobs.shares import in_thread
from tilehall.server.jobs.worker import WorkerDied
from tilehall.server.jobs.workers import HINT, PAR, Workers
from tilehall.server.limits import Tally
from tilehall.server.store.advice import Advice, Kind, load_advice, save_advice
from tilehall.server.store.database import Database
from tilehall.tables.errors import NotFound, TooLarge, Unavailable
from tilehall.tables.table import Table
from tilehall.tables.wire import Hint, Par, PreparedHint

_WAIT_SECONDS = 1.5
# Work at a table that nobody has asked about for this long is dropped, with any answer that waits.
_FORGOTTEN_SECONDS = 20


class Coaching:
    def __init__(self, database: Database, workers: Workers, jobs: Tally) -> None:
        self._database, self._workers, self._jobs = database, workers, jobs
        self._tasks: dict[tuple[str, Kind], asyncio.Task[Any]] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}

    async def par(self, table: Table, address: str) -> Par:
        stored = await self._stored(table)
        route: Route | None = stored.routes.get("par") or await self._soon(
            table, "par", self._par_task(table, address)
        )
        actions = route and route["actions"]
        return {
            "ready": route is not None,
            "par": None if actions is None else len(actions),
            "lowerBound": route["lowerBound"] if route else 0,
            "helped": stored.helped,
            "origin": await in_thread(_origin, table.match),
        }

    async def prepare_hint(self, table: Table, address: str) -> PreparedHint:
        """Work the hint out and keep it for `hint`. Nothing is given away, so the table is not helped."""
        task = await self._hint_task(table, address)
        found = await self._soon(table, "hint", task)
        if ready := bool(found and found[0] == table.version):
            self._tasks.setdefault((table.id, "hint"), task)
        return {"ready": ready}

    async def hint(self, table: Table, address: str) -> Hint:
        found = await self._soon(table, "hint", await self._hint_task(table, address))
        if not found or found[0] != table.version:
            return {"ready": False, "version": table.version, "actions": None}
        version, route = found
        if route["actions"]:
            await self._database.run(save_advice, table.id, "hint", route)
        return {"ready": True, "version": version, "actions": route["actions"]}

    async def _hint_task(self, table: Table, address: str) -> asyncio.Task[tuple[int, Route]]:
        async def work() -> tuple[int, Route]:
            match, version = table.match, table.version
            if "par" not in stored:
                stored["par"] = await asyncio.shield(self._par_task(table, address))
            return version, await self._ask("hint", match, list(stored.values()), address)

        stored = (await self._stored(table)).routes
        return self._task(table.id, "hint", address, work)

    async def _stored(self, table: Table) -> Advice:
        if not table.match.game.coach():
            raise NotFound(f"{table.match.game.title} has no par or hints")
        return await self._database.run(load_advice, table.id)

    def _par_task(self, table: Table, address: str) -> asyncio.Task[Route]:
        async def work() -> Route:
            try:
                route = await self._ask("par", table.match, [], address)
            except TooLarge:
                # Stored too, or each visit would start the same work again.
                route = {"start": "", "actions": None, "lowerBound": 0}
            await self._database.run(save_advice, table.id, "par", route)
            return route

        # One that has failed is tried again by the next hint, though nobody has asked for par since.
        if (task := self._task(table.id, "par", address, work)).done():
            del self._tasks[table.id, "par"]
        return task

    async def _ask(self, kind: Kind, match: Match, earlier: list[Route], address: str) -> Route:
        question = await in_thread(lambda: to_text([match.record(), earlier]).encode())
        try:
            return await self._workers.run(
                partial(_coach, kind), question, address, PAR if kind == "par" else HINT
            )
        except WorkerDied:
            raise Unavailable("the solver's process died; the server may be short of memory") from None

    def _task(
        self, table_id: str, kind: Kind, address: str, work: Callable[[], Coroutine[Any, Any, Any]]
    ) -> asyncio.Task[Any]:
        """A table has at most one of each kind. It is kept until somebody has had its answer."""

        async def counted() -> Any:
            with self._jobs.one(address):
                return await work()

        if (table_id, kind) not in self._tasks:
            self._tasks[table_id, kind] = task = asyncio.create_task(counted())
            # A failure that nobody comes back for is no news.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return self._tasks[table_id, kind]

    async def _soon(self, table: Table, kind: Kind, task: asyncio.Task[Any]) -> Any:
        if timer := self._timers.get(table.id):
            timer.cancel()
        self._timers[table.id] = task.get_loop().call_later(_FORGOTTEN_SECONDS, self._forget, table.id)
        await asyncio.wait([task], timeout=_WAIT_SECONDS)
        if not task.done():
            return None
        if self._tasks.get((table.id, kind)) is task:
            del self._tasks[table.id, kind]
        return None if task.cancelled() else task.result()

    def _forget(self, table_id: str) -> None:
        del self._timers[table_id]
        for kind in get_args(Kind):
            if task := self._tasks.pop((table_id, kind), None):
                task.cancel()

    async def close(self) -> None:
        for task in (tasks := list(self._tasks.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _origin(match: Match) -> str | None:
    return match.game.coach().origin(match)


def _coach(kind: Kind, question: bytes) -> Route:
    """A job."""
    record, earlier = json.loads(question)
    coach = (match := read_record(record)).game.coach()
    return coach.par(match) if kind == "par" else coach.hint(match, earlier)
