"""No command replaces a file that the user did not name, or leaves one half written."""

import json
import resource
import subprocess
import sys

import pytest

from tests.support.commands import complaint, tilehall_command
from tilehall import arena
from tilehall.core.files import replace_file


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def on_a_full_disk(*args):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    command = [sys.executable, "-B", "-m", "tilehall", *map(str, args)]
    done = subprocess.run(command, preexec_fn=limit, capture_output=True, timeout=120, check=False)
    assert done.returncode == 2
    assert b"file too large" in done.stderr
    return done.stdout


@pytest.mark.parametrize("name", ["tiles_board.png", "tiles_board.json"])
def test_the_atlas_command_refuses_to_replace_either_file(tmp_path, name):
    (tmp_path / name).write_bytes(b"painted")
    assert f"{tmp_path / name} is there already" in complaint("tiles", "atlas", tmp_path)
    assert contents(tmp_path) == {name: b"painted"}


def test_a_failed_write_leaves_the_named_file_as_it_was(tmp_path):
    (tmp_path / "map.svg").write_bytes(b"last week's")
    on_a_full_disk("demonweb", "map", "--map-type", "static", "-o", tmp_path / "map.svg")
    assert contents(tmp_path) == {"map.svg": b"last week's"}


def test_replacing_a_file_keeps_its_permissions_and_a_link_to_it(tmp_path):
    (file := tmp_path / "map.svg").touch(0o600)
    (link := tmp_path / "latest.svg").symlink_to(file)
    replace_file(link, b"new")
    assert (link.is_symlink(), file.stat().st_mode & 0o777) == (True, 0o600)
    assert contents(tmp_path) == {"map.svg": b"new", "latest.svg": b"new"}


def test_each_run_of_the_arena_keeps_its_own_records(tmp_path):
    def run(games, seed):
        return arena.run("skirmish", ["random"] * 2, games, seed=seed, jobs=1, records=tmp_path).records

    assert run(2, seed=1) == tmp_path
    first = contents(tmp_path)
    assert run(10, seed=2) == tmp_path / "run-2"
    flags = "--bots", "random,random", "--games", 1, "--records", tmp_path
    assert (
        f"records are in {tmp_path / 'run-3'}"
        in tilehall_command("arena", "skirmish", *flags).stderr.decode()
    )
    assert contents(tmp_path) == first
    assert [len(contents(tmp_path / name)) for name in ("run-2", "run-3")] == [10, 1]


def test_a_record_that_cannot_be_saved_leaves_no_part_and_the_game_is_reported(tmp_path):
    flags = "--bots", "random,random", "--games", 3, "--jobs", 1, "--records", tmp_path, "--json"
    assert json.loads(on_a_full_disk("arena", "skirmish", *flags))["games"] == 1
    assert contents(tmp_path) == {}
