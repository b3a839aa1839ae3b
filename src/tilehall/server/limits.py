"""How much anyone may ask of a server, and the counters that hold them to it."""

import time
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields

from tilehall.core.errors import BadInput
from tilehall.core.validation import quote, suggest
from tilehall.tables.errors import TooMany

MEGABYTE = 1 << 20
SMALL_BODY = 64 * 1024
"""Also the largest message on a socket."""
PACK_BODY = 8 * MEGABYTE
"""Room for the largest pack in base 64."""
RECORD_BODY = 80 * MEGABYTE
"""Room for the largest picture in base 64."""
REPLAY_STEPS = 100_000


@dataclass(frozen=True, slots=True)
class Limits:
    """Each process counts for itself, except that the pictures' size is the whole database's."""

    actions_per_second: int = 100
    action_burst: int = 1000
    tables_per_hour: int = 2000
    uploads_per_hour: int = 500
    pictures_mb: int = 4096
    incoming_mb: int = 512
    incoming_mb_per_address: int = 256
    body_seconds: int = 60
    sockets: int = 10_000
    sockets_per_address: int = 4000
    sockets_per_seat: int = 50
    spectators: int = 1000
    unsent_kb: int = 4096
    jobs: int = 256
    jobs_per_address: int = 128
    bot_tables: int = 500
    bot_tables_per_address: int = 250
    idle_seconds: int = 300
    idle_tables: int = 1000


def read_limits(settings: Iterable[str]) -> Limits:
    """From texts such as `sockets-per-seat=5`."""
    names = {field.name.replace("_", "-"): field.name for field in fields(Limits)}
    chosen = {}
    for setting in settings:
        name, _, number = (part.strip() for part in setting.partition("="))
        if (name := name.replace("_", "-")) not in names:
            raise BadInput(f"--limit: there is no limit {quote(name)}; {suggest(name, names)}")
        if not (number.isascii() and number.isdigit() and len(number) < 13 and int(number)):
            raise BadInput(f"--limit {name}: it should be a whole number from 1, not {quote(number)}")
        chosen[names[name]] = int(number)
    return Limits(**chosen)


class Allowance:
    """A token bucket for each key: `burst` at once, coming back at `rate` a second."""

    def __init__(self, rate: float, burst: int, refusal: str) -> None:
        self._cost, self._depth, self._refusal = 1 / rate, burst / rate, refusal
        self._full_at: dict[Hashable, float] = {}

    def spend(self, key: Hashable) -> None:
        now = time.monotonic()
        owed = max(self._full_at.get(key, now) - now, 0) + self._cost
        if (wait := owed - self._depth) > 1e-9:
            raise TooMany(self._refusal, wait)
        self._full_at[key] = now + owed

    def forget_full(self) -> None:
        now = time.monotonic()
        self._full_at = {key: when for key, when in self._full_at.items() if when > now}


class Tally:
    """Counts things in progress, in all and for each address."""

    def __init__(self, most: int, most_each: int, what: str) -> None:
        self._most, self._most_each, self._what = most, most_each, what
        self._all = 0
        self._each: Counter[str] = Counter()

    @contextmanager
    def one(self, address: str) -> Iterator[None]:
        if self._each[address] >= self._most_each:
            raise TooMany(f"your address has {self._most_each} {self._what}, which is the limit")
        if self._all >= self._most:
            raise TooMany(f"the server has {self._most} {self._what}, which is its limit; try again soon")
        self._all += 1
        self._each[address] += 1
        try:
            yield
        finally:
            self._all -= 1
            self._each[address] -= 1
            if not self._each[address]:
                del self._each[address]


class Meters:
    def __init__(self, limits: Limits) -> None:
        rate, tables, uploads = limits.actions_per_second, limits.tables_per_hour, limits.uploads_per_hour
        self.actions = Allowance(
            rate, limits.action_burst, f"too fast; the limit is {rate} requests a second"
        )
        self.tables = Allowance(tables / 3600, tables, f"the limit is {tables} new tables an hour")
        self.uploads = Allowance(uploads / 3600, uploads, f"the limit is {uploads} uploads an hour")
        self.sockets = Tally(limits.sockets, limits.sockets_per_address, "open connections")
        self.jobs = Tally(limits.jobs, limits.jobs_per_address, "slow requests waiting")

    def tidy(self) -> None:
        for allowance in (self.actions, self.tables, self.uploads):
            allowance.forget_full()
