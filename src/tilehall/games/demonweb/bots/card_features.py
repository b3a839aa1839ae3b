"""The features of cards and decks. They come from the effects alone, so any pack's cards can be weighed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum

from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.rules.catalogue import Catalogue
from tilehall.games.demonweb.rules.constants import HAND_SIZE

CardFeatures = dict[str, float]

# The rough value of each feature, in power. A search uses these only to compare unfinished turns.
RATES: CardFeatures = {
    "power": 1,
    "influence": 0.75,
    "vp": 0.8,
    "draw": 1.5,
    "deploy": 1,
    "assassinate": 2.6,
    "assassinateNeutral": 2.2,
    "supplant": 3.8,
    "supplantNeutral": 3.2,
    "anywhere": 0.6,
    "move": 1,
    "return": 1.3,
    "placeSpy": 1.2,
    "redeploy": 0.8,
    "promote": 2,
    "promoteThis": 0.3,
    "promoteTop": 1.3,
    "devourMarket": 0.1,
    "recruit": 2.5,
    "giveJunk": 1,
    "takeJunk": -1,
    "forceDiscard": 0.7,
    "borrow": 2.5,
    "choice": 0.2,
    "spyCost": -1,
    "devourCost": -0.3,
    "discardCost": -0.8,
}
# The usual value of each tally while a card is in use.
_USUAL: dict[e.Tally, float] = {
    "controlledSites": 5,
    "totalControlSites": 3,
    "markers": 1,
    "spies": 2,
    "kills": 1.5,
    "trophies": 8,
    "neutralTrophies": 6,
    "playerTrophies": 2,
    "innerCircle": 4,
    "troopsThere": 1.5,
    "spiesThere": 0.5,
}
# For each cost, how often it is paid in one play, and the feature that it counts as.
_COSTS: dict[e.Cost, tuple[float, str]] = {
    "takeBackSpy": (0.9, "spyCost"),
    "takeBackSpies": (1.5, "spyCost"),
    "devourHand": (0.6, "devourCost"),
    "devourThis": (0.3, "devourCost"),
    "devourInner": (0.3, "devourCost"),
    "discardHand": (0.7, "discardCost"),
}
# A count of `all` usually comes to this many.
_ALL = 1.5
DECK_FEATURES = (*RATES, "cost", "promotionGain")


def card_features(effects: Sequence[e.AnyEffect], focus: float = 0.5) -> CardFeatures:
    """The features of one play of these effects. `focus` is the chance of having focus."""
    total: CardFeatures = {}
    for effect in effects:
        for name, amount in _parts(effect, focus):
            total[name] = total.get(name, 0) + amount
    return total


def rate(features: CardFeatures) -> float:
    """The rough value of these features, in power."""
    return fsum(RATES[name] * amount for name, amount in features.items())


def _scaled(features: CardFeatures, share: float) -> Iterator[tuple[str, float]]:
    return ((name, amount * share) for name, amount in features.items())


def _parts(effect: e.AnyEffect, focus: float) -> Iterator[tuple[str, float]]:
    count = getattr(effect, "count", 1)
    times: float = _ALL if count == "all" else count
    if isinstance(effect, e.Scaled) and effect.per:
        times *= _USUAL[effect.per] / effect.every
    match effect:
        case e.Gain():
            yield from _scaled({"power": effect.power, "influence": effect.influence, "vp": effect.vp}, times)
        case e.Assassinate() | e.Supplant():
            yield effect.do + "Neutral" * effect.neutral_only, times
            yield "anywhere", times * (effect.where == "anywhere")
        case e.Promote():
            rare = 0.5 if effect.type else 1
            only = effect.zones[0] if len(effect.zones) == 1 else ""
            yield {"this": "promoteThis", "deck": "promoteTop"}.get(only, "promote"), times * rare
        case e.GiveJunk():
            yield "takeJunk" if effect.to == "self" else "giveJunk", times
        case e.Choose():
            branches = [card_features(branch, focus) for branch in effect.branches]
            # A card that takes back a spy must spend every other play on placing one.
            used = branches if any("spyCost" in branch for branch in branches) else [max(branches, key=rate)]
            for branch in used:
                yield from _scaled(branch, effect.times / len(used))
            yield "choice", effect.times
        case e.Pay():
            share, cost = _COSTS[effect.cost]
            yield from _scaled(card_features(effect.then, focus), share)
            yield cost, share
        case e.May():
            offered = card_features(effect.then, focus)
            yield from _scaled(offered, rate(offered) > 0)
        case e.Focus():
            yield from _scaled(card_features(effect.then, focus), focus)
        case e.If():
            yield from _scaled(
                card_features(effect.then, focus), min(0.9, _USUAL[effect.have] / 2 / effect.at_least)
            )
        case e.EndOfTurn():
            yield from card_features(effect.then, focus).items()
        case _ if effect.do in RATES:
            yield effect.do, times


class DeckFeatures:
    """Computes the features of decks that are made of one match's cards."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._cards = catalogue.cards
        self._parts: dict[str, list[tuple[int, float, float]]] = {}
        """For each card, each feature's index, its amount without focus, and how much focus adds."""
        for name, card in catalogue.cards.items():
            own = {"cost": card.cost, "promotionGain": card.inner_vp - card.deck_vp}
            plain, focused = (card_features(card.effects, focus) | own for focus in (0, 1))
            self._parts[name] = [
                (number, plain.get(what, 0), focused.get(what, 0) - plain.get(what, 0))
                for number, what in enumerate(DECK_FEATURES)
                if plain.get(what) or focused.get(what)
            ]
        self.rates = {name: rate(card_features(card.effects)) for name, card in catalogue.cards.items()}

    def of_deck(self, deck: Sequence[str]) -> list[float]:
        """The features of an average turn with this deck, in the order of `DECK_FEATURES`."""
        totals, aspects = [0.0] * len(DECK_FEATURES), Counter(self._cards[name].aspect for name in deck)
        for name, copies in Counter(deck).items():
            miss = 1 - (aspects[self._cards[name].aspect] - 1) / max(1, len(deck) - 1)
            focus = 1 - miss * miss * miss * miss
            for number, plain, extra in self._parts[name]:
                totals[number] += copies * (plain + focus * extra)
        # A card that draws takes up no room in the hand.
        share = HAND_SIZE / max(HAND_SIZE, len(deck) - totals[DECK_FEATURES.index("draw")])
        return [total * share for total in totals]


@lru_cache(maxsize=16)
def deck_features(catalogue: Catalogue) -> DeckFeatures:
    return DeckFeatures(catalogue)
