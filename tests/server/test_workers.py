"""The processes that do slow work."""

import asyncio
import itertools
import multiprocessing
import signal
import time
from contextlib import closing

import pytest

from tests.support.pictures import picture_file
from tilehall.server.refusals import TooLarge
from tilehall.server.workers import Workers, read_picture, within_limit


def test_an_endless_job_is_stopped():
    with pytest.raises(TooLarge, match=r"over 0\.05 seconds"):
        within_limit(lambda _: sum(1 for _ in itertools.count()), b"", 0.05)


def test_one_address_does_not_keep_the_workers_to_itself():
    async def story():
        async def hand_over(job, data):
            order.append(data)
            await asyncio.sleep(0)

        workers._pool.hand_over = hand_over
        await asyncio.gather(*(workers.run(len, who, who) for who in "aaaaaaaab"))

    order = []
    with closing(Workers()) as workers:
        asyncio.run(story())
    assert order.index("b") <= 3


def test_closing_the_workers_abandons_a_solver_and_spares_the_programs_other_processes():
    async def story():
        with closing(Workers()) as workers:
            solving = asyncio.create_task(workers.solve(time.sleep, 100))
            assert await workers.solve(len, b"four") == 4
            solving.cancel()
            return list(workers._solvers.executor._processes.values())

    other = multiprocessing.get_context("spawn").Process(target=time.sleep, args=(600,))
    other.start()
    try:
        assert {solver.exitcode for solver in asyncio.run(story())} <= {-signal.SIGKILL, -signal.SIGTERM}
        other.join(0.2)
        assert other.is_alive()
    finally:
        other.kill()
        other.join()


def test_a_dead_worker_is_replaced():
    async def read_after_a_death():
        workers = Workers()
        await workers.run(read_picture, picture_file())
        for process in multiprocessing.active_children():
            process.kill()
            process.join()
        picture = await workers.run(read_picture, picture_file((30, 20)))
        workers.close()
        return picture

    assert asyncio.run(read_after_a_death()).width == 30
