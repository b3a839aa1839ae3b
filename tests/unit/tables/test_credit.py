import pytest

import tilehall
from tests.support.memory_hall import settle
from tilehall.tables.credit import is_credited
from tilehall.tables.errors import Forbidden
from tilehall.tables.seats import Seat
from tilehall.tables.wire import Claim


async def end_turns(hall, made, *seats):
    for seat in seats:
        await hall.play(made, "end", seat)
        await settle()


async def result_for_east(hall, made):
    table, west = await hall.sit(made)
    await hall.seats.resign(table, west)
    east = table.players()["players"][1]
    return east["stoodIn"], east["standInMoves"], east["credited"]


@pytest.mark.parametrize("own_moves_win", [False, True])
async def test_a_player_who_came_back_is_credited_only_if_they_made_half_of_the_moves(hall, own_moves_win):
    made = await hall.new_table("skirmish")
    table, east = await hall.sit(made, 1)
    await hall.seats.agree_to_bot(table, east, 1, "easy")
    await hall.seats.agree_to_bot(*await hall.sit(made), 1)
    await end_turns(hall, made, 0)
    by_bot = sum(step.seat == 1 for step in table.match.steps)
    await hall.seats.object_to_bot(table, east, 1)
    await end_turns(hall, made, *[0, 1] * (by_bot - 1 + own_moves_win))
    assert await result_for_east(hall, made) == ("easy", by_bot, own_moves_win)


async def test_a_stand_in_that_never_moved_is_not_named_once_its_player_is_back(hall):
    made = await hall.new_table("skirmish")
    await hall.seats.agree_to_bot(*await hall.sit(made), 1)
    await hall.seats.object_to_bot(*await hall.sit(made, 1), 1)
    assert await result_for_east(hall, made) == (None, 0, True)


async def test_an_invitation_seats_nobody_after_a_bot_has_finished_the_game(hall):
    made = await hall.new_table("skirmish", ["me", "invite"])
    await hall.seats.agree_to_bot(*await hall.sit(made), 1)
    assert await result_for_east(hall, made) == ("normal", 0, False)
    invitation = await hall.seats.describe_invitation(made["id"], made["invites"][1])
    assert (invitation["over"], invitation["moving"]) == (True, False)
    with pytest.raises(Forbidden, match="ended before the seat was taken"):
        await hall.seats.claim(made["id"], Claim(invite=made["invites"][1]))


async def test_handing_over_a_finished_seat_keeps_its_stand_in(hall):
    made = await hall.new_table("skirmish")
    await hall.seats.agree_to_bot(*await hall.sit(made), 1)
    before = await result_for_east(hall, made)
    invite = await hall.seats.invite(*await hall.sit(made, 1), 1)
    await hall.seats.claim(made["id"], Claim(invite=invite))
    assert await result_for_east(hall, made) == before


async def test_seating_a_bot_just_before_resigning_takes_no_win_away(hall):
    made = await hall.new_table("skirmish")
    await end_turns(hall, made, 0, 1)
    await hall.seats.agree_to_bot(*await hall.sit(made), 1)
    assert await result_for_east(hall, made) == ("normal", 0, True)


@pytest.mark.parametrize("resigns", [False, True])
def test_a_bot_that_makes_the_last_move_takes_the_result_unless_the_game_was_conceded(resigns):
    match = tilehall.new("whispers", seed=1)
    for _ in range(5):
        match.play("pass")
    before = sum(step.seat == 0 for step in match.steps) - 1
    match.resign(1) if resigns else match.play("pass")
    seat = Seat("me", "hash", stand_in="normal", moves_at_change=before, person_moves=before)
    assert (match.is_over, is_credited(seat, match, 0)) == (True, resigns)


async def test_somebody_who_takes_a_seat_that_was_left_does_not_inherit_its_moves(hall):
    made = await hall.new_table("skirmish")
    await end_turns(hall, made, 0, 1)
    await hall.seats.leave(*await hall.sit(made, 1))
    await hall.seats.claim(made["id"], Claim(invite=await hall.seats.invite(*await hall.sit(made), 1)))
    assert await result_for_east(hall, made) == (None, 0, False)
