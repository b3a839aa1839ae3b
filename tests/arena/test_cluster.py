import socket
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

from tests.arena.entries import faulty, mannered, untimed
from tests.support.commands import SAMPLES, complaint, printed
from tests.support.waiting import until
from tilehall import BadInput, arena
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
    bots = f"random,{mannered('Plain')},{faulty('Vanishes')}"
    command = "arena", "demonweb", "--bots", bots, "--games", 3, "--seed", 5, "--json"
    command += "--option", "pack=pack-1-cards.yaml", "--option", "map_type=static"
    here = printed(*command, "--records", tmp_path / "here")
    there = printed(*command, "--records", tmp_path / "there", "--scheduler", dask.scheduler_address)
    assert untimed(here) == untimed(there)
    assert (there["unfinished"], [forfeit["kind"] for forfeit in there["forfeits"]]) == (0, ["crashed"])
    for file in (tmp_path / "here").iterdir():
        assert file.read_bytes() == (tmp_path / "there" / file.name).read_bytes()
    assert workers_children(dask) == []


def test_a_bot_travels_with_its_imports_and_its_uploads(dask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"reader.py": READER, "tactics/__init__.py": "", "data/weights.txt": "7"}
    for name, text in {**files, "tactics/ends.py": "def last(actions): return actions[-1]"}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)

    def forfeits(*upload):
        bots = ["reader:Reader", "random"]
        return arena.run(
            "skirmish", bots, 1, seed=1, scheduler=dask.scheduler_address, upload=upload
        ).forfeits

    assert forfeits("data") == []
    assert "FileNotFoundError" in forfeits()[0].cause


def test_ctrl_c_ends_the_games_on_the_cluster(dask):
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(arena.Interrupted) as stop:
        arena.run(
            "skirmish",
            [faulty("Sleeps"), "random"],
            4,
            scheduler=dask.scheduler_address,
            time_limit=1000,
            progress=interrupt,
        )
    assert stop.value.result.games == 1
    until(lambda: not workers_children(dask))


def test_a_scheduler_that_does_not_answer_is_bad_input(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(BadInput, match=f"no Dask scheduler answers at '{address}'"):
            arena.run("skirmish", ["random", "random"], 1, scheduler=address)


@pytest.mark.parametrize("address", ["bogus://127.0.0.1:0", "127.0.0.1:port", "tls://127.0.0.1:0"])
def test_an_address_that_cannot_work_is_bad_input(address):
    assert "no Dask scheduler" in complaint(
        "arena", "skirmish", "--bots", "easy,easy", "--scheduler", address
    )
