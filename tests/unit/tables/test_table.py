import json

import pytest

from tests.support.memory_hall import MemoryHall, settle
from tilehall.games.unscramble.game import Unscramble
from tilehall.tables.errors import Forbidden, NoSuchTable, Stale, Unavailable
from tilehall.tables.limits import TableLimits
from tilehall.tables.wire import Change

MOVES = ["cell:1,1 cw", "cell:2,2 ccw", "cell:3,3:odd cw"]


async def test_a_change_that_cannot_be_stored_is_neither_played_nor_sent(hall):
    made = await hall.new_table("unscramble")
    messages, hall.store.is_full = await hall.follow(made), True
    with pytest.raises(Unavailable):
        await hall.play(made, MOVES[0])
    assert [message["type"] for message in messages] == ["welcome"]
    hall.store.is_full = False
    assert (await hall.play(made, MOVES[1]))["view"]["moves"] == 1
    assert [message["type"] for message in messages] == ["welcome", "update"]


async def test_of_two_halls_that_answer_one_version_only_the_first_is_stored(hall):
    made, other = await hall.new_table("unscramble"), MemoryHall(hall.store)
    table, player = await other.sit(made)
    first = await hall.play(made, MOVES[0])
    with pytest.raises(Stale):
        await table.change(player, Change(type="play", version=0, action=MOVES[1]))
    assert await table.state(0) == first


async def test_a_seat_cannot_move_out_of_turn(hall):
    with pytest.raises(Forbidden, match="not your turn"):
        await hall.play(await hall.new_table("whispers"), "draw", seat=1)


async def test_subscribers_catch_up_with_what_another_hall_stored(hall):
    made = await hall.new_table("unscramble")
    messages = await hall.follow(made)
    await MemoryHall(hall.store).play(made, MOVES[0])
    hall.tables.check_all()
    await settle()
    assert {"path": ["version"], "value": 1} in messages[-1]["edits"]


async def test_arrivals_close_together_are_announced_in_one_message(hall):
    made = await hall.new_table("whispers")
    messages = await hall.follow(made)
    for _ in range(3):
        await hall.follow(made, seat=None)
    await hall.clock.advance(1)
    assert [(it["type"], it["company"]["spectators"]) for it in messages] == [("welcome", 0), ("company", 3)]


async def test_deleting_a_table_tells_its_subscribers(hall):
    made = await hall.new_table("whispers")
    messages = await hall.follow(made, seat=None)
    await hall.delete(made["id"], made["tokens"][0])
    await settle()
    assert messages[-1]["status"] == 404
    with pytest.raises(NoSuchTable):
        await hall.sit(made)


async def test_an_idle_table_leaves_memory_and_comes_back_whole(anyio_backend):
    hall = MemoryHall(limits=TableLimits(idle_seconds=60, idle_tables=2))
    first, *others = [await hall.new_table("whispers") for _ in range(4)]
    in_use, _ = await hall.sit(first)
    played = await hall.play(first, "draw")
    for made in others:
        await hall.sit(made)
    await hall.clock.advance(59)
    hall.tables.tidy()
    assert len(hall.tables) == 3
    await hall.clock.advance(2)
    hall.tables.tidy()
    assert len(hall.tables) == 1
    del in_use
    assert len(hall.tables) == 0
    table, _ = await hall.sit(first)
    assert json.dumps(await table.state(0)) == json.dumps(played)


async def test_a_table_plays_on_under_newer_rules(hall, monkeypatch):
    async def after_restart(*changes):
        restarted = MemoryHall(hall.store)
        for kind, action in changes:
            await restarted.play(made, action, kind=kind)
        table, _ = await restarted.sit(made)
        return await table.state(0)

    made = await hall.new_table("unscramble")
    start = await after_restart()
    old = await after_restart(*[("play", move) for move in MOVES], ("undo", ""))
    monkeypatch.setattr(Unscramble, "rules_version", Unscramble.rules_version + 1)
    assert await after_restart() == {**old, "canUndo": False, "canRedo": False}
    await after_restart(("play", MOVES[0]))
    assert (await after_restart(("undo", "")))["view"] == old["view"]
    await after_restart(("restart", ""))
    assert (await after_restart())["view"] == start["view"]
