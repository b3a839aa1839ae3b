import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.integration.arena.helpers import faulty_bot, legal_bot
from tests.support.commands import complaint, printed, tilehall_command
from tests.support.paths import ROOT, SAMPLES

EXAMPLES = ROOT / "examples"
LAST = "class Last:\n    def choose(self, view, actions):\n        return actions[-1]\n"


def test_the_example_bot_plays_and_its_records_replay(tmp_path):
    bots = f"{EXAMPLES / 'my_bot.py'}:Greedy,random"
    flags = "--games", 2, "--seed", 1, "--records", tmp_path, "--option", "factions=embers,wardens"
    report = printed("arena", "skirmish", "--bots", bots, *flags, "--json")
    assert (report["games"], report["unfinished"], sum(report["wins"]), report["forfeits"]) == (2, 0, 2, [])
    ends = [printed("replay", tmp_path / f"skirmish-{number}.json")["outcome"] for number in (1, 2)]
    assert report["entries"][0]["meanScore"] == (ends[0]["scores"][0] + ends[1]["scores"][1]) / 2
    assert json.loads((tmp_path / "skirmish-1.json").read_text())["options"]["factions"][0] == "embers"


def test_a_module_in_this_folder_is_found_and_prints_stay_out_of_the_json(tmp_path):
    (tmp_path / "helper.py").write_text(LAST)
    (tmp_path / "random.py").write_text("print('hello')\nfrom helper import Last\n")
    # With -P, as for the installed command, this folder is not on the path.
    command = [sys.executable, "-P", "-m", "tilehall", "arena", "skirmish", "--games", "1", "--json"]
    bots = f"random:Last,{legal_bot('PrintsAndMutates')}"
    done = subprocess.run([*command, "--bots", bots], cwd=tmp_path, capture_output=True, check=True)
    assert json.loads(done.stdout)["forfeits"] == []
    assert all(word in done.stderr for word in (b"hello", b"more noise"))


def test_a_pack_is_an_option():
    options = "--option", f"pack={SAMPLES / 'pack-1-cards.yaml'}", "--option", "map_type=static"
    report = printed(
        "arena", "demonweb", "--bots", ",".join(["random"] * 4), "--games", 1, *options, "--json"
    )
    assert (len(report["seats"]), sum(report["wins"])) == (4, 1)


def test_the_table_gives_intervals_and_causes_as_plain_text():
    done = tilehall_command("arena", "skirmish", "--bots", f"{faulty_bot('Raises')},easy", "--games", 1)
    table = done.stdout.decode()
    assert "100.0%  20.7% to 100.0%" in table
    assert "Moved first" in table
    assert "forfeited game 1: raised ValueError: no \\x1b[2J good" in table
    assert "Played 1 of 1 games" in done.stderr.decode()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess --bots easy,easy", "there is no game 'chess'"),
        ("skirmish --bots easy", "at least two"),
        ("skirmish --bots easy,eazy", "did you mean 'easy'?"),
        ("skirmish --bots easy,easy,easy", "Skirmish cannot seat 3"),
        ("demonweb --bots easy,easy --option players=3", "for 3 players, and there are 2 bots"),
        ("demonweb --bots easy,easy --option pack=absent.yaml", "pack 'absent.yaml': no such file"),
        ("skirmish --bots easy,easy --option factions", "should read NAME=VALUE"),
        ("skirmish --bots easy,easy --games 0", "games: it should be greater"),
        ("skirmish --bots easy,easy --time-limit nan", "time_limit: it should be greater"),
        ("skirmish --bots easy,easy --records broken.py", "records: broken.py: file exists"),
        ("skirmish --bots easy,easy --upload absent", "upload: there is no file or folder 'absent'"),
        ("skirmish --bots easy,absent:Bot", "there is no module 'absent'"),
        ("skirmish --bots easy,absent.py:Bot", "there is no file 'absent.py'"),
        ("skirmish --bots easy,~no-such-user/bot.py:Bot", "there is no file '~no-such-user/bot.py'"),
        pytest.param(f"skirmish --bots easy,{'a' * 300}.py:Bot", "file name too long", id="long bot"),
        pytest.param(f"skirmish --bots easy,easy --upload {'a' * 300}", "name too long", id="long upload"),
        ("skirmish --bots easy,:Bot", "should read module:Class"),
        ("skirmish --bots easy,good:Lost", "did you mean 'Last'?"),
        ("skirmish --bots easy,good:Bot", "should be a class with a method choose"),
        ("skirmish --bots easy,broken:Bot", "SyntaxError: invalid syntax (broken.py, line 2)"),
    ],
)
def test_bad_input_is_named(tmp_path, monkeypatch, line, cause):
    monkeypatch.chdir(tmp_path)
    Path("good.py").write_text("from tilehall import Bot\n" + LAST)
    Path("broken.py").write_text("\nclass class\n")
    assert cause in complaint("arena", *line.split())


@pytest.mark.parametrize(
    ("code", "extra"),
    [
        ("arena.run('skirmish', ['easy'] * 2, 1, scheduler='tcp://127.0.0.1:0')", "dask"),
        ("import tilehall.arena.pettingzoo", "rl"),
    ],
)
def test_the_arena_needs_no_extra_and_names_one_that_is_missing(code, extra):
    script = (
        "import sys, tilehall.cli.main\n"
        "assert 'tilehall.arena' not in sys.modules\n"
        "sys.modules.update(dict.fromkeys(['dask', 'distributed', 'gymnasium', 'pettingzoo']))\n"
        "from tilehall import arena\n"
        "print(arena.run('skirmish', ['random'] * 2, 1).games)\n"
    )
    done = subprocess.run([sys.executable, "-c", script + code], capture_output=True, text=True, check=False)
    assert done.stdout == "1\n"
    assert f"pip install '.[{extra}]'" in done.stderr
