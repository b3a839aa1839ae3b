"""Demonweb tables that were stored under older rules, and rematches."""

from contextlib import closing

from tests.support.paths import SAMPLES
from tests.support.servers.tilehall_server import Server
from tests.support.sqlite import run_sql
from tests.support.tables import RemoteTable


class SampleTable(RemoteTable):
    def __init__(self, server):
        self.server, self.path = server, "/api/tables/sample"
        self.tokens = ["sample-token-0", "sample-token-1"]


def test_a_table_stored_in_mid_card_under_rules_1_goes_on_by_todays(tmp_path):
    run_sql(tmp_path / "hall.db", (SAMPLES / "demonweb-table-rules-1.sql").read_text("utf-8"))
    with closing(Server(tmp_path)) as server:
        table = SampleTable(server)
        assert table.state()["actions"] == ["choose 2", "choose 1"]
        assert table.play("choose 1").json()["actions"] == ["devour lent this", "skip"]
        before = table.play("devour lent this").json()
        server.kill()
        server.start()
        assert (table.state(), before["actions"]) == (before, ["show probe", "skip"])
        view = table.play("show probe").json()["view"]
        assert (view["turn"]["power"], view["devoured"]) == (3, ["lent"])
        assert [player["vp"] for player in view["players"]] == [2, 0]
        assert table.play("end").json()["toMove"] == 1
        table.ask("POST", "resign")
        assert table.get(0, "/replay").status_code == table.ask("POST", "rematch").status_code == 200


def test_the_first_move_changes_hands_in_each_rematch(server):
    table = RemoteTable(server, "demonweb", ["me", "me"], map_type="static")
    first_movers = []
    for _ in range(4):
        first_movers.append(table.state(0)["seat"] == table.state(0)["view"]["first"])
        table.ask("POST", "resign")
        table.path = f"/api/tables/{table.ask('POST', 'rematch', alternate=True).json()['id']}"
    assert first_movers in ([True, False] * 2, [False, True] * 2)
