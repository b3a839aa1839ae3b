"""A live table. Every change is validated, then committed, and only then told to anyone."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import cast

from tilehall.core.errors import BadInput, IllegalAction, TilehallError
from tilehall.core.events import Event, Json
from tilehall.core.match import Match
from tilehall.core.record import read_record, write_header, write_step
from tilehall.server.edits import edits_between
from tilehall.server.refusals import NoSuchTable, NotYours, Stale, Unavailable, UnknownToken
from tilehall.server.store import tables
from tilehall.server.store.database import Database
from tilehall.server.store.seats import Seat, bot_level
from tilehall.server.watcher import Watcher
from tilehall.server.wire import Change, EventJson, OutcomeJson, TableState


class Table:
    def __init__(
        self, table_id: str, database: Database, wake_bot: Callable[["Table"], None] = lambda _: None
    ) -> None:
        self.id = table_id
        self.kinds: list[str] = []
        self._wake_bot = wake_bot
        self._database = database
        self._lock = asyncio.Lock()
        self._watchers: set[Watcher] = set()
        # None whenever memory may differ from the database, which then has the last word.
        self._match: Match | None = None
        self._version = 0
        self._clock = 0
        self._last_request: str | None = None
        self._stored_rules = 0

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[Match]:
        """The match as committed, which nobody else touches meanwhile."""
        async with self._lock:
            if self._match is None:
                self._match = await self._load()
                self._call_on_bot(self._match)
            yield self._match

    @property
    def version(self) -> int:
        return self._version

    def _call_on_bot(self, match: Match) -> None:
        if match.to_move is not None and bot_level(self.kinds[match.to_move]) is not None:
            self._wake_bot(self)

    async def _load(self) -> Match:
        stored = await self._database.run(tables.load_table, self.id)
        try:
            match = await asyncio.to_thread(read_record, stored.record)
        except BadInput as error:
            raise Unavailable(f"this table cannot be opened: {error}") from error
        moved_on = stored.version != self._version
        self._version, self._clock, self._last_request = stored.version, stored.clock, stored.last_request
        self._stored_rules, self.kinds = stored.record["rules"], stored.kinds
        if moved_on:
            for watcher in self._watchers:
                self._welcome(match, watcher)
        return match

    async def state(self, seat: int | None) -> TableState:
        async with self.opened() as match:
            return self._state(match, seat)

    def _state(self, match: Match, seat: int | None) -> TableState:
        seated, outcome = seat is not None, match.outcome
        view, actions = (
            match.view(seat),
            list(match.legal_actions()) if seated and seat == match.to_move else [],
        )
        return {
            "game": match.game.name,
            "title": match.setup.title,
            "seat": seat,
            "seats": [{"kind": kind} for kind in self.kinds],
            "version": self._version,
            "toMove": match.to_move,
            "view": view,
            "actions": actions,
            "guides": match.game.guides(match.setup, view, actions),
            "outcome": cast(OutcomeJson, outcome.to_json()) if outcome else None,
            "canUndo": match.can_undo and match.steps[-1].seat == seat,
            "canRedo": match.can_redo and match.to_move == seat,
            "canRestart": seated and match.seats == 1,
            "clock": self._clock,
        }

    async def watch(self, watcher: Watcher) -> None:
        async with self.opened() as match:
            self._watchers.add(watcher)
            self._welcome(match, watcher)

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)

    def _welcome(self, match: Match, watcher: Watcher) -> None:
        watcher.told = self._state(match, watcher.seat)
        steps = match.steps if match.seats > 1 else []
        watcher.tell(
            {
                "type": "welcome",
                "state": watcher.told,
                "display": match.display(),
                "log": _shown((event for step in steps for event in step.events), watcher.seat),
                "lastRequest": None if watcher.seat is None else self._last_request,
            }
        )

    async def change(self, seat: Seat, change: Change) -> TableState:
        async with self.opened() as match:
            self._check(match, seat.number, change)
            self._match = None
            try:
                events = _apply(match, change)
            except IllegalAction:
                self._match = match
                raise
            clock = self._clock if change.clock is None else change.clock
            clock = 0 if change.type == "restart" else clock
            hashes = await self._database.run(tables.append, self.id, seat, self._entry(match, change, clock))
            self._dismiss([w for w in self._watchers if w.token_hash not in (None, *hashes)], UnknownToken())
            self._match, self._clock, self._last_request = match, clock, change.request
            self._version += 1
            self._stored_rules = match.game.rules_version
            self._call_on_bot(match)
            return self._tell(match, seat.number, change, events)

    def _check(self, match: Match, seat: int, change: Change) -> None:
        if change.version > self._version:
            # A second server on the same file may have got ahead, so the next request looks.
            self._match = None
        if change.version != self._version:
            raise Stale(f"this answers version {change.version}, and the table is at {self._version}")
        if change.type in ("play", "redo") and match.to_move not in (seat, None):
            raise NotYours("it is not your turn")
        if change.type == "undo" and match.can_undo and match.steps[-1].seat != seat:
            raise NotYours("undo stops at another seat's decision")

    def _entry(self, match: Match, change: Change, clock: int) -> tables.Entry:
        step = write_step(match.steps[-1]) if change.type == "play" else None
        # Both a restart and new rules move the point from which the log replays.
        header: Json | None = None
        if change.type == "restart" or self._stored_rules != match.game.rules_version:
            header = write_header(match)
        progress = tables.progress_of(match, clock)
        return tables.Entry(self._version + 1, change.type, step, change.request, progress, header)

    def _tell(self, match: Match, mover: int, change: Change, events: list[Event]) -> TableState:
        """Update every watcher, and return the mover's state."""
        states = {seat: self._state(match, seat) for seat in {mover, *(w.seat for w in self._watchers)}}
        for watcher in self._watchers:
            before, watcher.told = watcher.told, states[watcher.seat]
            assert before is not None
            watcher.tell(
                {
                    "type": "update",
                    "kind": change.type,
                    "request": change.request if watcher.seat == mover else None,
                    "events": _shown(events, watcher.seat),
                    "edits": list(edits_between(before, watcher.told)),
                }
            )
        return states[mover]

    async def delete(self) -> None:
        async with self._lock:
            await self._database.run(tables.delete_table, self.id)
            self._match = None
            self._dismiss(list(self._watchers), NoSuchTable())

    def _dismiss(self, watchers: list[Watcher], why: TilehallError) -> None:
        for watcher in watchers:
            self.unwatch(watcher)
            watcher.refuse(why)
            watcher.dismiss()


def _shown(events: Iterable[Event], seat: int | None) -> list[EventJson]:
    return [cast(EventJson, event.shown_to(seat)) for event in events]


def _apply(match: Match, change: Change) -> list[Event]:
    match change.type:
        case "play":
            return match.play(change.action)
        case "undo":
            return match.undo()
        case "redo":
            return match.redo()
        case "restart":
            match.restart()
            return []
