"""Starts a game from a hand-written position that has been checked."""

from collections import Counter
from collections.abc import Iterable

from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.position import Troops, WrittenPosition
from tilehall.games.demonweb.rules import pieces, piles
from tilehall.games.demonweb.rules.constants import HAND_SIZE, MARKET_SLOTS, SPIES
from tilehall.games.demonweb.rules.masks import bits_of
from tilehall.games.demonweb.rules.match_content import MatchContent
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.position_checks import named_cards

_BEGAN_LATE = "the position said so"


def start_from_position(
    content: MatchContent, written: WrittenPosition, seats: int, rng: Rng, first: int
) -> Position:
    position = Position(content, seats, rng.copy())
    position.phase, position.round, position.first = "main", written.round, first
    position.active = first if written.to_move is None else written.to_move
    _put_pieces(position, written)
    _put_cards(position, written)
    for at in bits_of(position.board.controls[position.active] & content.map.markers):
        pieces.collect_influence(position, at)
    position.turn.power = written.power
    if written.influence is not None:
        position.turn.influence = written.influence
    if not all(player.troops for player in position.players):
        position.trigger_end(pieces.OUT_OF_TROOPS)
    if not position.market_deck:
        position.trigger_end(piles.OUT_OF_CARDS)
    if written.last_round:
        position.trigger_end(_BEGAN_LATE)
    return position


def _put_pieces(position: Position, written: WrittenPosition) -> None:
    board, board_map = position.board, position.board.map
    for at, (name, location) in enumerate(zip(board_map.ids, board_map.locations, strict=True)):
        troops = written.troops.get(name) or Troops(neutral=location.neutrals)
        for colour, count in enumerate(troops.counts):
            if count:
                board.add(at, colour, count)
    board.gems = board_map.gems if written.gems is None else board_map.mask(written.gems)
    for seat, player in enumerate(position.players):
        given = written.player(seat)
        player.troops = position.content.troops[seat] - written.troops_out(seat)
        player.trophies, player.gems, player.vp = given.trophies.counts, given.gems, given.vp
        player.spies, board.spies[seat] = SPIES - len(given.spies_at), board_map.mask(given.spies_at)


def _put_cards(position: Position, written: WrittenPosition) -> None:
    catalogue = position.content.catalogue
    spare = catalogue.all_cards(len(position.players)) - Counter(card for _, card in named_cards(written))

    def shuffled(wanted: Iterable[str]) -> list[str]:
        """Those of the cards that are still spare."""
        cards = sorted((Counter(wanted) & spare).elements())
        position.rng.shuffle(cards)
        return cards

    position.turn.plays = written.play_area[:]
    for seat, player in enumerate(position.players):
        given, in_play = written.player(seat), written.play_area * (seat == position.active)
        owned = [*(given.hand or ()), *(given.deck or ()), *given.discard, *given.inner_circle, *in_play]
        starters = shuffled((Counter(catalogue.starters) - Counter(owned)).elements())
        dealt = starters[:HAND_SIZE] if given.hand is None else []
        rest = starters[len(dealt) :] if given.deck is None else []
        spare.subtract(dealt + rest)
        player.hand, player.deck = sorted(given.hand or dealt), (given.deck or rest)[::-1]
        player.discard, player.inner_circle = given.discard[:], given.inner_circle[:]

    wares = shuffled(catalogue.market)
    dealt = wares[: MARKET_SLOTS - len(written.market)]
    rest = wares[len(dealt) :] if written.market_deck is None else []
    spare.subtract(dealt + rest)
    position.market = [*written.market, *dealt, *[None] * MARKET_SLOTS][:MARKET_SLOTS]
    position.market_deck = (written.market_deck or rest)[::-1]
    position.supply = {card: written.supply.get(card, spare[card]) for card in catalogue.supply}
    spare.subtract(position.supply)
    position.junk = spare.pop(catalogue.junk, 0)
    # Every card of a game must be somewhere, and these are out of play.
    position.devoured = sorted(spare.elements()) + written.devoured[::-1]
