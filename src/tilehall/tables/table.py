"""A live table. Every change is validated, then committed, and only then told to anyone.

Memory holds only what is committed: a change is tried on a copy of the match. The database has the last word,
since other processes may write to it too.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.events import Event, Json
from tilehall.core.match import Match
from tilehall.core.record import read_record, write_header, write_step
from tilehall.core.suggestions import Answer
from tilehall.server.cluster.peers import Peers
from tilehall.server.jobs.shares import in_thread
from tilehall.server.store import log, seats, tables
from tilehall.server.store.database import Database
from tilehall.server.store.group_commit import Journal
from tilehall.server.store.seats import Roster, Seat
from tilehall.tables.errors import Damaged, NoSuchTable, NotYours, Stale, Unavailable, UnknownToken
from tilehall.tables.seating import Crowd, bot_at, company_of
from tilehall.tables.states import state_of
from tilehall.tables.subscribers import Audience
from tilehall.tables.wire import Change, EntryKind, PlayerList, SeatInfo, TableState

# Each attempt fails only because somebody else's change got in first.
_ATTEMPTS = 50
_CROWDED = "too many others are changing this table at once; try again"

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Staff:
    """What every table of a hall calls on."""

    database: Database
    journal: Journal
    peers: Peers
    wake_bot: Callable[["Table"], None]


class Table:
    match: Match
    """Never played on, so it can be read from a thread. This and `roster` are there after `refresh`."""
    roster: Roster

    def __init__(self, table_id: str, staff: Staff) -> None:
        self.id = table_id
        self.version = 0
        self.audience = Audience(self, staff.peers.announce)
        self.doubtful = True
        """Memory may be behind the database."""
        self.heard = log.START
        """How far it is said to have got since it was last read."""
        self.bot_notes: dict[int, Json] = {}
        """By seat, what its bot left for its next decision. Losing them costs only time."""
        self._staff = staff
        self._lock = asyncio.Lock()
        self._loaded = False
        self._minds_bots = False
        """The process that made the last change takes the bots' turns that follow."""
        self._clock = 0
        self._stored_rules = 0
        self._last_requests: dict[int | None, str | None] = {}
        self._cards: list[SeatInfo] = []

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    def show(self, seat: int | None, view: Json | None = None) -> TableState:
        acting = seat is not None and not bot_at(self.roster, self.match, seat)
        return state_of(self.match, seat, self._cards, self.version, self._clock, acting=acting, view=view)

    async def state(self, seat: int | None) -> TableState:
        if self.doubtful:
            await self.refresh()
        return self.audience.state(seat)

    def crowd(self) -> Crowd:
        return self.audience.crowd().joined_by(self._staff.peers.elsewhere(self.id))

    def company(self) -> PlayerList:
        return company_of(self.roster, self.match, self.crowd())

    def last_request(self, seat: int | None) -> str | None:
        # Entries from before seats were logged are under None.
        return None if seat is None else self._last_requests.get(seat, self._last_requests.get(None))

    def bot_to_move(self) -> str | None:
        """Its level, if the turn is this process's to take."""
        seat = self.match.to_move
        return bot_at(self.roster, self.match, seat) if self._minds_bots and seat is not None else None

    def mind_bots(self) -> None:
        self._minds_bots = True
        if self.bot_to_move():
            self._staff.wake_bot(self)

    async def refresh(self) -> None:
        """Catch up with the database. The first look takes no lock, so readers hold up no move."""
        if not self.doubtful:
            self.hear(await self._staff.database.run(log.marks_of, self.id))
        await self.follow_news()

    def hear(self, marks: log.Marks) -> None:
        self.heard = log.Marks(*map(max, self.heard, marks))

    @property
    def is_behind(self) -> bool:
        return self.doubtful or self.heard.version > self.version or self.heard.roster > self.roster.revision

    async def follow_news(self) -> None:
        if self.is_behind:
            async with self._lock:
                if self.is_behind:
                    await self._catch_up()

    async def _catch_up(self) -> None:
        self.heard = log.START
        self.doubtful = True
        try:
            if not (self._loaded and await self._follow()):
                await self._load()
        except (NoSuchTable, Damaged) as error:
            self._loaded = self._minds_bots = False
            self.audience.dismiss_all(error)
            raise
        self.doubtful = False

    async def _follow(self) -> bool:
        """Repeat what other processes have stored. False if the table must be read afresh."""
        news = await self._staff.database.run(log.news_of, self.id, self.version, self.roster.revision)
        if news is None:
            return False
        if news.roster:
            self._reseat(news.roster)
        for row in news.rows:
            match = self.match.copy()
            try:
                events = _apply(row.kind, row.seat, row.action, match, row.events)
            except TilehallError:
                return False
            self._minds_bots = False
            self._advance(match, row.kind, row.seat, row.request, news.clock, events)
        return True

    async def _load(self) -> None:
        try:
            stored = await self._staff.database.run(tables.load_table, self.id)
            match = await in_thread(read_record, stored.record)
            if len(stored.roster.chairs) != match.seats:
                raise BadInput("its seats are not the game's")
        except (NoSuchTable, Unavailable):
            raise
        except Exception as error:
            # The cause can quote a hidden card, so only the host is told it.
            _log.warning("Table %s cannot be opened: %r", self.id, error)
            raise Damaged from error
        self.match, self.version, self._clock = match, stored.version, stored.clock
        self.roster, self._last_requests = stored.roster, stored.last_requests
        self._cards = [{"kind": chair.kind} for chair in stored.roster.chairs]
        self._stored_rules, self._loaded = stored.record["rules"], True
        self.audience.dismiss_unseated()
        self.audience.start_over()
        self.mind_bots()

    async def change(self, seat: Seat, change: Change) -> TableState:
        await self.make(seat, change)
        return self.audience.state(seat.number)

    async def make(self, seat: Seat, change: Change) -> None:
        async with self._lock:
            if self.is_behind or change.version > self.version:
                await self._catch_up()
            for _ in range(_ATTEMPTS):
                self._check(seat, change)
                clock = self._clock if change.clock is None else change.clock
                clock = 0 if change.type == "restart" else clock
                deed = partial(_apply, change.type, seat.number, change.action)
                if await self._commit(change.type, seat.number, deed, change.request, clock):
                    return
            raise Stale(_CROWDED)

    async def resign(self, seat: Seat) -> None:
        """It answers no version, so that others' quick moves cannot hold it up."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                await self._catch_up()
                self._check_token(seat)
                if seat.number in self.match.resigned:
                    return
                if await self._commit(
                    "resign", seat.number, lambda it: it.resign(seat.number), None, self._clock
                ):
                    return
            raise Stale(_CROWDED)

    def check_asker(self, seat: Seat) -> None:
        """Refuse unless the seat may ask for a suggestion now."""
        self._check(seat, Change(type="play", version=self.version))

    async def note_suggestion(self, seat: Seat, view: Json, answer: Answer) -> None:
        """Log the request, if the seat still has the view that the bot was given."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                await self._catch_up()
                if self.match.is_over or self.match.view(seat.number) != view:
                    raise Stale("the game moved on while the bot was thinking")
                self.check_asker(seat)
                # Another server may have answered meanwhile.
                if self.match.suggestion or await self._commit(
                    "suggest", seat.number, lambda it: it.note_suggestion(answer), None, self._clock
                ):
                    return
            raise Stale(_CROWDED)

    def _check_token(self, seat: Seat) -> None:
        if seat.token_hash != self.roster.chairs[seat.number].token_hash:
            raise UnknownToken

    def _check(self, seat: Seat, change: Change) -> None:
        match, bot = self.match, bot_at(self.roster, self.match, seat.number)
        if seat.token_hash:
            self._check_token(seat)
        if change.version != self.version:
            raise Stale(f"this answers version {change.version}, and the table is at {self.version}")
        if bool(bot) == bool(seat.token_hash) and not match.is_over:
            raise NotYours("a bot is playing this seat" if bot else "its player has taken this seat back")
        if change.type in ("play", "redo") and match.to_move not in (seat.number, None):
            raise NotYours("it is not your turn")
        if change.type == "undo" and match.can_undo and match.steps[-1].seat != seat.number:
            raise NotYours("undo stops at another seat's decision")

    async def _commit(
        self,
        kind: EntryKind,
        seat: int,
        deed: Callable[[Match], list[Event]],
        request: str | None,
        clock: int,
    ) -> bool:
        """False, having caught up, if another process changed the table first."""
        match = self.match.copy()
        events = deed(match)
        step = write_step(match.steps[-1]) if kind in ("play", "resign", "suggest") else None
        # Both a restart and new rules move the point from which the log replays.
        rebased = kind == "restart" or self._stored_rules != match.game.rules_version
        bot = match.to_move is not None and bool(bot_at(self.roster, match, match.to_move))
        entry = log.Entry(
            self.id,
            log.Marks(self.version, self.roster.revision),
            kind,
            seat,
            step,
            request,
            log.progress_of(match, clock, bot_to_move=bot),
            write_header(match) if rebased else None,
        )
        try:
            stored = await self._staff.journal.append(entry)
        except BaseException:
            self.doubtful = True
            raise
        if stored:
            self._stored_rules = match.game.rules_version
            self._advance(match, kind, seat, request, clock, events)
            self.mind_bots()
        else:
            await self._catch_up()
        return stored

    def _advance(
        self, match: Match, kind: EntryKind, seat: int, request: str | None, clock: int, events: list[Event]
    ) -> None:
        self.match, self._clock, self._last_requests[seat] = match, clock, request
        self.version += 1
        self.audience.tell_change(kind, seat, request, events)
        if kind == "resign" or match.is_over:
            self.audience.tell_company()

    async def amend(self, change: Callable[[Roster], Roster], by: Seat | None = None) -> None:
        """Change who sits where. `change` is asked again if somebody else got in first."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                await self._catch_up()
                if by:
                    self._check_token(by)
                if (roster := change(self.roster)) == self.roster:
                    return
                roster = roster._replace(revision=roster.revision + 1)
                bots = [seat for seat in range(self.match.seats) if bot_at(roster, self.match, seat)]
                self.doubtful = True
                if await self._staff.database.run(seats.save_roster, self.id, roster, bots):
                    self.doubtful = False
                    self._reseat(roster)
                    self.mind_bots()
                    return
            raise Stale(_CROWDED)

    def _reseat(self, roster: Roster) -> None:
        before, self.roster = self.roster.chairs, roster
        self.audience.dismiss_unseated()
        # A seat gains or loses its actions with no change of version.
        pairs = enumerate(zip(before, roster.chairs, strict=True))
        self.audience.start_over(seat for seat, (old, new) in pairs if old.stand_in != new.stand_in)
        self.audience.tell_company()

    async def delete(self) -> None:
        async with self._lock:
            self.doubtful = True
            await self._staff.database.run(tables.delete_table, self.id)
            self._loaded = self._minds_bots = False
            self.audience.dismiss_all(NoSuchTable())


def _apply(
    kind: EntryKind, seat: int, action: str, match: Match, stored: Sequence[Event] = ()
) -> list[Event]:
    match kind:
        case "play":
            return match.play(action)
        case "undo":
            return match.undo()
        case "redo":
            return match.redo()
        case "resign" | "suggest":
            return match.repeat(seat, action, stored)
        case "restart":
            match.restart()
            return []
