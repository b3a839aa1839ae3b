"""Asks a bot what a person should play. The request is logged only once there is an answer to give."""

import asyncio
import logging
from weakref import WeakValueDictionary

from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.core.suggestions import Answer, Question
from tilehall.server.jobs.workers import BOT, Workers
from tilehall.server.store.seats import Seat
from tilehall.tables.errors import Unavailable
from tilehall.tables.table import Table

_log = logging.getLogger(__name__)


class Suggesting:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        # A second request at a table waits for the first, and has the same answer.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def suggest(self, table: Table, seat: Seat, address: str) -> None:
        async with self._turns.setdefault(table.id, asyncio.Lock()):
            table.check_asker(seat)
            if (match := table.match).suggestion is None:
                question = match.question()
                await table.note_suggestion(seat, question.view, await self._ask(match, question, address))

    async def _ask(self, match: Match, question: Question, address: str) -> Answer:
        if len(question.actions) == 1:
            return Answer(question.actions[0], question.notes)
        try:
            setup = to_text(match.setup).encode()
            return await self._workers.decide(match.game.name, setup, question, address, BOT)
        except Exception as error:
            _log.warning("The %s bot of %s had no suggestion: %r", question.level, match.game.title, error)
            raise Unavailable(
                "the bot failed to suggest a move; the server's log tells its host why"
            ) from None
