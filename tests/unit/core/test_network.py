import json

import numpy as np
import pytest

from scripts.tuning.fitting import Fitter, Recipe, Turns
from scripts.tuning.odds import fit_odds
from tilehall import BadInput
from tilehall.core.cache import Cache
from tilehall.core.network import Inputs, Network

RECIPE = Recipe(layers=(8, 8), unit=2, is_odds=False, trace=1, pull=0, decay=0, passes=60, rate=0.02)


def games(count, worth, seed=0):
    """Games of one position each, with three parts, whose result is `worth` of those parts."""
    random = np.random.default_rng(seed)
    parts = random.normal(size=(count, 3, 2)).astype(np.float32)
    one = np.ones((1, 1), np.float32)
    return [Turns(each, np.array([3]), one, one, np.ones(1, np.float32), worth(each)) for each in parts]


def bent(parts):
    return float(abs(parts[:, 0]).sum() - parts[:, 1].sum())


@pytest.fixture(scope="module")
def fitter():
    played = games(320, bent)
    fitter = Fitter(RECIPE, np.zeros((3, 1)), played)
    fitter.fit(played)
    return fitter


def test_a_fitted_network_learns_what_no_weighted_sum_could(fitter, tmp_path):
    fitter.network([1]).write(tmp_path / "network.json")
    network = Network.read(tmp_path / "network.json")
    for game in games(20, bent, seed=1):
        value = network.value(Inputs(game.parts, [1], [1], known=1))
        assert value == pytest.approx(fitter.values(game)[0], abs=0.01)
        assert value == pytest.approx(game.result, abs=0.3)


def test_the_odds_are_those_by_which_the_games_were_won(fitter):
    random = np.random.default_rng(2)
    played = games(2000, lambda parts: 0.5 * bent(parts) + random.logistic(), seed=3)
    assert fit_odds(fitter, played, draw=0) == pytest.approx([0.5], abs=0.06)


def test_a_target_comes_from_the_next_seats_value_and_the_result():
    game = games(1, bent)[0]._replace(known=np.zeros(3), result=8)
    fitter = Fitter(RECIPE._replace(trace=0.25, unit=1), np.zeros((3, 1)), games(2, bent))
    assert fitter.errors([game], np.array([0.0, 0.0, 4.0])).tolist() == [-1.25, 5, -4]


def test_a_network_of_a_later_format_is_refused(tmp_path):
    (tmp_path / "network.json").write_text(json.dumps({"format": 2}))
    with pytest.raises(BadInput, match="upgrade"):
        Network.read(tmp_path / "network.json")


def test_a_cache_stays_within_its_limit():
    cache = Cache(str)
    assert [cache[number] for number in range(50_000)][-1] == "49999"
    assert len(cache) <= 20_000
