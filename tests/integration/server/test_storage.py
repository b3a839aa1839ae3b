import asyncio
import resource
import sqlite3
from contextlib import closing

from tests.support.memory_hall import InlineJobs
from tests.support.pictures import picture_file
from tests.support.sqlite import run_sql
from tests.support.tables import RemoteTable
from tests.support.waiting import until
from tilehall.server.store.database import Database
from tilehall.server.store.sql_store import SqlStore
from tilehall.tables.clock import RealClock
from tilehall.tables.hall import Hall, TableRequest
from tilehall.tables.wire import Change

MOVES = ["cell:1,1 cw", "cell:2,2 ccw", "cell:3,3:odd cw"]


def test_killing_the_server_loses_nothing(own_server, tmp_path):
    picture = own_server.http.post("/api/pictures", content=picture_file()).json()["id"]
    table = RemoteTable(own_server, picture=picture)
    table.play(MOVES[0])
    table.post("restart")
    ahead = [table.play(move, clock=9000).json() for move in MOVES][-1]
    for route in ("undo", "undo", "redo"):
        last = table.post(route).json()
    own_server.kill()
    assert all(table.tokens[0].encode() not in path.read_bytes() for path in tmp_path.iterdir())
    own_server.start()
    assert table.state() == last
    assert table.post("redo").json()["view"] == ahead["view"]
    assert own_server.http.get(f"/api/pictures/{picture}").status_code == 200


def test_an_action_that_cannot_be_stored_is_refused_and_not_played(own_server, tmp_path):
    table = RemoteTable(own_server)
    before = table.play(MOVES[0]).json()
    run_sql(
        tmp_path / "hall.db", "CREATE TRIGGER jam BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'full'); END"
    )
    assert table.play(MOVES[1]).status_code == 503
    assert table.state() == before
    run_sql(tmp_path / "hall.db", "DROP TRIGGER jam")
    assert table.play(MOVES[1]).json()["view"]["moves"] == 2


def test_a_full_disk_refuses_moves_and_says_so_until_there_is_room(own_server):
    def allow(size):
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    table = RemoteTable(own_server)
    before = table.play(MOVES[0]).json()
    with table.socket() as socket:
        allow(1024)
        refusal = socket.ask(type="play", version=1, action=MOVES[1])
        assert (refusal["status"], "nothing was changed" in refusal["detail"]) == (503, True)
        assert table.ask("PUT", "name", name="Ada").status_code == 503
        assert (table.state(), table.players("name")) == (before, [None])
        allow(resource.RLIM_INFINITY)
        assert socket.ask(type="play", version=1, action=MOVES[2])["type"] == "update"
    after = table.state()
    own_server.kill()
    own_server.start()
    assert table.state() == after


def test_one_tables_failure_spoils_no_move_that_shares_its_transaction(tmp_path):
    async def story():
        hall = Hall(SqlStore(database), InlineJobs(), RealClock())
        made = [await hall.create(TableRequest("unscramble")) for _ in range(3)]
        jam = f"WHEN NEW.table_id = '{made[1]['id']}' BEGIN SELECT RAISE(ABORT, 'jammed'); END"
        run_sql(tmp_path / "hall.db", f"CREATE TRIGGER jam BEFORE INSERT ON log {jam}")
        seated = [await hall.enter(it["id"], it["tokens"][0]) for it in made]
        moves = (
            table.change(seat, Change(type="play", version=0, action=MOVES[0])) for table, seat in seated
        )
        results = await asyncio.gather(*moves, return_exceptions=True)
        assert ["jammed" in str(result) for result in results] == [False, True, False]
        assert [table.version for table, _ in seated] == [1, 0, 1]

    with closing(Database(f"sqlite:///{tmp_path}/hall.db")) as database:
        asyncio.run(story())


def test_an_unreadable_table_harms_no_other_and_can_be_deleted(own_server, tmp_path):
    damages = [
        "UPDATE headers SET header = '{' WHERE table_id",
        "UPDATE tables SET snapshot = '{}', bot_to_move = 1 WHERE id",
        "UPDATE log SET kind = 'undo' WHERE table_id",
        "UPDATE seats SET votes = '7' WHERE table_id",
        "UPDATE headers SET header = json_set(header, '$.game', 'uninstalled') WHERE table_id",
    ]
    whole, *broken = tables = [RemoteTable(own_server) for _ in range(len(damages) + 1)]
    for table in tables:
        table.play(MOVES[0])
    own_server.kill()
    for table, damage in zip(broken, damages, strict=True):
        run_sql(tmp_path / "hall.db", f"{damage} = '{table.id}'")
    own_server.start()
    held = [{"id": table.id, "token": table.tokens[0]} for table in tables]
    assert len(own_server.http.post("/api/summaries", json={"tables": held}).json()) == len(tables)
    for table in broken:
        with table.socket() as socket:
            assert "cannot be opened" in socket.first["detail"] == table.get().json()["detail"]
        assert f"Table {table.id} cannot be opened" in own_server.log.read_text()
        assert table.delete().status_code == 204
    assert whole.play(MOVES[1]).status_code == 200


def test_a_bot_plays_on_after_a_restart_with_nobody_there(own_server, tmp_path):
    def is_over():
        with closing(sqlite3.connect(tmp_path / "hall.db")) as connection:
            return connection.execute('SELECT "over" FROM tables').fetchone()[0]

    RemoteTable(own_server, "skirmish", ["bot:easy", "bot:easy"])
    own_server.kill()
    assert not is_over()
    own_server.start()
    until(is_over)


def test_a_deleted_photo_is_in_no_file(own_server, tmp_path):
    picture = own_server.http.post("/api/pictures", content=picture_file()).json()["id"]
    data = own_server.http.get(f"/api/pictures/{picture}").content[40:200]
    table = RemoteTable(own_server, picture=picture)
    assert any(data in path.read_bytes() for path in tmp_path.iterdir())
    table.delete()
    assert not any(data in path.read_bytes() for path in tmp_path.iterdir())


def test_only_an_old_picture_that_was_never_played_is_swept_away(own_server, tmp_path):
    files = [picture_file(colour=colour) for colour in ("red", "green", "blue")]
    ids = [own_server.http.post("/api/pictures", content=file).json()["id"] for file in files]
    RemoteTable(own_server, picture=ids[0])
    run_sql(tmp_path / "hall.db", "UPDATE pictures SET added = added - 8 * 24 * 3600")
    own_server.http.post("/api/pictures", content=files[1])
    own_server.kill()
    own_server.start()
    assert [own_server.http.get(f"/api/pictures/{name}").status_code for name in ids] == [200, 200, 404]
