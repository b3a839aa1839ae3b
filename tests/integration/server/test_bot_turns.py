"""A failure costs a bot no turn, and one address's bots keep no other's waiting."""

import pytest

from tests.support.tables import RemoteTable
from tests.support.waiting import until


def after_the_bots_turn(table):
    table.play("pass")
    return until(lambda: (state := table.state())["actions"] and state)["view"]


def test_a_bot_whose_worker_dies_thinks_again_at_its_own_level(murmurs):
    table = murmurs("me", "bot:planner")
    (table.folder / "crash-1").touch()
    assert after_the_bots_turn(table)["bids"] == [0, 2]
    assert table.players("fallback") == [None, None]


@pytest.mark.parametrize("files", [{"crash-1": "", "crash-2": ""}, {"say": ""}, {"say": "cheat"}], ids=str)
def test_a_bot_that_fails_is_played_by_a_lower_level_for_one_turn_and_the_table_is_told(murmurs, files):
    table = murmurs("me", "bot:planner")
    for name, text in files.items():
        (table.folder / name).write_text(text)
    with table.socket() as socket:
        bids = after_the_bots_turn(table)["bids"][1]
        told = socket.next_where(
            lambda it: it["type"] == "company" and it["company"]["players"][1]["fallback"]
        )
    assert told["company"]["players"][1]["fallback"] == "steady"
    assert bids == 2
    table.say.unlink(missing_ok=True)
    assert after_the_bots_turn(table)["bids"][1] == bids + 2


def test_one_addresss_busy_bots_hold_up_no_others_turn_or_new_table(murmurs, murmurs_server, monkeypatch):
    monkeypatch.setitem(murmurs_server.http.headers, "X-Forwarded-For", "127.0.0.2")
    (first := murmurs("me", "bot:planner")).hold.touch()
    for _ in range(6):
        murmurs("bot:planner", "me")
    until(first.questions)
    wanted = {"game": "skirmish", "seats": ["me", "bot:easy"]}
    assert "6 of your address's tables" in murmurs_server.http.post("/api/tables", json=wanted).text
    murmurs_server.http.headers["X-Forwarded-For"] = "127.0.0.3"
    table = RemoteTable(murmurs_server, **wanted)
    table.play("end")
    assert until(lambda: table.state()["actions"])
