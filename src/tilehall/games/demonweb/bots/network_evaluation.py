"""Estimates by how many VP a seat will lead at the end, with the `expert` bot's network."""

from collections.abc import Hashable, Sequence
from functools import cache
from math import fsum
from pathlib import Path

from tilehall.core.cache import Cache
from tilehall.core.network import Inputs, Network, Vector
from tilehall.games.demonweb.bots.card_features import deck_features
from tilehall.games.demonweb.bots.evaluation import cards_owned, rounds_left
from tilehall.games.demonweb.bots.map_features import map_features
from tilehall.games.demonweb.bots.network_inputs import (
    DECK_INPUTS,
    MAP_INPUTS,
    Site,
    next_cards,
    phases_of,
    site_inputs,
)
from tilehall.games.demonweb.bots.site_reading import SiteReader
from tilehall.games.demonweb.bots.work_meter import WorkMeter
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.constants import HAND_SIZE, TOTAL_CONTROL_VP
from tilehall.games.demonweb.rules.masks import bits_of
from tilehall.games.demonweb.rules.match_content import MatchContent
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.scoring import tier_of

NETWORK_FILE = Path(__file__).with_name("network.json")
_DECKS_START, _STOCKS_START = len(MAP_INPUTS), len(MAP_INPUTS) + 2 * len(DECK_INPUTS)
_MOST_BOARDS = 20_000
# When neither house has a turn left, a lead of one VP nearly always holds.
_ODDS_AT_THE_END = 2
_LOW_BARRACKS, _EARLY_ROUNDS = 8, 6

Deck = tuple[str, ...]


@cache
def shipped_network() -> Network:
    return Network.read(NETWORK_FILE)


