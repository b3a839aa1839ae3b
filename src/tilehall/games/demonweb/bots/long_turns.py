"""Limits a bot's turn to some hundreds of decisions, whatever a pack allows.

The shipped cards never come near these limits.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, cast

from tilehall.core.events import Json
from tilehall.games.demonweb.content import effects as e
from tilehall.games.demonweb.rules.constants import MOST_PLAYS
from tilehall.games.demonweb.rules.effects.base import MOST_DEPTH, SKIP, UNLIMITED
from tilehall.games.demonweb.rules.effects.tallies import tally
from tilehall.games.demonweb.rules.main_phase import DEPLOY_ALL
from tilehall.games.demonweb.rules.position import CardPlay, Position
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

    def action_to_end(self, actions: Sequence[str]) -> str | None:
        """If the turn has grown too long, the legal action that brings its end nearest."""
        ways = (SKIP, "play-all", DEPLOY_ALL, "end") if self.decisions >= MOST_DECISIONS else ()
        return next((action for action in ways if action in actions), None)


def may_play_more(position: Position) -> bool:
    """Whether the turn is short enough for a bot to play another card."""
    return len(position.turn.plays) < MOST_PLAYS and len(position.turn.delayed) < _MOST_DELAYED


class CardLengths:
    """Estimates the most questions that a card could ask, if a seat played it in this position."""

    def __init__(self, position: Position, seat: int) -> None:
        self._position, self._seat, self._cards = position, seat, position.content.catalogue.cards
        self._on_offer = {card for card in (*position.market, *position.players[seat].inner_circle) if card}
        self._by_card: dict[tuple[str, int], int] = {}
        self._by_cost_limit: dict[tuple[int, int], int] = {}

    def is_too_long(self, card: str) -> bool:
        if self._questions_in_card(card, 0) <= _MOST_QUESTIONS:
            return False
        # The rules stop all borrowing after so many plays.
        borrowed = MOST_PLAYS * self._questions_in_borrowed(UNLIMITED, MOST_DEPTH)
        return self._questions_in_card(card, MOST_DEPTH) + borrowed > _MOST_QUESTIONS

    def _questions_in_card(self, card: str, depth: int) -> int:
        if (card, depth) not in self._by_card:
            self._by_card[card, depth] = self._questions_in_effects(self._cards[card].effects, depth)
        return self._by_card[card, depth]

    def _questions_in_borrowed(self, most_cost: int, depth: int) -> int:
        if (most_cost, depth) not in self._by_cost_limit:
            cards = (card for card in self._on_offer if self._cards[card].cost <= most_cost)
            self._by_cost_limit[most_cost, depth] = max(
                (self._questions_in_card(it, depth) for it in cards), default=0
            )
        return self._by_cost_limit[most_cost, depth]

    def _questions_in_effects(self, effects: Sequence[e.AnyEffect], depth: int) -> int:
        total = 0
        for effect in effects:
            match effect:
                case e.Gain() | e.Draw():
                    pass
                case e.Choose():
                    total += effect.times * (
                        1 + max(self._questions_in_effects(it, depth) for it in effect.branches)
                    )
                case e.Pay() | e.May() | e.Focus() | e.If() | e.EndOfTurn():
                    total += 1 + self._questions_in_effects(effect.then, depth)
                case e.Borrow() if depth < MOST_DEPTH:
                    most_cost = UNLIMITED if effect.max_cost is None else effect.max_cost
                    total += 1 + self._questions_in_borrowed(most_cost, depth + 1)
                case e.Assassinate() | e.Supplant() if effect.per and effect.count != "all":
                    # Each question before it may have been a kill, which adds to the tally.
                    counted = total + tally(effect.per, self._position, CardPlay("", self._seat, []))
                    total += min(self._troops, effect.count * counted // effect.every)
                case _:
                    count = getattr(effect, "count", 1)
                    total += 1 if count == "all" else count
        return total

    @cached_property
    def _troops(self) -> int:
        return self._position.board.troop_count()
