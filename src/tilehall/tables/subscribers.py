"""The sockets at one table, and what each has been told."""

import asyncio
import weakref
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from tilehall.core.errors import TilehallError
from tilehall.core.events import Event
from tilehall.core.json_text import to_text
from tilehall.server.displays import display_text
from tilehall.tables.edits import edits_between
from tilehall.tables.errors import UnknownToken
from tilehall.tables.seating import Crowd
from tilehall.tables.states import shown
from tilehall.tables.subscriber import Watcher
from tilehall.tables.wire import EntryKind, PlayerList, TableState, Update, Welcome

if TYPE_CHECKING:
    from tilehall.tables.table import Table

# A crowd arrives together after a restart, and a shared screen rejoins at each hand-over.
_SETTLE_SECONDS = 0.1


class Audience:
    def __init__(self, table: "Table", announce: Callable[[str, Crowd], None]) -> None:
        # Weak, so that an idle table goes at once, and not when the collector next runs.
        self._owner, self._announce = weakref.ref(table), announce
        self._by_seat: dict[int | None, set[Watcher]] = {}
        self._told: dict[int | None, TableState] = {}
        """The state that each seat's next edits start from."""
        self._company: PlayerList | None = None
        self._settling: asyncio.TimerHandle | None = None

    @property
    def _table(self) -> "Table":
        table = self._owner()
        assert table is not None
        return table

    def __bool__(self) -> bool:
        return bool(self._by_seat)

    def _everyone(self) -> list[Watcher]:
        return [watcher for watchers in self._by_seat.values() for watcher in watchers]

    def count(self, seat: int | None) -> int:
        return len(self._by_seat.get(seat, ()))

    def crowd(self) -> Crowd:
        seated = [watcher for seat, some in self._by_seat.items() if seat is not None for watcher in some]
        held = {hashed for watcher in seated for hashed in (watcher.token_hash, *watcher.other_hashes)}
        chairs = enumerate(self._table.roster.chairs)
        return Crowd(frozenset(seat for seat, chair in chairs if chair.token_hash in held), self.count(None))

    def state(self, seat: int | None) -> TableState:
        return self._told.get(seat) or self._table.show(seat)

    def admit(self, watcher: Watcher) -> None:
        self._told[watcher.seat] = self.state(watcher.seat)
        self._by_seat.setdefault(watcher.seat, set()).add(watcher)
        # It may be welcomed to a company that the others are never told of.
        self._company = None
        self._welcome([watcher])
        self.stir()

    def remove(self, watcher: Watcher) -> None:
        if watcher in (same_seat := self._by_seat.get(watcher.seat, set())):
            same_seat.remove(watcher)
            if not same_seat:
                del self._by_seat[watcher.seat], self._told[watcher.seat]
            self.stir()

    def _welcome(self, watchers: Iterable[Watcher]) -> None:
        table, match = self._table, self._table.match
        display, company = display_text(table.id, match), table.company()
        steps = match.steps if match.seats > 1 else []
        for watcher in watchers:
            welcome: Welcome = {
                "type": "welcome",
                "display": {},
                "state": self._told[watcher.seat],
                "log": shown((event for step in steps for event in step.events), watcher.seat),
                "lastRequest": table.last_request(watcher.seat),
                "company": company,
                "others": [table.roster.seat_of(hashed) for hashed in watcher.other_hashes],
            }
            # The first empty object is the display's place.
            watcher.post(to_text(welcome).replace("{}", display, 1))

    def start_over(self, seats: Iterable[int | None] | None = None) -> None:
        """For a change that no update describes."""
        if chosen := [seat for seat in (self._by_seat if seats is None else seats) if seat in self._by_seat]:
            self._told.update({seat: self._table.show(seat) for seat in chosen})
            self._welcome(watcher for seat in chosen for watcher in self._by_seat[seat])

    def tell_change(
        self, kind: EntryKind, mover: int | None, request: str | None, events: list[Event]
    ) -> None:
        table = self._table
        for seat, watchers in self._by_seat.items():
            before = self._told[seat]
            self._told[seat] = table.show(seat, table.match.view_after(seat, before["view"], events))
            update: Update = {
                "type": "update",
                "kind": kind,
                "request": request if seat is not None and seat == mover else None,
                "events": shown(events, seat),
                "edits": edits_between(before, self._told[seat]),
            }
            text = to_text(update)
            for watcher in watchers:
                watcher.post(text)

    def stir(self) -> None:
        """Somebody has come or gone, here or at another server."""
        if self._settling is None:
            self._settling = asyncio.get_running_loop().call_later(_SETTLE_SECONDS, self._settle, self._table)

    def _settle(self, _kept_alive: "Table") -> None:
        self._settling = None
        self.tell_company()

    def tell_company(self) -> None:
        self._announce(self._table.id, self.crowd())
        listeners = [watcher for watcher in self._everyone() if watcher.wants_company]
        if listeners and (company := self._table.company()) != self._company:
            self._company, text = company, to_text({"type": "company", "company": company})
            for watcher in listeners:
                watcher.post(text)

    def dismiss_unseated(self) -> None:
        for watcher in self._everyone():
            if watcher.token_hash and self._table.roster.seat_of(watcher.token_hash) is None:
                self._dismiss(watcher, UnknownToken())

    def dismiss_all(self, why: TilehallError) -> None:
        for watcher in self._everyone():
            self._dismiss(watcher, why)

    def _dismiss(self, watcher: Watcher, why: TilehallError) -> None:
        self.remove(watcher)
        watcher.refuse(why)
        watcher.dismiss()
