"""The example game, installed beside the package and played through each part of the kit."""

import os
from contextlib import closing

import pytest

from tests.support.commands import complaint, printed
from tests.support.installing import install_example_game
from tests.support.servers.tilehall_server import Server


@pytest.fixture(autouse=True)
def _installed(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(install_example_game(tmp_path)), prepend=os.pathsep)


def test_its_bot_wins_in_the_arena_and_its_records_replay(tmp_path):
    line = "arena bridges --bots easy,random --games 4 --seed 1 --jobs 1 --json --option size=5 --records"
    assert printed(*line.split(), tmp_path / "games")["wins"] == [4, 0]
    assert printed("replay", tmp_path / "games/bridges-2.json")["outcome"]["winners"] == [1]


def test_a_bad_option_is_named():
    assert "size: it should be less" in complaint(
        *["arena", "bridges", "--bots=easy,easy", "--option=size=9"]
    )


def test_a_server_plays_it_across_a_restart(tmp_path):
    with closing(Server(tmp_path)) as server:
        wanted = {"game": "bridges", "options": {"size": 2}, "seats": ["me", "me"]}
        made = server.http.post("/api/tables", json=wanted).json()

        def send(version, seat, action):
            headers = {"Authorization": f"Bearer {made['tokens'][seat]}"}
            body = {"version": version, "action": action}
            return server.http.post(f"/api/tables/{made['id']}/actions", json=body, headers=headers)

        assert send(0, 0, "a2").json()["view"]["board"] == "  a b\n1 · ·\n 2 X ·"
        assert send(1, 1, "a2").status_code == 422
        assert send(1, 1, "b1").json()["actions"] == []
        server.kill()
        server.start()
        assert send(2, 0, "b2").json()["outcome"] == {"winners": [0], "scores": [1, 0], "reason": "a bridge"}
