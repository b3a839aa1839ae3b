from collections import Counter

import numpy as np
import pytest

from tilehall.balance.effects import effects

CARDS = 30
COSTS = np.arange(CARDS) % 6 + 2


def estimates(rng, games, seats, surplus):
    """Made-up games, in which a card gives 2 for each point of its cost and the first seat gets 8."""
    gifts = rng.integers(CARDS, size=(games, seats, 2)).repeat(3, axis=2)
    scores = (2 * COSTS + surplus)[gifts].sum(axis=2) + 12 * rng.standard_t(6, (games, seats))
    scores[:, 0] += 8
    controls = [[{str(at): 1, "cost": COSTS[own].sum()} for at, own in enumerate(game)] for game in gifts]
    return effects(
        scores, [[Counter(own.tolist()) for own in game] for game in gifts], controls, together=True
    )


@pytest.mark.parametrize(("games", "seats"), [(20, 2), (150, 2), (40, 4)])
def test_19_intervals_in_20_hold_the_truth_for_fair_cards_of_any_cost(games, seats):
    rng = np.random.default_rng(1)
    found = [it for _ in range(60) for it in estimates(rng, games, seats, np.zeros(CARDS)).values()]
    assert len(found) > 800
    assert np.mean([abs(value) <= margin for value, margin in found]) == pytest.approx(0.95, abs=0.02)


@pytest.mark.parametrize("games", [40, 150])
def test_intervals_hold_the_truth_among_cards_that_are_not_fair(games):
    rng, held = np.random.default_rng(4), []
    for _ in range(40):
        surplus = rng.normal(0, 4, CARDS)
        for card, (value, margin) in estimates(rng, games, 2, surplus).items():
            line = np.polyfit(np.delete(COSTS, card), np.delete(surplus, card), 1)
            held.append(abs(value - surplus[card] + np.polyval(line, COSTS[card])) <= margin)
    assert np.mean(held) == pytest.approx(0.95, abs=0.02)


def test_a_cheap_card_that_is_too_good_is_measured_and_outranks_the_dear_ones():
    found = estimates(np.random.default_rng(2), 2000, 3, 6 * (np.arange(CARDS) == 0))
    assert max(found, key=lambda card: found[card].value) == 0
    assert abs(found[0].value - 6) < found[0].margin < 1.5


def test_nothing_is_said_of_what_the_games_cannot_tell():
    scores = np.random.default_rng(3).normal(size=(30, 2))
    things = [[{"both": 1, "first": 1, "odd": at % 2, "rare": at < 1}, {"both": 1}] for at in range(30)]
    controls = [[{"first": 1}, {}]] * 30
    assert list(effects(scores, things, controls)) == ["odd"]
    assert effects(scores[:9], things[:9], controls[:9]) == {}
    assert effects(np.ones((30, 2)), things, controls) == {}
