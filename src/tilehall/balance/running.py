"""Plays a study's games on this machine's cores."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import Future

from tilehall.arena.local import cores
from tilehall.balance.study import Study, Tally
from tilehall.core.processes import abandon, worker_pool


def play_games(study: Study[Tally], games: int, jobs: int | None) -> Generator[Tally, None, None]:
    """Yields the games in order, so that a run that is stopped does not favour short ones."""
    size = min(games, jobs or cores())
    pool, waiting = worker_pool(size), deque[Future[Tally]]()
    try:
        for number in range(games):
            waiting.append(pool.schedule(study.play, args=[number]))
            # Each waiting job holds a copy of the pack.
            if len(waiting) > 4 * size:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        abandon(pool)
