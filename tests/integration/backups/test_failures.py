"""A backup or a restore that cannot finish says why, and leaves nothing half made."""

import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import text

from tests.support.commands import complaint, printed
from tests.support.databases import connected, every_row
from tests.support.serving import serving
from tests.support.waiting import until
from tilehall import BadInput
from tilehall.server.store.backup import back_up
from tilehall.server.store.database import Database
from tilehall.server.store.restore import restore

LARGE_PICTURE = "INSERT INTO pictures VALUES ('large', 1, 1, 'image/png', 0, x'00', randomblob(3000000));"
# This is the real command, which signals itself once it has copied the rows.
INTERRUPTED = """
import signal, sys
from tilehall.cli.main import run
from tilehall.server.store import restore

def copy_and_signal(*connections, copy=restore.copy_rows, number=int(sys.argv.pop(1))):
    copy(*connections)
    signal.raise_signal(number)

signal.signal(signal.SIGINT, signal.default_int_handler)
restore.copy_rows = copy_and_signal
run()
"""


def left_in(folder):
    return [path.name for path in folder.iterdir() if path.suffix != ".lock"]


def is_new(target, tmp_path):
    return not (left_in(tmp_path / "target") if target.startswith("sqlite") else every_row(target))


def rewritten(file, change):
    file.write_bytes(change(file.read_bytes()))
    return file


@contextmanager
def files_of_at_most(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_file_that_is_not_a_whole_backup_is_refused(sample, target, tmp_path):
    def changed(change):
        return rewritten(sample(5, LARGE_PICTURE), change)

    causes = {
        tmp_path / "missing": "there is no database here",
        tmp_path: "there is no database here",
        changed(lambda data: b""): "it is empty",
        changed(lambda data: b"a shopping list\n" * 99): "not a database",
        changed(lambda data: data[:-4096]): "malformed",
        changed(lambda data: data[:-1]): "cut off",
        changed(lambda data: data[:-81920] + bytes(8192) + data[-73728:]): "damaged",
        sample(5, "DROP TABLE alembic_version"): "no hall has used",
        sample(5, "UPDATE alembic_version SET version_num = 'tilehall_999'"): "newer Tilehall",
        sample(5, "DELETE FROM tables"): "needs a missing row of `tables`",
        sample(5, "DROP TABLE log"): "`log` is missing",
        sample(5, "ALTER TABLE seats DROP COLUMN name"): "`seats` is missing, or has other columns",
        sample(5, "UPDATE seats SET name = CAST(x'ff' AS TEXT)"): "in `seats`: Could not decode",
    }
    for file, cause in causes.items():
        with pytest.raises(BadInput, match=cause) as refusal:
            restore(file, target)
        assert str(refusal.value).startswith(f"{file} cannot be")
        assert is_new(target, tmp_path)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("UPDATE log SET step = '{'", "in `log`: invalid input syntax for type json"),
        ("UPDATE seats SET name = 'a' || char(0)", "in `seats`: .*NUL"),
        ("UPDATE log SET seat = 1 << 40", "in `log`: .*out of range"),
    ],
)
def test_a_row_that_postgresql_refuses_leaves_it_as_it_was(sample, postgres, damage, cause):
    Database(target := postgres.new_database()).close()
    before = every_row(target)
    with pytest.raises(BadInput, match=cause):
        restore(sample(5, damage), target)
    assert every_row(target) == before


@pytest.mark.parametrize(
    ("target", "name"),
    [("sqlite", "SIGINT"), ("sqlite", "SIGTERM"), ("sqlite", "SIGKILL"), ("postgresql", "SIGKILL")],
    indirect=["target"],
)
def test_an_interrupted_restore_makes_nothing_and_can_be_run_again(sample, target, tmp_path, name):
    file, stop = sample(5, LARGE_PICTURE), signal.Signals[name]
    command = [sys.executable, "-c", INTERRUPTED, str(stop.value), "restore", file, "--database", target]
    done = subprocess.run(command, capture_output=True, check=False)
    assert done.returncode in (128 + stop, -stop)
    assert b"Traceback" not in done.stderr
    if stop == signal.SIGKILL and target.startswith("sqlite"):
        [hidden] = left_in(tmp_path / "target")
        assert hidden.startswith(".hall.db.partial-")
    else:
        assert is_new(target, tmp_path)
    assert restore(file, target)["tables"] == 1
    assert left_in(tmp_path / "target") == (["hall.db"] if target.startswith("sqlite") else [])


