"""Referees' processes, and a run on this machine's cores."""

import os
import threading
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import closing
from itertools import islice

from tilehall.arena.child import Child, Died
from tilehall.arena.plan import Plan
from tilehall.arena.referee import Played, Referee


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Referees:
    """Any thread may ask for a game. A process is started only when none is idle."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._lock = threading.Lock()
        self._all: list[Child] = []
        self._idle: list[Child] = []
        self._closed = False

    def play(self, number: int) -> Played:
        try:
            child = self._take()
            played: Played = child.call("play", number)
        except Died as death:
            return Played(number, self._plan.seating(number), trouble=f"its process {death}")
        self._idle.append(child)
        return played

    def _take(self) -> Child:
        with self._lock:
            if self._closed:
                raise Died("was not started")
            if self._idle:
                return self._idle.pop()
            self._all.append(Child(Referee, self._plan))
            return self._all[-1]

    def close(self) -> None:
        """Games in play are abandoned."""
        with self._lock:
            self._closed = True
        for child in self._all:
            child.hang_up()
        for child in self._all:
            child.close()


def play_here(plan: Plan, games: int, jobs: int) -> Generator[Played, None, None]:
    """In the order in which they finish."""
    numbers = iter(range(1, games + 1))
    with ThreadPoolExecutor(jobs) as threads, closing(Referees(plan)) as referees:
        # A few at a time, as a run may have millions.
        pending = {threads.submit(referees.play, number) for number in islice(numbers, 2 * jobs)}
        while pending:
            done, pending = wait(pending, return_when=FIRST_COMPLETED)
            pending |= {threads.submit(referees.play, number) for number in islice(numbers, len(done))}
            yield from (future.result() for future in done)
