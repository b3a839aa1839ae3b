import json
import os
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tests.support.balance import encoded, twins_pack
from tests.support.commands import printed, tilehall_command
from tilehall import BadInput
from tilehall.balance.tools import play_tool, report_tool
from tilehall.cli.main import app


@pytest.fixture
def quick(tmp_path):
    (file := tmp_path / "mine.json").write_text(json.dumps(twins_pack()))
    return "demonweb", "balance", "--pack", file, "--bot", "easy", "--seed", 5


def test_the_command_and_the_tools_give_the_same_figures(quick):
    request = {"game": "demonweb", "pack": encoded(twins_pack()), "settings": {"bot": "easy", "seed": 5}}
    tallies = [play_tool({**request, "numbers": [number]})["tallies"][0] for number in range(3)]
    assert (
        printed(*quick, "--games", 3, "--jobs", 2) == report_tool({**request, "tallies": tallies})["figures"]
    )


def test_the_figures_are_drawn(quick, tmp_path):
    done = tilehall_command(*quick, "--games", 1, "-o", page := tmp_path / "it.html")
    assert (done.returncode, done.stdout) == (0, b"")
    assert all(
        f"<h2>{it}</h2>" in page.read_text("utf-8") for it in ("Cards", "Half-decks", "Tiles", "Seats")
    )


def test_ctrl_c_reports_the_games_so_far(quick):
    command = [sys.executable, "-m", "tilehall", *map(str, quick), "--games", "100", "--jobs", "1"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        assert "10 of 100\n" in iter(run.stderr.readline, "")
        os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate()
    games = json.loads(out)["games"]
    assert (run.returncode, 10 <= games < 100) == (0, True)
    assert (f"Played {games} of 100 games." in err, "Traceback" in err) == (True, False)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--half-decks garrison,brod", "did you mean 'brood'"),
        ("--half-decks brood,brood", "at least two different"),
        ("--layout 3-player --players 2", "is for 3 players"),
        ("--layout round", "no layout 'round'"),
        ("--players 5", "players"),
        ("--tiles C7", "cannot draw the tile 'C7'"),
        ("--map-type static --tiles C1", "do not go with the static map"),
        ("--bot norml", "did you mean 'normal'"),
        ("-o it.pdf", ".html"),
    ],
)
def test_bad_flags_are_refused_before_any_game(flags, cause):
    with pytest.raises(BadInput, match=cause):
        CliRunner().invoke(app, ["demonweb", "balance", *flags.split()], catch_exceptions=False)
