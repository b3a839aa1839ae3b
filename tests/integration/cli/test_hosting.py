import os
import subprocess
import sys

import pytest
from websockets import ConnectionClosed

from tests.support.commands import complaint, printed, tilehall_command
from tests.support.tables import RemoteTable
from tilehall.cli.main import app


@pytest.fixture
def at_home(tmp_path):
    return {**os.environ, "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "BROWSER": "echo %s"}


@pytest.mark.parametrize("flag", ["--no-browser", "--limit=jobs=5", "--allow-host=a.example"])
def test_a_port_in_use_is_named(server, at_home, flag):
    assert f"port {server.port} is in use" in complaint("serve", "--port", server.port, flag, env=at_home)


def test_a_second_start_opens_the_hall_that_is_running(server, at_home):
    done = tilehall_command("serve", "--port", server.port, env=at_home)
    assert (done.returncode, done.stdout.decode().strip()) == (0, server.url)


def test_the_hall_opens_the_browser_on_loopback_and_keeps_games_in_the_data_folder(tmp_path, at_home):
    command = [sys.executable, "-m", "tilehall", "serve", "--port", "0"]
    with subprocess.Popen(command, env=at_home, stdout=subprocess.PIPE) as process:
        opened = process.stdout.readline()
        process.terminate()
    assert opened.startswith(b"http://127.0.0.1:")
    assert [path.parent.name for path in tmp_path.rglob("hall.db")] == ["tilehall"]


def test_a_fresh_link_replaces_a_lost_token_while_the_server_runs(server):
    table = RemoteTable(server)
    assert table.id in [row["id"] for row in printed("tables", "--database", server.database)["tables"]]
    with table.socket() as old:
        fresh = printed("link", table.id, "--database", server.database, "--url", server.url)
        assert old.ask(type="play", version=0, action="cell:1,1 cw")["status"] == 401
        assert table.get().status_code == 401
        table.tokens = [fresh["token"]]
        assert table.play("cell:1,1 cw").json()["view"]["moves"] == 1
        with pytest.raises(ConnectionClosed):
            old.next_where(lambda told: told["type"] != "refusal")
    assert fresh["link"] == f"{server.url}/#/table/{table.id}?token={fresh['token']}"
    assert "no such table" in complaint("link", "\udcff", "--database", server.database)
    assert "http://" in complaint("link", table.id, "--url", "games.example", "--database", server.database)
    assert table.get().status_code == 200
    assert "no seat 3" in complaint("link", table.id, "--seat", 3, "--database", server.database)


def test_the_bare_command_reads_the_database_from_the_environment(monkeypatch):
    asked = []
    monkeypatch.setenv("TILEHALL_DATABASE", "sqlite:///elsewhere.db")
    monkeypatch.setattr("tilehall.cli.hosting.serve", lambda database: asked.append(database))
    app([], standalone_mode=False)
    assert asked == ["sqlite:///elsewhere.db"]
