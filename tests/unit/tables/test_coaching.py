import asyncio

from tests.support.memory_hall import settle
from tilehall.tables.coaching import FORGET_SECONDS, WAIT_SECONDS
from tilehall.tables.jobs import JobKind


async def puzzle(hall):
    table, _ = await hall.sit(await hall.new_table("unscramble", size="2x3", scramble=1))
    return table


async def after_waiting(hall, request):
    asking = asyncio.create_task(request)
    await hall.clock.advance(WAIT_SECONDS)
    return await asking


async def test_only_a_hint_that_is_given_counts_as_help(hall):
    table = await puzzle(hall)
    assert await hall.coaching.prepare_hint(table) == {"ready": True}
    assert not (await hall.coaching.par(table))["helped"]
    assert len((await hall.coaching.hint(table))["actions"]) == 1
    assert (await hall.coaching.par(table))["helped"]
    assert hall.jobs.started.count(JobKind.HINT) == 1


async def test_a_slow_hint_is_kept_for_the_next_request(hall):
    table, finish = await puzzle(hall), hall.jobs.held.setdefault(JobKind.HINT, asyncio.Event())
    assert not (await after_waiting(hall, hall.coaching.hint(table)))["ready"]
    finish.set()
    await hall.clock.advance(FORGET_SECONDS / 2)
    assert (await hall.coaching.hint(table))["ready"]
    assert hall.jobs.started.count(JobKind.HINT) == 1


async def test_work_that_nobody_asks_about_again_is_dropped(hall):
    table, finish = await puzzle(hall), hall.jobs.held.setdefault(JobKind.PAR, asyncio.Event())
    assert not (await after_waiting(hall, hall.coaching.par(table)))["ready"]
    await hall.clock.advance(FORGET_SECONDS)
    finish.set()
    await settle()
    assert await hall.store.load_advice(table.id) == ({}, False)
