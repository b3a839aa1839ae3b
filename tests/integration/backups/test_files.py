"""The files that a backup or a restore accepts: older, in use, or left by a killed server."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.databases import every_row
from tests.support.paths import SAMPLES
from tests.support.sqlite import run_sql
from tests.support.tables import RemoteTable
from tilehall.server.store.backup import back_up
from tilehall.server.store.database import Database
from tilehall.server.store.restore import restore
from tilehall.server.store.schema import REVISIONS

SAMPLE_NUMBERS = sorted(int(path.stem[-4:]) for path in SAMPLES.glob("database-*.sql"))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("number", SAMPLE_NUMBERS)
def test_a_backup_of_any_revision_is_upgraded_and_stays_as_it_was(sample, target, tmp_path, number):
    file = sample(number)
    before = contents(tmp_path)
    assert restore(file, target)["revision"] == f"tilehall_{number}"
    assert contents(tmp_path) == before
    old, new = every_row(f"sqlite:///{file}"), every_row(target)
    assert new["alembic_version"] == [{"version_num": REVISIONS[-1]}]
    del old["alembic_version"]
    for name, rows in old.items():
        assert len(new[name]) == len(rows)
        assert all(any(row.items() <= kept.items() for kept in new[name]) for row in rows)


@pytest.mark.parametrize("writable", [True, False], ids=["writable", "read-only"])
def test_a_stopped_servers_file_is_copied_and_nothing_is_left_beside_it(
    sample, tmp_path, monkeypatch, writable
):
    file = sample(5, "PRAGMA journal_mode = WAL")
    before = contents(tmp_path)
    (copies := tmp_path / "copies").mkdir()
    # Permissions do not bind root, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda path, mode: writable or mode != os.W_OK)
    assert back_up(f"sqlite:///{file}", copies / "a ?#%.db")["revision"] == "tilehall_5"
    assert restore(copies / "a ?#%.db", f"sqlite:///{copies}/hall.db")["tables"] == 1
    assert contents(tmp_path) == before


def test_a_running_or_killed_servers_log_is_read_and_not_changed(own_server, tmp_path, tmp_path_factory):
    file, copies = tmp_path / "hall.db", tmp_path_factory.mktemp("copies")
    # While this reader is open, the server cannot copy its log into the file.
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM tables").fetchall()
        RemoteTable(own_server).play("cell:1,1 cw")
        restore(file, f"sqlite:///{copies}/live")
        own_server.kill()
    before = [(tmp_path / name).read_bytes() for name in ("hall.db", "hall.db-wal")]
    restore(file, f"sqlite:///{copies}/killed")
    back_up(own_server.database, copies / "backup")
    assert [(tmp_path / name).read_bytes() for name in ("hall.db", "hall.db-wal")] == before
    for name in ("live", "killed", "backup"):
        assert [row["moves"] for row in every_row(f"sqlite:///{copies}/{name}")["tables"]] == [1]


def test_a_stale_log_beside_a_missing_target_is_not_applied(sample, tmp_path):
    with closing(sqlite3.connect(other := sample(5, "PRAGMA journal_mode = WAL"))) as writer:
        writer.executescript("UPDATE tables SET title = 'stale'; DELETE FROM log; VACUUM")
        for suffix in ("-wal", "-shm"):
            shutil.copy(f"{other}{suffix}", tmp_path / f"hall.db{suffix}")
    restore(sample(), target := f"sqlite:///{tmp_path}/hall.db")
    rows = every_row(target)
    assert ([row["title"] for row in rows["tables"]], len(rows["log"])) == (["Whispers for two"], 2)


def test_a_target_that_a_server_only_opened_counts_as_empty(sample, target):
    Database(target).close()
    restore(sample(), target)
    assert [row["id"] for row in every_row(target)["tables"]] == ["sample"]


def test_a_link_to_the_target_is_kept(sample, tmp_path):
    (tmp_path / "link.db").symlink_to("hall.db")
    restore(sample(), f"sqlite:///{tmp_path}/link.db")
    assert (tmp_path / "link.db").is_symlink()
    assert len(every_row(f"sqlite:///{tmp_path}/hall.db")["tables"]) == 1


def test_an_sql_table_that_is_not_ours_is_left_out_with_a_warning(sample, tmp_path, caplog):
    run_sql(file := sample(), "CREATE TABLE notes (line)")
    restore(file, target := f"sqlite:///{tmp_path}/hall.db")
    assert "notes" not in every_row(target)
    assert "'notes' is not Tilehall's" in caplog.text
