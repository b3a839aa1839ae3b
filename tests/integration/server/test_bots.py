import json

import pytest

import tilehall
from tests.support.commands import complaint
from tests.support.tables import RemoteTable
from tests.support.waiting import until
from tilehall.core.registry import find_game


def when(table, holds, seat=0):
    return until(lambda: holds(state := table.state(seat)) and state)


def my_turn(table):
    return when(table, lambda state: state["actions"] or state["outcome"])


def test_a_bot_answers_until_the_turn_comes_back(server):
    table = RemoteTable(server, "demonweb", ["me", "bot:easy"])
    assert table.tokens[1] is None
    for _ in range(3):
        table.play(my_turn(table)["actions"][-1])
    state = my_turn(table)
    assert state["view"]["round"] == 3
    assert state["view"]["players"][1]["score"]["total"] > 0
    assert state["seats"] == [{"kind": "me"}, {"kind": "bot:easy"}]


def test_bots_alone_play_to_the_end(server):
    table = RemoteTable(server, "demonweb", ["bot:easy", "bot:random"], layout="2-player-compact")
    assert len(when(table, lambda state: state["outcome"], None)["outcome"]["scores"]) == 2


def test_a_bot_takes_up_its_turn_after_a_crash_and_plays_each_step_once(own_server):
    table = RemoteTable(own_server, "demonweb", ["me", "bot:easy", "bot:easy", "bot:easy"], players=4)
    for _ in range(4):
        table.play(my_turn(table)["actions"][-1])
    own_server.kill()
    own_server.start()
    state = my_turn(table)
    with table.socket() as socket:
        turns = [event["data"] for event in socket.first["log"] if event["kind"] == "turn"]
    assert state["view"]["round"] == 4
    assert len(turns) == len({json.dumps(turn) for turn in turns}) >= 13


def test_a_welcome_holds_the_log_so_far(server):
    table = RemoteTable(server, "whispers")
    table.play("draw")
    with table.socket(0) as mine, table.socket(1) as theirs:
        assert mine.first["log"][0]["text"].startswith("You drew")
        assert [event["text"] for event in theirs.first["log"]] == ["Seat 0 drew."]


def test_an_unknown_level_is_refused_with_the_nearest(server):
    reply = server.http.post("/api/tables", json={"game": "demonweb", "seats": ["me", "bot:esy"]})
    assert (reply.status_code, reply.json()["detail"]) == (
        422,
        "seats: Demonweb has no bot 'esy'; did you mean 'easy'?",
    )


def test_no_link_opens_a_bots_seat(server):
    table = RemoteTable(server, "demonweb", ["me", "bot:easy"])
    assert "is a bot's" in complaint("link", table.id, "--seat", "1", "--database", server.database)


@pytest.mark.parametrize("route", ["/api/tables", "/api/previews"])
def test_a_server_opens_no_pack_by_path(server, tmp_path, route):
    (path := tmp_path / "pack.json").write_text("{}")
    assert tilehall.new("demonweb", pack=path).seats == 2
    reply = server.http.post(route, json={"game": "demonweb", "options": {"pack": str(path)}})
    assert reply.status_code == 422
    assert "opens no path" in reply.json()["detail"]


def test_a_bot_is_handed_its_own_seats_notes_so_that_it_plans_a_turn_once(murmurs):
    table = murmurs("bot:planner", "bot:planner")
    assert when(table, lambda state: state["outcome"], None)["view"]["bids"] == [6, 6]
    for seat in (0, 1):
        notes = [it["notes"] for it in table.questions() if it["view"]["seat"] == seat]
        turn = [{"seat": seat, "plan": plan} for plan in (["bid", "pass"], ["pass"], [])]
        assert notes == [{}, *turn * 3][:-1]


def test_a_bots_notes_outlast_a_persons_turn(murmurs):
    table = murmurs("me", "bot:planner")
    for _ in range(2):
        table.play("pass")
        my_turn(table)
    assert table.questions()[3]["notes"] == {"seat": 1, "plan": []}


def test_the_hall_says_what_each_level_of_each_game_is_like(server):
    for card in server.http.get("/api/hall").json()["games"]:
        assert [it["level"] for it in card["bots"]] == list(find_game(card["name"]).bots())
        assert all(it["about"] for it in card["bots"])
        assert sum(it["usual"] for it in card["bots"]) == bool(card["bots"])
