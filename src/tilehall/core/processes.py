"""Pools of worker processes that never outlive the program that started them."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from threading import Thread


def worker_pool(size: int, prepare: Callable[[], object] | None = None) -> ProcessPoolExecutor:
    """It starts a process only when none is idle, and each calls `prepare` first."""
    # A fork would inherit a server's connections, or a window and its OpenGL context.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _start_worker, (prepare,))


def abandon(pool: ProcessPoolExecutor) -> None:
    """Shut it down without waiting for the work in hand."""
    # The executor has no public way to do this before Python 3.14. Once shut down, it has None here.
    for process in list((pool._processes or {}).values()):
        process.kill()
    pool.shutdown(cancel_futures=True)


def _start_worker(prepare: Callable[[], object] | None) -> None:
    # Ctrl-C reaches the whole process group, and the parent is the one to act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_follow_parent, daemon=True).start()
    if prepare:
        prepare()


def _follow_parent() -> None:
    """One that is killed outright cannot stop its workers, so they watch for it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
