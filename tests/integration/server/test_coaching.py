from contextlib import closing

from tests.support.servers.tilehall_server import Server
from tests.support.tables import RemoteTable
from tests.support.waiting import until


def ready(ask):
    return until(lambda: (reply := ask().json())["ready"] and reply)


def par_of(table):
    return ready(lambda: table.get(None, "/par"))


def hint_for(table):
    return ready(lambda: table.ask("POST", "hint"))


def test_following_hints_ends_at_par_and_the_table_remembers_the_help(tmp_path):
    with closing(Server(tmp_path)) as server:
        table = RemoteTable(server, scramble=3)
        par = par_of(table)
        assert (par["helped"], 1 <= par["par"] == par["lowerBound"] <= 3) == (False, True)
        for version in range(par["par"]):
            hint = hint_for(table)
            assert (hint["version"], len(hint["actions"])) == (version, par["par"] - version)
            state = table.play(hint["actions"][0]).json()
        assert state["outcome"]["reason"] == "solved"
        table.post("restart")
        server.kill()
        server.start()
        assert table.get(None, "/par").json() == {**par, "helped": True}


def test_hints_are_for_the_player_of_a_game_that_has_them(server):
    assert RemoteTable(server).ask("POST", "hint", None).status_code == 401
    duel = RemoteTable(server, "skirmish")
    assert (duel.get(0, "/par").status_code, duel.ask("POST", "hint").status_code) == (404, 404)


def test_long_solving_holds_up_no_table_and_does_not_keep_the_server_from_stopping(tmp_path):
    with closing(Server(tmp_path)) as server:
        large = [RemoteTable(server, cells=1000, scramble="random") for _ in range(2)]
        assert not any(table.get(0, "/par").json()["ready"] for table in large)
        assert large[0].play("cell:1,1 cw").status_code == 200
        assert RemoteTable(server, "demonweb").state()["version"] == 0
        assert large[1].delete().status_code == 204
    assert server.process.returncode == 0
    assert "Traceback" not in server.log.read_text()


def test_a_hint_at_a_solved_table_is_no_help(server):
    table = RemoteTable(server, scramble=0)
    assert hint_for(table)["actions"] == []
    assert not par_of(table)["helped"]
