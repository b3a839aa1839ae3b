import asyncio
import resource
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from scripts.hosting import Server
from tests.support.commands import SAMPLES
from tests.support.tables import RemoteTable, picture_file
from tests.support.waiting import until
from tilehall import BadInput
from tilehall.games.unscramble.game import Unscramble
from tilehall.server.hall import Hall
from tilehall.server.store.database import MIGRATIONS, Database, database_file
from tilehall.server.store.schema import REVISIONS, metadata
from tilehall.server.wire import Change, NewTable

MOVES = ["cell:1,1 cw", "cell:2,2 ccw", "cell:3,3:odd cw"]


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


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


def test_a_full_disk_refuses_moves_and_says_so_until_there_is_room(own_server, tmp_path):
    def allow(size):
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    table = RemoteTable(own_server)
    before = table.play(MOVES[0]).json()
    with table.socket() as socket:
        allow((tmp_path / "hall.db-wal").stat().st_size)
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
        hall = Hall(database)
        made = [await hall.create(NewTable(game="unscramble")) for _ in range(3)]
        jam = f"WHEN NEW.table_id = '{made[1]['id']}' BEGIN SELECT RAISE(ABORT, 'jammed'); END"
        run_sql(tmp_path / "hall.db", f"CREATE TRIGGER jam BEFORE INSERT ON log {jam}")
        seated = [await hall.enter(it["id"], it["tokens"][0]) for it in made]
        moves = (table.make(seat, Change(type="play", version=0, action=MOVES[0])) for table, seat in seated)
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


@pytest.mark.parametrize(
    "url", ["sqlite://", "sqlite:///h.db?timeout=x", "sqlite://u@/h.db", "mysql:///hall"]
)
def test_a_url_that_names_no_plain_file_is_refused(url):
    with pytest.raises(BadInput, match="write one like"):
        Database(url)


def test_a_tilde_is_the_home_folder():
    assert database_file("sqlite:///~/hall.db") == Path.home() / "hall.db"


def test_a_table_plays_on_under_newer_rules(tmp_path, monkeypatch):
    async def visit(made, *changes):
        """A fresh hall each time, as after a restart."""
        table, seat = await Hall(database).enter(made["id"], made["tokens"][0])
        for kind, action in changes:
            version = (await table.state(0))["version"]
            await table.change(seat, Change(type=kind, action=action, version=version))
        return await table.state(0)

    async def story():
        made = await Hall(database).create(NewTable(game="unscramble"))
        start = await visit(made)
        old = await visit(made, *[("play", move) for move in MOVES], ("undo", ""))
        monkeypatch.setattr(Unscramble, "rules_version", Unscramble.rules_version + 1)
        assert await visit(made) == {**old, "canUndo": False, "canRedo": False}
        await visit(made, ("play", MOVES[0]))
        assert (await visit(made, ("undo", "")))["view"] == old["view"]
        await visit(made, ("restart", ""))
        assert (await visit(made))["view"] == start["view"]

    with closing(Database(f"sqlite:///{tmp_path}/hall.db")) as database:
        asyncio.run(story())


def test_the_migrations_build_the_schema_that_the_code_uses(tmp_path):
    scripts = ScriptDirectory(str(MIGRATIONS)).walk_revisions()
    assert tuple(script.revision for script in scripts)[::-1] == REVISIONS
    # With a version table and no version, every migration runs.
    run_sql(tmp_path / "migrated.db", "CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")

    def seen_by_alembic(db):
        context = MigrationContext.configure(db, opts={"compare_server_default": True})
        indexes = db.exec_driver_sql("SELECT sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL")
        return context.get_current_revision(), compare_metadata(context, metadata), sorted(indexes.scalars())

    with (
        closing(Database(f"sqlite:///{tmp_path}/migrated.db")) as migrated,
        closing(Database(f"sqlite:///{tmp_path}/new/folder/hall.db")) as new,
    ):
        assert migrated.call(seen_by_alembic) == new.call(seen_by_alembic)
        assert new.call(seen_by_alembic)[:2] == (REVISIONS[-1], [])


