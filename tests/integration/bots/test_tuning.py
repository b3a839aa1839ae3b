from importlib.resources import files

import pytest

from tests.support.commands import run_script
from tilehall.core.network import Network


@pytest.mark.parametrize("game", ["demonweb", "skirmish"])
def test_the_tuner_writes_a_network_like_the_one_that_the_package_holds(game, tmp_path):
    file = tmp_path / "network.json"
    done = run_script("tuning", game, "--rounds", 2, "--games", 1, "--jobs", 1, "--output", file)
    assert done.returncode == 0, done.stderr
    made, shipped = Network.read(file), Network.read(files(f"tilehall.games.{game}.bots") / "network.json")
    assert (made.first.shape, made.output.shape) == (shipped.first.shape, shipped.output.shape)
