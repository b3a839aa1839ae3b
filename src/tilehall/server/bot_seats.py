"""Takes the bots' turns. A bot's action is committed like anybody's, so it is played exactly once."""

import asyncio
import logging
from contextlib import nullcontext

from tilehall.core.suggestions import Answer, Question
from tilehall.server import workers
from tilehall.server.jsontext import to_text
from tilehall.server.refusals import Damaged, NoSuchTable, NotYours, Stale
from tilehall.server.roster import people
from tilehall.server.store.seats import Seat
from tilehall.server.table import Table
from tilehall.server.wire import Change

_FIRST_WAIT = 0.5
_LONGEST_WAIT = 5

_log = logging.getLogger(__name__)


class BotSeats:
    def __init__(self, pool: workers.Workers) -> None:
        self._workers = pool
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._deserted: set[str] = set()
        # However many tables have only bots, they hold up a person's game by one decision.
        self._unattended = asyncio.Lock()

    def count(self, *, attended: bool) -> int:
        """How many tables with people, or with none, are waiting for a bot."""
        return len(self._tasks) - len(self._deserted) if attended else len(self._deserted)

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._tasks

    def wake(self, table: Table) -> None:
        if table.id not in self._tasks:
            if not people(table.roster, table.match):
                self._deserted.add(table.id)
            self._tasks[table.id] = asyncio.create_task(self._play_on(table))

    async def _play_on(self, table: Table) -> None:
        wait = _FIRST_WAIT
        try:
            setup = to_text(table.match.setup).encode()
            while table.bot_to_move():
                try:
                    async with nullcontext() if people(table.roster, table.match) else self._unattended:
                        await self._take_one(table, setup)
                    wait = _FIRST_WAIT
                except (Stale, NotYours):
                    # The table changed while the bot thought.
                    continue
                except (NoSuchTable, Damaged):
                    return
                except Exception as error:
                    _log.warning("A bot at table %s is waiting: %r", table.id, error)
                    await asyncio.sleep(wait)
                    wait = min(2 * wait, _LONGEST_WAIT)
        finally:
            del self._tasks[table.id]
            self._deserted.discard(table.id)

    async def _take_one(self, table: Table, setup: bytes) -> None:
        match, version, level = table.match, table.version, table.bot_to_move()
        if (seat := match.to_move) is None or level is None:
            return
        actions = list(match.legal_actions())
        chosen = Answer(actions[-1], table.bot_notes.get(seat, {}))
        try:
            if len(actions) > 1:
                question = Question(level, match.view(seat), actions, chosen.notes)
                chosen = await self._workers.decide(match.game.name, setup, question)
        except Exception:
            # A fault in a bot must not leave people stuck at its table.
            _log.exception("The %s bot failed at table %s", level, table.id)
            chosen = chosen._replace(notes={})
        bot = Seat(seat, table.roster.chairs[seat].kind, None)
        await table.make(bot, Change(type="play", version=version, action=chosen.action))
        # Only now, since the notes take it that this action was played.
        table.bot_notes[seat] = chosen.notes

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
