"""A cluster that is started by the manual's own commands, on ports of the test's own."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil
import pytest
from distributed import Client

import tilehall
from tests.integration.arena.helpers import faulty_bot
from tests.support.commands import complaint
from tests.support.paths import ROOT
from tests.support.servers.ports import Port
from tests.support.waiting import until
from tilehall import arena

MANUAL = ROOT / "docs" / "programming" / "dask.md"


def process_tree(process):
    return [process, *process.children(recursive=True)]


def kill(process):
    with suppress(psutil.NoSuchProcess):
        for member in process_tree(process):
            with suppress(psutil.NoSuchProcess):
                member.kill()
    process.wait()


class Cluster:
    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder
        port, dashboard = (str(stack.enter_context(closing(Port())).number) for _ in range(2))
        text = MANUAL.read_text("utf-8").replace("8786", port).replace("8787", dashboard)
        self._commands = dict(re.findall(r"^dask (scheduler|worker) (.*) &$", text, re.MULTILINE))
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = self.start("scheduler")

    def start(self, role, **env):
        command = [sys.executable, "-m", "dask", role, *self._commands[role].split()]
        env = {**os.environ, "DASK_TEMPORARY_DIRECTORY": str(self._folder), **env}
        process = psutil.Popen(command, cwd=self._folder, env=env, stderr=subprocess.DEVNULL)
        self._stack.callback(kill, process)
        return process

    def add_worker(self, **env):
        worker = self.start("worker", **env)
        with Client(self.address, timeout=60, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=60)
        return worker


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path)


def test_the_manuals_cluster_listens_on_loopback_and_its_failure_loses_no_finished_game(cluster, tmp_path):
    processes = [*process_tree(cluster.scheduler), *process_tree(cluster.add_worker())]
    hosts = [
        socket.laddr.ip
        for process in processes
        for socket in process.net_connections()
        if socket.status == psutil.CONN_LISTEN
    ]
    # The scheduler, the nanny, the worker and two dashboards.
    assert hosts == ["127.0.0.1"] * 5

    # Game 1 ends, and in game 2 the bot is in the seat where it sleeps.
    command = [
        sys.executable,
        "-m",
        "tilehall",
        "arena",
        "skirmish",
        "--bots",
        f"random,{faulty_bot('Sleeps')}",
    ]
    command += ["--games", "2", "--time-limit", "inf", "--json", "--records", tmp_path / "games"]
    env = {**os.environ, "DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "1s"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "--scheduler", cluster.address], env=env, **pipes) as run:
        try:
            until((tmp_path / "games" / "skirmish-1.json").exists)
            kill(cluster.scheduler)
            out, err = run.communicate(timeout=120)
        finally:
            run.kill()
    report = json.loads(out)
    assert (run.returncode, report["planned"], report["games"], sum(report["wins"])) == (2, 2, 1, 1)
    assert f"the cluster at '{cluster.address}' failed" in err.decode()


@pytest.fixture
def other_release(tmp_path):
    """A copy of the package with the same version number, and one card changed."""
    skipped = shutil.ignore_patterns("client", "*.webp")
    copy = shutil.copytree(Path(tilehall.__file__).parent, tmp_path / "other" / "tilehall", ignore=skipped)
    cards = copy / "games" / "skirmish" / "content" / "shipped" / "embers.yaml"
    cards.write_bytes(cards.read_bytes().replace(b"cost: 2", b"cost: 3", 1))
    return copy


def test_a_worker_with_another_release_is_refused_even_if_it_joins_late(cluster, other_release, monkeypatch):
    def join(*_):
        cluster.start("worker", PYTHONPATH=str(other_release.parent))

    # The run warns once it has found no worker.
    monkeypatch.setattr("tilehall.arena.cluster._QUIET_SECONDS", 0)
    monkeypatch.setattr("tilehall.arena.cluster._log.warning", join)
    with pytest.raises(tilehall.TilehallError, match="has another release of Tilehall"):
        arena.run("skirmish", ["random"] * 2, 1, scheduler=cluster.address)
    said = complaint("arena", "skirmish", "--bots", "random,random", "--scheduler", cluster.address)
    assert re.search(r"the worker at tcp://127.0.0.1:\d+ has another release of Tilehall", said)
