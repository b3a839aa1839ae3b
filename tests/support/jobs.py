"""Jobs for worker processes, which import them by name."""

import itertools
import os
import time


def process_id(_):
    return os.getpid()


def wait_in(folder, _):
    (folder / str(os.getpid())).touch()
    while not (folder / "go").exists():
        time.sleep(0.01)
    return os.getpid()


def spin_in_c(_):
    """No signal handler or other thread can interrupt this."""
    return sum(itertools.count())


def fill_memory(_):
    heap = b"x" * (300 << 20)
    time.sleep(600)
    return len(heap)


def die(_):
    os._exit(1)
