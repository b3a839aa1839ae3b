"""Takes the bots' turns. A bot's action is stored like a person's, so it is played exactly once."""

import asyncio
import logging
from collections import Counter
from dataclasses import dataclass, field

from tilehall.core.errors import TilehallError
from tilehall.core.json_text import to_text
from tilehall.core.suggestions import Answer, Question
from tilehall.tables.bot_decisions import ask_bot
from tilehall.tables.bot_levels import levels_down_from
from tilehall.tables.clock import Clock
from tilehall.tables.errors import Damaged, Forbidden, NoSuchTable, Stale, Unavailable
from tilehall.tables.jobs import JobKind, Jobs
from tilehall.tables.seats import Actor, may_come_back, people_playing
from tilehall.tables.table import Table
from tilehall.tables.wire import Change

_FIRST_RETRY_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 5
STAND_IN_SECONDS = 1
"""The pause before a stand-in's action when only bots are playing, so that its player can return in time."""

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Run:
    """The bots' decisions at one table, up to a person's next turn."""

    address: str
    """Whose share of the workers they use. It is empty for a table that was found waiting in the store."""
    attended: bool
    """Whether a person plays at the table."""
    task: asyncio.Task[None] = field(init=False)
    is_committing: bool = False
    fallbacks: dict[int, str] = field(default_factory=dict)
    """By seat, the lower level that plays the rest of this turn because the seat's own level failed."""


class BotTurns:
    def __init__(self, jobs: Jobs, clock: Clock) -> None:
        self._jobs, self._clock = jobs, clock
        self._runs: dict[str, _Run] = {}

    def count(self, *, attended: bool) -> Counter[str]:
        """For each address, how many tables with people, or with none, are waiting for a bot."""
        return Counter(run.address for run in self._runs.values() if run.attended == attended)

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._runs

    def wake(self, table: Table) -> None:
        """Starts taking the bots' turns at the table, unless that is under way."""
        if table.id not in self._runs:
            attended = bool(people_playing(table.seating, table.match))
            run = self._runs[table.id] = _Run(self._jobs.current_address(), attended)
            run.task = asyncio.create_task(self._play_turns(table, run))

    def charge_to_visitor(self, table: Table) -> None:
        """After a restart all waiting tables share one queue. A player's visit moves theirs to their own."""
        run, address = self._runs.get(table.id), self._jobs.current_address()
        if run and address and not run.address:
            run.address = address
            if not run.is_committing:
                self._runs.pop(table.id).task.cancel()
                self.wake(table)

    async def _play_turns(self, table: Table, run: _Run) -> None:
        pause = _FIRST_RETRY_SECONDS
        try:
            setup = to_text(table.match.setup).encode()
            while table.bot_to_move():
                try:
                    await self._play_one_action(table, run, setup)
                    pause = _FIRST_RETRY_SECONDS
                except (Stale, Forbidden):
                    # The table changed while the bot thought.
                    continue
                except (NoSuchTable, Damaged):
                    return
                except Exception as error:
                    _log.warning("A bot at table %s is waiting: %r", table.id, error)
                    await self._clock.sleep(pause)
                    pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
        finally:
            for seat in run.fallbacks:
                table.bot_notes.pop(seat, None)
            if self._runs.get(table.id) is run:
                del self._runs[table.id]

    async def _play_one_action(self, table: Table, run: _Run, setup: bytes) -> None:
        match, version, level = table.match, table.version, table.bot_to_move()
        if (seat := match.to_move) is None or level is None:
            return
        if may_come_back(table.seating, match, seat) and not people_playing(table.seating, match):
            await self._clock.sleep(STAND_IN_SECONDS)
        actions = list(match.legal_actions())
        chosen = Answer(actions[0], table.bot_notes.get(seat, {}))
        if len(actions) > 1:
            if self._jobs.current_address() != run.address:
                await self._jobs.wait_for_share(run.address)
            question = Question(run.fallbacks.get(seat, level), match.view(seat), actions, chosen.notes)
            answered_by, chosen = await self._decide(table, setup, question)
            if answered_by != question.level:
                run.fallbacks[seat], table.bot_notes[seat] = answered_by, {}
        await self._jobs.wait_for_share(run.address)
        run.is_committing = True
        try:
            if fallback := run.fallbacks.get(seat):
                await table.change_seating(
                    lambda now: now.with_seat(seat, now.seats[seat]._replace(fallback=fallback))
                )
            await table.change(Actor(seat, None), Change(type="play", version=version, action=chosen.action))
        finally:
            run.is_committing = False
        # The notes assume that the action was played, so they are kept only now.
        table.bot_notes[seat] = chosen.notes
        if table.match.to_move != seat and seat in run.fallbacks:
            # One level cannot read another's notes.
            del run.fallbacks[seat], table.bot_notes[seat]

    async def _decide(self, table: Table, setup: bytes, question: Question) -> tuple[str, Answer]:
        """Returns the level that answered, and its answer. When a level fails, the one below is asked."""
        game = table.match.game
        kind = JobKind.BOT if people_playing(table.seating, table.match) else JobKind.UNATTENDED_BOT
        for level in levels_down_from(game, question.level):
            asked = question if level == question.level else question._replace(level=level, notes={})
            try:
                return level, await ask_bot(self._jobs, game.name, setup, asked, kind)
            except Exception as error:
                unexpected = not isinstance(error, TilehallError)
                _log.warning("The %s bot failed at table %s: %s", level, table.id, error, exc_info=unexpected)
        raise Unavailable("no level of bot could answer")

    async def close(self) -> None:
        tasks = [run.task for run in self._runs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