def test_a_database_of_the_first_schema_opens_whole(tmp_path):
    run_sql(tmp_path / "hall.db", (SAMPLES / "database-0001.sql").read_text())
    with closing(Server(tmp_path)) as server:
        headers = {"Authorization": "Bearer sample-token"}
        state = server.http.get("/api/tables/sample", headers=headers).json()
        [row] = server.http.post(
            "/api/summaries", json={"tables": [{"id": "sample", "token": "sample-token"}]}
        ).json()
        assert (state["version"], state["view"]["moves"], state["clock"]) == (7, 1, 4000)
        assert state["view"]["tiles"]["1,0"] == {"home": "0,1", "rotation": 2}
        assert server.http.get(f"/api/pictures/{row['picture']}").content.startswith(b"\x89PNG")


def test_a_database_of_the_second_schema_opens_whole(tmp_path):
    run_sql(tmp_path / "hall.db", (SAMPLES / "database-0002.sql").read_text())
    with closing(Server(tmp_path)) as server:
        headers = {"Authorization": "Bearer sample-token"}
        state = server.http.get("/api/tables/sample", headers=headers).json()
        assert (state["version"], state["outcome"]["reason"]) == (2, "resignation")
        company = server.http.get("/api/tables/sample/company").json()
        assert [(card["name"], card["resigned"]) for card in company["players"]] == [
            ("Zoë", False),
            ("Kit", True),
        ]
        assert server.http.get(f"/api/tables/{company['rematch']}", headers=headers).json()["seat"] == 0
        assert (
            server.http.post("/api/tables/open/claim", json={"invite": "sample-invite"}).json()["seat"] == 1
        )


def test_a_database_of_the_third_schema_opens_whole(tmp_path):
    run_sql(tmp_path / "hall.db", (SAMPLES / "database-0003.sql").read_text())
    with closing(Server(tmp_path)) as server:
        par = server.http.get("/api/tables/sample/par").json()
        assert par == {"ready": True, "par": 2, "lowerBound": 2, "helped": True}
        headers = {"Authorization": "Bearer sample-token"}
        hint = until(lambda: server.http.post("/api/tables/sample/hint", headers=headers).json()["actions"])
        assert hint == ["vtx:0,0|0,1|1,1 cw"]


def test_a_database_of_the_fourth_schema_opens_whole(tmp_path):
    run_sql(tmp_path / "hall.db", (SAMPLES / "database-0004.sql").read_text())
    with closing(Server(tmp_path)) as server:
        state = server.http.get("/api/tables/sample", headers={"Authorization": "Bearer sample-token"}).json()
        assert (state["version"], state["canRedo"], state["suggestion"]["action"]) == (4, True, "draw")
        assert server.http.get("/api/tables/sample/company").json()["players"][0]["proposed"] == "random"


@pytest.mark.parametrize(("sample", "result"), [("0002", None), ("0005", "won")])
def test_a_finished_game_is_listed_with_its_result_if_that_was_stored(tmp_path, sample, result):
    run_sql(tmp_path / "hall.db", (SAMPLES / f"database-{sample}.sql").read_text())
    with closing(Server(tmp_path)) as server:
        held = {"tables": [{"id": "sample", "token": "sample-token"}]}
        [row] = server.http.post("/api/summaries", json=held).json()
        assert (row["over"], row["result"]) == (True, result)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("a shopping list\n" * 99), "not a database"),
        (
            lambda path: run_sql(path, "CREATE TABLE alembic_version AS SELECT '0001' AS version_num"),
            "newer Tilehall",
        ),
        (lambda path: run_sql(path, "CREATE TABLE notes (line)"), "another program"),
    ],
)
def test_a_file_that_is_not_ours_to_change_is_refused_untouched(tmp_path, make, cause):
    path = tmp_path / "hall.db"
    make(path)
    before = path.read_bytes()
    with pytest.raises(BadInput, match=cause):
        Database(f"sqlite:///{path}")
    assert path.read_bytes() == before
