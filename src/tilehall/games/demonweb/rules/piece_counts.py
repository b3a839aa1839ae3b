"""Checks that no card or piece has appeared or vanished."""

from collections import Counter

from tilehall.core.quoting import listed
from tilehall.games.demonweb.rules.constants import HOUSES, NOWHERE, SPIES
from tilehall.games.demonweb.rules.masks import bits_of
from tilehall.games.demonweb.rules.position import Position


def troops_of(position: Position, colour: int) -> int:
    """Counts a colour's troops on the map and among the players' trophies."""
    on_map = sum(position.board.troops(at)[colour] for at in bits_of(position.board.occupied[colour]))
    return on_map + sum(player.trophies[colour] for player in position.players)


def count_fault(position: Position) -> str:
    """Says which cards or pieces do not add up. It is empty if they all do."""
    catalogue, turn = position.content.catalogue, position.turn
    found = [*filter(None, position.market), *position.market_deck, *position.devoured]
    found += [*turn.play_area(), *(play.card for play in turn.stack if play.slot != NOWHERE)]
    for player in position.players:
        found += player.deck + player.hand + player.discard + player.inner_circle
    have, want = Counter(found), catalogue.all_cards(len(position.players))
    have.update({**position.supply, catalogue.junk: position.junk})
    if have != want:
        return f"there are too many or too few of {listed(sorted((have - want) + (want - have)))}"
    for seat, player in enumerate(position.players):
        if player.troops + troops_of(position, seat) != (troops := position.content.troops[seat]):
            return f"{HOUSES[seat]} does not have {troops} troops"
        if player.spies + position.board.spies[seat].bit_count() != SPIES:
            return f"{HOUSES[seat]} does not have {SPIES} spies"
    return ""
