import socket
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

from tests.integration.arena.helpers import faulty_bot, legal_bot, without_timing
from tests.support.commands import complaint, printed
from tests.support.paths import SAMPLES
from tests.support.waiting import until
from tilehall import BadInput, TilehallError, arena
from tilehall.arena import cluster

READER = """
from pathlib import Path
from tactics.ends import last

class Reader:
    def choose(self, view, actions):
        assert Path("data/weights.txt").read_text() == "7"
        return last(actions)
"""


@pytest.fixture(scope="module")
def dask():
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=2, **settings) as running:
        yield running


def workers_children(dask):
    return [child for nanny in dask.workers.values() for child in psutil.Process(nanny.pid).children()]


def test_a_cluster_plays_the_same_games_and_is_left_clean(dask, tmp_path, monkeypatch):
    # A name that means nothing in the workers' folder.
    monkeypatch.chdir(SAMPLES)
    bots = f"random,{legal_bot('UsesGlobalRandom')},{faulty_bot('ExitsAtOnce')}"
    command = "arena", "demonweb", "--bots", bots, "--games", 3, "--seed", 5, "--json"
    command += "--option", "pack=pack-1-cards.yaml", "--option", "map_type=static"
    here = printed(*command, "--records", tmp_path / "here")
    there = printed(*command, "--records", tmp_path / "there", "--scheduler", dask.scheduler_address)
    assert without_timing(here) == without_timing(there)
    assert (there["unfinished"], [forfeit["kind"] for forfeit in there["forfeits"]]) == (0, ["crashed"])
    for file in (tmp_path / "here").iterdir():
        assert file.read_bytes() == (tmp_path / "there" / file.name).read_bytes()
    assert workers_children(dask) == []


def test_a_bot_travels_with_its_imports_and_its_uploads(dask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"reader.py": READER, "tactics/__init__.py": "", "data/weights.txt": "7"}
    write_files({**files, "tactics/ends.py": "def last(actions): return actions[-1]"})

    def forfeits(*upload):
        bots = ["reader:Reader", "random"]
        return arena.run(
            "skirmish", bots, 1, seed=1, scheduler=dask.scheduler_address, upload=upload
        ).forfeits

    assert forfeits("data") == []
    with pytest.raises(TilehallError, match=r"on the cluster: raised FileNotFoundError.* with --upload"):
        forfeits()


LATE = """
class Late:
    def choose(self, view, actions):
        import helper
        return helper.last(actions)
"""


def write_files(files):
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)


def test_what_a_bot_imports_while_choosing_travels_too(dask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    helper = "def last(actions):\n    from loose import ends\n    return ends.last(actions)"
    write_files({"late.py": LATE, "helper.py": helper, "loose/ends.py": "def last(all): return all[-1]"})
    here, there = (
        arena.run("skirmish", ["late:Late", "random"], 1, seed=1, scheduler=scheduler)
        for scheduler in (None, dask.scheduler_address)
    )
    assert (there.forfeits, there) == ([], here)


def test_an_import_that_cannot_be_foreseen_stops_the_run_with_the_cause(dask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files({"late.py": LATE.replace("import helper", "helper = __import__('helper')"), "helper.py": ""})
    bots = "--bots", "late:Late,random"
    said = complaint("arena", "skirmish", *bots, "--games", 2, "--scheduler", dask.scheduler_address)
    assert "No module named 'helper' (late.py, line 4); name any file that it needs with --upload" in said


LISTER = """
from pathlib import Path

class Lister:
    def choose(self, view, actions):
        raise ValueError(" ".join(sorted(str(path) for path in Path().rglob("*.*") if path.suffix != ".pyc")))
"""


@pytest.mark.parametrize(
    ("upload", "files"),
    [
        ([], "pkg/__init__.py"),
        (["."], "data/w.txt pkg/__init__.py"),
        (["data", ".env"], ".env data/w.txt pkg/__init__.py"),
        ([".cache"], ".cache .cache/w.txt pkg/__init__.py"),
    ],
)
def test_hidden_files_travel_only_when_named(dask, tmp_path, monkeypatch, upload, files):
    monkeypatch.chdir(tmp_path)
    others = ".env", "pkg/.env", "data/.token", "data/w.txt", ".cache/w.txt"
    write_files({"pkg/__init__.py": LISTER, **dict.fromkeys(others, "")})
    result = arena.run(
        "skirmish", ["pkg:Lister", "random"], 1, scheduler=dask.scheduler_address, upload=upload
    )
    assert result.forfeits[0].cause.startswith(f"raised ValueError: {files} (")


def test_ctrl_c_ends_the_games_on_the_cluster(dask):
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(arena.Interrupted) as stop:
        arena.run(
            "skirmish",
            [faulty_bot("Sleeps"), "random"],
            4,
            scheduler=dask.scheduler_address,
            time_limit=1000,
            progress=interrupt,
        )
    assert stop.value.result.games == 1
    until(lambda: not workers_children(dask))


def test_a_scheduler_that_does_not_answer_is_bad_input(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        with pytest.raises(BadInput, match=f"no Dask scheduler answers at '{address}'"):
            arena.run("skirmish", ["random", "random"], 1, scheduler=address)


@pytest.mark.parametrize("address", ["bogus://127.0.0.1:0", "127.0.0.1:port", "tls://127.0.0.1:0"])
def test_an_address_that_cannot_work_is_bad_input(address):
    assert "no Dask scheduler" in complaint(
        "arena", "skirmish", "--bots", "easy,easy", "--scheduler", address
    )
