import asyncio

import pytest

from tests.support.memory_hall import MemoryHall, settle
from tilehall.tables.bot_turns import STAND_IN_SECONDS
from tilehall.tables.errors import TooLarge, TooMany
from tilehall.tables.hall import TableRequest
from tilehall.tables.jobs import JobKind
from tilehall.tables.limits import TableLimits


async def test_a_bot_takes_its_whole_turn(hall):
    made = await hall.new_table("skirmish", ["me", "bot:easy"])
    await hall.play(made, "end")
    await settle()
    table, _ = await hall.sit(made)
    assert (table.match.to_move, table.match.steps[-1][:2]) == (0, (1, "end"))


async def test_a_lower_level_plays_for_a_bot_that_fails_and_the_table_is_told(hall):
    made = await hall.new_table("skirmish", ["me", "bot:normal"])
    messages = await hall.follow(made)
    hall.jobs.failures[JobKind.BOT] = [TooLarge("too slow")]
    await hall.play(made, "end")
    await settle()
    [told] = [message["company"] for message in messages if message["type"] == "company"]
    assert [player["fallback"] for player in told["players"]] == [None, "easy"]


async def test_a_stand_in_against_a_bot_pauses_so_that_its_player_can_come_back(hall):
    table, player = await hall.sit(await hall.new_table("skirmish", ["me", "bot:easy"]))
    await hall.seats.agree_to_bot(table, player, 0, "easy")
    await hall.clock.advance(0.9 * STAND_IN_SECONDS)
    assert table.version == 0
    await hall.clock.advance(0.2 * STAND_IN_SECONDS)
    assert [step.seat for step in table.match.steps].count(0) == 1
    await hall.seats.object_to_bot(table, player, 0)
    await hall.clock.advance(10 * STAND_IN_SECONDS)
    assert [step.seat for step in table.match.steps].count(0) == 1


async def test_a_bot_tries_again_once_the_store_has_room(hall):
    made = await hall.new_table("skirmish", ["me", "bot:easy"])
    await hall.play(made, "end")
    hall.store.is_full = True
    await hall.clock.advance(2)
    table, _ = await hall.sit(made)
    assert table.version == 1
    hall.store.is_full = False
    await hall.clock.advance(5)
    assert table.match.to_move == 0


async def test_another_hall_takes_up_a_turn_that_was_left(hall):
    made = await hall.new_table("skirmish", ["me", "bot:easy"])
    hall.jobs.held[JobKind.BOT] = asyncio.Event()
    await hall.play(made, "end")
    await hall.close()
    await (restarted := MemoryHall(hall.store)).resume_bots(0)
    await settle()
    assert await hall.store.waiting_for_bots(0) == []
    assert JobKind.BOT in restarted.jobs.started


async def test_a_table_that_is_refused_because_the_bots_are_busy_is_not_charged_for():
    hall, charges = MemoryHall(limits=TableLimits(bot_tables_per_address=1)), []
    hall.jobs.held[JobKind.BOT] = asyncio.Event()
    wanted = TableRequest("skirmish", seats=["bot:easy", "me"])
    await hall.create(wanted, lambda: charges.append("first"))
    with pytest.raises(TooMany):
        await hall.create(wanted, lambda: charges.append("second"))
    assert charges == ["first"]
    await hall.close()
