"""A store, jobs and a clock for tables, all in memory. Time passes only when the test says."""

import asyncio
import itertools
import json
from contextlib import nullcontext
from types import SimpleNamespace

from tilehall.core.json_text import to_text
from tilehall.core.record import write_header
from tilehall.tables.errors import NoSuchTable, Unavailable
from tilehall.tables.hall import Hall, TableRequest
from tilehall.tables.jobs import JobKind
from tilehall.tables.seats import Seating
from tilehall.tables.store import UNKNOWN_VERSIONS, Advice, Changes, Progress, StoredTable, Versions
from tilehall.tables.subscriber import Subscriber
from tilehall.tables.wire import Change, Join


async def settle():
    """Lets every task run until it waits for the clock or for a held job."""
    for _ in range(200):
        await asyncio.sleep(0)


class ManualClock:
    def __init__(self):
        self._now, self._timers = 0.0, []

    def now(self):
        return self._now

    async def sleep(self, seconds):
        self.call_later(seconds, (woken := asyncio.Event()).set)
        await woken.wait()

    def call_later(self, seconds, callback):
        timer = SimpleNamespace(due=self._now + seconds, callback=callback)
        timer.cancel = lambda: setattr(timer, "callback", lambda: None)
        self._timers.append(timer)
        return timer

    async def advance(self, seconds):
        end = self._now + seconds
        await settle()
        while due := [timer for timer in self._timers if timer.due <= end]:
            timer = min(due, key=lambda it: it.due)
            self._timers = [other for other in self._timers if other is not timer]
            self._now = timer.due
            timer.callback()
            await settle()
        self._now = end


class InlineJobs:
    """Runs each job at once, unless its kind is in `held` or `failures`."""

    def __init__(self):
        self.started = []
        self.held = {}
        """By kind, an event that those jobs wait for."""
        self.failures = {}
        """By kind, the errors that its next jobs raise."""

    async def run(self, job, data, kind=JobKind.REQUEST):
        self.started.append(kind)
        await (self.held[kind].wait() if kind in self.held else asyncio.sleep(0))
        if self.failures.get(kind):
            raise self.failures[kind].pop(0)
        return job(data)

    async def in_thread(self, work):
        return work()

    def reserve(self):
        return nullcontext()

    def current_address(self):
        return ""

    async def wait_for_share(self, address):
        pass


class MemoryStore:
    def __init__(self):
        self.is_full = False
        self._tables, self._ids = {}, map(str, itertools.count())

    def _find(self, table_id):
        if table_id not in self._tables:
            raise NoSuchTable
        return self._tables[table_id]

    async def add_table(self, match, seats, holder):
        self._tables[table_id := next(self._ids)] = SimpleNamespace(
            header=write_header(match),
            entries=[],
            progress=Progress.of(match, Seating(tuple(seats)), 0),
            seating=Seating(tuple(seats)),
            routes={},
        )
        return table_id

    async def add_rematch(self, table_id, match, seats, version):
        table = self._find(table_id)
        if table.seating.version != version:
            return None
        rematch = await self.add_table(match, [seat._replace(offered=False) for seat in seats], None)
        table.seating = table.seating._replace(rematch=rematch, version=version + 1)
        return rematch

    async def load_table(self, table_id):
        table = self._find(table_id)
        header, snapshot = json.loads(to_text([table.header, table.progress.snapshot]))
        entries = list(table.entries)
        return StoredTable(header, entries, snapshot, len(entries), table.progress.clock, table.seating)

    async def delete_table(self, table_id):
        self._tables.pop(table_id, None)
        return [table_id]

    async def versions(self, table_id):
        table = self._tables.get(table_id)
        return Versions(len(table.entries), table.seating.version) if table else UNKNOWN_VERSIONS

    async def changes_since(self, table_id, known):
        table = self._find(table_id)
        seating = None if table.seating.version == known.seating else table.seating
        return Changes(table.entries[known.match :], table.progress.clock, seating)

    async def commit(self, commit):
        if self.is_full:
            raise Unavailable("the store is full")
        if await self.versions(commit.table_id) != commit.expected:
            return False
        table = self._tables[commit.table_id]
        table.entries.append(commit.entry._replace(step=json.loads(to_text(commit.entry.step))))
        table.progress, table.header = commit.progress, commit.header or table.header
        return True

    async def load_tokens(self, table_id):
        return self._find(table_id).seating

    async def save_seating(self, table_id, seating, bot_seats):
        table = self._find(table_id)
        if follows := seating.version == table.seating.version + 1:
            table.seating = seating
            table.progress = table.progress._replace(bot_to_move=table.progress.to_move in bot_seats)
        return follows

    async def waiting_for_bots(self, seconds):
        return [table_id for table_id, table in self._tables.items() if table.progress.bot_to_move]

    async def load_advice(self, table_id):
        routes = self._find(table_id).routes
        return Advice(dict(routes), "hint" in routes)

    async def save_advice(self, table_id, kind, route):
        self._find(table_id).routes[kind] = route


class MemoryHall(Hall):
    """Two of these on one store are like two servers on one database, or one server after a restart."""

    def __init__(self, store=None, limits=None):
        self.store, self.jobs, self.clock = store or MemoryStore(), InlineJobs(), ManualClock()
        super().__init__(self.store, self.jobs, self.clock, limits)

    async def new_table(self, game, seats=None, **options):
        return await self.create(TableRequest(game, json.dumps(options).encode(), seats))

    async def sit(self, made, seat=0):
        return await self.enter(made["id"], made["tokens"][seat])

    async def play(self, made, action="", seat=0, kind="play"):
        table, player = await self.sit(made, seat)
        await table.change(player, Change(type=kind, action=action, version=table.version))
        return await table.state(seat)

    async def follow(self, made, seat=0):
        """Subscribes, and returns the list that the messages arrive in. A seat of None is a spectator."""
        subscriber, messages = Subscriber(1 << 30, lambda _: None), []
        subscriber.send_text = lambda text: messages.append(json.loads(text))
        token = None if seat is None else made["tokens"][seat]
        await self.subscribe(made["id"], Join(type="join", token=token), subscriber)
        return messages
