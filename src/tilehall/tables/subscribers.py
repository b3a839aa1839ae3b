"""The subscribers of one table, and the messages that keep each of them up to date."""

from collections.abc import Iterable
from functools import cache

from tilehall.core.errors import TilehallError
from tilehall.core.events import Event, Json
from tilehall.core.json_text import to_text
from tilehall.tables.contents import Contents
from tilehall.tables.edits import edits_between, update_text
from tilehall.tables.errors import UnknownToken
from tilehall.tables.log import Entry
from tilehall.tables.peers import Presence
from tilehall.tables.seats import Seating
from tilehall.tables.states import events_for
from tilehall.tables.subscriber import Subscriber
from tilehall.tables.wire import PlayerList, PlayersChanged, TableState, Update, Welcome


class Subscribers:
    """A seat of None stands for the spectators."""

    def __init__(self) -> None:
        self._by_seat: dict[int | None, set[Subscriber]] = {}
        self._sent_states: dict[int | None, TableState] = {}
        """The state that each seat's next edits start from."""
        self._sent_players: PlayerList | None = None

    def __bool__(self) -> bool:
        return bool(self._by_seat)

    def at(self, seats: Iterable[int | None]) -> list[Subscriber]:
        return [subscriber for seat in seats for subscriber in self._by_seat.get(seat, ())]

    def everyone(self) -> list[Subscriber]:
        return self.at(self._by_seat)

    def count(self, seat: int | None) -> int:
        return len(self._by_seat.get(seat, ()))

    def presence(self, seating: Seating) -> Presence:
        """A seat counts as connected if any screen here holds its token."""
        seated = self.at(seat for seat in self._by_seat if seat is not None)
        held = {hashed for one in seated for hashed in (one.token_hash, *one.other_hashes)}
        seats = frozenset(number for number, seat in enumerate(seating.seats) if seat.token_hash in held)
        return Presence(seats, self.count(None))

    def state(self, contents: Contents, seat: int | None) -> TableState:
        """The seat's state. If it has subscribers, this reuses the one that they were sent."""
        return self._sent_states.get(seat) or contents.state(seat)

    def add(self, subscriber: Subscriber, contents: Contents) -> None:
        self._sent_states[subscriber.seat] = self.state(contents, subscriber.seat)
        self._by_seat.setdefault(subscriber.seat, set()).add(subscriber)
        # Its welcome may list other players than the rest were last sent.
        self._sent_players = None

    def remove(self, subscriber: Subscriber) -> None:
        if subscriber in (same_seat := self._by_seat.get(subscriber.seat, set())):
            same_seat.remove(subscriber)
            if not same_seat:
                del self._by_seat[subscriber.seat], self._sent_states[subscriber.seat]

    def rebuild_states(self, contents: Contents, seats: Iterable[int | None]) -> None:
        """Call it after a change that no update describes, and then welcome those seats again."""
        self._sent_states.update({seat: contents.state(seat) for seat in seats if seat in self._by_seat})

    def welcome(
        self, subscribers: Iterable[Subscriber], contents: Contents, display: Json, players: PlayerList
    ) -> None:
        """Sends the whole table."""
        steps = contents.match.steps if contents.match.seats > 1 else []

        @cache
        def text_for(seat: int | None, other_hashes: tuple[str, ...]) -> str:
            welcome: Welcome = {
                "type": "welcome",
                "display": display,
                "state": self._sent_states[seat],
                "log": events_for(seat, (event for step in steps for event in step.events)),
                "lastRequest": contents.last_request(seat),
                "company": players,
                "others": [contents.seating.seat_with_hash(hashed) for hashed in other_hashes],
            }
            return to_text(welcome)

        for subscriber in subscribers:
            subscriber.send_text(text_for(subscriber.seat, subscriber.other_hashes))

    def send_update(self, contents: Contents, entry: Entry, events: list[Event]) -> None:
        """Sends each seat the difference between its last two states, so nothing hidden can leak."""
        for seat, subscribers in self._by_seat.items():
            before = self._sent_states[seat]
            after = contents.state(seat, contents.match.view_after(seat, before["view"], events))
            self._sent_states[seat] = after
            update: Update = {
                "type": "update",
                "kind": entry.kind,
                "request": entry.request if seat is not None and seat == entry.seat else None,
                "events": events_for(seat, events),
                "edits": edits_between(before, after),
            }
            text = update_text(update)
            for subscriber in subscribers:
                subscriber.send_text(text)

    def send_players(self, players: PlayerList) -> None:
        """Sends nothing if the list is the same as last time."""
        if players != self._sent_players:
            self._sent_players, text = players, to_text(PlayersChanged(type="company", company=players))
            for subscriber in self.everyone():
                subscriber.send_text(text)

    def close_unseated(self, seating: Seating) -> None:
        """Closes those whose token no longer opens a seat."""
        for subscriber in self.everyone():
            if subscriber.token_hash and seating.seat_with_hash(subscriber.token_hash) is None:
                self._close(subscriber, UnknownToken())

    def close_all(self, cause: TilehallError) -> None:
        for subscriber in self.everyone():
            self._close(subscriber, cause)

    def _close(self, subscriber: Subscriber, cause: TilehallError) -> None:
        self.remove(subscriber)
        subscriber.send_refusal(cause)
        subscriber.close()
