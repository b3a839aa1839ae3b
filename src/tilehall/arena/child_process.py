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

_GRACE_SECONDS = 5
# macOS refuses a longer timer.
_MAX_TIMER_SECONDS = 100_000_000
_CHILD_VARIABLE = "TILEHALL_ARENA_CHILD"
_ENVIRONMENT = {
    _CHILD_VARIABLE: "1",
    # With one hash seed, a bot that walks a set of strings does so in the same order everywhere.
    "PYTHONHASHSEED": "0",
    # numpy's idle threads would each spin for about 0.1 s, and that would count against a bot's time limit.
    "OPENBLAS_THREAD_TIMEOUT": "4",
}

_running_children: set["ChildProcess"] = set()


class ProcessDied(Exception):
    """The process ended without answering. The message says how."""


class OutOfProcessorTime(ProcessDied):
    """The process was ended by `processor_limit`."""


@contextmanager
def processor_limit(seconds: float) -> Iterator[None]:
    """Ends this process if the block uses that much processor time, even in C. Windows has no such timer."""
    if sys.platform == "win32" or seconds > _MAX_TIMER_SECONDS:
        yield
        return
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def is_child() -> bool:
    """Whether this process was started by a ChildProcess."""
    return _CHILD_VARIABLE in os.environ


class ChildProcess:
    def __init__(self, make: Callable[..., object], *args: object, folder: Path | None = None) -> None:
        """Runs `make(*args)` in a new process. `call` calls the methods of the object that it returns."""
        path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env={**os.environ, "PYTHONPATH": path, **_ENVIRONMENT},
            # In its own process group it gets no Ctrl-C, and whatever it starts can be killed with it.
            process_group=0,
        )
        self._unsent = pickle.dumps((make, args))
        self._pipe_thread = ThreadPoolExecutor(1)
        _running_children.add(self)

    def call(self, method: str, *args: object, seconds: float = threading.TIMEOUT_MAX) -> Any:
        """Calls a method in the process. After TimeoutError or ProcessDied, the process is gone."""
        request, self._unsent = self._unsent + pickle.dumps((method, args)), b""
        try:
            return self._pipe_thread.submit(self._exchange, request).result(
                min(seconds, threading.TIMEOUT_MAX)
            )
        except TimeoutError:
            self.close(0)
            raise
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.close()
            status = self._process.returncode
            timed_out = sys.platform != "win32" and status == -signal.SIGPROF
            raise (OutOfProcessorTime if timed_out else ProcessDied)(_describe_status(status)) from None

    def _exchange(self, request: bytes) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(request)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def ask_to_exit(self) -> None:
        """Closes the request pipe, which makes the process end its own children and then itself."""
        _close(self._process.stdin)

    def close(self, grace: float = _GRACE_SECONDS) -> None:
        """Ends the process, and kills it if it has not exited after `grace` seconds."""
        try:
            _running_children.remove(self)
        except KeyError:
            return
        if grace:
            self.ask_to_exit()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(grace)
        _kill_group(self._process.pid)
        self._process.kill()
        self._process.wait()
        # The pipes are closed after any unfinished exchange, because that holds their locks.
        for pipe in (self._process.stdin, self._process.stdout):
            self._pipe_thread.submit(_close, pipe)
        self._pipe_thread.shutdown(wait=False)


def _close(pipe: IO[bytes] | None) -> None:
    if pipe:
        with suppress(OSError):
            pipe.close()


def _kill_group(leader: int) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def _describe_status(status: int | None) -> str:
    if status is None or status >= 0:
        return f"exited with status {status}"
    return f"was ended by signal {-status} ({signal.strsignal(-status)})"


def serve() -> None:
    """The child's main function, which answers calls until the parent closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes get new descriptors, so that a bot's prints go to stderr and its stdin is empty.
    incoming, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    escape_unencodable_output()
    try:
        make, args = pickle.load(incoming)
    except (EOFError, pickle.UnpicklingError):
        return
    requests: SimpleQueue[tuple[str, tuple[object, ...]]] = SimpleQueue()
    threading.Thread(target=_read_requests, args=(incoming, requests.put), daemon=True).start()
    target = make(*args)
    while True:
        method, args = requests.get()
        reply = pickle.dumps(getattr(target, method)(*args))
        try:
            replies.write(reply)
            replies.flush()
        except OSError:
            _exit()


def _read_requests(incoming: IO[bytes], deliver: Callable[[Any], None]) -> None:
    """The pipe closes however the parent ends, even if it is killed outright."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            deliver(pickle.load(incoming))
    _exit()


_exit_lock = threading.Lock()


def _exit() -> None:
    with _exit_lock:
        try:
            for child in list(_running_children):
                child.close(0)
            _kill_group(os.getpid())
        finally:
            os._exit(0)
