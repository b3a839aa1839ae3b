"""Keeps libraries' warnings and error messages away from the player.

Warning filters and standard error belong to the whole process, so threads take turns to change them.
"""

import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_LOCK = threading.RLock()


@contextmanager
def recorded_warnings() -> Iterator[list[warnings.WarningMessage]]:
    """Collects warnings in a list instead of showing them."""
    with _LOCK, warnings.catch_warnings(record=True) as recorded:
        warnings.simplefilter("always")
        yield recorded


@contextmanager
def no_stderr() -> Iterator[None]:
    """Discards standard error, for a library such as libtiff that prints from C and cannot be silenced."""
    with _LOCK, ExitStack() as undo:
        # A process may have no standard error at all.
        with suppress(OSError):
            saved = os.dup(2)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, 2)
            sink = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, sink)
            os.dup2(sink, 2)
        yield
