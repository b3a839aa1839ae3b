import json
import os
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

import tilehall
from tests.integration.arena.helpers import faulty_bot, legal_bot
from tests.support.waiting import until
from tilehall import arena
from tilehall.arena import bot_process, referee
from tilehall.arena.bot_process import BotProcess
from tilehall.arena.entries import Entry, read_entry
from tilehall.arena.match_factory import MatchFactory
from tilehall.arena.plan import Plan
from tilehall.arena.played_game import Forfeit


@pytest.mark.parametrize(
    ("bot", "kind", "cause"),
    [
        ("Raises", "raised", "good (faults.py, line 19)"),
        ("Exits", "raised", "SystemExit: 3"),
        ("ExitsAtOnce", "crashed", "exited with status 0"),
        ("Segfaults", "crashed", "Segmentation fault"),
        ("ChoosesIllegally", "illegal", "chose 'win', which is not one of bid, pass, draw"),
        ("ReturnsNone", "illegal", "chose None"),
        ("NeverEndsTurn", "stalled", "without ending its turn"),
    ],
)
def test_a_fault_forfeits_that_game_and_the_bot_plays_the_next(bot, kind, cause):
    result = arena.run("whispers", [faulty_bot(bot), legal_bot("KeepsNotes")], 2, seed=1, jobs=1)
    [forfeit] = result.forfeits
    assert (forfeit.game, forfeit.entry, forfeit.seat, forfeit.kind) == (1, 0, 0, kind)
    assert cause in forfeit.cause
    assert [game.outcome.reason for game in result.played] == ["resignation", "out of turns"]
    assert result.wins == [1, 1]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Sleeps", "gave no answer in 0.5 seconds by the clock"),
        ("SleepsThroughExceptions", "gave no answer in 0.5 seconds by the clock"),
        ("Spins", "took over 0.05 seconds of processor time for one decision"),
        ("BlocksInC", "took over 0.05 seconds of processor time for one decision"),
    ],
)
def test_a_stall_is_cut_short_and_leaves_no_process(bot, cause, monkeypatch):
    if "clock" in cause:
        monkeypatch.setattr(bot_process, "_CLOCK_SPARE_SECONDS", 0)
    match, before = tilehall.new("whispers"), set(psutil.Process().children())
    with closing(BotProcess(read_entry(match.game, faulty_bot(bot)).source, 0.05)) as process:
        assert process.load() is None
        [child] = set(psutil.Process().children()) - before
        process.start_game(match.setup, 1)
        fault = process.decide(match.view(0), match.legal_actions()).action
        assert fault == ("stalled", cause)
        assert not child.is_running()


def test_a_bot_that_stalls_is_restarted_and_plays_the_next_game_to_its_end():
    bots = [faulty_bot("Spins"), legal_bot("KeepsNotes")]
    result = arena.run("whispers", bots, 3, seed=1, jobs=1, time_limit=0.2)
    cause = "took over 0.2 seconds of processor time for one decision"
    assert result.forfeits == [Forfeit(game, 0, 0, 0, "stalled", cause) for game in (1, 3)]
    assert [game.outcome.reason for game in result.played] == ["resignation", "out of turns", "resignation"]
    assert result.wins == [1, 2]


def test_time_spent_waiting_does_not_count():
    result = arena.run(
        "whispers", [legal_bot("SleepsOnce"), legal_bot("KeepsNotes")], 1, seed=1, time_limit=0.5
    )
    assert (result.forfeits, result.unfinished) == ([], 0)


def test_the_games_own_levels_never_forfeit_on_time():
    def play(seconds):
        return arena.run("skirmish", ["easy", "random"], 1, seed=1, time_limit=seconds)

    hurried = play(1e-9)
    assert (hurried.forfeits, hurried) == ([], play(float("inf")))


SLOW_NUMPY = """
import sys, time

def burn(event, args):
    if event == "import" and args[0] == "numpy":
        end = time.process_time() + 0.4
        while time.process_time() < end:
            pass

sys.addaudithook(burn)

class Quick:
    def choose(self, view, actions):
        return actions[-1]
"""


def test_the_arenas_own_imports_are_not_put_down_to_a_bot(tmp_path):
    (tmp_path / "quick.py").write_text(SLOW_NUMPY)
    result = arena.run("whispers", [f"{tmp_path / 'quick.py'}:Quick"] * 2, 1, seed=1, time_limit=0.3)
    assert (result.forfeits, result.unfinished) == ([], 0)


MULTIPLIES_AND_WAITS = """
import time, numpy

WEIGHTS = numpy.ones((200, 200))
WEIGHTS @ WEIGHTS

class Bot:
    wait = 0.4

    def choose(self, view, actions):
        WEIGHTS @ WEIGHTS
        time.sleep(self.wait)
        self.wait = 0
        return actions[-1]
"""


def test_numpys_idle_threads_are_not_put_down_to_a_bot(tmp_path):
    (tmp_path / "waits.py").write_text(MULTIPLIES_AND_WAITS)
    result = arena.run("whispers", [f"{tmp_path / 'waits.py'}:Bot"] * 2, 1, seed=1, time_limit=0.08)
    assert (result.forfeits, result.unfinished) == ([], 0)


def test_a_limit_that_no_bot_could_meet_ends_in_a_forfeit():
    result = arena.run("whispers", [faulty_bot("Spins")] * 2, 1, seed=1, time_limit=1e-6)
    assert [forfeit.kind for forfeit in result.forfeits] == ["stalled"]


def test_with_three_seats_the_others_play_on(tmp_path):
    result = arena.run(
        "demonweb", [faulty_bot("FailsInConstructor"), "random", "random"], 2, seed=1, records=tmp_path
    )
    assert (result.wins[0], sum(result.wins), len(result.forfeits)) == (0, 2, 2)
    match = tilehall.load(json.loads((tmp_path / "demonweb-2.json").read_text()))
    assert (match.resigned, match.view(None)["phase"]) == ({1}, "over")
    assert match.steps[result.forfeits[1].step].action == "(resigns)"


def test_an_endless_game_or_a_failed_deal_is_unfinished(monkeypatch):
    def play(**options):
        plan = Plan(MatchFactory("skirmish", options), [Entry("random")] * 2, 1, 1000, False)
        return referee.Referee(plan).play(1)

    monkeypatch.setattr(referee, "MAX_GAME_ACTIONS", 10)
    assert (play().outcome, play().trouble) == (None, "it was still going after 10 actions")
    assert play(players=3).trouble.startswith("the game raised BadInput: players")


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_stopping_a_run_leaves_no_process_and_ctrl_c_reports_what_was_played(tmp_path, ending):
    # In game 1 it sits in seat 1, and plays.
    bots = f"random,{faulty_bot('StartsSubprocess')}"
    command = [sys.executable, "-m", "tilehall", "arena", "skirmish", "--bots", bots, "--records", tmp_path]
    with subprocess.Popen(
        [*command, "--games", "9", "--jobs", "1", "--time-limit", "1000", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "STALLING": str(tmp_path / "stalling")},
        # A shell's background job starts with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        try:
            until(lambda: (tmp_path / "stalling").exists() and (tmp_path / "skirmish-1.json").exists())
            descendants = psutil.Process(run.pid).children(recursive=True)
        finally:
            run.send_signal(ending)
        out, err = run.communicate(timeout=60)
    assert len(descendants) == 3
    until(lambda: all(map(is_gone, descendants)))
    assert b"Traceback" not in err
    if ending == signal.SIGINT:
        report = json.loads(out)
        assert (run.returncode, report["planned"], report["games"], sum(report["wins"])) == (130, 9, 1, 1)
