"""Estimates the work of each position in a search, where an ordinary position counts 1.

Each constant stands for time, or for memory where that matters more. `benchmarks.bot_limits` checks them.
"""

from collections.abc import Sequence

from tilehall.games.demonweb.rules import narration
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.effects.nesting import Choose, May
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.prompts import open_question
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


def _cards_owned(position: Position) -> int:
    """Counts all the players' cards. A card in play counts 3, because it is slower to read."""
    count = 3 * len(position.turn.plays)
    for player in position.players:
        count += len(player.deck) + len(player.hand) + len(player.discard) + len(player.inner_circle)
    return count


class WorkMeter:
    """Adds up the work that goes into one position."""

    def __init__(self) -> None:
        self._work = 0.0

    def add_action(self, state: DemonwebState) -> None:
        """Adds the work of the `advance` that led to this state."""
        position = state.position
        cards = _cards_owned(position)
        self._work += (_EVENT + _CARD_SEARCHED * cards) * len(position.untold)
        for tell in position.untold:
            if tell is narration.shuffled:
                self._work += _CARD_SHUFFLED * cards
        if position.turn.stack:
            self.add_options(state)
            self._work += _CHOICE * _CARD_SEARCHED * cards * isinstance(open_question(position), Choose | May)

    def add_options(self, state: DemonwebState) -> None:
        """Adds the work of listing the legal actions and keeping the list."""
        self._work += _LETTER_OF_OPTION * sum(map(len, state.legal_actions()))

    def add_map(self, board: Board, sites: int, new_sites: int) -> None:
        """Adds the work of evaluating, for one seat, a board that the search has not met before."""
        locations = len(board.map.ids)
        self._work += _LOCATION_JUDGED * locations + _SITE_JUDGED * sites + _NEW_SITE_JUDGED * new_sites

    def add_deck(self, deck: Sequence[str]) -> None:
        """Adds the work of evaluating a deck that the search has not met before."""
        self._work += _CARD_JUDGED * len(deck) + _DESIGN_JUDGED * len(set(deck))

    def total(self, position: Position) -> float:
        """The work added so far, plus that of copying and reading the position. The meter is then reset."""
        added, self._work = self._work, 0.0
        return (
            added
            + _POSITION
            + _LOCATION * len(position.board.map.ids)
            + _CARD_OWNED * _cards_owned(position)
            + _CARD_UNOWNED * (len(position.market_deck) + len(position.devoured))
            + _CARD_RESOLVING * (len(position.turn.stack) + len(position.turn.delayed))
        )
