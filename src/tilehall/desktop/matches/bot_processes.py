"""Runs bots in other processes. In a thread, a bot would hold the interpreter's lock and slow the drawing."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import TypeVar

from pebble import ProcessPool

from tilehall.core.processes import abandon, worker_pool
from tilehall.core.suggestions import Answer

T = TypeVar("T")

BotRunner = Callable[[Callable[[], Answer]], Future[Answer]]

# With two processes, a suggestion that is no longer wanted does not delay the opponent.
_PROCESSES = 2


@cache
def _pool() -> ProcessPool:
    return worker_pool(_PROCESSES)


def run_in_process(work: Callable[[], T]) -> Future[T]:
    """Starts the work in another process. The work and its result must be picklable."""
    # A pool stops permanently if one of its idle processes dies, so it is replaced.
    if not _pool().active:
        stop_processes()
    return _pool().schedule(work)


def stop_processes() -> None:
    """Ends the processes at once. Python would otherwise wait for their work before it exits."""
    if _pool.cache_info().currsize:
        abandon(_pool())
        _pool.cache_clear()
