"""What a position is worth to a house: by how many VP it can expect to lead at the end."""

from collections.abc import Hashable, Sequence
from functools import cache
from math import fsum
from pathlib import Path

from tilehall.core.weights import Weights, dot, read_weights
from tilehall.games.demonweb.bots.card_features import DECK_NAMES, yields_of
from tilehall.games.demonweb.bots.map_features import Site, Situation, Spread, site_for, situations, spread_of
from tilehall.games.demonweb.bots.work_meter import Meter
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.constants import TOTAL_CONTROL_VP
from tilehall.games.demonweb.rules.position import Table

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_STOCK = "gems", "troops_left", "turns", "moves_next"
NAMES = (*Site._fields, *Spread._fields, *DECK_NAMES, *_STOCK)
HORIZONS = 1, 4, 12
"""Each feature has a weight for this many turns to go. Those between are interpolated."""
AT_THE_END = {"points": 1, "total_control": TOTAL_CONTROL_VP}

# How fast the two ends of a game come.
_TROOPS_A_TURN = 3
_CARDS_A_TURN = 1.5


@cache
def shipped_weights() -> Weights:
    return read_weights(WEIGHTS_FILE)


def rounds_left(table: Table) -> float:
    """After this one."""
    troops = min(player.troops for player in table.players) / _TROOPS_A_TURN
    return min(troops, len(table.market_deck) / _CARDS_A_TURN / len(table.players))


def turns_left(table: Table, played: int, rounds: float) -> list[float]:
    """For each seat, once that one has played."""
    seats = len(table.players)
    if table.phase == "over":
        return [0] * seats
    rounds = 0 if table.ending else max(1, rounds)
    order = [(seat - table.first) % seats for seat in range(seats)]
    return [rounds + (place > order[played]) for place in order]


def shares(turns: float) -> list[float]:
    """Of each horizon's weight."""
    found, below = [0.0] * len(HORIZONS), 0
    for number, horizon in enumerate(HORIZONS):
        if turns <= horizon:
            found[number] = (turns - below) / (horizon - below)
            if number:
                found[number - 1] = 1 - found[number]
            return found
        below = horizon
    return [*found[:-1], 1]


def owned(table: Table, seat: int) -> list[str]:
    player = table.players[seat]
    in_play = table.turn.play_area() if seat == table.active else []
    return sorted(player.deck + player.hand + player.discard + in_play)


def banked(table: Table, seat: int, deck: Sequence[str]) -> int:
    """The VP that do not depend on the map."""
    player, cards = table.players[seat], table.content.cards.cards
    inner = sum(cards[card].inner_vp for card in player.inner)
    return player.vp + sum(player.trophies) + inner + sum(cards[card].deck_vp for card in deck)


def _stock(table: Table, seat: int, played: int) -> tuple[int, ...]:
    player = table.players[seat]
    return player.gems, player.troops, 1, seat == (played + 1) % len(table.players)


def describe(table: Table, seat: int, played: int) -> list[float]:
    """A house's features in the order of `NAMES`, for tuning. `Judge` weighs the same ones, faster."""
    board = table.board
    sites = [site_for(board, seat, situation) for situation in situations(board, seat)]
    deck = yields_of(table.content.cards).of_deck(owned(table, seat))
    summed = map(fsum, zip(Site(), *sites, strict=True))
    return [*summed, *spread_of(board, seat), *deck, *_stock(table, seat, played)]


class _Scales:
    """For one house with so many turns to go. Most of a search's positions share a map or a deck."""

    def __init__(self, weights: Weights, meter: Meter, table: Table, seat: int, turns: float) -> None:
        self._meter, mix = meter, shares(turns)
        now = {name: dot(weights[name], mix) if turns else AT_THE_END.get(name, 0) for name in NAMES}
        self._site, self._spread, self._deck, self.stock = (
            [now[name] for name in names] for names in (Site._fields, Spread._fields, DECK_NAMES, _STOCK)
        )
        self._seat, self._yields, self._cards = (
            seat,
            yields_of(table.content.cards),
            table.content.cards.cards,
        )
        self._sites: dict[Situation, float] = {}
        self._boards: dict[Hashable, float] = {}
        self._decks: dict[tuple[str, ...], float] = {}

    def of_board(self, board: Board, key: Hashable) -> float:
        if key not in self._boards:
            total, sites = dot(self._spread, spread_of(board, self._seat)), self._sites
            near, known = list(situations(board, self._seat)), len(sites)
            for situation in near:
                if situation not in sites:
                    sites[situation] = dot(self._site, site_for(board, self._seat, situation))
                total += sites[situation]
            self._boards[key] = total
            self._meter.add_map(board, len(near), len(sites) - known)
        return self._boards[key]

    def of_deck(self, deck: Sequence[str]) -> float:
        if (key := tuple(deck)) not in self._decks:
            points = sum(self._cards[card].deck_vp for card in deck)
            self._decks[key] = points + dot(self._deck, self._yields.of_deck(deck))
            self._meter.add_deck(deck)
        return self._decks[key]


class Judge:
    """For one seat's turn. The rounds to go are fixed, or it would put off the end to keep its hopes."""

    def __init__(self, weights: Weights, start: Table, seat: int, rounds: float) -> None:
        self._weights, self._seat, self._played, self._rounds = weights, seat, start.active, rounds
        self._scales: dict[tuple[bool, bool], list[_Scales]] = {}
        self.meter = Meter()

    def _scales_for(self, table: Table) -> list[_Scales]:
        if (key := (bool(table.ending), table.phase == "over")) not in self._scales:
            turns = turns_left(table, self._played, self._rounds)
            self._scales[key] = [
                _Scales(self._weights, self.meter, table, *each) for each in enumerate(turns)
            ]
        return self._scales[key]

    def worth(self, table: Table) -> float:
        key = table.board.key()
        houses = [
            banked(table, seat, ())
            + scales.of_board(table.board, key)
            + scales.of_deck(owned(table, seat))
            + dot(scales.stock, _stock(table, seat, self._played))
            for seat, scales in enumerate(self._scales_for(table))
        ]
        own = houses.pop(self._seat)
        # Only the leader need be beaten, but who that will be is far from sure.
        return own - (max(houses) + 2 * fsum(houses) / len(houses)) / 3

    def recruiting(self, table: Table, card: str) -> float:
        scales, deck = self._scales_for(table)[self._seat], owned(table, self._seat)
        return scales.of_deck(sorted([*deck, card])) - scales.of_deck(deck)
