"""What a search's positions count for in its budget, where an ordinary position is 1.

Each figure covers a part's time, or its memory where that matters more. `benchmarks.bot_limits` checks them.
"""

from collections.abc import Sequence

from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.effects.nesting import Choose
from tilehall.games.demonweb.rules.position import Table
from tilehall.games.demonweb.rules.prompts import asked
from tilehall.games.demonweb.rules.state import DemonwebState

_POSITION = 0.6
_LOCATION = 0.002
_CARD_OWNED = 0.003
_CARD_UNOWNED = 0.0002
_CARD_RESOLVING = 0.1

_EVENT = 0.12
_LETTER_OF_OPTION = 0.002
_CARD_SEARCHED = 0.0004
_CARD_SHUFFLED = 0.015
# A choice looks into each of its branches, so it searches the piles as often as this many events do.
_CHOICE = 40

_LOCATION_JUDGED = 0.008
_SITE_JUDGED = 0.03
_NEW_SITE_JUDGED = 0.2
_CARD_JUDGED = 0.004
_DESIGN_JUDGED = 0.06


def _cards_owned(table: Table) -> int:
    """A card in play is slower to read than one in a pile."""
    count = 3 * len(table.turn.plays)
    for player in table.players:
        count += len(player.deck) + len(player.hand) + len(player.discard) + len(player.inner)
    return count


class Meter:
    """Adds up the work that goes into one position."""

    def __init__(self) -> None:
        self._work = 0.0

    def add_action(self, state: DemonwebState) -> None:
        """For applying the action that led to this state."""
        table = state.table
        cards = _cards_owned(table)
        self._work += (_EVENT + _CARD_SEARCHED * cards) * len(table.events)
        for event in table.events:
            if event.kind == "shuffle":
                self._work += _CARD_SHUFFLED * cards
        if table.turn.stack:
            self.add_options(state)
            self._work += _CHOICE * _CARD_SEARCHED * cards * isinstance(asked(table), Choose)

    def add_options(self, state: DemonwebState) -> None:
        """For listing the legal actions, and keeping the list."""
        self._work += _LETTER_OF_OPTION * sum(map(len, state.legal_actions()))

    def add_map(self, board: Board, sites: int, new_sites: int) -> None:
        """For judging one house's place on a map that the search has not met before."""
        locations = len(board.caverns.ids)
        self._work += _LOCATION_JUDGED * locations + _SITE_JUDGED * sites + _NEW_SITE_JUDGED * new_sites

    def add_deck(self, deck: Sequence[str]) -> None:
        """For judging a deck that the search has not met before."""
        self._work += _CARD_JUDGED * len(deck) + _DESIGN_JUDGED * len(set(deck))

    def total(self, table: Table) -> float:
        """With the work of copying and reading the position. The meter then starts again from 0."""
        added, self._work = self._work, 0.0
        return (
            added
            + _POSITION
            + _LOCATION * len(table.board.caverns.ids)
            + _CARD_OWNED * _cards_owned(table)
            + _CARD_UNOWNED * (len(table.market_deck) + len(table.devoured))
            + _CARD_RESOLVING * (len(table.turn.stack) + len(table.turn.delayed))
        )
