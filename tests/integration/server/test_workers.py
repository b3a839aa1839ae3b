"""The processes that do slow work, and how addresses share them."""

import asyncio
import multiprocessing
import os
import signal
from functools import partial
from pathlib import Path

import psutil
import pytest

from tests.support import jobs
from tests.support.paths import ROOT
from tests.support.pictures import picture_file
from tilehall.server.jobs.functions import read_picture
from tilehall.server.jobs.worker import Budget
from tilehall.server.jobs.workers import BUDGETS, FOR_ONE_ADDRESS, Workers
from tilehall.tables.errors import JobCrashed, TooLarge
from tilehall.tables.jobs import JobKind


def with_workers(story):
    async def tell():
        workers = Workers()
        try:
            return await story(workers)
        finally:
            await workers.close()

    return asyncio.run(tell())


async def held_jobs(workers, folder, count, address, kind=JobKind.REQUEST):
    """Jobs that run until the folder has a file `go`. Returns once the address's share of them has begun."""
    job = partial(jobs.wait_in, folder)
    tasks = [asyncio.create_task(workers.run(job, b"", address, kind)) for _ in range(count)]
    while len(list(folder.iterdir())) < min(count, FOR_ONE_ADDRESS):
        await asyncio.sleep(0.01)
    return tasks


@pytest.mark.parametrize(
    ("job", "budget", "cause"),
    [
        (jobs.spin_in_c, Budget(seconds=0.5, megabytes=500), r"over 0\.5 seconds of work"),
        (jobs.fill_memory, Budget(seconds=60, megabytes=200), "over 200 MB of memory"),
    ],
)
def test_a_job_that_passes_its_budget_is_killed_and_the_next_one_runs(monkeypatch, job, budget, cause):
    async def story(workers):
        process = psutil.Process(await workers.run(jobs.process_id, b""))
        with pytest.raises(TooLarge, match=cause):
            await workers.run(job, b"", kind=JobKind.BOT)
        await asyncio.to_thread(process.wait, 60)
        assert await workers.run(jobs.process_id, b"") != process.pid

    monkeypatch.setitem(BUDGETS, JobKind.BOT, budget)
    with_workers(story)


def test_a_bots_budget_is_the_manuals():
    seconds, megabytes = BUDGETS[JobKind.BOT]
    assert f"| {seconds} s | {megabytes} MB | Normal |" in "".join(
        map(Path.read_text, ROOT.glob("docs/**/*.md"))
    )


@pytest.mark.parametrize("kind", [JobKind.REQUEST, JobKind.BOT, JobKind.PAR], ids=lambda kind: kind.name)
def test_another_address_is_served_while_one_has_a_long_queue(tmp_path, kind):
    async def story(workers):
        queue = await held_jobs(workers, tmp_path, 20, "greedy", kind)
        assert await workers.run(len, b"four", "modest", kind) == 4
        assert len(list(tmp_path.iterdir())) == FOR_ONE_ADDRESS
        (tmp_path / "go").touch()
        await asyncio.gather(*queue)

    with_workers(story)


def test_a_job_that_kills_its_worker_costs_no_other_job_anything(tmp_path):
    async def story(workers):
        [bystander] = await held_jobs(workers, tmp_path, 1, "modest")
        with pytest.raises(JobCrashed):
            await workers.run(jobs.die, b"", "greedy")
        [started] = tmp_path.iterdir()
        (tmp_path / "go").touch()
        assert await bystander == int(started.name)

    with_workers(story)


def test_closing_stops_a_busy_worker_and_spares_the_programs_other_processes(tmp_path):
    async def story(workers):
        [busy] = await held_jobs(workers, tmp_path, 1, "any")
        return psutil.Process(int(next(tmp_path.iterdir()).name)), busy

    other = multiprocessing.get_context("spawn").Process(target=signal.pause)
    other.start()
    try:
        worker, _ = with_workers(story)
        worker.wait(60)
        assert (worker.is_running(), other.is_alive()) == (False, True)
    finally:
        other.kill()
        other.join()


def test_a_worker_that_died_while_idle_is_replaced():
    async def story(workers):
        os.kill(await workers.run(jobs.process_id, b""), signal.SIGKILL)
        return await workers.run(read_picture, picture_file((30, 20)))

    assert with_workers(story).width == 30
