"""Scores a position with the `expert` bot's network, as the logarithm of the odds of winning."""

from collections.abc import Iterable
from functools import cache
from math import fsum
from pathlib import Path
from typing import Any

from tilehall.core.cache import Cache
from tilehall.core.network import Inputs, Network, Vector
from tilehall.games.skirmish.bots.card_values import burst_of, removal_of
from tilehall.games.skirmish.bots.evaluation import Evaluator, shipped_weights
from tilehall.games.skirmish.bots.features import armies_of, features_of
from tilehall.games.skirmish.bots.network_inputs import (
    Held,
    Standing,
    card_inputs,
    phases_of,
    standings,
    unit_inputs,
)
from tilehall.games.skirmish.content.match_content import Content
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.turns import mana_on_turn, power_comes_on

NETWORK_FILE = Path(__file__).with_name("network.json")
_LOW_DECK = 4

Part = tuple[Any, ...]
"""The fields of a `Standing` or of a `Held`."""


@cache
def shipped_network() -> Network:
    return Network.read(NETWORK_FILE)


class NetworkEvaluator(Evaluator):
    """The weighted sum only estimates what a summon will gain."""

    def __init__(self, network: Network, content: Content) -> None:
        super().__init__(shipped_weights())
        self._network, self._cards = network, content.cards
        self._terms: Cache[Part, Vector] = Cache(lambda part: network.part_term(self._part_inputs(part)))
        self._mixes: Cache[int, tuple[Vector, float]] = Cache(lambda turn: network.mix(phases_of(turn)))
        self._dangers = Cache(self._danger_in)
        self._danger_of_card: Cache[str, tuple[int, float]] = Cache(
            lambda name: (burst_of(self._cards[name]), removal_of(self._cards[name]))
        )

    def log_odds(self, duel: Duel, seat: int) -> float:
        parts, totals, turn = self._read(duel, seat)
        terms = sum(map(self._terms.__getitem__, parts), self._network.totals_term(totals))
        return self._network.value_of_terms(terms, self._mixes[turn], 0)

    def inputs(self, duel: Duel, seat: int) -> Inputs:
        """What `log_odds` gives the network, for training."""
        parts, totals, turn = self._read(duel, seat)
        return Inputs(list(map(self._part_inputs, parts)), totals, phases_of(turn))

    def _read(self, duel: Duel, seat: int) -> tuple[Iterable[Part], list[float], int]:
        """The parts, the totals, and the number of the enemy's next turn."""
        armies, own, enemy = armies_of(duel), duel.sides[seat], duel.sides[1 - seat]
        army, enemies, turn = armies[seat], armies[1 - seat], duel.turn + (duel.turn % 2 == seat)
        mana, next_mana = mana_on_turn(turn), mana_on_turn(turn + 1)
        parts = [
            *standings(army, enemies, is_enemy=False),
            *standings(enemies, army, is_enemy=True),
            *[(name, next_mana) for name in own.hand],
        ]
        burst, removal = self._dangers[tuple(sorted(enemy.hand + enemy.deck)), mana]
        totals = [
            *features_of(duel, army, enemies, sees_hand=True),
            *features_of(duel, enemies, army, sees_hand=False),
            seat,
            mana,
            own.power_ready or power_comes_on(turn + 1),
            enemy.power_ready or power_comes_on(turn),
            max(0, _LOW_DECK - len(own.deck)),
            max(0, _LOW_DECK - len(enemy.deck)),
            burst * len(enemy.hand),
            removal * len(enemy.hand),
        ]
        return parts, totals, turn

    def _part_inputs(self, part: Part) -> list[float]:
        if len(part) == len(Held._fields):
            return card_inputs(self._cards[part[0]], part[1])
        return unit_inputs(Standing(*part))

    def _danger_in(self, key: tuple[tuple[str, ...], int]) -> tuple[float, float]:
        """The mean burst and removal of some unseen cards, where those that cost over the mana count 0."""
        unseen, mana = key
        playable = [self._danger_of_card[name] for name in unseen if self._cards[name].cost <= mana]
        count = len(unseen) or 1
        return fsum(it[0] for it in playable) / count, fsum(it[1] for it in playable) / count
