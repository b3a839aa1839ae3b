"""Bots think in processes of their own. On a thread, they would hold the lock that drawing needs."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from typing import TypeVar

from tilehall.core.processes import abandon, worker_pool
from tilehall.core.suggestions import Answer

T = TypeVar("T")

Thinker = Callable[[Callable[[], Answer]], Future[Answer]]

# So that a suggestion which is no longer wanted does not keep the opponent waiting.
_PROCESSES = 2


@cache
def _pool() -> ProcessPoolExecutor:
    return worker_pool(_PROCESSES)


def think(work: Callable[[], T]) -> Future[T]:
    """The work and its result must pickle."""
    try:
        return _pool().submit(work)
    except BrokenExecutor:
        _pool.cache_clear()
        return _pool().submit(work)


def stop_thinking() -> None:
    """Python would otherwise wait for every thought before it exits."""
    if _pool.cache_info().currsize:
        abandon(_pool())
        _pool.cache_clear()
