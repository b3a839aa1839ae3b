"""Keeping the decoders' complaints about odd files away from the player.

What is changed here belongs to the whole process, so threads take turns and it is always put back.
"""

import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_TURN = threading.RLock()


@contextmanager
def no_pillow_warnings() -> Iterator[None]:
    with _TURN, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"PIL\.|pillow_heif\.")
        yield


@contextmanager
def no_stderr() -> Iterator[None]:
    """For a library such as libtiff, which prints its errors from C and has no way to be hushed."""
    with _TURN, ExitStack() as undo:
        # A process may have no standard error at all.
        with suppress(OSError):
            saved = os.dup(2)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, 2)
            sink = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, sink)
            os.dup2(sink, 2)
        yield
