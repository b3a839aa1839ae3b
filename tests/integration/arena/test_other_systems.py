"""The arena and the library, given numpy's numbers or a Windows code page."""

import json
import os

import numpy as np
import pytest

import tilehall
from tests.support.commands import tilehall_command
from tilehall import arena
from tilehall.arena.pettingzoo import env
from tilehall.core.rng import Rng
from tilehall.games.demonweb.mapmaker import make_map


def truncated_game(number):
    game = env("skirmish", max_steps=number(9))
    game.reset(seed=number(1))
    while not any(game.truncations.values()):
        game.step(number(game.last()[0]["action_mask"].argmax()))
    return game.match.record()


@pytest.mark.parametrize(
    "make",
    [
        truncated_game,
        lambda n: tilehall.new("demonweb", n(1), players=n(3), map_type="static").record(),
        lambda n: tilehall.new("demonweb", 1, pack={"junkCard": {"name": "Dust", "deckVp": n(-2)}}).record(),
        lambda n: make_map(players=n(3), map_type="static", seed=n(2)).to_json(),
        lambda n: arena.run("skirmish", ["random"] * 2, n(1), seed=n(1), jobs=n(1)).to_json() | {"timing": 0},
        lambda n: Rng(n(1)).below(n(6)),
        lambda n: tilehall.new("skirmish", 1).view(n(0)),
        lambda n: [event.data for event in tilehall.new("skirmish", 1).resign(n(0))],
    ],
    ids=["max_steps", "options", "pack", "map", "arena", "rng", "view", "resign"],
)
def test_numpys_integers_give_what_pythons_do(make):
    assert json.dumps(make(np.int32)) == json.dumps(make(int))


def test_letters_outside_the_outputs_code_page_cost_no_game_and_no_report(tmp_path):
    bot = (
        "class Крот:\n    def choose(self, view, actions):\n        print('✓')\n        return actions[-1]\n"
    )
    (tmp_path / "mole.py").write_text(bot, "utf-8")
    flags = "--bots", f"{tmp_path / 'mole.py'}:Крот,random", "--games", 1
    done = tilehall_command("arena", "skirmish", *flags, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert done.returncode == 0
    assert "Крот".encode("unicode_escape") in done.stdout
    assert b"forfeited" not in done.stdout
