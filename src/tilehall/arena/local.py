"""Plays a run on this machine's cores."""

import os
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import closing
from itertools import islice

from tilehall.arena.plan import Plan
from tilehall.arena.played_game import PlayedGame
from tilehall.arena.referee_pool import RefereePool


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_locally(plan: Plan, games: int, jobs: int) -> Generator[PlayedGame, None, None]:
    """Yields the games in the order in which they finish."""
    numbers = iter(range(1, games + 1))
    with ThreadPoolExecutor(jobs) as threads, closing(RefereePool(plan)) as referees:
        # Only a few games are submitted at a time, as a run may have millions.
        pending = {threads.submit(referees.play, number) for number in islice(numbers, 2 * jobs)}
        while pending:
            done, pending = wait(pending, return_when=FIRST_COMPLETED)
            pending |= {threads.submit(referees.play, number) for number in islice(numbers, len(done))}
            yield from (future.result() for future in done)
