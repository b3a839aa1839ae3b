"""Estimates by how many VP a seat will lead at the end, as a weighted sum of a position's features."""

from collections.abc import Hashable, Sequence
from functools import cache
from math import fsum
from pathlib import Path

from tilehall.core.weights import Weights, dot, read_weights
from tilehall.games.demonweb.bots.card_features import DECK_FEATURES, deck_features
from tilehall.games.demonweb.bots.map_features import (
    MapFeatures,
    SiteFeatures,
    SiteState,
    map_features,
    nearby_sites,
    site_features,
)
from tilehall.games.demonweb.bots.work_meter import WorkMeter
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.constants import TOTAL_CONTROL_VP
from tilehall.games.demonweb.rules.position import Position

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_PLAYER_FEATURES = "gems", "troops_left", "turns", "moves_next"
FEATURES = (*SiteFeatures._fields, *MapFeatures._fields, *DECK_FEATURES, *_PLAYER_FEATURES)
HORIZONS = 1, 4, 12
"""Each feature has a weight for this many turns to go. Those between are interpolated."""
AT_THE_END = {"points": 1, "total_control": TOTAL_CONTROL_VP}
"""The weights when no turns are left, which are the scoring rules."""

# These are the usual rates at which a barracks and the market deck run out.
_TROOPS_A_TURN = 3
_CARDS_A_TURN = 1.5


@cache
def shipped_weights() -> Weights:
    return read_weights(WEIGHTS_FILE)


def rounds_left(position: Position) -> float:
    """Estimates how many rounds follow this one."""
    troops = min(player.troops for player in position.players) / _TROOPS_A_TURN
    return min(troops, len(position.market_deck) / _CARDS_A_TURN / len(position.players))


def turns_left(position: Position, played: int, rounds: float) -> list[float]:
    """The turns that each seat has left, once the seat `played` has finished this one."""
    seats = len(position.players)
    if position.phase == "over":
        return [0] * seats
    rounds = 0 if position.end_reason else max(1, rounds)
    order = [(seat - position.first) % seats for seat in range(seats)]
    return [rounds + (place > order[played]) for place in order]


def horizon_shares(turns: float) -> list[float]:
    """How much each horizon's weight counts with that many turns to go."""
    found, below = [0.0] * len(HORIZONS), 0
    for number, horizon in enumerate(HORIZONS):
        if turns <= horizon:
            found[number] = (turns - below) / (horizon - below)
            if number:
                found[number - 1] = 1 - found[number]
            return found
        below = horizon
    return [*found[:-1], 1]


def cards_owned(position: Position, seat: int) -> list[str]:
    """The seat's deck, hand, discard pile and play area together."""
    player = position.players[seat]
    in_play = position.turn.play_area() if seat == position.active else []
    return sorted(player.deck + player.hand + player.discard + in_play)


def points_off_map(position: Position, seat: int) -> int:
    """The VP that depend on neither the map nor the deck."""
    player, cards = position.players[seat], position.content.catalogue.cards
    inner = sum(cards[card].inner_vp for card in player.inner_circle)
    return player.vp + sum(player.trophies) + inner


def _player_features(position: Position, seat: int, played: int) -> tuple[int, ...]:
    player = position.players[seat]
    return player.gems, player.troops, 1, seat == (played + 1) % len(position.players)


class _SeatEvaluator:
    """Weighs one seat's features. It caches boards and decks, which most of a search's positions share."""

    def __init__(
        self, weights: Weights, meter: WorkMeter, position: Position, seat: int, turns: float
    ) -> None:
        self._meter, mix = meter, horizon_shares(turns)
        now = {name: dot(weights[name], mix) if turns else AT_THE_END.get(name, 0) for name in FEATURES}
        self._site_weights, self._map_weights, self._deck_weights, self.player_weights = (
            [now[name] for name in names]
            for names in (SiteFeatures._fields, MapFeatures._fields, DECK_FEATURES, _PLAYER_FEATURES)
        )
        self._seat, self._deck_features, self._cards = (
            seat,
            deck_features(position.content.catalogue),
            position.content.catalogue.cards,
        )
        self._sites: dict[SiteState, float] = {}
        self._boards: dict[Hashable, float] = {}
        self._decks: dict[tuple[str, ...], float] = {}

    def of_board(self, board: Board, key: Hashable) -> float:
        if key not in self._boards:
            total, sites = dot(self._map_weights, map_features(board, self._seat)), self._sites
            near, known = list(nearby_sites(board, self._seat)), len(sites)
            for site_state in near:
                if site_state not in sites:
                    sites[site_state] = dot(self._site_weights, site_features(board, self._seat, site_state))
                total += sites[site_state]
            self._boards[key] = total
            self._meter.add_map(board, len(near), len(sites) - known)
        return self._boards[key]

    def of_deck(self, deck: Sequence[str]) -> float:
        if (key := tuple(deck)) not in self._decks:
            points = sum(self._cards[card].deck_vp for card in deck)
            self._decks[key] = points + dot(self._deck_weights, self._deck_features.of_deck(deck))
            self._meter.add_deck(deck)
        return self._decks[key]


class Evaluator:
    """Values the positions that a search reaches within one turn.

    The rounds to go are fixed at the start. Otherwise a bot would delay the end of the game to keep the value
    that it expects from later turns.
    """

    def __init__(self, weights: Weights, start: Position, seat: int, rounds: float) -> None:
        self._weights, self._seat, self._played, self._rounds = weights, seat, start.active, rounds
        self._seat_evaluators: dict[tuple[bool, bool], list[_SeatEvaluator]] = {}
        self.meter = WorkMeter()

    def _evaluators_for(self, position: Position) -> list[_SeatEvaluator]:
        if (key := (bool(position.end_reason), position.phase == "over")) not in self._seat_evaluators:
            turns = turns_left(position, self._played, self._rounds)
            self._seat_evaluators[key] = [
                _SeatEvaluator(self._weights, self.meter, position, seat, left)
                for seat, left in enumerate(turns)
            ]
        return self._seat_evaluators[key]

    def worth(self, position: Position) -> float:
        """The seat's expected lead, in VP."""
        key = position.board.key()
        houses = [
            points_off_map(position, seat)
            + evaluator.of_board(position.board, key)
            + evaluator.of_deck(cards_owned(position, seat))
            + dot(evaluator.player_weights, _player_features(position, seat, self._played))
            for seat, evaluator in enumerate(self._evaluators_for(position))
        ]
        own = houses.pop(self._seat)
        # The leader is not yet known, so the opponents' mean counts as well as the best of them.
        return own - (max(houses) + 2 * fsum(houses) / len(houses)) / 3

    def value_of_recruiting(self, position: Position, card: str) -> float:
        """What adding the card to the seat's deck is worth."""
        evaluator, deck = self._evaluators_for(position)[self._seat], cards_owned(position, self._seat)
        return evaluator.of_deck(sorted([*deck, card])) - evaluator.of_deck(deck)
