"""Checks that no card or piece has appeared or vanished."""

from collections import Counter

from tilehall.core.validation import listed
from tilehall.games.demonweb.rules.board_map import each
from tilehall.games.demonweb.rules.constants import HOUSES, NOWHERE, SPIES, TROOPS
from tilehall.games.demonweb.rules.position import Table


def troops_of(table: Table, colour: int) -> int:
    """On the map and among trophies."""
    on_map = sum(table.board.troops(at)[colour] for at in each(table.board.held[colour]))
    return on_map + sum(player.trophies[colour] for player in table.players)


def miscount(table: Table) -> str:
    """What does not add up, if anything."""
    catalogue, turn = table.content.cards, table.turn
    found = [*filter(None, table.market), *table.market_deck, *table.devoured]
    found += [*turn.play_area(), *(play.card for play in turn.stack if play.slot != NOWHERE)]
    for player in table.players:
        found += player.deck + player.hand + player.discard + player.inner
    have, want = Counter(found), Counter(catalogue.starters * len(table.players) + catalogue.market)
    have.update({**table.supply, catalogue.junk: table.junk})
    want.update({**catalogue.supply, catalogue.junk: catalogue.junk_pile})
    if have != want:
        return f"there are too many or too few of {listed(sorted((have - want) + (want - have)))}"
    for seat, player in enumerate(table.players):
        if player.troops + troops_of(table, seat) != TROOPS:
            return f"{HOUSES[seat]} does not have {TROOPS} troops"
        if player.spies + table.board.spies[seat].bit_count() != SPIES:
            return f"{HOUSES[seat]} does not have {SPIES} spies"
    return ""
