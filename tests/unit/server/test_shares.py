"""How addresses share the server's own process. The clocks are the test's."""

import asyncio
from types import SimpleNamespace

import pytest

from tilehall.server.jobs import shares
from tilehall.server.jobs.shares import BURST_SECONDS, SHARE, Shares, in_thread

COST = 0.01


@pytest.fixture
def clock(monkeypatch):
    clock, sleep = SimpleNamespace(now=1000.0, worked=0.0), asyncio.sleep

    def work(seconds):
        clock.now += seconds
        clock.worked += seconds

    async def pass_time(seconds):
        await sleep(0)
        clock.now += seconds and seconds + 1e-9

    clock.work = work
    monkeypatch.setattr(
        shares, "time", SimpleNamespace(monotonic=lambda: clock.now, thread_time=lambda: clock.worked)
    )
    monkeypatch.setattr(asyncio, "sleep", pass_time)
    return clock


async def flood(sharing, clock, requests):
    """Returns the share of the time that it used."""

    async def request():
        await sharing.wait("greedy")
        clock.work(COST)

    start = clock.now
    await asyncio.gather(*(request() for _ in range(requests)))
    return requests * COST / (clock.now - start)


def test_an_address_that_is_alone_has_the_whole_server(clock):
    assert asyncio.run(flood(Shares(), clock, 500)) == pytest.approx(1)


def test_an_address_is_held_to_its_share_while_another_is_there(clock):
    async def story():
        await (sharing := Shares()).wait("modest")
        assert await flood(sharing, clock, 500) == pytest.approx(SHARE, rel=0.05)
        before = clock.now
        await sharing.wait("modest")
        assert clock.now == before
        clock.now += 3600
        sharing.forget_absent()
        assert await flood(sharing, clock, 500) == pytest.approx(1)

    asyncio.run(story())


def test_a_short_burst_does_not_wait(clock):
    async def story():
        await (sharing := Shares()).wait("modest")
        return await flood(sharing, clock, round(BURST_SECONDS / COST))

    assert asyncio.run(story()) == pytest.approx(1)


def test_a_request_does_not_queue_behind_another_addresss_flood(clock):
    async def story():
        await (sharing := Shares()).wait("modest")
        flooding = asyncio.create_task(flood(sharing, clock, 500))
        for _ in range(5):
            await asyncio.sleep(0)
        await sharing.wait("modest")
        assert clock.worked <= 5 * COST
        await flooding

    asyncio.run(story())


def test_work_in_a_thread_is_charged_to_the_address_that_asked(clock):
    async def story():
        await (sharing := Shares()).wait("modest")
        await sharing.wait("greedy")
        await in_thread(clock.work, 2)
        # The loop's own processor time does not include a thread's.
        clock.worked, before = 0, clock.now
        await sharing.wait("greedy")
        return clock.now - before

    assert asyncio.run(story()) == pytest.approx((2 - BURST_SECONDS) / SHARE - 2)
