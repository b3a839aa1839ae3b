"""Tells a player's open pages when something of theirs changes, and closes a removed device's sockets."""

import asyncio
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar, get_args

from tilehall.core.json_text import to_text
from tilehall.server.store.database import Database
from tilehall.server.store.holdings import watched_table_ids
from tilehall.server.store.notices import Notice
from tilehall.tables.errors import Unavailable
from tilehall.tables.player_wire import PlayerChanged, Topic
from tilehall.tables.subscriber import Subscriber

T = TypeVar("T", bound=Hashable)

# A bot's turn is many changes, and a page fetches its list again after each message.
_PAUSE_SECONDS = 0.4


class _Index(Generic[T]):
    """A set of things for each key."""

    def __init__(self) -> None:
        self._sets: dict[object, set[T]] = {}

    def at(self, key: object) -> list[T]:
        return list(self._sets.get(key, ()))

    def everything(self) -> list[T]:
        return [thing for things in self._sets.values() for thing in things]

    def add(self, thing: T, keys: Iterable[object]) -> None:
        for key in keys:
            self._sets.setdefault(key, set()).add(thing)

    def remove(self, thing: T, keys: Iterable[object]) -> None:
        for key in keys:
            self._sets[key].remove(thing)
            if not self._sets[key]:
                del self._sets[key]


@dataclass(eq=False, slots=True)
class _Watch:
    """One page's socket. It starts with every topic, since the page may have missed anything."""

    topics: set[Topic] = field(default_factory=lambda: set(get_args(Topic)))
    table_ids: set[str] = field(default_factory=set)
    needs_table_ids: bool = True
    has_news: asyncio.Event = field(default_factory=asyncio.Event)

    def note(self, topic: Topic) -> None:
        self.topics.add(topic)
        self.has_news.set()


class Watchers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_player, self._by_table = _Index[_Watch](), _Index[_Watch]()
        self._by_device = _Index[Subscriber]()

    @contextmanager
    def while_device_lasts(self, secret_hashes: Sequence[str], subscriber: Subscriber) -> Iterator[None]:
        """Closes the subscriber if the device is removed. Enter it before looking the device up."""
        self._by_device.add(subscriber, secret_hashes)
        try:
            yield
        finally:
            self._by_device.remove(subscriber, secret_hashes)

    async def send_changes(self, player_id: str, subscriber: Subscriber) -> None:
        """Runs until it is cancelled, or the database fails."""
        self._by_player.add(watch := _Watch(), [player_id])
        try:
            with suppress(Unavailable):
                while True:
                    watch.has_news.clear()
                    topics, watch.topics = sorted(watch.topics), set()
                    if watch.needs_table_ids:
                        watch.needs_table_ids = False
                        self._watch_tables(watch, await self._database.run(watched_table_ids, player_id))
                    subscriber.send_text(to_text(PlayerChanged(type="changed", topics=topics)))
                    await asyncio.sleep(_PAUSE_SECONDS)
                    await watch.has_news.wait()
        finally:
            self._by_player.remove(watch, [player_id])
            self._watch_tables(watch, ())
            subscriber.close()

    def _watch_tables(self, watch: _Watch, table_ids: Iterable[str]) -> None:
        self._by_table.remove(watch, watch.table_ids)
        watch.table_ids = set(table_ids)
        self._by_table.add(watch, watch.table_ids)

    def receive(self, notice: Notice) -> None:
        match notice:
            case ["table", table_id, *_]:
                for watch in self._by_table.at(table_id):
                    watch.note("moves")
            case ["player", player_id, "player" | "items" | "seats" as topic]:
                for watch in self._by_player.at(player_id):
                    watch.needs_table_ids |= topic == "seats"
                    watch.note(topic)
            case ["device", secret_hash]:
                for subscriber in self._by_device.at(secret_hash):
                    subscriber.close(within=0)

    def close_all(self) -> None:
        """Call it when notices may have been missed. Each page connects again, and is checked afresh."""
        for subscriber in self._by_device.everything():
            subscriber.close()
