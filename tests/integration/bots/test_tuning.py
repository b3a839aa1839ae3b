import numpy as np
import pytest

from scripts.tuning.__main__ import PUPILS, main
from scripts.tuning.fitting import Game, fit
from tilehall.core.weights import read_weights


@pytest.mark.parametrize("game", PUPILS)
def test_the_tuner_writes_what_the_package_holds_a_weight_for_each_feature(game, tmp_path):
    main([game, "--rounds", "1", "--games", "1", "--jobs", "1", "--output", str(tmp_path / "weights.json")])
    made, shipped = read_weights(tmp_path / "weights.json"), read_weights(PUPILS[game].file)
    shapes = [{name: len(each) for name, each in weights.items()} for weights in (made, shipped)]
    assert shapes[0] == shapes[1]
    assert made != {name: list(each) for name, each in PUPILS[game].prior.items()}


@pytest.mark.parametrize("odds", [False, True])
def test_fitting_finds_what_decides_games_from_a_wrong_guess(odds):
    rng, truth, games = np.random.default_rng(1), np.array([1.5, -0.5, 0]), []
    for features in rng.normal(size=(1500, 3)):
        luck = rng.logistic()
        result = np.sign(features @ truth + luck) if odds else features @ truth + luck
        games.append(Game(np.array([features, -features, features]), np.zeros(3), result))
    assert fit(games, np.array([-3.0, 3, 3]), np.ones(3), odds=odds) == pytest.approx(truth, abs=0.25)
