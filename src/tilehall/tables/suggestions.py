"""Asks a bot what a person should play. The request is logged only once there is an answer to give."""

import asyncio
import logging
from weakref import WeakValueDictionary

from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.core.suggestions import Answer, Question
from tilehall.tables.bot_decisions import ask_bot
from tilehall.tables.errors import Unavailable
from tilehall.tables.jobs import JobKind, Jobs
from tilehall.tables.seats import Actor
from tilehall.tables.table import Table

_log = logging.getLogger(__name__)


class Suggestions:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        # A second request at a table waits for the first, and gets the same answer.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def suggest(self, table: Table, actor: Actor) -> None:
        """Afterwards the player's state holds the suggestion."""
        async with self._locks.setdefault(table.id, asyncio.Lock()):
            table.contents.check_may_play(actor)
            if (match := table.match).suggestion is None:
                question = match.question()
                await table.log_suggestion(actor, question.view, await self._ask(match, question))

    async def _ask(self, match: Match, question: Question) -> Answer:
        if len(question.actions) == 1:
            return Answer(question.actions[0], question.notes)
        try:
            setup = to_text(match.setup).encode()
            return await ask_bot(self._jobs, match.game.name, setup, question, JobKind.BOT)
        except Exception as error:
            _log.warning("The %s bot of %s had no suggestion: %r", question.level, match.game.title, error)
            raise Unavailable(
                "the bot failed to suggest a move; the server's log tells its host why"
            ) from None
