"""The other servers on one PostgreSQL: which tables they have changed, and who is connected through them.

A notice can be missed, so none is the only copy of anything. After a gap, every open table is checked
against the database, and every server announces its presences again.
"""

import asyncio
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial, reduce
from math import inf
from typing import Any

from tilehall.server.cluster.listener import NoticeListener
from tilehall.server.players.watchers import Watchers
from tilehall.server.store import notices
from tilehall.server.store.database import Database
from tilehall.tables.errors import Unavailable
from tilehall.tables.open_tables import OpenTables
from tilehall.tables.peers import Peers, Presence
from tilehall.tables.store import UNKNOWN_VERSIONS, Versions

_HEARTBEAT_SECONDS = 2
_DEAD_SECONDS = 10


class ClusterPeers(Peers):
    _tables: OpenTables
    """They are told what the other servers do. `run` sets this."""

    def __init__(self, database: Database, watchers: Watchers) -> None:
        self._database, self._watchers = database, watchers
        self._name = secrets.token_hex(8)
        self._here: dict[str, Presence] = {}
        self._unsent: set[str] = set()
        """The tables whose presence has still to be announced."""
        self._must_greet = False
        self._has_news = asyncio.Event()
        self._elsewhere: dict[str, dict[str, Presence]] = {}
        """By server, and then by table."""
        self._last_heard: dict[str, float] = {}
        self._listening_since = self._own_notice_at = -inf

    def presence_at(self, table_id: str) -> Presence:
        found = (tables[table_id] for tables in self._elsewhere.values() if table_id in tables)
        return reduce(Presence.merged_with, found, Presence())

    def announce(self, table_id: str, presence: Presence) -> None:
        if presence != self._here.get(table_id, Presence()):
            _set_presence(self._here, table_id, presence)
            self._queue([table_id])

    async def wait_until_presence_known(self) -> None:
        """After a start or an outage, people at other servers seem away until those servers have reported."""
        deadline = time.monotonic() + _DEAD_SECONDS
        while (now := time.monotonic()) < deadline:
            all_have_reported = now - self._listening_since > 1.5 * _HEARTBEAT_SECONDS
            if all_have_reported and now - self._own_notice_at < 3 * _HEARTBEAT_SECONDS:
                return
            await asyncio.sleep(0.1)
        raise Unavailable("the server cannot tell who is connected just now; try again soon")

    async def run(self, tables: OpenTables) -> None:
        """Sends and receives notices until it is cancelled."""
        self._tables, soon = tables, asyncio.get_running_loop().call_soon_threadsafe
        listener = NoticeListener(
            self._database.url, partial(soon, self._reconnected), lambda it: soon(self._receive, it)
        )
        try:
            while True:
                await self._send()
                self._forget_dead_servers()
                with suppress(TimeoutError):
                    async with asyncio.timeout(_HEARTBEAT_SECONDS):
                        await self._has_news.wait()
                self._has_news.clear()
        finally:
            await asyncio.to_thread(listener.close)
            with suppress(Unavailable, TimeoutError):
                await asyncio.wait_for(self._database.run(notices.send, [["bye", self._name]]), 1)

    def _queue(self, table_ids: Iterable[str]) -> None:
        self._unsent.update(table_ids)
        self._has_news.set()

    async def _send(self) -> None:
        table_ids, self._unsent = self._unsent, set()
        greeting, self._must_greet = self._must_greet, False
        outgoing: list[list[Any]] = [["hello" if greeting else "alive", self._name]]
        for table_id in table_ids:
            presence = self._here.get(table_id, Presence())
            outgoing.append(["presence", self._name, table_id, sorted(presence.seats), presence.spectators])
        try:
            await self._database.run(notices.send, outgoing)
        except Unavailable:
            self._unsent |= table_ids
            self._must_greet |= greeting

    def _reconnected(self) -> None:
        self._listening_since = time.monotonic()
        for server in list(self._last_heard):
            self._forget(server)
        self._greet()
        self._tables.check_all()
        self._watchers.close_all()

    def _greet(self) -> None:
        """Asks every server to announce all its presences, and does so too."""
        self._must_greet = True
        self._queue(self._here)

    def _receive(self, notice: Any) -> None:
        self._watchers.receive(notice)
        match notice:
            case ["table", str(table_id), int(version), int(seating)]:
                self._tables.changed_elsewhere(table_id, Versions(version, seating))
            case ["gone", str(table_id)]:
                self._tables.changed_elsewhere(table_id, UNKNOWN_VERSIONS)
            case [_, self._name, *_]:
                self._own_notice_at = time.monotonic()
            case ["bye", str(server)]:
                self._forget(server)
            case ["hello", str(server)]:
                self._last_heard[server] = time.monotonic()
                self._queue(self._here)
            case ["alive", str(server)]:
                # A server that was taken for dead must announce its presences again.
                if server not in self._last_heard:
                    self._greet()
                self._last_heard[server] = time.monotonic()
            case ["presence", str(server), str(table_id), list(seats), int(spectators)]:
                presence = Presence(frozenset(seats), spectators)
                _set_presence(self._elsewhere.setdefault(server, {}), table_id, presence)
                self._tables.presence_changed_elsewhere(table_id)

    def _forget_dead_servers(self) -> None:
        for server, when in list(self._last_heard.items()):
            if time.monotonic() - when > _DEAD_SECONDS:
                self._forget(server)

    def _forget(self, server: str) -> None:
        self._last_heard.pop(server, None)
        for table_id in self._elsewhere.pop(server, ()):
            self._tables.presence_changed_elsewhere(table_id)


def _set_presence(by_table: dict[str, Presence], table_id: str, presence: Presence) -> None:
    if presence == Presence():
        by_table.pop(table_id, None)
    else:
        by_table[table_id] = presence
