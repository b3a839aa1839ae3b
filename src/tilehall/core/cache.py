"""A cache for the inner loop of a search."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_MOST_CACHED = 20_000


class Cache(dict[K, V], Generic[K, V]):
    """Computes what it lacks, and starts afresh when it is full. Its lookups are quicker than `lru_cache`."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= _MOST_CACHED:
            self.clear()
        value = self[key] = self._compute(key)
        return value
