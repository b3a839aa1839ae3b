"""Pools of worker processes that never outlive the program that started them."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence
from threading import Thread

from pebble import ProcessPool


def worker_pool(
    size: int, prepare: Callable[[], object] | None = None, preload: Sequence[str] = ()
) -> ProcessPool:
    """Its processes start with its first job, and each calls `prepare` first.

    On Linux the modules in `preload` are imported once, in a process from which each worker is then forked.
    """
    # Otherwise a new process would take a `secrets.py` in the current folder for the library's module.
    os.environ["PYTHONSAFEPATH"] = "1"
    # A plain fork would inherit a server's connections, or a window and its OpenGL context.
    context = multiprocessing.get_context("forkserver" if preload and sys.platform == "linux" else "spawn")
    if context.get_start_method() == "forkserver":
        context.set_forkserver_preload(list(preload))
    return ProcessPool(size, initializer=_start_worker, initargs=(prepare,), context=context)


def abandon(pool: ProcessPool) -> None:
    """Stop its processes without waiting for the work in hand."""
    pool.stop()
    pool.join()


def _start_worker(prepare: Callable[[], object] | None) -> None:
    Thread(target=_follow_parent, daemon=True).start()
    if prepare:
        prepare()


def _follow_parent() -> None:
    """A parent that is killed outright cannot stop its workers, so they watch for it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