class Rivalry:
    """Values a seat's lead over one rival, once the seat has finished its turn."""

    def __init__(
        self, network: Network, content: MatchContent, seat: int, rival: int, meter: WorkMeter
    ) -> None:
        self._network, self._seat, self._rival, self._meter = network, seat, rival, meter
        self._cards, self._features = content.catalogue.cards, deck_features(content.catalogue)
        self._inner_vp = {name: card.inner_vp for name, card in self._cards.items()}
        self._reader, empty = SiteReader(content.map), Board(content.map)
        self._sites: Cache[tuple[int, bytes, int, int, int], Vector] = Cache(
            lambda site: network.part_term(site_inputs(empty, seat, rival, Site(*site)))
        )
        self._boards: dict[Hashable, tuple[Vector, int, int]] = {}
        self._decks, self._mixes = Cache(self._deck_term), Cache(network.mix)

    def lead(self, position: Position, added: Deck = ()) -> float:
        """`added` holds cards to count as part of the seat's deck."""
        board = position.board
        if (found := self._boards.get(key := board.key())) is None:
            if len(self._boards) >= _MOST_BOARDS:
                self._boards.clear()
            found = self._boards[key] = self._board_term(board), *self._points_on_map(board)
        own, rivals = cards_owned(position, self._seat), cards_owned(position, self._rival)
        own_term, own_points = self._decks[0, (*own, *added)]
        rivals_term, rivals_points = self._decks[1, tuple(rivals)]
        known = self._lead_so_far(position, found[1], found[2]) + own_points - rivals_points
        rest = self._network.totals_term(self._stocks_and_clock(position, own, rivals, known), _STOCKS_START)
        mix = self._mixes[phases_of(position, self._seat, self._rival)]
        return self._network.value_of_terms(found[0] + own_term + rivals_term + rest, mix, known)

    def log_odds(self, position: Position) -> float:
        """The logarithm of the odds that the seat ends ahead of the rival."""
        phases = phases_of(position, self._seat, self._rival)
        return self.lead(position) * (float(self._network.odds.dot(phases)) or _ODDS_AT_THE_END)

    def inputs(self, position: Position) -> Inputs:
        """What `lead` gives the network, for training."""
        board, seat, rival = position.board, self._seat, self._rival
        own, rivals = cards_owned(position, seat), cards_owned(position, rival)
        known = self._lead_so_far(position, *self._points_on_map(board))
        known += self._deck_points(own) - self._deck_points(rivals)
        return Inputs(
            [site_inputs(board, seat, rival, Site(*site)) for site in self._reader.sites(board, seat, rival)],
            [
                *self._map_inputs(board),
                *self._deck_inputs(own),
                *self._deck_inputs(rivals),
                *self._stocks_and_clock(position, own, rivals, known),
            ],
            phases_of(position, seat, rival),
            known,
        )

    def _map_inputs(self, board: Board) -> Sequence[float]:
        return map_features(board, self._seat) + map_features(board, self._rival)

    def _board_term(self, board: Board) -> Vector:
        known = len(self._sites)
        sites = map(self._sites.__getitem__, self._reader.sites(board, self._seat, self._rival))
        term = sum(sites, self._network.totals_term(self._map_inputs(board)))
        self._meter.add_map(board, board.map.sites.bit_count() // 2, 3 * abs(len(self._sites) - known))
        return term

    def _deck_inputs(self, deck: Sequence[str]) -> list[float]:
        return [*self._features.of_deck(deck), len(deck)]

    def _deck_points(self, deck: Sequence[str]) -> int:
        return sum(self._cards[card].deck_vp for card in deck)

    def _deck_term(self, key: tuple[int, Deck]) -> tuple[Vector, int]:
        side, deck = key
        self._meter.add_deck(deck)
        term = self._network.totals_term(self._deck_inputs(deck), _DECKS_START + side * len(DECK_INPUTS))
        return term, self._deck_points(deck)

    def _points_on_map(self, board: Board) -> tuple[int, int]:
        """The seat's lead in the VP of sites, and the VP that the end of its turn will pay it."""
        seat, rival, places = self._seat, self._rival, board.map.locations
        total = board.total_control(seat)
        lead = TOTAL_CONTROL_VP * (total.bit_count() - board.total_control(rival).bit_count())
        income = 0
        for at in bits_of(board.controls[seat]):
            lead += places[at].points
        for at in bits_of(board.controls[rival]):
            lead -= places[at].points
        for at in bits_of(board.controls[seat] & board.map.markers):
            income += (places[at].total_control if total >> at & 1 else places[at].control).points
        for triad in board.map.triads:
            if tier := tier_of(board, triad, seat):
                income += triad.bonus(tier).trophies + triad.bonus(tier).vp
        return lead, income

    def _lead_so_far(self, position: Position, on_map: int, income: int) -> int:
        """The lead in VP, without those of the decks."""
        own, rivals, inner = position.players[self._seat], position.players[self._rival], self._inner_vp
        is_unpaid = position.active == self._seat and position.phase != "over"
        return (
            on_map
            + income * is_unpaid
            + (own.vp + sum(own.trophies) + sum(map(inner.__getitem__, own.inner_circle)))
            - (rivals.vp + sum(rivals.trophies) + sum(map(inner.__getitem__, rivals.inner_circle)))
        )

    def _stocks_and_clock(
        self, position: Position, own: Sequence[str], rivals: Sequence[str], lead: int
    ) -> list[float]:
        """The fields of both `Stock`s and of `Clock`."""
        found: list[float] = []
        for seat, deck in (self._seat, own), (self._rival, rivals):
            player, coming = (
                position.players[seat],
                next_cards(position, seat, deck, is_own=seat == self._seat),
            )
            found += (
                player.gems,
                player.troops,
                max(0, _LOW_BARRACKS - player.troops),
                player.owed_power + player.owed_influence,
                fsum(map(self._features.rates.__getitem__, coming)) / (len(coming) or 1),
                len(coming),
            )
        found += (
            lead,
            rounds_left(position),
            max(0, _EARLY_ROUNDS - position.round),
            position.first == self._seat,
            position.phase == "setup",
            max(0, HAND_SIZE - len(position.players[self._rival].hand)),
        )
        return found


class NetworkEvaluator:
    """Values the positions of one seat's turns. It compares the seat with each rival alone."""

    def __init__(self, network: Network, content: MatchContent, seats: int, seat: int) -> None:
        self.meter = WorkMeter()
        self.rivalries = {
            rival: Rivalry(network, content, seat, rival, self.meter)
            for rival in range(seats)
            if rival != seat
        }

    def worth(self, position: Position, added: Deck = ()) -> float:
        """The seat's expected lead, in VP."""
        leads = [rivalry.lead(position, added) for rivalry in self.rivalries.values()]
        # The leader is not yet known, so the mean lead counts as well as the smallest.
        return leads[0] if len(leads) == 1 else (min(leads) + 2 * fsum(leads) / len(leads)) / 3

    def value_of_recruiting(self, position: Position, card: str) -> float:
        return self.worth(position, (card,)) - self.worth(position)