def test_a_full_disk_leaves_no_file(sample, target, tmp_path):
    restore(file := sample(5, LARGE_PICTURE), target)
    (full := tmp_path / "full").mkdir()
    with files_of_at_most(1_000_000):
        with pytest.raises(BadInput, match=r"cannot be copied to .*disk"):
            back_up(target, full / "backup")
        with pytest.raises(BadInput, match=r"cannot be restored to .*disk"):
            restore(file, f"sqlite:///{full}/hall.db")
    assert left_in(full) == []


def test_a_target_with_games_is_refused(sample, target):
    restore(sample(1), target)
    before = every_row(target)
    with pytest.raises(BadInput, match="holds games"):
        restore(sample(5), target)
    assert every_row(target) == before


@pytest.mark.parametrize(
    "foreign",
    ["CREATE TABLE notes (line TEXT)", "CREATE TABLE alembic_version AS SELECT 'other' AS version_num"],
)
def test_another_programs_database_is_neither_filled_nor_backed_up(sample, target, tmp_path, foreign):
    with connected(target) as connection:
        connection.exec_driver_sql(foreign)
    before = every_row(target)
    with pytest.raises(BadInput, match="another program"):
        restore(sample(), target)
    with pytest.raises(BadInput, match=r"no hall has used|another program"):
        back_up(target, tmp_path / "copy")
    assert every_row(target) == before
    assert not (tmp_path / "copy").exists()


def test_a_target_is_refused_until_its_server_has_gone(sample, target, tmp_path):
    # A URL can give a server's connections any name.
    named = target if target.startswith("sqlite") else f"{target}?application_name=games"
    with serving(tmp_path, database=named) as server:
        if named != target:
            until(lambda: connections(target, "query LIKE 'LISTEN%'"))
        for url in {target, named}:
            with pytest.raises(BadInput, match=r"in use by (a|the) server"):
                restore(sample(), url)
        server.kill()
    if named != target:
        until(lambda: not connections(target, "application_name = 'games'"))
    assert restore(sample(), target)["tables"] == 1


def connections(url, condition):
    with connected(url) as connection:
        query = f"SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND {condition}"
        return connection.scalar(text(query))


def test_an_sqlite_target_that_another_program_has_open_is_refused(sample, tmp_path):
    Database(target := f"sqlite:///{tmp_path}/hall.db").close()
    with closing(sqlite3.connect(tmp_path / "hall.db")) as other:
        other.execute("SELECT * FROM tables").fetchall()
        with pytest.raises(BadInput, match="locked"):
            restore(sample(), target)
    assert every_row(target)["tables"] == []


def test_a_file_is_not_restored_over_itself(tmp_path):
    Database(target := f"sqlite:///{tmp_path}/hall.db").close()
    with pytest.raises(BadInput, match="the same file"):
        restore(tmp_path / "hall.db", target)


def test_the_commands_print_no_password_whether_they_fail_or_not(sample, postgres, tmp_path):
    message = complaint("backup", tmp_path / "copy", "--database", postgres.url("missing"))
    assert 'database "missing" does not exist' in message
    assert postgres.password not in message
    assert not (tmp_path / "copy").exists()
    file, target = sample(), postgres.new_database()
    assert printed("restore", file, "--database", target) == {
        "database": target.replace(postgres.password, "***"),
        "file": str(file),
        "revision": "tilehall_5",
        "tables": 1,
    }
