"""Bots think in processes of their own. On a thread, they would hold the lock that drawing needs."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from threading import Thread
from typing import TypeVar

from tilehall.core.suggestions import Answer

T = TypeVar("T")

Thinker = Callable[[Callable[[], Answer]], Future[Answer]]

# So that a suggestion which is no longer wanted does not keep the opponent waiting.
_PROCESSES = 2


@cache
def _pool() -> ProcessPoolExecutor:
    # A fork would inherit the window and its OpenGL context.
    return ProcessPoolExecutor(_PROCESSES, multiprocessing.get_context("spawn"), _start)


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
        # The executor has no public way to do this before Python 3.14.
        for process in list(_pool()._processes.values()):
            process.kill()
        _pool().shutdown()
        _pool.cache_clear()


def _start() -> None:
    # Ctrl-C reaches the whole process group, and the window is the one to act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_follow_window, daemon=True).start()


def _follow_window() -> None:
    """One that is killed outright cannot stop its bots."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
