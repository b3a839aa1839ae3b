"""Takes the bots' turns. A bot's action is committed like anybody's, so it is played exactly once."""

import asyncio
import json
import logging
from functools import partial

from pydantic_core import to_json

from tilehall.server import workers
from tilehall.server.refusals import NoSuchTable, Stale
from tilehall.server.store.seats import Seat, bot_level
from tilehall.server.table import Table
from tilehall.server.wire import Change

_FIRST_WAIT = 0.5
_LONGEST_WAIT = 30

_log = logging.getLogger(__name__)


class BotSeats:
    def __init__(self, pool: workers.Workers) -> None:
        self._workers = pool
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def wake(self, table: Table) -> None:
        if table.id not in self._tasks:
            self._tasks[table.id] = asyncio.create_task(self._play_on(table))

    async def _play_on(self, table: Table) -> None:
        wait = _FIRST_WAIT
        try:
            while True:
                try:
                    if not await self._take_one(table):
                        return
                    wait = _FIRST_WAIT
                except Stale:
                    # Somebody undid a move while the bot thought.
                    continue
                except NoSuchTable:
                    return
                except Exception as error:
                    _log.warning("A bot at table %s is waiting: %r", table.id, error)
                    await asyncio.sleep(wait)
                    wait = min(2 * wait, _LONGEST_WAIT)
        finally:
            del self._tasks[table.id]

    async def _take_one(self, table: Table) -> bool:
        async with table.opened() as match:
            seat, version = match.to_move, table.version
            if seat is None or (level := bot_level(kind := table.kinds[seat])) is None:
                return False
            actions = list(match.legal_actions())
            question = json.dumps([match.view(seat), actions]).encode()
        job = partial(workers.ask_bot, match.game.name, level, to_json(match.setup))
        try:
            action = await self._workers.run(job, question)
        except Exception:
            # A fault in a bot must not leave people stuck at its table.
            _log.exception("The %s bot failed at table %s", level, table.id)
            action = None
        chosen = action if action in actions else actions[-1]
        await table.change(Seat(seat, kind, None), Change(type="play", version=version, action=chosen))
        return True

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
