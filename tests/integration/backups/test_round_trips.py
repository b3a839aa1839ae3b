"""A hall that is in use goes through a backup into either kind of database, and play goes on."""

import stat
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest
from sqlalchemy import Engine, event

from tests.support.databases import every_row
from tests.support.pictures import noise_file
from tests.support.servers.tilehall_server import UNHURRIED
from tests.support.serving import serving
from tests.support.tables import RemoteTable
from tests.support.waiting import until
from tilehall.server.store.backup import back_up
from tilehall.server.store.restore import restore
from tilehall.server.store.schema import REVISIONS

MOVE = "cell:1,1 cw"


def play_one(table):
    seat = table.state(None)["toMove"]
    action = MOVE if (state := table.state(seat))["game"] == "unscramble" else state["actions"][0]
    reply = table.play(action, seat)
    assert reply.status_code == 200, reply.text
    return reply.json()


@pytest.fixture(scope="module", params=["from-sqlite", "from-postgresql"])
def source(request, tmp_path_factory):
    database = request.getfixturevalue("postgres").new_database() if "postgresql" in request.param else None
    with serving(tmp_path_factory.mktemp("source"), *UNHURRIED, database=database) as server:
        yield server


@pytest.fixture(scope="module")
def played(source, tmp_path_factory):
    """A table of each game, and a backup of them."""
    picture = source.http.post("/api/pictures", content=noise_file(1)).json()["id"]
    games = {"unscramble": {"picture": picture, "size": "3x3"}, "skirmish": {}, "demonweb": {}}
    tables = []
    for game, options in games.items():
        tables.append(table := RemoteTable(source, game, None if options else ["me", "me"], **options))
        for _ in range(3):
            play_one(table)
    assert tables[0].post("undo").status_code == 200
    assert tables[1].ask("PUT", "name", name="Zoë 龍 🐉").is_success
    # Par is stored in the background, and would otherwise arrive while the rows are compared.
    until(lambda: tables[0].get(0, "/par").json()["ready"])
    file = tmp_path_factory.mktemp("backup") / "hall.backup"
    return SimpleNamespace(
        tables=tables,
        states=[table.state() for table in tables],
        pictures={picture: source.http.get(f"/api/pictures/{picture}").content},
        rows=every_row(source.database),
        file=file,
        report=back_up(source.database, file),
    )


def test_a_backup_is_one_private_file_with_every_row(played, source, postgres):
    assert list(played.file.parent.iterdir()) == [played.file]
    assert stat.S_IMODE(played.file.stat().st_mode) == 0o600
    assert every_row(f"sqlite:///{played.file}") == played.rows
    assert played.report == {
        "database": source.database.removeprefix("sqlite:///").replace(postgres.password, "***"),
        "file": str(played.file),
        "revision": REVISIONS[-1],
        "tables": len(played.rows["tables"]),
    }


def test_every_row_is_restored_and_play_goes_on(played, target, tmp_path):
    assert restore(played.file, target)["tables"] == len(played.rows["tables"])
    assert every_row(target) == played.rows
    with serving(tmp_path, database=target) as server:
        for picture, data in played.pictures.items():
            assert server.http.get(f"/api/pictures/{picture}").content == data
        for table, state in zip(played.tables, played.states, strict=True):
            table.server = server
            assert table.state() == state
            assert play_one(table)["version"] == state["version"] + 1


def test_a_backup_during_play_is_of_one_moment(source, tmp_path):
    table, stop = RemoteTable(source), Event()

    def keep_playing():
        while not stop.is_set():
            assert table.play(MOVE).status_code == 200

    def wait_for_a_move(connection, cursor, statement, *_):
        # These come between the first read and SQLite's copy, and between PostgreSQL's SQL tables.
        if "count(*)" in statement or "defer_foreign_keys" in statement:
            version = table.state()["version"]
            until(lambda: table.state()["version"] > version)

    with ThreadPoolExecutor() as threads:
        playing = threads.submit(keep_playing)
        event.listen(Engine, "after_cursor_execute", wait_for_a_move)
        try:
            acknowledged = until(lambda: table.state()["version"])
            back_up(source.database, tmp_path / "backup")
        finally:
            event.remove(Engine, "after_cursor_execute", wait_for_a_move)
            stop.set()
        playing.result()

    restore(tmp_path / "backup", restored := f"sqlite:///{tmp_path}/hall.db")
    rows = every_row(restored)
    [version] = [row["version"] for row in rows["tables"] if row["id"] == table.id]
    logged = sorted(row["version"] for row in rows["log"] if row["table_id"] == table.id)
    assert logged == list(range(1, version + 1))
    assert acknowledged <= version < table.state()["version"]
