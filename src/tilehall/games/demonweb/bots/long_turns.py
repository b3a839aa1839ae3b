"""Keeps a bot's turn to some hundreds of decisions, whatever a pack allows. Our own cards never come near."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, cast

from tilehall.core.events import Json
from tilehall.games.demonweb.packs import effects as e
from tilehall.games.demonweb.rules.catalogue import Catalogue
from tilehall.games.demonweb.rules.figures import MOST_PLAYS
from tilehall.games.demonweb.rules.lines.line import ALL, DEEPEST, SKIP
from tilehall.games.demonweb.rules.main_phase import DEPLOY_ALL
from tilehall.games.demonweb.rules.table import Table
from tilehall.games.demonweb.rules.views import DemonwebView

MOST_DECISIONS = 300
"""After this many in one turn, a bot declines all that it can, and ends the turn."""
# A card that has begun must be finished, and so must all that waits for the end of the turn.
_MOST_QUESTIONS = 500
_MOST_DELAYED = 100


class TurnSoFar(NamedTuple):
    """What a bot has done in this turn. It is kept in the bot's notes, since a view does not show it."""

    round: int
    active: int
    decisions: int = 0
    work: float = 0

    @classmethod
    def read(cls, notes: Json, view: Json) -> "TurnSoFar":
        seen = cast(DemonwebView, view)
        new = cls(seen["round"], seen["active"])
        kept = cls(*notes.get("turnSoFar", new))
        return kept if (kept.round, kept.active) == (new.round, new.active) else new

    def note_decision(self, notes: Json, work: float = 0) -> None:
        notes["turnSoFar"] = list(self._replace(decisions=self.decisions + 1, work=self.work + work))

    def way_out(self, actions: Sequence[str]) -> str | None:
        """Once the turn is too long, the action that brings its end nearest, if there is one."""
        if self.decisions < MOST_DECISIONS:
            return None
        return next((action for action in (SKIP, "play-all", DEPLOY_ALL, "end") if action in actions), None)


def may_play_more(table: Table) -> bool:
    return len(table.turn.plays) < MOST_PLAYS and len(table.turn.delayed) < _MOST_DELAYED


class _Length(NamedTuple):
    """The most questions that one play of a card asks, the most cards that it borrows, and their top cost."""

    questions: int
    borrows: int
    most_cost: int


def _length(effects: Sequence[e.AnyEffect]) -> _Length:
    questions = borrows = most_cost = 0
    for effect in effects:
        if isinstance(effect, e.Choose):
            times, inside = effect.times, [_length(branch) for branch in effect.branches]
        elif isinstance(effect, e.Borrow):
            times, inside = 1, [_Length(0, 1, ALL if effect.max_cost is None else effect.max_cost)]
        else:
            count = getattr(effect, "count", 1)
            times, inside = 1 if count == "all" else count, [_length(getattr(effect, "then", []))]
        longest = _Length(*map(max, zip(*inside, strict=True)))
        questions += times * (longest.questions + (not isinstance(effect, e.Gain | e.Draw)))
        borrows += times * longest.borrows
        most_cost = max(most_cost, longest.most_cost)
    return _Length(questions, borrows, most_cost)


@lru_cache(maxsize=16)
def _lengths(catalogue: Catalogue) -> dict[str, _Length]:
    return {name: _length(card.effects) for name, card in catalogue.cards.items()}


def too_long_to_play(table: Table, seat: int) -> Callable[[str], bool]:
    """Tells whether a card could ask too many questions, by borrowing cards that borrow others."""
    lengths, costs = _lengths(table.content.cards), table.content.cards.costs
    on_offer = {card for card in (*table.market, *table.players[seat].inner) if card}
    # The rules stop all borrowing after so many plays.
    most_borrowed = MOST_PLAYS * max((lengths[card].questions for card in on_offer), default=0)

    @cache
    def longest_on_offer(most_cost: int, depth: int) -> int:
        return max((questions(card, depth) for card in on_offer if costs[card] <= most_cost), default=0)

    def questions(card: str, depth: int) -> int:
        own, borrows, most_cost = lengths[card]
        if not borrows or depth == DEEPEST:
            return own
        return own + min(most_borrowed, borrows * longest_on_offer(most_cost, depth + 1))

    return lambda card: questions(card, 0) > _MOST_QUESTIONS
