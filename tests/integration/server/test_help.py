"""Whether a puzzle was solved with help, wherever that is shown."""

import json
from contextlib import closing

import pytest

from tests.integration.server.test_coaching import hint_for, par_of, ready
from tests.support.commands import printed
from tests.support.paths import SAMPLES
from tests.support.servers.tilehall_server import Server
from tests.support.sqlite import run_sql
from tests.support.tables import RemoteTable
from tilehall.games.unscramble.solver import solve

SAMPLE = {"Authorization": "Bearer sample-token"}


def summary(server, table_id, token):
    return server.http.post("/api/summaries", json={"tables": [{"id": table_id, "token": token}]}).json()[0]


@pytest.mark.parametrize("helped", [True, False])
def test_the_hall_the_replay_and_the_record_agree_about_help(server, helped):
    table = RemoteTable(server, scramble=2)
    for action in hint_for(table)["actions"] if helped else solve(table.state()["view"]).moves:
        table.play(action)
    record = table.get(0, "/record")
    assert summary(server, table.id, table.tokens[0])["helped"] is helped
    assert table.get(None, "/replay").json()["helped"] is helped
    assert record.json()["helped"] is helped
    assert server.http.post("/api/replays", content=record.content).json()["helped"] is helped
    assert printed("replay", "-", stdin=record.content)["helped"] is helped


def test_a_hint_that_was_only_prepared_is_no_help_and_is_then_given_at_once(server):
    table = RemoteTable(server, scramble=3)
    assert ready(lambda: table.ask("POST", "hint/prepare")) == {"ready": True}
    assert not par_of(table)["helped"]
    assert table.ask("POST", "hint").json()["actions"]
    assert par_of(table)["helped"]


def test_a_hint_that_was_prepared_for_an_earlier_position_is_not_given(server):
    table = RemoteTable(server, scramble=3)
    ready(lambda: table.ask("POST", "hint/prepare"))
    table.play("cell:1,1 cw")
    assert table.ask("POST", "hint").json() == {"ready": False, "version": 1, "actions": None}
    assert not par_of(table)["helped"]


def test_a_copy_made_with_the_origin_has_the_same_par(server):
    table = RemoteTable(server, size="2x9", operators="ring6_60", scramble=16)
    par = par_of(table)
    assert par["par"] <= 16
    assert par_of(RemoteTable(server, position=table.state()["view"], origin=par["origin"])) == par


def test_a_table_from_an_earlier_release_shows_its_help_and_gets_a_fresh_par(tmp_path):
    run_sql(tmp_path / "hall.db", (SAMPLES / "database-0003.sql").read_text())
    too_long = json.dumps(["cell:1,1 cw"] * 5 + ["vtx:0,0|0,1|1,1 cw"])
    run_sql(
        tmp_path / "hall.db", f"UPDATE advice SET route = json_set(route, '$.actions', json('{too_long}'))"
    )
    with closing(Server(tmp_path)) as server:
        assert summary(server, "sample", "sample-token")["helped"]
        assert server.http.get("/api/tables/sample/replay").json()["helped"]
        assert ready(lambda: server.http.get("/api/tables/sample/par"))["par"] == 2
        assert len(ready(lambda: server.http.post("/api/tables/sample/hint", headers=SAMPLE))["actions"]) == 1


def test_a_stored_par_of_the_second_format_is_kept(tmp_path):
    run_sql(tmp_path / "hall.db", (SAMPLES / "database-0003.sql").read_text())
    run_sql(tmp_path / "hall.db", f"UPDATE advice SET route = '{(SAMPLES / 'advice-2.json').read_text()}'")
    with closing(Server(tmp_path)) as server:
        par = server.http.get("/api/tables/sample/par").json()
        assert (par["ready"], par["par"], par["lowerBound"]) == (True, 2, 1)
