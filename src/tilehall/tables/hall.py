"""The hall: it makes, opens and deletes tables, and holds everything else that players can ask of them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tilehall.core.errors import BadInput
from tilehall.core.match import Match
from tilehall.core.quoting import quote
from tilehall.tables.bot_levels import check_level
from tilehall.tables.bot_turns import BotTurns
from tilehall.tables.clock import Clock
from tilehall.tables.coaching import Coaching
from tilehall.tables.dealing import Dealer
from tilehall.tables.displays import Displays
from tilehall.tables.errors import Damaged, Forbidden, NoSuchTable, TooMany, Unavailable, UnknownToken
from tilehall.tables.jobs import Jobs
from tilehall.tables.limits import TableLimits
from tilehall.tables.open_tables import OpenTables
from tilehall.tables.peers import Peers
from tilehall.tables.records import Records
from tilehall.tables.rematches import Rematches
from tilehall.tables.seat_keys import HolderKey, SeatKey, at_seat, find_actor
from tilehall.tables.seat_requests import SeatRequests
from tilehall.tables.seats import Actor, hash_token, level_in, may_delete, new_seats
from tilehall.tables.store import Store
from tilehall.tables.subscriber import Subscriber
from tilehall.tables.suggestions import Suggestions
from tilehall.tables.table import Services, Table
from tilehall.tables.wire import Join, TableCreated

_PERSON_AND_BOT = False, True


class TableRequest(NamedTuple):
    game: str
    options: bytes = b"{}"
    """As JSON, which only the worker that deals the match parses."""
    seats: list[str] | None = None
    """Each seat's kind. With None, every seat is `me`."""
    name: str | None = None


def _free() -> None:
    """Charges nothing for a new table."""


