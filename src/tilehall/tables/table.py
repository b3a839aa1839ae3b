"""An open table. Every change is checked, then stored, and only then sent to the subscribers.

Other servers may write to the same store. The store refuses a change that was checked against an older
version, and the table then catches up and checks the change again.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from tilehall.core.errors import TilehallError
from tilehall.core.events import Event, Json
from tilehall.core.match import Match
from tilehall.core.record import write_header, write_step
from tilehall.core.record_reading import read_step
from tilehall.core.suggestions import Answer
from tilehall.tables import offers
from tilehall.tables.clock import Clock
from tilehall.tables.contents import Contents
from tilehall.tables.credit import with_moves_counted
from tilehall.tables.displays import Displays
from tilehall.tables.errors import Damaged, NoSuchTable, Stale, Unavailable
from tilehall.tables.jobs import Jobs
from tilehall.tables.log import KINDS_WITH_A_STEP, Entry, apply_change
from tilehall.tables.peers import Peers, Presence
from tilehall.tables.player_list import player_list
from tilehall.tables.seats import Actor, Seating, bots_at
from tilehall.tables.store import FIRST_VERSIONS, Commit, Progress, Store, Versions
from tilehall.tables.subscriber import Subscriber
from tilehall.tables.subscribers import Subscribers
from tilehall.tables.wire import Change, EntryKind, PlayerList, TableState

# An attempt fails only when somebody else's change was stored first.
_ATTEMPTS = 50
_TOO_BUSY = "too many others are changing this table at once; try again"
# Everybody reconnects together after a restart, so their arrivals are announced in one message.
_PRESENCE_DELAY_SECONDS = 0.1

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Services:
    """What all the tables of a hall share."""

    store: Store
    jobs: Jobs
    clock: Clock
    peers: Peers
    displays: Displays
    wake_bots: Callable[["Table"], None]


class Table:
    contents: Contents
    """It is there after the first `refresh`."""

    def __init__(self, table_id: str, services: Services) -> None:
        self.id = table_id
        self.subscribers = Subscribers()
        self.bot_notes: dict[int, Json] = {}
        """By seat, what its bot left for its next decision. Losing them costs only time."""
        self._services, self._store = services, services.store
        self._lock = asyncio.Lock()
        self._is_loaded = False
        self._needs_check = True
        """The table has not been read yet, or a read or write failed, so memory may be out of date."""
        self._reported = FIRST_VERSIONS
        """The highest versions that the store has been reported to hold since the last read."""
        self._runs_bots = False
        """The server that made the last change takes the bots' turns that follow it."""
        self._presence_pending = False

    @property
    def match(self) -> Match:
        return self.contents.match

    @property
    def seating(self) -> Seating:
        return self.contents.seating

    @property
    def version(self) -> int:
        return self.contents.version

    async def state(self, seat: int | None) -> TableState:
        if self._needs_check:
            await self.refresh()
        return self.subscribers.state(self.contents, seat)

    # Changing the table

    async def change(self, actor: Actor, change: Change) -> None:
        """Plays, undoes, redoes or restarts."""
        kind, seat = change.type, actor.seat
        if self.contents.seating.seats[seat].offered:
            await self.accept_offer(actor)
        async with self._lock:
            if self.is_behind or change.version > self.contents.version:
                await self._catch_up()
            for _ in range(_ATTEMPTS):
                contents = self.contents
                contents.check_change(actor, change)
                clock = 0 if kind == "restart" else contents.clock if change.clock is None else change.clock
                match = contents.match.copy()
                events = apply_change(match, kind, seat, change.action)
                if await self._commit(match, events, kind, seat, clock, change.request):
                    return
            raise Stale(_TOO_BUSY)

    async def resign(self, actor: Actor) -> None:
        """It needs no version, so other players' quick moves cannot keep it out."""
        await self.accept_offer(actor)
        async with self._lock:
            for _ in range(_ATTEMPTS):
                await self._catch_up()
                self.contents.check_token(actor)
                if actor.seat in self.match.resigned:
                    return
                events = (match := self.match.copy()).resign(actor.seat)
                if await self._commit(match, events, "resign", actor.seat, self.contents.clock):
                    return
            raise Stale(_TOO_BUSY)

    async def log_suggestion(self, actor: Actor, view: Json, answer: Answer) -> None:
        """Stores a bot's suggestion, if the player still has the view that the bot was given."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                await self._catch_up()
                if self.match.is_over or self.match.view(actor.seat) != view:
                    raise Stale("the game moved on while the bot was thinking")
                self.contents.check_may_play(actor)
                # Another server may have stored one meanwhile.
                if self.match.suggestion:
                    return
                events = (match := self.match.copy()).note_suggestion(answer)
                if await self._commit(match, events, "suggest", actor.seat, self.contents.clock):
                    return
            raise Stale(_TOO_BUSY)

    async def change_seating(self, change: Callable[[Seating], Seating], by: Actor | None = None) -> None:
        """`change` is called again if somebody else's change was stored first."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                await self._catch_up()
                if by:
                    self.contents.check_token(by)
                if (seating := change(self.seating)) == self.seating:
                    return
                seating = with_moves_counted(self.seating, seating, self.match)
                seating = seating._replace(version=seating.version + 1)
                bots = [seat for seat, bot in enumerate(bots_at(seating, self.match)) if bot]
                self._needs_check = True
                if await self._store.save_seating(self.id, seating, bots):
                    self._needs_check = False
                    self._adopt_seating(seating)
                    self.run_bots()
                    return
            raise Stale(_TOO_BUSY)

    async def accept_offer(self, actor: Actor) -> None:
        """Does nothing unless the actor's seat is on offer. Playing from that seat accepts it too."""
        if actor.token_hash and self.seating.seats[actor.seat].offered:
            await self.change_seating(
                lambda now: offers.accept(now, now.seats_of(actor), is_over=self.match.is_over), actor
            )

    async def _commit(
        self,
        match: Match,
        events: list[Event],
        kind: EntryKind,
        seat: int,
        clock: int,
        request: str | None = None,
    ) -> bool:
        """Stores a changed copy of the match. If another change came first, it catches up and is False."""
        contents, rules = self.contents, match.game.rules_version
        step = write_step(match.steps[-1]) if kind in KINDS_WITH_A_STEP else None
        entry = Entry(kind, seat, step, request)
        # The header says where replaying starts, and both a restart and new rules move that point.
        header = write_header(match) if kind == "restart" or contents.stored_rules != rules else None
        try:
            # No variable holds the snapshot, so its memory is used again while this waits for the disk.
            stored = await self._store.commit(
                Commit(self.id, contents.versions, entry, Progress.of(match, contents.seating, clock), header)
            )
        except BaseException:
            self._needs_check = True
            raise
        if stored:
            contents.stored_rules = rules
            self._adopt_match(match, entry, clock, events)
            self.run_bots()
        else:
            await self._catch_up()
        return stored

    def _adopt_match(self, match: Match, entry: Entry, clock: int, events: list[Event]) -> None:
        contents = self.contents
        contents.match, contents.clock, contents.last_requests[entry.seat] = match, clock, entry.request
        contents.version += 1
        if entry.kind == "resign":
            contents.find_bots()
        self.subscribers.send_update(contents, entry, events)
        if entry.kind == "resign" or match.is_over:
            self._send_players()

    def _adopt_seating(self, seating: Seating) -> None:
        before, self.contents.seating = self.seating, seating
        self.contents.find_bots()
        self.subscribers.close_unseated(seating)
        # A seat gains or loses its actions with a stand-in, and no update describes that.
        pairs = enumerate(zip(before.seats, seating.seats, strict=True))
        self._welcome_again([seat for seat, (old, new) in pairs if old.stand_in != new.stand_in])
        self._send_players()

    # Bots

    def bot_to_move(self) -> str | None:
        """The level of the bot whose turn it is, if this server is the one to take that turn."""
        seat = self.match.to_move
        return self.contents.bots[seat] if self._runs_bots and seat is not None else None

    def run_bots(self) -> None:
        """Makes this server take the bots' turns, until another server changes the table."""
        self._runs_bots = True
        if any(self.contents.bots) and self.bot_to_move():
            self._services.wake_bots(self)

    # Keeping up with the store

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    @property
    def is_behind(self) -> bool:
        if self._needs_check:
            return True
        reported, contents = self._reported, self.contents
        return reported.match > contents.version or reported.seating > contents.seating.version

    def report_versions(self, versions: Versions) -> None:
        """Notes that the store holds at least these versions."""
        self._reported = Versions(*map(max, self._reported, versions))

    async def refresh(self) -> None:
        """Brings memory up to date. The first look takes no lock, so readers hold up no move."""
        if not self._needs_check:
            self.report_versions(await self._store.versions(self.id))
        await self.catch_up_if_behind()

    async def catch_up_if_behind(self) -> None:
        if self.is_behind:
            async with self._lock:
                if self.is_behind:
                    await self._catch_up()

    async def _catch_up(self) -> None:
        self._reported, self._needs_check = FIRST_VERSIONS, True
        try:
            if not (self._is_loaded and await self._apply_stored_changes()):
                await self._load()
        except (NoSuchTable, Damaged) as error:
            self._unload(error)
            raise
        self._needs_check = False

    async def _apply_stored_changes(self) -> bool:
        """Repeats what other servers have stored. Returns False if the table must be loaded again."""
        if (changes := await self._store.changes_since(self.id, self.contents.versions)) is None:
            return False
        if changes.seating:
            self._adopt_seating(changes.seating)
        for entry in changes.entries:
            match = self.match.copy()
            try:
                _, action, stored_events = read_step(entry.step) if entry.step else (None, "", [])
                events = apply_change(match, entry.kind, entry.seat, action, stored_events)
            except TilehallError:
                return False
            self._runs_bots = False
            self._adopt_match(match, entry, changes.clock, events)
        return True

    async def _load(self) -> None:
        try:
            stored = await self._store.load_table(self.id)
            self.contents = await self._services.jobs.in_thread(partial(Contents.read, stored))
        except (NoSuchTable, Unavailable):
            raise
        except Exception as error:
            # The cause can quote a hidden card, so only the host is told it.
            _log.warning("Table %s cannot be opened: %r", self.id, error)
            raise Damaged from error
        self._is_loaded = True
        self.subscribers.close_unseated(self.seating)
        self._welcome_again([None, *range(self.match.seats)])
        self.run_bots()

    def _unload(self, cause: TilehallError) -> None:
        self._is_loaded = self._runs_bots = False
        self.subscribers.close_all(cause)

    # Subscribers

    def subscribe(self, subscriber: Subscriber) -> None:
        self.subscribers.add(subscriber, self.contents)
        self._welcome([subscriber])
        self.presence_changed()

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self.subscribers.remove(subscriber)
        self.presence_changed()

    def presence(self) -> Presence:
        """Who is connected, through this server or another."""
        return self.subscribers.presence(self.seating).merged_with(self._services.peers.presence_at(self.id))

    def players(self) -> PlayerList:
        return player_list(self.seating, self.match, self.presence())

    def presence_changed(self) -> None:
        """Somebody has come or gone, so the subscribers are sent the list of players shortly."""

        def send() -> None:
            self._presence_pending = False
            self._send_players()

        if not self._presence_pending:
            self._presence_pending = True
            self._services.clock.call_later(_PRESENCE_DELAY_SECONDS, send)

    def _send_players(self) -> None:
        self._services.peers.announce(self.id, self.subscribers.presence(self.seating))
        if self.subscribers:
            self.subscribers.send_players(self.players())

    def _welcome_again(self, seats: list[int | None]) -> None:
        if subscribers := self.subscribers.at(seats):
            self.subscribers.rebuild_states(self.contents, seats)
            self._welcome(subscribers)

    def _welcome(self, subscribers: Iterable[Subscriber]) -> None:
        display = self._services.displays.get(self.id, self.match)
        self.subscribers.welcome(subscribers, self.contents, display, self.players())
