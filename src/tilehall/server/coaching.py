"""Works out par and hints in the background. A request waits a moment, and is then told to ask again."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from tilehall.core.coach import Route
from tilehall.core.match import Match
from tilehall.core.record import read_record
from tilehall.server.jsontext import to_text
from tilehall.server.limits import Tally
from tilehall.server.refusals import NotFound, TooLarge
from tilehall.server.store.advice import Kind, load_advice, save_advice
from tilehall.server.store.database import Database
from tilehall.server.table import Table
from tilehall.server.wire import Hint, Par
from tilehall.server.workers import Workers

_WAIT_SECONDS = 1.5


class Coaching:
    def __init__(self, database: Database, workers: Workers, jobs: Tally) -> None:
        self._database, self._workers, self._jobs = database, workers, jobs
        self._tasks: dict[tuple[str, Kind], asyncio.Task[Any]] = {}

    async def par(self, table: Table, address: str) -> Par:
        stored = await self._stored(table)
        route: Route | None = stored.get("par") or await _soon(self._par_task(table, address))
        actions = route and route["actions"]
        return {
            "ready": route is not None,
            "par": None if actions is None else len(actions),
            "lowerBound": route["lowerBound"] if route else 0,
            "helped": "hint" in stored,
        }

    async def hint(self, table: Table, address: str) -> Hint:
        async def work() -> Hint:
            match, version, stored = table.match, table.version, await self._stored(table)
            if "par" not in stored:
                stored["par"] = await asyncio.shield(self._par_task(table, address))
            route = await self._ask("hint", match, list(stored.values()), address)
            if route["actions"] is not None:
                await self._database.run(save_advice, table.id, "hint", route)
            return {"ready": True, "version": version, "actions": route["actions"]}

        hint: Hint | None = await _soon(self._task(table.id, "hint", address, work))
        if hint and hint["version"] == table.version:
            return hint
        return {"ready": False, "version": table.version, "actions": None}

    async def _stored(self, table: Table) -> dict[Kind, Route]:
        if not table.match.game.has_coach:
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

        return self._task(table.id, "par", address, work)

    async def _ask(self, kind: Kind, match: Match, earlier: list[Route], address: str) -> Route:
        question = await asyncio.to_thread(lambda: to_text([match.record(), earlier]).encode())
        return await self._workers.solve(partial(_coach, kind), question, address)

    def _task(
        self, table_id: str, kind: Kind, address: str, work: Callable[[], Coroutine[Any, Any, Any]]
    ) -> asyncio.Task[Any]:
        """A table has at most one of each kind under way."""

        async def counted() -> Any:
            try:
                with self._jobs.one(address):
                    return await work()
            finally:
                del self._tasks[table_id, kind]

        if (table_id, kind) not in self._tasks:
            self._tasks[table_id, kind] = task = asyncio.create_task(counted())
            # Nobody may be waiting when it fails. Whoever asks next starts it again, and is told then.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return self._tasks[table_id, kind]

    async def close(self) -> None:
        for task in (tasks := list(self._tasks.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _soon(task: asyncio.Task[Any]) -> Any:
    await asyncio.wait([task], timeout=_WAIT_SECONDS)
    return task.result() if task.done() else None


def _coach(kind: Kind, question: bytes) -> Route:
    """A job."""
    record, earlier = json.loads(question)
    coach = (match := read_record(record)).game.coach()
    return coach.par(match) if kind == "par" else coach.hint(match, earlier)
