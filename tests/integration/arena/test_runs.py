import json
import subprocess
import sys

import pytest

import tilehall
from tests.integration.arena.helpers import legal_bot
from tilehall import arena
from tilehall.core.bots import RandomBot
from tilehall.tables.replays import replay_file


def test_seats_rotate_and_each_game_has_its_own_deal_and_record(tmp_path):
    bots, options = ["easy", "random", "random"], {"map_type": "static"}
    result = arena.run("demonweb", bots, 3, seed=1, options=options, records=tmp_path / "new")
    assert [game.seating for game in result.played] == [[0, 1, 2], [2, 0, 1], [1, 2, 0]]
    assert (result.games, result.unfinished, result.wins) == (3, 0, [3, 0, 0])
    assert [rate.wins for rate in result.by_seat] == [1, 1, 1]
    files = sorted((tmp_path / "new").iterdir())
    assert [file.name for file in files] == ["demonweb-1.json", "demonweb-2.json", "demonweb-3.json"]
    matches = [tilehall.load(json.loads(file.read_text())) for file in files]
    assert len({match.seed for match in matches}) == 3
    for match, game in zip(matches, result.played, strict=True):
        assert (match.outcome, match.steps[0].seat) == (game.outcome, game.first)
    viewed = json.loads(replay_file(None, files[1].read_bytes()))
    assert viewed["names"] == ["Bot: random", "Bot: easy", "Bot: random"]


@pytest.mark.parametrize("bot", ["UsesGlobalRandom", "LateImporter"])
def test_results_follow_from_the_seed_whatever_the_jobs(bot):
    def play(seed, jobs):
        return arena.run("skirmish", [legal_bot(bot), "random"], 4, seed=seed, jobs=jobs)

    alone = play(1, 1)
    assert not alone.forfeits
    assert alone == play(1, 3)
    assert alone.played != play(2, 1).played


@pytest.mark.parametrize("bot", [legal_bot("PrintsAndMutates"), legal_bot("OwnConstructor"), RandomBot])
def test_a_bot_of_your_own_plays_as_the_level_that_it_copies(bot):
    own, level = (arena.run("skirmish", [first, "random"], 2, seed=3, jobs=1) for first in (bot, "random"))
    assert own.played == level.played


def test_a_constructor_that_wants_something_else_stops_the_run_before_it_starts():
    with pytest.raises(tilehall.BadInput, match=r"'NeedsArgument' should take \(setup, rng\) or nothing"):
        arena.run("skirmish", [legal_bot("NeedsArgument"), "random"], 2)


def test_one_instance_lives_for_one_whole_game_and_a_turn_is_counted_once():
    result = arena.run("whispers", [legal_bot("KeepsNotes")] * 2, 3, seed=1, jobs=1)
    assert not result.forfeits
    assert result.wins == [1.5, 1.5]
    assert [pace.turns for pace in result.paces] == [9, 9]


@pytest.mark.parametrize(
    ("guard", "said"), [("if __name__ == '__main__':", "games: 2"), ("if True:", "put that under")]
)
def test_a_script_can_enter_its_own_class_if_it_guards_the_run(tmp_path, guard, said):
    script = tmp_path / "tune.py"
    script.write_text(
        "from tilehall import arena\n"
        "class Last:\n"
        "    def choose(self, view, actions): return actions[-1]\n"
        f"{guard} print('games:', arena.run('whispers', [Last, Last], 2, jobs=1).games)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120, check=False)
    assert said in done.stdout + done.stderr
