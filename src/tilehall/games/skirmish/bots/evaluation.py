"""Scores a position for the seat that has just played, as the logarithm of its odds of winning."""

from functools import cache
from pathlib import Path

from tilehall.core.weights import Weights, dot, read_weights
from tilehall.games.skirmish.bots.card_values import ability_points
from tilehall.games.skirmish.bots.features import Features, armies_of, features_of
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules.duel import MAX_TURNS, Duel
from tilehall.games.skirmish.rules.units import new_unit

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
FEATURE_NAMES = (*Features._fields, "seat")
"""Each feature has two weights: one for the seat's own side, and one for the side that moves next."""
WIN_WORTH = 12.0


@cache
def shipped_weights() -> Weights:
    return read_weights(WEIGHTS_FILE)


def feature_vector(duel: Duel, seat: int) -> tuple[float, ...]:
    """Returns the seat's features followed by the enemy's. Both generals must be on the board."""
    armies = armies_of(duel)
    own = features_of(duel, armies[seat], armies[1 - seat], sees_hand=True)
    enemy = features_of(duel, armies[1 - seat], armies[seat], sees_hand=False)
    return (*own, seat, *enemy, 1 - seat)


class Evaluator:
    """Scores positions by a weighted sum of their features."""

    def __init__(self, weights: Weights) -> None:
        self._weights = [weights[name][side] for side in (0, 1) for name in FEATURE_NAMES]
        self._own = {name: weights[name][0] for name in FEATURE_NAMES}

    def worth(self, duel: Duel, seat: int) -> float:
        """The position's score for the seat, between `-WIN_WORTH` and `WIN_WORTH`."""
        standing = duel.generals()
        if len(standing) < 2 or duel.turn >= MAX_TURNS:
            return WIN_WORTH * ((seat in standing) - (1 - seat in standing))
        # The score is compressed, so that no lead is ever preferred to a win.
        odds = self.log_odds(duel, seat)
        return odds * WIN_WORTH / (WIN_WORTH + abs(odds))

    def log_odds(self, duel: Duel, seat: int) -> float:
        """Both generals must be on the board."""
        return dot(self._weights, feature_vector(duel, seat))

    def summon_gain(self, card: Card) -> float:
        """How much the score rises when this minion goes from the hand to the board, on any cell."""
        ranged, own = "ranged" in card.keywords, self._own
        is_rooted = "structure" in card.keywords or "wall" in card.keywords
        return (
            own["minions"]
            + card.attack * (own["attack"] + ranged * own["archers_attack"])
            + card.health * (own["minion_health"] + ("provoke" in card.keywords) * own["provoking_health"])
            + min(card.attack, card.health) * own["roundness"]
            + ranged * own["archers"]
            + ("flying" in card.keywords) * own["flyers"]
            + is_rooted * (card.attack + card.health) * own["rooted"]
            + ability_points(new_unit(2, card, 0)) * own["abilities"]
            - own["cards"]
        )
