"""The part of a cluster run that executes on a Dask worker."""

import pickle
import threading
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import distributed

from tilehall.arena.played_game import PlayedGame
from tilehall.arena.referee_pool import RefereePool
from tilehall.arena.release import fingerprint
from tilehall.arena.uploads import write_files

_IDLE_SECONDS = 60


class UnfitCluster(Exception):
    """The cluster would not play the games that this machine would."""


def check_release(worker: str, theirs: object, ours: str) -> None:
    """Raises UnfitCluster if the fingerprints differ. `theirs` is an error if the worker could give none."""
    if theirs != ours:
        has = f"another release of Tilehall ({theirs}, not {ours})"
        if not isinstance(theirs, str):
            has = "an older release of Tilehall, or none"
        raise UnfitCluster(
            f"scheduler: the worker at {worker} has {has}; install this one there, and restart it"
        )


class _WorkerRun:
    """One run's files and processes on one worker."""

    def __init__(self, payload: bytes) -> None:
        plan, uploads = pickle.loads(payload)
        self._folder = TemporaryDirectory(prefix="tilehall-arena-")
        entries = list(plan.entries)
        for entry, files in uploads.items():
            write_files(files, home := Path(self._folder.name, str(entry)))
            source = replace(entries[entry].source, folder=home, home=home)
            entries[entry] = replace(entries[entry], source=source)
        self.referees = RefereePool(replace(plan, entries=entries))
        self.playing = 0
        self.timer: threading.Timer | None = None

    def close(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.referees.close()
        self._folder.cleanup()


_runs: dict[str, _WorkerRun] = {}
_lock = threading.RLock()


def play_on_worker(run_id: str, release: str, payload: bytes, number: int) -> PlayedGame:
    """Plays one game. A run's first game on this worker unpacks its plan and files from `payload`."""
    with _lock:
        if run_id not in _runs:
            # This worker may have joined after the run began.
            check_release(distributed.get_worker().address, fingerprint(), release)
            _runs[run_id] = _WorkerRun(payload)
        worker_run = _runs[run_id]
        worker_run.playing += 1
    try:
        return worker_run.referees.play(number)
    finally:
        with _lock:
            worker_run.playing -= 1
            if worker_run.timer:
                worker_run.timer.cancel()
            # A client that is killed outright never says that its run is over.
            worker_run.timer = threading.Timer(_IDLE_SECONDS, _end_run_if_idle, (run_id,))
            worker_run.timer.daemon = True
            worker_run.timer.start()


def _end_run_if_idle(run_id: str) -> None:
    with _lock:
        if run_id in _runs and not _runs[run_id].playing:
            end_run(run_id)


def end_run(run_id: str) -> None:
    """Ends a run's processes on this worker, and deletes its files."""
    with _lock:
        if worker_run := _runs.pop(run_id, None):
            worker_run.close()
