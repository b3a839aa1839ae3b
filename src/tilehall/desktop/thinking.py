"""Bots think in processes of their own. On a thread, they would hold the lock that drawing needs."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import TypeVar

from pebble import ProcessPool

from tilehall.core.processes import abandon, worker_pool
from tilehall.core.suggestions import Answer

T = TypeVar("T")

Thinker = Callable[[Callable[[], Answer]], Future[Answer]]

# So that a suggestion which is no longer wanted does not keep the opponent waiting.
_PROCESSES = 2


@cache
def _pool() -> ProcessPool:
    return worker_pool(_PROCESSES)


def think(work: Callable[[], T]) -> Future[T]:
    """The work and its result must pickle."""
    # A pool stops for good when one of its processes dies while it is idle.
    if not _pool().active:
        stop_thinking()
    return _pool().schedule(work)


def stop_thinking() -> None:
    """Python would otherwise wait for every thought before it exits."""
    if _pool.cache_info().currsize:
        abandon(_pool())
        _pool.cache_clear()
