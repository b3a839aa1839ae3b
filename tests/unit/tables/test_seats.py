import pytest

from tilehall.tables.errors import Forbidden, NotFound, UnknownToken
from tilehall.tables.wire import Claim


async def test_an_invitation_seats_one_person_and_a_retry_gets_the_same_token(hall):
    made = await hall.new_table("whispers", ["me", "invite"])
    claim = Claim(invite=made["invites"][1], name="Bo", retry="sixteen characters")
    claimed = await hall.seats.claim(made["id"], claim)
    assert await hall.seats.claim(made["id"], claim) == claimed
    with pytest.raises(NotFound):
        await hall.seats.claim(made["id"], Claim(invite=made["invites"][1]))
    table, player = await hall.enter(made["id"], claimed["token"])
    assert (player.seat, table.players()["players"][1]["name"]) == (1, "Bo")


async def test_a_seat_that_moves_to_another_device_takes_its_rematch_along(hall):
    made = await hall.new_table("whispers")
    table, player = await hall.sit(made)
    await hall.seats.resign(table, player)
    rematch, old_screen = await hall.rematch(table, player, alternate=True), await hall.follow(made)
    claimed = await hall.seats.claim(made["id"], Claim(invite=await hall.seats.invite(table, player, 0)))
    assert old_screen[-1]["status"] == 401
    assert (await hall.enter(rematch, claimed["token"]))[1].seat == 1
    with pytest.raises(UnknownToken):
        await hall.enter(rematch, made["tokens"][0])


async def test_a_connected_player_cannot_be_voted_out(hall):
    made = await hall.new_table("skirmish")
    await hall.follow(made, seat=1)
    with pytest.raises(Forbidden, match="at the table"):
        await hall.seats.agree_to_bot(*await hall.sit(made), 1)


async def test_only_the_maker_deletes_a_table(hall):
    made = await hall.new_table("whispers", ["me", "invite"])
    guest = await hall.seats.claim(made["id"], Claim(invite=made["invites"][1]))
    with pytest.raises(Forbidden):
        await hall.delete(made["id"], guest["token"])