class Hall:
    def __init__(
        self,
        store: Store,
        jobs: Jobs,
        clock: Clock,
        limits: TableLimits | None = None,
        peers: Peers | None = None,
    ) -> None:
        self._store, self._jobs, self._limits = store, jobs, limits or TableLimits()
        self._bots, self._displays, peers = BotTurns(jobs, clock), Displays(jobs), peers or Peers()
        self._damaged: set[str] = set()
        services = Services(store, jobs, clock, peers, self._displays, self._bots.wake)
        self.tables = OpenTables(services, self._limits)
        self.dealer = Dealer(store, jobs)
        self.seats = SeatRequests(store, self.tables, peers)
        self._rematches = Rematches(store, self.tables, self.dealer)
        self.coaching = Coaching(store, jobs, clock)
        self.suggestions = Suggestions(jobs)
        self.records = Records(store, jobs)

    async def create(
        self, wanted: TableRequest, charge: Callable[[], None] = _free, holder: str | None = None
    ) -> TableCreated:
        """`charge` is called once there is room, and may raise. The player `holder` gets the `me` seats."""
        self._check_room_for_bots([bool(level_in(kind)) for kind in wanted.seats or ()])
        charge()
        match = await self.dealer.deal(wanted.game, wanted.options)
        kinds = ["me"] * match.seats if wanted.seats is None else wanted.seats
        return await self._add_table(match, kinds, wanted.name, holder)

    async def branch(
        self,
        played: Table | bytes,
        step: int,
        level: str | None,
        charge: Callable[[], None] = _free,
        holder: str | None = None,
    ) -> TableCreated:
        """Starts a table from a step of a finished game or a record. Bots take the seats not to move."""
        self._check_room_for_bots(_PERSON_AND_BOT)
        charge()
        record = await self.records.download(played) if isinstance(played, Table) else played
        match, former_level = await self.dealer.branch(record, step, is_from_file=isinstance(played, bytes))
        check_level(match.game, level := level or former_level, "level")
        kinds = ["me" if seat == match.to_move else f"bot:{level}" for seat in range(match.seats)]
        return await self._add_table(match, kinds, None, holder)

    async def _add_table(
        self, match: Match, kinds: list[str], name: str | None, holder: str | None
    ) -> TableCreated:
        _check_kinds(match, kinds)
        seats, tokens, invites = new_seats(kinds, name)
        table_id = await self._store.add_table(match, seats, holder)
        await self._start_bots(table_id, [bool(level_in(kind)) for kind in kinds])
        return {"id": table_id, "tokens": tokens, "invites": invites}

    async def rematch(
        self, table: Table, actor: Actor, charge: Callable[[], None] = _free, *, alternate: bool = False
    ) -> str:
        """Offers a rematch, or accepts the one that is on offer. Returns its id."""
        bots = [bool(level_in(seat.kind)) for seat in table.seating.seats]

        def admit() -> None:
            self._check_room_for_bots(bots)
            charge()

        rematch = await self._rematches.offer_or_accept(table, actor, admit, alternate=alternate)
        await self._start_bots(rematch, bots)
        return rematch

    async def enter(self, table_id: str, key: SeatKey | None) -> tuple[Table, Actor | None]:
        """The table as it is stored, and who the key shows the visitor to be. A spectator is None."""
        hashes = await self._hashes_of(key, table_id)
        table = await self.tables.open(table_id)
        if actor := find_actor(table.seating, key, hashes):
            self._bots.charge_to_visitor(table)
        return table, actor

    async def _hashes_of(self, key: SeatKey | None, table_id: str) -> Sequence[str]:
        if isinstance(key, HolderKey):
            return await self._store.held_hashes(key.player, table_id)
        return [] if key is None else [hash_token(key)]

    async def subscribe(
        self, table_id: str, join: Join, subscriber: Subscriber, player: str | None = None
    ) -> tuple[Table, Actor | None]:
        """Like `enter`. The subscriber is sent the whole table, and then every change to it."""
        await self._displays.prepare(table_id, (await self.tables.open(table_id)).match)
        key = HolderKey(player) if player and join.token is None and join.seat is not None else join.token
        table, actor = await self.enter(table_id, key)
        most, whom = self._limits.spectators, "spectators"
        if actor:
            actor = at_seat(table.seating, actor, join.seat)
            subscriber.seat, subscriber.token_hash, subscriber.other_hashes = actor
            most, whom = self._limits.sockets_per_seat, "windows on this seat"
        if table.subscribers.count(subscriber.seat) >= most:
            raise TooMany(f"there are {most} {whom} already, which is the limit")
        subscriber.other_hashes += tuple(map(hash_token, join.others))
        table.subscribe(subscriber)
        self.tables.catch_up_soon(table)
        return table, actor

    def unsubscribe(self, table: Table, subscriber: Subscriber) -> None:
        table.unsubscribe(subscriber)
        self.tables.keep(table)

    async def delete(self, table_id: str, key: SeatKey | None) -> None:
        """It reads only the seats, so that a damaged table can be deleted too."""
        seating = await self._store.load_tokens(table_id)
        if (actor := find_actor(seating, key, await self._hashes_of(key, table_id))) is None:
            raise UnknownToken
        if not may_delete(seating.seats, seating.seats_of(actor)):
            raise Forbidden("only the player who made this table can delete it")
        self.tables.check_again(await self._store.delete_table(table_id))

    async def resume_bots(self, waiting_seconds: float) -> None:
        """Takes the bots' turns that have waited that long, since whoever was taking them may have died."""
        for table_id in await self._store.waiting_for_bots(waiting_seconds):
            if table_id in self._damaged or table_id in self._bots:
                continue
            if self._bots.count(attended=True)[""] >= self._limits.bot_tables:
                return
            try:
                await (table := self.tables.find(table_id)).refresh()
                table.run_bots()
            except Damaged:
                self._damaged.add(table_id)
            except NoSuchTable:
                pass

    async def close(self) -> None:
        await self.tables.close()
        await self._bots.close()
        await self.coaching.close()

    def _check_room_for_bots(self, bots: Sequence[bool]) -> None:
        """`bots` says of each seat whether a bot plays it."""
        if not any(bots):
            return
        waiting, each = self._bots.count(attended=not all(bots)), self._limits.bot_tables_per_address
        if waiting[self._jobs.current_address()] >= each:
            raise TooMany(f"bots are busy at {each} of your address's tables, which is the limit")
        # By moving at many tables at once an address can pass its limit, which must not shut others out.
        if sum(min(count, each) for count in waiting.values()) >= (most := self._limits.bot_tables):
            raise TooMany(f"the server's bots are busy at {most} tables, which is its limit; try again soon")

    async def _start_bots(self, table_id: str, bots: Sequence[bool]) -> None:
        """Opening a new table at once charges its bots' work to its maker's address."""
        if any(bots):
            # The table is stored, so if it cannot be read now `resume_bots` will start them.
            with suppress(Unavailable, NoSuchTable):
                await self.tables.open(table_id)


def _check_kinds(match: Match, kinds: list[str]) -> None:
    if len(kinds) != match.seats:
        raise BadInput(f"seats: with these options {match.game.title} has {match.seats}, not {len(kinds)}")
    for kind in kinds:
        if (level := level_in(kind)) is not None:
            check_level(match.game, level, "seats")
        elif kind not in ("me", "invite"):
            raise BadInput(f"seats: each should be 'me', 'invite' or 'bot:LEVEL', not {quote(kind)}")
