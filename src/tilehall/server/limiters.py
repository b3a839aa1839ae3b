"""The counters that hold requests to the limits."""

import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from tilehall.server.limits import Limits
from tilehall.tables.errors import TooMany


class RateLimit:
    """A token bucket for each key: it allows `burst` at once, and refills at `rate` a second.

    The `limits` package has only windows. Those would shut a client out for a whole window once it had used
    its burst, where a bucket lets it go on at the steady rate.
    """

    def __init__(self, rate: float, burst: int, refusal: str) -> None:
        self._cost, self._depth, self._refusal = 1 / rate, burst / rate, refusal
        self._full_at: dict[Hashable, float] = {}

    def spend(self, key: Hashable, amount: float = 1) -> None:
        """Raises TooMany, with the time to wait, if the key's bucket is empty."""
        now = time.monotonic()
        owed = max(self._full_at.get(key, now) - now, 0) + amount * self._cost
        if (wait := owed - self._depth) > 1e-9:
            raise TooMany(self._refusal, wait)
        self._full_at[key] = now + owed

    def forget_full(self) -> None:
        now = time.monotonic()
        self._full_at = {key: when for key, when in self._full_at.items() if when > now}


class ConcurrencyLimit:
    """Limits how many things are in progress, in all and for each address."""

    def __init__(self, most: int, most_each: int, what: str) -> None:
        self._most, self._most_each, self._what = most, most_each, what
        self._all = 0
        self._each: Counter[str] = Counter()

    @contextmanager
    def hold(self, address: str) -> Iterator[None]:
        """Counts one thing while the block runs. Raises TooMany if there is no room."""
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


class Limiters:
    def __init__(self, limits: Limits) -> None:
        rate, tables, uploads = limits.actions_per_second, limits.tables_per_hour, limits.uploads_per_hour
        self.actions = RateLimit(
            rate, limits.action_burst, f"too fast; the limit is {rate} requests a second"
        )
        self.tables = RateLimit(tables / 3600, tables, f"the limit is {tables} new tables an hour")
        self.uploads = RateLimit(uploads / 3600, uploads, f"the limit is {uploads} uploads an hour")
        players, megabytes = limits.players_per_hour, limits.upload_mb_per_day
        self.players = RateLimit(players / 3600, players, f"the limit is {players} new players an hour")
        self.upload_mb = RateLimit(
            megabytes / 86400, megabytes, f"the limit is {megabytes} MB of stored pictures a day"
        )
        self.sockets = ConcurrencyLimit(limits.sockets, limits.sockets_per_address, "open connections")
        self.jobs = ConcurrencyLimit(limits.jobs, limits.jobs_per_address, "slow requests waiting")

    def tidy(self) -> None:
        for limit in (self.actions, self.tables, self.players, self.uploads, self.upload_mb):
            limit.forget_full()
