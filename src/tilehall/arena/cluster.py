"""Plays a run on a Dask cluster. Workers start the same processes as a local run, so the games match."""

import logging
import pickle
import time
import uuid
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

import dask.config
import distributed
from distributed.comm.addressing import resolve_address

from tilehall.arena.cluster_worker import UnfitCluster, check_release, end_run, play_on_worker
from tilehall.arena.plan import Plan
from tilehall.arena.played_game import PlayedGame
from tilehall.arena.release import fingerprint
from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.quoting import quote

Uploads = Mapping[int, Mapping[str, bytes]]
"""The files of each user's bot, by the index of its entry."""

_CONNECT_SECONDS = 10
_QUIET_SECONDS = 2
# This many games keep a large cluster busy without handing the scheduler a whole long run.
_IN_FLIGHT = 2000

_log = logging.getLogger(__name__)


def play_on_cluster(
    plan: Plan, games: int, address: str, uploads: Uploads
) -> Generator[PlayedGame, None, None]:
    """Yields the games in the order in which they finish."""
    run_id, numbers = uuid.uuid4().hex, iter(range(1, games + 1))
    release = fingerprint()
    with _without_tracebacks(), _connect(address) as client:
        pending = distributed.as_completed(loop=client.loop)
        try:
            for worker, theirs in client.run(fingerprint, on_error="return").items():
                check_release(worker, theirs, release)
            # As a task's result, the plan reaches each worker once, including those that join later.
            payload = client.submit(bytes, pickle.dumps((plan, uploads)), pure=False)

            def submit(count: int) -> None:
                for number in islice(numbers, count):
                    pending.add(
                        client.submit(
                            play_on_worker, run_id, release, payload, number, key=f"game-{run_id}-{number}"
                        )
                    )

            submit(_IN_FLIGHT)
            while not pending.is_empty():
                _wait_for_a_game(client, pending)
                yield _checked(plan, next(pending).result())
                submit(1)
        except UnfitCluster as error:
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
                    client.run(end_run, run_id, on_error="ignore")


def _wait_for_a_game(client: Any, pending: Any) -> None:
    """Waits for a game to finish. It warns if there are no workers, because Dask would wait silently."""
    due, warned = time.monotonic() + _QUIET_SECONDS, False
    while not pending.has_ready():
        if not warned and time.monotonic() > due:
            due = time.monotonic() + _QUIET_SECONDS
            if warned := not client.nthreads():
                _log.warning("The cluster has no workers. Waiting for one; Ctrl-C reports the games so far.")
        time.sleep(0.01)


def _checked(plan: Plan, played: PlayedGame) -> PlayedGame:
    if forfeit := played.missing_files_forfeit:
        raise UnfitCluster(
            f"bots: {quote(plan.entries[forfeit.entry].name)} failed on the cluster: {forfeit.cause}; "
            "name any file that it needs with --upload, and install its packages on the workers"
        )
    return played


@contextmanager
def _without_tracebacks() -> Iterator[None]:
    """Hides the tracebacks that Dask logs for a lost scheduler, which the run reports in one line."""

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
