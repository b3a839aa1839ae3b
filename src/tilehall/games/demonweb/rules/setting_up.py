"""Deals a new game, and finds the sites that a player may start on."""

from tilehall.core.rng import Rng
from tilehall.games.demonweb.rules import piles
from tilehall.games.demonweb.rules.constants import HAND_SIZE, HEAD_STARTS, MARKET_SLOTS, NEUTRAL
from tilehall.games.demonweb.rules.match_content import MatchContent
from tilehall.games.demonweb.rules.position import Position


def set_up(content: MatchContent, seats: int, rng: Rng, first: int | None = None) -> Position:
    """Places the neutral troops and gems, and deals the cards. With no `first`, it draws that seat."""
    position, cards = Position(content, seats, rng.copy()), content.catalogue
    for at, location in enumerate(content.map.locations):
        if location.neutrals:
            position.board.add(at, NEUTRAL, location.neutrals)
    position.board.gems = content.map.gems
    # The seat is drawn in any case, so that choosing one does not change a seed's deal.
    position.market_deck, drawn = _first_draws(content, seats, position.rng)
    position.market = [position.market_deck.pop() for _ in range(MARKET_SLOTS)]
    position.supply, position.junk = dict(cards.supply), cards.junk_pile
    position.first = position.active = drawn if first is None else first
    for seat, player in enumerate(position.players):
        player.deck = list(cards.starters)
        position.rng.shuffle(player.deck)
        piles.draw(position, seat, HAND_SIZE)
    return position


def random_first_seat(content: MatchContent, seats: int, rng: Rng) -> int:
    """The seat that `set_up` would draw."""
    return _first_draws(content, seats, rng.copy())[1]


def _first_draws(content: MatchContent, seats: int, rng: Rng) -> tuple[list[str], int]:
    """The shuffled market deck, and a seat to go first."""
    market_deck = list(content.catalogue.market)
    rng.shuffle(market_deck)
    return market_deck, rng.below(seats)


def give_head_starts(position: Position) -> None:
    """Gives the later places in the turn order their VP."""
    seats = len(position.players)
    for place, vp in enumerate(HEAD_STARTS[seats]):
        position.players[(position.first + place) % seats].vp = vp


def start_actions(position: Position) -> list[str]:
    return position.board.map.actions("start", open_starts(position)) if position.phase == "setup" else []


def open_starts(position: Position) -> int:
    """The starting sites that have a free space and that no player has taken."""
    sites = position.board.map.starts & position.board.free
    for seat in range(len(position.players)):
        sites &= ~position.board.occupied[seat]
    return sites
