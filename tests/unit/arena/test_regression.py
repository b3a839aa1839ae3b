import numpy as np
import pytest

from tilehall.arena.regression import TrainingGame, fit


@pytest.mark.parametrize("odds", [False, True])
def test_fitting_finds_what_decides_games_from_a_wrong_guess(odds):
    rng, truth, games = np.random.default_rng(1), np.array([1.5, -0.5, 0]), []
    for features in rng.normal(size=(1500, 3)):
        luck = rng.logistic()
        result = np.sign(features @ truth + luck) if odds else features @ truth + luck
        games.append(TrainingGame(np.array([features, -features, features]), np.zeros(3), result))
    assert fit(games, np.array([-3.0, 3, 3]), np.ones(3), odds=odds) == pytest.approx(truth, abs=0.25)
