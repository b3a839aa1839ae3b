"""Bots that plan a whole turn. They guess the hidden cards, and run a beam search on that guess."""

import json
from abc import abstractmethod
from collections.abc import Sequence
from hashlib import blake2b
from itertools import pairwise
from math import fsum
from typing import Generic

from tilehall.core.beam_search import MOST_WORK, QUICK, Budget, Effort, Move, Outlook, Plan, S, search
from tilehall.core.bots import Bot
from tilehall.core.events import Json
from tilehall.core.rng import Rng

__all__ = ["MOST_WORK", "QUICK", "Budget", "Effort", "Move", "Outlook", "Plan", "Planner", "S", "search"]

# A chosen plan is replayed to find the view before each action. That may use this share of the budget on top.
_REPLAY_SHARE = 0.1
_MAX_REPLAYED = 64
_VIEW_BYTES_PER_WORK = 500


class Planner(Bot, Generic[S]):
    """A bot that plans its turn, and plans again whenever its view is not the one that it expected."""

    effort: Effort

    @abstractmethod
    def imagine(self, view: Json, rng: Rng) -> S:
        """Returns a state that has this view, with the hidden parts guessed, as `Game.sample` does."""

    @abstractmethod
    def outlook(self, state: S, seat: int) -> Outlook[S]:
        """Returns the outlook for the turn that the seat is playing in this state."""

    def budget(self) -> Budget:
        """Returns the budget for the plan that is about to be made."""
        return Budget(self.effort.most_work)

    def choose(self, view: Json, actions: Sequence[str]) -> str:
        if len(actions) == 1:
            return actions[0]
        fingerprint = _fingerprint(_view_bytes(view))
        if self.notes.get(fingerprint) not in actions:
            self.notes = self._make_plan(view, fingerprint)
        chosen: str = self.notes.pop(fingerprint)
        return chosen

    def _make_plan(self, view: Json, fingerprint: str) -> dict[str, str]:
        """Returns the action to play in each view that the plan expects, by the view's fingerprint."""
        state = self.imagine(view, self.rng)
        seat = state.to_move
        assert seat is not None
        outlook, budget = self.outlook(state, seat), self.budget()
        if opening := outlook.opening(state):
            return {fingerprint: opening}
        actions = self.best_plan(outlook, state, self.effort, budget).actions
        by_view, limit = {fingerprint: actions[0]}, budget.spent + _REPLAY_SHARE * budget.work
        for action, following in pairwise(actions[:_MAX_REPLAYED]):
            if budget.spent >= limit or any(event.reveals for event in state.apply(action)):
                break
            if state.to_move != seat:
                break
            expected = _view_bytes(state.view(seat))
            by_view.setdefault(_fingerprint(expected), following)
            budget.spent += outlook.work(state) + len(expected) / _VIEW_BYTES_PER_WORK
        return by_view

    def best_plan(self, outlook: Outlook[S], state: S, effort: Effort, budget: Budget) -> Plan[S]:
        """Searches, and picks the plan that scores best after the next player's replies."""
        seat, finalists = state.to_move, search(outlook, state, effort, budget)[: effort.finalists or 1]
        assert seat is not None
        results = [[self.payoff(plan.worth)] for plan in finalists]
        remaining = list(range(len(finalists)))
        for _ in range(effort.guesses):
            if len(remaining) == 1 or budget.is_spent:
                break
            # Every plan is tested against the same guesses, so that luck favours none of them.
            seeds = [self.rng.below(1 << 32) for _ in range(max(1, effort.replies // len(remaining)))]
            for place, number in enumerate(remaining):
                worths = (
                    self._worth_after_reply(finalists[number], seat, Rng(seed), budget) for seed in seeds
                )
                results[number] += map(self.payoff, worths)
                if budget.is_spent:
                    # The budget cut that reply short, so only the plans before this one can be compared.
                    del remaining[max(1, place) :]
                    break
            remaining.sort(key=lambda number: -fsum(results[number]))
            del remaining[(len(remaining) + 1) // 2 :]
        return finalists[remaining[0]]

    def payoff(self, worth: float) -> float:
        """What is averaged over a plan's guesses."""
        return worth

    def _worth_after_reply(self, plan: Plan[S], seat: int, rng: Rng, budget: Budget) -> float:
        reply = None if budget.is_spent else self.reply(plan.state, seat, rng, budget)
        return -reply.worth if reply else plan.worth

    def reply(self, state: S, seat: int, rng: Rng, budget: Budget) -> Plan[S] | None:
        """The next player's best turn, with a hand that `seat` guesses. None if no other seat is to move."""
        if (opponent := state.to_move) is None or opponent == seat:
            return None
        guess = self.imagine(state.view(seat), rng)
        return search(self.outlook(guess, opponent), guess, QUICK, budget)[0]


def _view_bytes(view: Json) -> bytes:
    return json.dumps(view, sort_keys=True).encode()


def _fingerprint(view: bytes) -> str:
    return blake2b(view, digest_size=8).hexdigest()
