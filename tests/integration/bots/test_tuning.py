from importlib.resources import files

import pytest

from tests.support.commands import run_script
from tilehall.core.weights import read_weights


@pytest.mark.parametrize("game", ["demonweb", "skirmish"])
def test_the_tuner_writes_a_weight_for_each_that_the_package_holds(game, tmp_path):
    file = tmp_path / "weights.json"
    done = run_script("tuning", game, "--rounds", 1, "--games", 1, "--jobs", 1, "--output", file)
    assert done.returncode == 0, done.stderr
    shipped = read_weights(files(f"tilehall.games.{game}.bots") / "weights.json")
    shapes = [
        {name: len(each) for name, each in weights.items()} for weights in (read_weights(file), shipped)
    ]
    assert shapes[0] == shapes[1]
