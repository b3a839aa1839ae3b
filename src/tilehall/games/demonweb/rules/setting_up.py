"""Deals a new game, and finds the sites that a player may start on."""

from tilehall.core.rng import Rng
from tilehall.games.demonweb.rules import piles
from tilehall.games.demonweb.rules.constants import HAND_SIZE, MARKET_SLOTS, NEUTRAL
from tilehall.games.demonweb.rules.match_content import MatchContent
from tilehall.games.demonweb.rules.position import Position


def set_up(content: MatchContent, seats: int, rng: Rng) -> Position:
    """Places the neutral troops and gems, deals the cards, and picks the first player."""
    position, cards = Position(content, seats, rng.copy()), content.catalogue
    for at, location in enumerate(content.map.locations):
        if location.neutrals:
            position.board.add(at, NEUTRAL, location.neutrals)
    position.board.gems = content.map.gems
    position.market_deck = list(cards.market)
    position.rng.shuffle(position.market_deck)
    position.market = [position.market_deck.pop() for _ in range(MARKET_SLOTS)]
    position.supply, position.junk = dict(cards.supply), cards.junk_pile
    position.first = position.active = position.rng.below(seats)
    for seat, player in enumerate(position.players):
        player.deck = list(cards.starters)
        position.rng.shuffle(player.deck)
        piles.draw(position, seat, HAND_SIZE)
    return position


def open_starts(position: Position) -> int:
    """The starting sites that have a free space and that no player has taken."""
    sites = position.board.map.starts & position.board.free
    for seat in range(len(position.players)):
        sites &= ~position.board.occupied[seat]
    return sites
