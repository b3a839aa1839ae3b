"""A run on a Dask cluster. Its workers start the same processes as a local run, so the games are the same."""

import logging
import pickle
import threading
import time
import uuid
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import dask.config
import distributed
from distributed.comm.addressing import resolve_address

from tilehall.arena.plan import Plan
from tilehall.arena.pool import Referees
from tilehall.arena.referee import Played
from tilehall.arena.release import fingerprint
from tilehall.arena.uploads import unpack
from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.validation import quote

Uploads = Mapping[int, Mapping[str, bytes]]
"""Each user's bot's files, by entry."""

_CONNECT_SECONDS = 10
_IDLE_SECONDS = 60
_QUIET_SECONDS = 2
# Enough to keep a large cluster busy, without handing the scheduler a whole long run.
_IN_FLIGHT = 2000

_log = logging.getLogger(__name__)


class _Unfit(Exception):
    """The cluster would not play the games that this machine would."""


def play_there(plan: Plan, games: int, address: str, uploads: Uploads) -> Generator[Played, None, None]:
    """In the order in which they finish."""
    run, numbers = uuid.uuid4().hex, iter(range(1, games + 1))
    release = fingerprint()
    with _without_tracebacks(), _connect(address) as client:
        pending = distributed.as_completed(loop=client.loop)
        try:
            for worker, theirs in client.run(fingerprint, on_error="return").items():
                _check_release(worker, theirs, release)
            # As a task's result it reaches each worker once, and those that join later too.
            parcel = client.submit(bytes, pickle.dumps((plan, uploads)), pure=False)

            def submit(count: int) -> None:
                for number in islice(numbers, count):
                    pending.add(
                        client.submit(_play, run, release, parcel, number, key=f"game-{run}-{number}")
                    )

            submit(_IN_FLIGHT)
            while not pending.is_empty():
                _wait_for_a_game(client, pending)
                yield _checked(plan, next(pending).result())
                submit(1)
        except _Unfit as error:
            raise TilehallError(str(error)) from None
        except (Exception, CancelledError) as error:
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            raise TilehallError(
                f"scheduler: the cluster at {quote(address)} failed ({cause}); "
                "it must stay up, and have this release of Tilehall on its scheduler and workers"
            ) from error
        finally:
            if client.status == "running":
                with suppress(Exception):
                    client.cancel(list(pending.futures))
                    client.run(_dismiss, run, on_error="ignore")


def _check_release(worker: str, theirs: object, ours: str) -> None:
    """`theirs` is an error if the worker has no Tilehall, or one from before there were fingerprints."""
    if theirs != ours:
        has = f"another release of Tilehall ({theirs}, not {ours})"
        if not isinstance(theirs, str):
            has = "an older release of Tilehall, or none"
        raise _Unfit(f"scheduler: the worker at {worker} has {has}; install this one there, and restart it")


def _wait_for_a_game(client: Any, pending: Any) -> None:
    """Dask waits for workers for ever, and says nothing."""
    due, told = time.monotonic() + _QUIET_SECONDS, False
    while not pending.has_ready():
        if not told and time.monotonic() > due:
            due = time.monotonic() + _QUIET_SECONDS
            if told := not client.nthreads():
                _log.warning("The cluster has no workers. Waiting for one; Ctrl-C reports the games so far.")
        time.sleep(0.01)


def _checked(plan: Plan, played: Played) -> Played:
    if forfeit := played.lacking:
        raise _Unfit(
            f"bots: {quote(plan.entrants[forfeit.entry].name)} failed on the cluster: {forfeit.cause}; "
            "name any file that it needs with --upload, and install its packages on the workers"
        )
    return played


@contextmanager
def _without_tracebacks() -> Iterator[None]:
    """Dask logs a page of them for a lost scheduler, which we report in a line."""

    def is_plain(record: logging.LogRecord) -> bool:
        return not record.exc_info

    logger = logging.getLogger("distributed.client")
    logger.addFilter(is_plain)
    try:
        yield
    finally:
        logger.removeFilter(is_plain)


def _connect(address: str) -> Any:
    try:
        # A client that is given a malformed address hangs as it closes.
        resolve_address(address)
        if address.startswith(("tls:", "wss:")) and not dask.config.get("distributed.comm.tls.ca-file"):
            raise ValueError("Dask's configuration names no certificates")
        return distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise BadInput(f"scheduler: no Dask scheduler answers at {quote(address)} ({error})") from None


class _Visit:
    """One run's files and processes on one worker."""

    def __init__(self, parcel: bytes) -> None:
        plan, uploads = pickle.loads(parcel)
        self._folder = TemporaryDirectory(prefix="tilehall-arena-")
        entrants = list(plan.entrants)
        for entry, files in uploads.items():
            unpack(files, home := Path(self._folder.name, str(entry)))
            source = replace(entrants[entry].source, folder=home, home=home)
            entrants[entry] = replace(entrants[entry], source=source)
        self.referees = Referees(replace(plan, entrants=entrants))
        self.playing = 0
        self.timer: threading.Timer | None = None

    def close(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.referees.close()
        self._folder.cleanup()


_visits: dict[str, _Visit] = {}
_lock = threading.RLock()


def _play(run: str, release: str, parcel: bytes, number: int) -> Played:
    with _lock:
        if run not in _visits:
            # This worker may have joined after the run began.
            _check_release(distributed.get_worker().address, fingerprint(), release)
            _visits[run] = _Visit(parcel)
        visit = _visits[run]
        visit.playing += 1
    try:
        return visit.referees.play(number)
    finally:
        with _lock:
            visit.playing -= 1
            if visit.timer:
                visit.timer.cancel()
            # A client that is killed outright never says that its run is over.
            visit.timer = threading.Timer(_IDLE_SECONDS, _dismiss_if_idle, (run,))
            visit.timer.daemon = True
            visit.timer.start()


def _dismiss_if_idle(run: str) -> None:
    with _lock:
        if run in _visits and not _visits[run].playing:
            _dismiss(run)


def _dismiss(run: str) -> None:
    with _lock:
        if visit := _visits.pop(run, None):
            visit.close()
