"""What a position is worth to the seat that has just played, as the log of its odds of winning."""

from functools import cache
from pathlib import Path

from tilehall.core.weights import Weights, dot, read_weights
from tilehall.games.skirmish.bots.features import Features, armies_of, features_of
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.rules.duel import Duel

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
NAMES = (*Features._fields, "seat")
"""Each has two weights: for one's own side, and for the side that moves next."""
WIN = 12.0


@cache
def shipped_weights() -> Weights:
    return read_weights(WEIGHTS_FILE)


def describe(duel: Duel, seat: int) -> tuple[float, ...]:
    """One's own features and then the rival's. Both generals must be standing."""
    armies = armies_of(duel)
    own = features_of(duel, armies[seat], armies[1 - seat], sees_hand=True)
    rival = features_of(duel, armies[1 - seat], armies[seat], sees_hand=False)
    return (*own, seat, *rival, 1 - seat)


class Judge:
    def __init__(self, weights: Weights) -> None:
        self._weights = [weights[name][side] for side in (0, 1) for name in NAMES]
        self._own = {name: weights[name][0] for name in NAMES}

    def worth(self, duel: Duel, seat: int) -> float:
        standing = duel.generals()
        if len(standing) < 2:
            return WIN * ((seat in standing) - (1 - seat in standing))
        # Squeezed, so that no lead is ever preferred to the win itself.
        odds = dot(self._weights, describe(duel, seat))
        return odds * WIN / (WIN + abs(odds))

    def summoning(self, card: Card) -> float:
        """The gain from having this minion on the board and not in hand, wherever it stands."""
        ranged, own = "ranged" in card.traits, self._own
        return (
            own["minions"]
            + card.attack * (own["attack"] + ranged * own["archers_attack"])
            + card.health * (own["minion_health"] + ("provoke" in card.traits) * own["provoking_health"])
            + min(card.attack, card.health) * own["roundness"]
            + ranged * own["archers"]
            + ("flying" in card.traits) * own["flyers"]
            - own["cards"]
        )
