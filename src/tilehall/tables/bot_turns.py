"""Takes the bots' turns. A bot's action is committed like anybody's, so it is played exactly once."""

import asyncio
import logging
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from tilehall.core.errors import TilehallError
from tilehall.core.game import Game
from tilehall.core.json_text import to_text
from tilehall.core.suggestions import Answer, Question
from tilehall.server.jobs.shares import Shares, address_served
from tilehall.server.jobs.workers import BOT, UNATTENDED_BOT, Workers
from tilehall.server.store.seats import Seat
from tilehall.tables.errors import Damaged, NoSuchTable, NotYours, Stale, Unavailable
from tilehall.tables.seating import may_come_back, note_fallback, people
from tilehall.tables.table import Table
from tilehall.tables.wire import Change

_FIRST_WAIT = 0.5
_LONGEST_WAIT = 5
STAND_IN_SECONDS = 1
"""The pause before a stand-in's action when only bots are playing, so that its player can return in time."""

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Run:
    """The bots' decisions at one table, up to a person's next turn."""

    address: str
    """Whose share of the workers they use. Empty for a table that was found waiting in the database."""
    attended: bool
    task: asyncio.Task[None] = field(init=False)
    committing: bool = False
    lowered: dict[int, str] = field(default_factory=dict)
    """By seat, the level that has answered this turn after the seat's own failed."""


class BotSeats:
    def __init__(self, workers: Workers, shares: Shares) -> None:
        self._workers, self._shares = workers, shares
        self._runs: dict[str, _Run] = {}

    def count(self, *, attended: bool) -> Counter[str]:
        """For each address, how many tables with people, or with none, are waiting for a bot."""
        return Counter(run.address for run in self._runs.values() if run.attended == attended)

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._runs

    def wake(self, table: Table) -> None:
        if table.id not in self._runs:
            run = self._runs[table.id] = _Run(address_served(), bool(people(table.roster, table.match)))
            run.task = asyncio.create_task(self._play_on(table, run))

    def claim(self, table: Table) -> None:
        """After a restart all waiting tables share one queue, and a player's visit moves theirs out of it."""
        if (run := self._runs.get(table.id)) and not run.address and (address := address_served()):
            run.address = address
            if not run.committing:
                self._runs.pop(table.id).task.cancel()
                self.wake(table)

    async def _play_on(self, table: Table, run: _Run) -> None:
        wait = _FIRST_WAIT
        try:
            setup = to_text(table.match.setup).encode()
            while table.bot_to_move():
                try:
                    await self._take_one(table, run, setup)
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
            for seat in run.lowered:
                table.bot_notes.pop(seat, None)
            if self._runs.get(table.id) is run:
                del self._runs[table.id]

    async def _take_one(self, table: Table, run: _Run, setup: bytes) -> None:
        match, version, level = table.match, table.version, table.bot_to_move()
        if (seat := match.to_move) is None or level is None:
            return
        if may_come_back(table.roster, match, seat) and not people(table.roster, match):
            await asyncio.sleep(STAND_IN_SECONDS)
        actions = list(match.legal_actions())
        chosen = Answer(actions[0], table.bot_notes.get(seat, {}))
        if len(actions) > 1:
            question = Question(run.lowered.get(seat, level), match.view(seat), actions, chosen.notes)
            answered_by, chosen = await self._think(table, run, setup, question)
            if answered_by != question.level:
                run.lowered[seat], table.bot_notes[seat] = answered_by, {}
        await self._shares.wait(run.address)
        run.committing = True
        try:
            if seat in run.lowered:
                await table.amend(partial(note_fallback, seat=seat, level=run.lowered[seat]))
            bot = Seat(seat, table.roster.chairs[seat].kind, None)
            await table.make(bot, Change(type="play", version=version, action=chosen.action))
        finally:
            run.committing = False
        # Only now, since the notes take it that this action was played.
        table.bot_notes[seat] = chosen.notes
        if table.match.to_move != seat and run.lowered.pop(seat, None):
            # One level cannot read another's notes.
            del table.bot_notes[seat]

    async def _think(self, table: Table, run: _Run, setup: bytes, question: Question) -> tuple[str, Answer]:
        """The level that answered, and its answer. When a level fails, the one below it is asked."""
        game, kind = table.match.game, BOT if people(table.roster, table.match) else UNATTENDED_BOT
        for level in _levels_down_from(game, question.level):
            asked = question if level == question.level else question._replace(level=level, notes={})
            try:
                return level, await self._workers.decide(game.name, setup, asked, run.address, kind)
            except Exception as error:
                expected = isinstance(error, TilehallError)
                _log.warning(
                    "The %s bot failed at table %s: %s", level, table.id, error, exc_info=not expected
                )
        raise Unavailable("no level of bot could answer")

    async def close(self) -> None:
        tasks = [run.task for run in self._runs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _levels_down_from(game: Game, level: str) -> list[str]:
    """It ends with `random`, which a worker plays for any game, so that no fault leaves people stuck."""
    levels = list(game.bots())
    weaker = levels[: levels.index(level)] if level in levels else []
    return list(dict.fromkeys([level, *reversed(weaker), "random"]))
