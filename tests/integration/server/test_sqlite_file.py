"""One SQLite file has one server, is whole after every orderly stop, and can be backed up."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from tests.support.commands import complaint, printed, tilehall_command
from tests.support.pictures import picture_file
from tests.support.serving import serving
from tests.support.sqlite import run_sql
from tests.support.tables import RemoteTable
from tests.support.waiting import until
from tilehall import BadInput
from tilehall.server.store.database import Database

MOVE = "cell:1,1 cw"


@contextmanager
def being_read(path):
    """As by a backup that is under way."""
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM tables").fetchone()
        yield reader


def pragma(url, name):
    with closing(Database(url)) as database:
        return database.call(lambda connection: connection.exec_driver_sql(f"PRAGMA {name}").scalar())


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT], ids=lambda stop: stop.name)
def test_an_orderly_stop_leaves_every_move_in_the_one_file(own_server, tmp_path, tmp_path_factory, stop):
    table = RemoteTable(own_server)
    table.play(MOVE)
    own_server.process.send_signal(stop)
    assert own_server.process.wait(60) == 0
    assert not (tmp_path / "hall.db-wal").exists()
    copy = shutil.copy(tmp_path / "hall.db", tmp_path_factory.mktemp("copy"))
    assert [row["moves"] for row in printed("tables", "--database", f"sqlite:///{copy}")["tables"]] == [1]


def test_the_file_is_whole_after_a_stop_though_another_program_has_it_open(own_server, tmp_path):
    with being_read(tmp_path / "hall.db") as reader:
        RemoteTable(own_server).play(MOVE)
        own_server.process.terminate()
        reader.execute("COMMIT")
        own_server.process.wait(60)
        assert (tmp_path / "hall.db-wal").stat().st_size == 0


def test_a_second_server_says_where_the_first_is_by_any_name_of_the_file(own_server, tmp_path):
    (tmp_path / "alias.db").symlink_to("hall.db")
    for database in (own_server.database, f"sqlite:///{tmp_path}/alias.db"):
        refusal = complaint("serve", "--port", 0, "--database", database)
        assert f"is in use by the server at {own_server.url}" in refusal
    assert RemoteTable(own_server).play(MOVE).status_code == 200


def test_the_bare_command_opens_the_browser_at_the_files_server(own_server):
    done = tilehall_command(
        env={**os.environ, "TILEHALL_DATABASE": own_server.database, "BROWSER": "echo %s"}
    )
    assert (done.returncode, done.stdout.decode().strip()) == (0, own_server.url)


def test_a_table_deleted_during_a_backup_waits_for_no_reader_and_its_photo_goes(own_server, tmp_path):
    picture = own_server.http.post("/api/pictures", content=picture_file()).json()["id"]
    data = own_server.http.get(f"/api/pictures/{picture}").content[40:200]
    table = RemoteTable(own_server, picture=picture)
    with being_read(tmp_path / "hall.db"):
        assert table.delete().status_code == 204
        assert RemoteTable(own_server).play(MOVE).status_code == 200
    until(lambda: not any(data in path.read_bytes() for path in tmp_path.glob("hall.db*")))


def test_a_backup_has_every_move_and_a_server_opens_it(own_server, tmp_path):
    table = RemoteTable(own_server)
    state = table.play(MOVE).json()
    (elsewhere := tmp_path / "elsewhere").mkdir()
    assert printed("backup", elsewhere / "hall.db", "--database", own_server.database)["tables"] == 1
    assert [path.name for path in elsewhere.iterdir()] == ["hall.db"]
    with serving(elsewhere) as table.server:
        assert table.state() == state


def test_a_backup_of_nothing_or_over_a_file_is_refused(server, tmp_path):
    def refusal(file, database):
        return complaint("backup", tmp_path / file, "--database", database)

    (tmp_path / "empty.db").touch()
    run_sql(tmp_path / "notes.db", "CREATE TABLE notes (line)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "there is no database here" in refusal("copy.db", f"sqlite:///{tmp_path}/hall.db")
    assert "no hall has used" in refusal("copy.db", f"sqlite:///{tmp_path}/empty.db")
    assert "no hall has used" in refusal("copy.db", f"sqlite:///{tmp_path}/notes.db")
    assert "notes.db: it exists already" in refusal("notes.db", server.database)
    assert "no such file or directory" in refusal("missing/copy.db", server.database)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_sync_reaches_the_disk_on_macos(tmp_path):
    assert pragma(f"sqlite:///{tmp_path}/hall.db", "fullfsync") == 1


def test_a_network_disk_gets_no_write_ahead_log(tmp_path, monkeypatch):
    disks = {"/": "ext4", f"{tmp_path}/home": "nfs4", f"{tmp_path}/home/local": "ext4"}
    mounted = [SimpleNamespace(mountpoint=at, fstype=kind, opts="rw") for at, kind in disks.items()]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounted)
    folders = ("home", "home/local", "homework")
    modes = [pragma(f"sqlite:///{tmp_path}/{folder}/hall.db", "journal_mode") for folder in folders]
    assert modes == ["delete", "wal", "wal"]


def test_an_sqlite_that_is_too_old_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(BadInput, match=r"needs 3\.32 or newer"):
        Database(f"sqlite:///{tmp_path}/hall.db")
