"""The other server processes on one PostgreSQL: which tables they have changed, and who is connected to them.

A notice can be missed, so none is the only copy of anything. After a gap, tables are checked against the
database and everybody says again who is with them.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial, reduce
from math import inf
from typing import Any

from tilehall.server.store import notices
from tilehall.server.store.database import Database
from tilehall.server.store.log import UNKNOWN, Marks
from tilehall.tables.errors import Unavailable
from tilehall.tables.seating import Crowd

_BEAT_SECONDS = 2
_SILENCE_SECONDS = 10


class Peers:
    """With SQLite there are none, and this does nothing."""

    def __init__(
        self,
        database: Database,
        changed: Callable[[str, Marks], None],
        stirred: Callable[[str], None],
        missed: Callable[[], None],
    ) -> None:
        self._database = database
        self._changed, self._stirred, self._missed = changed, stirred, missed
        self._name = secrets.token_hex(8)
        self._here: dict[str, Crowd] = {}
        self._unsaid: set[str] = set()
        self._greeting = False
        self._news = asyncio.Event()
        self._elsewhere: dict[str, dict[str, Crowd]] = {}
        """By process, then table."""
        self._heard_at: dict[str, float] = {}
        self._listening_since = self._echo_at = -inf

    async def hear_everyone(self) -> None:
        """After a start or an outage, people at other servers seem away until those have spoken."""
        if not self._database.shared:
            return
        deadline = time.monotonic() + _SILENCE_SECONDS
        while (now := time.monotonic()) < deadline:
            if now - self._listening_since > 1.5 * _BEAT_SECONDS and now - self._echo_at < 3 * _BEAT_SECONDS:
                return
            await asyncio.sleep(0.1)
        raise Unavailable("the server cannot tell who is connected just now; try again soon")

    def elsewhere(self, table_id: str) -> Crowd:
        crowds = (crowds[table_id] for crowds in self._elsewhere.values() if table_id in crowds)
        return reduce(Crowd.joined_by, crowds, Crowd())

    def announce(self, table_id: str, crowd: Crowd) -> None:
        if self._database.shared and crowd != self._here.get(table_id, Crowd()):
            _note(self._here, table_id, crowd)
            self._say([table_id])

    def _say(self, table_ids: Iterable[str]) -> None:
        self._unsaid.update(table_ids)
        self._news.set()

    async def run(self) -> None:
        if not self._database.shared:
            return
        soon = asyncio.get_running_loop().call_soon_threadsafe
        ear = notices.Ear(self._database.url, partial(soon, self._connected), lambda it: soon(self._hear, it))
        try:
            while True:
                await self._speak()
                self._forget_silent()
                with suppress(TimeoutError):
                    async with asyncio.timeout(_BEAT_SECONDS):
                        await self._news.wait()
                self._news.clear()
        finally:
            await asyncio.to_thread(ear.close)
            with suppress(Unavailable, TimeoutError):
                await asyncio.wait_for(self._database.run(notices.send, [["bye", self._name]]), 1)

    async def _speak(self) -> None:
        table_ids, self._unsaid = self._unsaid, set()
        greeting, self._greeting = self._greeting, False
        said: list[list[Any]] = [["hello" if greeting else "alive", self._name]]
        for table_id in table_ids:
            crowd = self._here.get(table_id, Crowd())
            said.append(["crowd", self._name, table_id, sorted(crowd.seats), crowd.spectators])
        try:
            await self._database.run(notices.send, said)
        except Unavailable:
            self._unsaid |= table_ids
            self._greeting |= greeting

    def _connected(self) -> None:
        self._listening_since = time.monotonic()
        for process in list(self._heard_at):
            self._forget(process)
        self._greet()
        self._missed()

    def _greet(self) -> None:
        self._greeting = True
        self._say(self._here)

    def _hear(self, notice: Any) -> None:
        match notice:
            case ["table", str(table_id), int(version), int(roster)]:
                self._changed(table_id, Marks(version, roster))
            case ["gone", str(table_id)]:
                self._changed(table_id, UNKNOWN)
            case [_, self._name, *_]:
                self._echo_at = time.monotonic()
            case ["bye", str(process)]:
                self._forget(process)
            case ["hello", str(process)]:
                self._heard_at[process] = time.monotonic()
                self._say(self._here)
            case ["alive", str(process)]:
                # One that was given up for dead must say again who is with it.
                if process not in self._heard_at:
                    self._greet()
                self._heard_at[process] = time.monotonic()
            case ["crowd", str(process), str(table_id), list(seats), int(spectators)]:
                _note(self._elsewhere.setdefault(process, {}), table_id, Crowd(frozenset(seats), spectators))
                self._stirred(table_id)

    def _forget_silent(self) -> None:
        for process, when in list(self._heard_at.items()):
            if time.monotonic() - when > _SILENCE_SECONDS:
                self._forget(process)

    def _forget(self, process: str) -> None:
        self._heard_at.pop(process, None)
        for table_id in self._elsewhere.pop(process, ()):
            self._stirred(table_id)


def _note(crowds: dict[str, Crowd], table_id: str, crowd: Crowd) -> None:
    if crowd == Crowd():
        crowds.pop(table_id, None)
    else:
        crowds[table_id] = crowd
