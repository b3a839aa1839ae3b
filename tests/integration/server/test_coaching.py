import asyncio
from contextlib import closing

from tests.support.servers.tilehall_server import Server
from tests.support.tables import RemoteTable
from tests.support.waiting import until
from tilehall.server.http.large_bodies import TableRequest
from tilehall.server.store.advice import load_advice
from tilehall.server.store.database import Database
from tilehall.tables.hall import Hall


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
    assert server.process.returncode in (0, -15)
    assert "Traceback" not in server.log.read_text()


def test_a_hint_at_a_solved_table_is_no_help(server):
    table = RemoteTable(server, scramble=0)
    assert hint_for(table)["actions"] == []
    assert not par_of(table)["helped"]


def test_an_answer_waits_for_a_slow_asker_and_work_that_nobody_asks_for_is_dropped(tmp_path, monkeypatch):
    async def story():
        async def solve(job, question, address, kind):
            lanes.append(f"{address} {kind.name}")
            await finish.wait()
            return {"start": "", "actions": None, "lowerBound": 0}

        hall, finish, lanes = Hall(database), asyncio.Event(), []
        kept, left = [
            await hall.tables.open((await hall.create(TableRequest("unscramble")))["id"]) for _ in "ab"
        ]
        await hall.workers.close()
        hall.workers.run = solve
        assert not (await hall.coaching.hint(kept, "a"))["ready"]
        monkeypatch.setattr("tilehall.tables.coaching._FORGOTTEN_SECONDS", 0)
        assert not (await hall.coaching.par(left, "b"))["ready"]
        finish.set()
        while len(asyncio.all_tasks()) > 1:
            await asyncio.sleep(0.01)
        assert await database.run(load_advice, left.id) == ({}, False)
        monkeypatch.undo()
        assert await hall.coaching.hint(kept, "a") == {"ready": True, "version": 0, "actions": None}
        assert lanes.count("a hint") == 1

    monkeypatch.setattr("tilehall.tables.coaching._WAIT_SECONDS", 0.05)
    with closing(Database(f"sqlite:///{tmp_path}/hall.db")) as database:
        asyncio.run(story())
