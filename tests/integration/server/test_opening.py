"""What a server does with the SQLite file that it is pointed at, of whatever schema."""

from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from tests.support.paths import SAMPLES
from tests.support.servers.tilehall_server import Server
from tests.support.sqlite import run_sql
from tests.support.waiting import until
from tilehall import BadInput
from tilehall.server.store.database import Database
from tilehall.server.store.engines import database_file
from tilehall.server.store.schema import REVISIONS, metadata
from tilehall.server.store.upgrading import MIGRATIONS


@pytest.mark.parametrize(
    "url", ["sqlite://", "sqlite:///h.db?timeout=x", "sqlite://u@/h.db", "mysql:///hall"]
)
def test_a_url_that_names_no_plain_file_is_refused(url):
    with pytest.raises(BadInput, match="write one like"):
        Database(url)


def test_a_tilde_is_the_home_folder():
    assert database_file("sqlite:///~/hall.db") == Path.home() / "hall.db"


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
        par = until(lambda: (reply := server.http.get("/api/tables/sample/par").json())["ready"] and reply)
        assert (par["par"], par["lowerBound"], par["helped"]) == (2, 2, True)
        headers = {"Authorization": "Bearer sample-token"}
        hint = until(lambda: server.http.post("/api/tables/sample/hint", headers=headers).json()["actions"])
        assert hint == ["vtx:0,0|0,1|1,1 cw"]


def test_a_database_of_the_fourth_schema_opens_whole(tmp_path):
    run_sql(tmp_path / "hall.db", (SAMPLES / "database-0004.sql").read_text())
    with closing(Server(tmp_path)) as server:
        state = server.http.get("/api/tables/sample", headers={"Authorization": "Bearer sample-token"}).json()
        assert (state["version"], state["canRedo"], state["suggestion"]["action"]) == (4, True, "draw")
        assert server.http.get("/api/tables/sample/company").json()["players"][0]["proposed"] == "random"


def test_a_database_of_the_sixth_schema_opens_whole(tmp_path):
    run_sql(tmp_path / "hall.db", (SAMPLES / "database-0006.sql").read_text())
    with closing(Server(tmp_path)) as server:
        players = server.http.get("/api/tables/sample/company").json()["players"]
        assert [card["fallback"] for card in players] == [None, "random"]


def test_a_database_of_the_seventh_schema_opens_whole(tmp_path):
    run_sql(tmp_path / "hall.db", (SAMPLES / "database-0007.sql").read_text())
    with closing(Server(tmp_path)) as server:
        server.http.cookies.set("tilehall-sample-device", "sample-secret")
        hall = server.http.get("/api/me/tables").json()
        assert [(row["offer"], row["isRematch"], row["others"]) for row in hall["offers"]] == [
            ("received", True, ["Kit"])
        ]
        assert server.http.get("/api/me/tables?show=hidden").json()["tables"][0]["result"] == "won"
        assert [(it["name"], it["won"]) for it in server.http.get("/api/me/opponents").json()] == [("Kit", 1)]
        assert server.http.get("/api/me/items").json()[0]["value"]["value"]["name"] == "First try"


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
