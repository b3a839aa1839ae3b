"""A Python process that answers calls, can be killed in the middle of one, and never outlives its parent.

`multiprocessing` would import the caller's script again, and Dask's workers may not use it at all.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

from tilehall.core.text import escape_unencodable_output

_GRACE = 5
# macOS refuses a longer one.
_LONGEST_TIMER = 100_000_000
_INSIDE = "TILEHALL_ARENA_CHILD"

_living: set["Child"] = set()


class Died(Exception):
    """The process ended without answering. The text says how."""


class OutOfProcessorTime(Died):
    """It was ended by `processor_limit`."""


@contextmanager
def processor_limit(seconds: float) -> Iterator[None]:
    """Ends this process once the block has used that much, even inside C code. Windows has no such timer."""
    if sys.platform == "win32" or seconds > _LONGEST_TIMER:
        yield
        return
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def is_child() -> bool:
    return _INSIDE in os.environ


class Child:
    def __init__(self, make: Callable[..., object], *args: object, folder: Path | None = None) -> None:
        """`make(*args)` is run in the new process, and `call` reaches the methods of what it returns."""
        path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            # With one hash seed, a bot that walks a set of strings does so in the same order everywhere.
            env={**os.environ, "PYTHONPATH": path, "PYTHONHASHSEED": "0", _INSIDE: "1"},
            # A group of its own spares it Ctrl-C, and lets us kill whatever it starts.
            process_group=0,
        )
        self._unsent = pickle.dumps((make, args))
        self._courier = ThreadPoolExecutor(1)
        _living.add(self)

    def call(self, method: str, *args: object, seconds: float = threading.TIMEOUT_MAX) -> Any:
        """Raises TimeoutError or Died, and the process is then gone."""
        request, self._unsent = self._unsent + pickle.dumps((method, args)), b""
        try:
            return self._courier.submit(self._exchange, request).result(min(seconds, threading.TIMEOUT_MAX))
        except TimeoutError:
            self.close(0)
            raise
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.close()
            status = self._process.returncode
            timed_out = sys.platform != "win32" and status == -signal.SIGPROF
            raise (OutOfProcessorTime if timed_out else Died)(_ending(status)) from None

    def _exchange(self, request: bytes) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(request)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def hang_up(self) -> None:
        """It then ends its own children, and itself."""
        _close(self._process.stdin)

    def close(self, grace: float = _GRACE) -> None:
        try:
            _living.remove(self)
        except KeyError:
            return
        if grace:
            self.hang_up()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(grace)
        _kill_group(self._process.pid)
        self._process.kill()
        self._process.wait()
        # After any exchange that is still unwinding, which holds the pipes' locks.
        for pipe in (self._process.stdin, self._process.stdout):
            self._courier.submit(_close, pipe)
        self._courier.shutdown(wait=False)


def _close(pipe: IO[bytes] | None) -> None:
    if pipe:
        with suppress(OSError):
            pipe.close()


def _kill_group(leader: int) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def _ending(status: int | None) -> str:
    if status is None or status >= 0:
        return f"exited with status {status}"
    return f"was ended by signal {-status} ({signal.strsignal(-status)})"


def serve() -> None:
    """The child's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes move aside, so that what a bot prints goes to stderr and what it reads is empty.
    incoming, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    escape_unencodable_output()
    try:
        make, args = pickle.load(incoming)
    except (EOFError, pickle.UnpicklingError):
        return
    requests: SimpleQueue[tuple[str, tuple[object, ...]]] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, requests.put), daemon=True).start()
    servant = make(*args)
    while True:
        method, args = requests.get()
        reply = pickle.dumps(getattr(servant, method)(*args))
        try:
            replies.write(reply)
            replies.flush()
        except OSError:
            _leave()


def _listen(incoming: IO[bytes], deliver: Callable[[Any], None]) -> None:
    """The pipe closes however the parent ends, even if it is killed outright."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            deliver(pickle.load(incoming))
    _leave()


_leaving = threading.Lock()


def _leave() -> None:
    with _leaving:
        try:
            for child in list(_living):
                child.close(0)
            _kill_group(os.getpid())
        finally:
            os._exit(0)
