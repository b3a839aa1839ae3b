"""Bots that plan a whole turn. They guess the hidden cards, and run a beam search on that guess."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import pairwise
from math import fsum
from typing import ClassVar, Generic, NamedTuple, TypeVar

from tilehall.core.bots import Bot
from tilehall.core.events import Json
from tilehall.core.game import State
from tilehall.core.rng import Rng

S = TypeVar("S", bound=State)

Move = tuple[str, ...]
"""One or more actions that the search tries together, such as moving a unit and then attacking with it."""


MOST_WORK = 70_000
"""The default work limit for one decision. An ordinary position counts as 1, and takes about 50 µs."""
# A chosen plan is replayed to find the view before each action. That may use this share of the budget on top.
_REPLAY_SHARE = 0.1
_MAX_REPLAYED = 64
_VIEW_BYTES_PER_WORK = 500


class Effort(NamedTuple):
    """How much a planner searches.

    It counts positions and not seconds, so a seed gives the same game anywhere.
    """

    width: int
    """How many plans are kept at each depth."""
    steps: int
    """After scoring this many positions, the search continues with its best plan only."""
    finalists: int = 0
    """How many of the best plans are tested against the next player's reply."""
    guesses: int = 0
    """How many guesses at that player's hand the finalists are tested against."""
    work: float | None = None
    """The work limit for one decision. The default is `MOST_WORK`, or more if `steps` is large."""
    reply_width: int = 1
    """The width of the search for the next player's reply."""

    @property
    def most_work(self) -> float:
        """The work limit that applies: `work`, or its default."""
        return max(MOST_WORK, 10 * self.steps) if self.work is None else self.work


QUICK = Effort(width=1, steps=0)
"""The least effort: the search follows only the best move at each depth."""


class Budget:
    """The work that one decision may do, which all its searches share."""

    def __init__(self, work: float) -> None:
        self.work = work
        self.spent = 0.0

    @property
    def is_spent(self) -> bool:
        return self.spent >= self.work

    @property
    def is_half_spent(self) -> bool:
        return 2 * self.spent >= self.work


class Outlook(ABC, Generic[S]):
    """What the search needs to know about one seat's turn: which moves to try, and how to score them.

    A turn is searched in stages, such as fighting and then moving, so that not every order of moves is tried.
    """

    stages: ClassVar[int]
    uphill: ClassVar[frozenset[int]] = frozenset()
    """In these stages, the search drops a move that does not raise `worth`."""

    @abstractmethod
    def moves(self, state: S, stage: int) -> Iterable[Move]:
        """The moves to try from this state during this stage."""

    @abstractmethod
    def after(self, state: S, move: Move) -> S | None:
        """Returns the state after the move, or None if part of it is illegal. `state` stays unchanged."""

    @abstractmethod
    def is_done(self, state: S) -> bool:
        """Whether a plan ends at this state. The moves of the last stage must lead to such a state."""

    def may_stop(self, state: S, stage: int) -> bool:
        """Whether the stage may end at this state, so that the next stage begins."""
        return stage < self.stages - 1

    @abstractmethod
    def worth(self, state: S) -> float:
        """The state's score for the seat, supposing that the seat does nothing more this turn."""

    @abstractmethod
    def promise(self, state: S, stage: int) -> float:
        """An estimate of what this stage and the later ones can still add to `worth`.

        Without it, a plan that saves its resources for a later stage would rank too low.
        """

    def opening(self, state: S) -> str | None:
        """An action to take before planning because it reveals new cards, or None."""
        return None

    def work(self, state: S) -> float:
        """How many ordinary positions this one counts as. The search asks after it has scored the state."""
        return 1


class Plan(NamedTuple, Generic[S]):
    """A sequence of actions, with the state that it leads to and that state's score."""

    worth: float
    state: S
    actions: Move


class _BestPlans(Generic[S]):
    """Keeps only the highest-ranked plans, since each one holds a whole state."""

    def __init__(self, size: int) -> None:
        self._size = size
        # Plans of equal rank nearly always reach the same position, so only the first is kept.
        self.ranked: dict[float, Plan[S]] = {}

    def add(self, rank: float, plan: Plan[S]) -> None:
        self.ranked.setdefault(rank, plan)
        if len(self.ranked) > self._size:
            del self.ranked[min(self.ranked)]

    def plans(self) -> list[Plan[S]]:
        """The plans, best first."""
        return [self.ranked[rank] for rank in sorted(self.ranked, reverse=True)]


class _Search(Generic[S]):
    """One beam search. It narrows to its best plan once half of the budget is spent."""

    def __init__(self, outlook: Outlook[S], effort: Effort, budget: Budget) -> None:
        self._outlook, self._effort, self._budget = outlook, effort, budget
        self._steps = 0
        self._finished: _BestPlans[S] = _BestPlans(max(effort.width, effort.finalists))

    def run(self, start: S) -> list[Plan[S]]:
        beam = [Plan(self._outlook.worth(start), start, ())]
        for stage in range(self._outlook.stages):
            beam = self._run_stage(beam, stage)
            if beam and beam[0].actions and self._budget.is_spent:
                self._finished.add(beam[0].worth, beam[0])
                break
        return self._finished.plans()

    def _width(self) -> int:
        is_early = self._steps < self._effort.steps and not self._budget.is_half_spent
        return self._effort.width if is_early else 1

    def _run_stage(self, beam: list[Plan[S]], stage: int) -> list[Plan[S]]:
        """Returns the plans that go on to the next stage, or the best so far if the budget runs out."""
        outlook = self._outlook
        stopped: _BestPlans[S] = _BestPlans(self._effort.width)
        while beam:
            extended: _BestPlans[S] = _BestPlans(self._effort.width)
            for plan in beam:
                if outlook.may_stop(plan.state, stage):
                    stopped.add(plan.worth + outlook.promise(plan.state, stage + 1), plan)
                if plan is not beam[0] and stage < outlook.stages - 1 and self._budget.is_half_spent:
                    continue
                for move in outlook.moves(plan.state, stage):
                    self._extend(plan, move, stage, extended)
                    if self._budget.is_spent and (stopped.ranked or extended.ranked or self._finished.ranked):
                        # Only some of the moves have been tried, so `extended` is a last resort.
                        for best in (beam if beam[0].actions else extended.plans())[:1]:
                            stopped.add(best.worth + outlook.promise(best.state, stage), best)
                        return stopped.plans()[:1]
            beam = extended.plans()[: self._width()]
        return stopped.plans()[: None if stage == outlook.stages - 2 else self._width()]

    def _extend(self, plan: Plan[S], move: Move, stage: int, extended: _BestPlans[S]) -> None:
        outlook = self._outlook
        state = outlook.after(plan.state, move)
        if state is None:
            self._budget.spent += outlook.work(plan.state)
            return
        longer = Plan(outlook.worth(state), state, plan.actions + move)
        if outlook.is_done(state):
            self._finished.add(longer.worth, longer)
        elif longer.worth > plan.worth or stage not in outlook.uphill:
            extended.add(longer.worth + outlook.promise(state, stage), longer)
        self._steps += 1
        self._budget.spent += outlook.work(state)


def search(outlook: Outlook[S], start: S, effort: Effort, budget: Budget | None = None) -> list[Plan[S]]:
    """Returns the best plans for the turn, best first. If the budget runs out, a plan may stop mid-turn."""
    return _Search(outlook, effort, budget or Budget(effort.most_work)).run(start)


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
        """Searches, and picks the plan that scores best after the next player's reply.

        After each guess at that player's hand, the worse half of the plans are dropped.
        """
        seat, finalists = state.to_move, search(outlook, state, effort, budget)[: effort.finalists or 1]
        results = [[plan.worth] for plan in finalists]
        remaining = list(range(len(finalists)))
        for _ in range(effort.guesses):
            if len(remaining) == 1 or budget.is_spent:
                break
            # Every plan is tested against the same guess, so that luck favours none of them.
            seed = self.rng.below(1 << 32)
            for place, number in enumerate(remaining):
                reply = self.reply(finalists[number].state, seat, Rng(seed), effort, budget)
                results[number].append(-reply.worth if reply else finalists[number].worth)
                if budget.is_spent:
                    # The budget cut that reply short, so only the plans before this one can be compared.
                    del remaining[max(1, place) :]
                    break
            remaining.sort(key=lambda number: -fsum(results[number]))
            del remaining[(len(remaining) + 1) // 2 :]
        return finalists[remaining[0]]

    def reply(self, state: S, seat: int | None, rng: Rng, effort: Effort, budget: Budget) -> Plan[S] | None:
        """The next player's best turn with a hand that `seat` guesses, or None if no other seat is to move."""
        if (opponent := state.to_move) is None or opponent == seat:
            return None
        guess, quick = self.imagine(state.view(seat), rng), Effort(effort.reply_width, effort.steps)
        return search(self.outlook(guess, opponent), guess, quick, budget)[0]


def _view_bytes(view: Json) -> bytes:
    return json.dumps(view, sort_keys=True).encode()


def _fingerprint(view: bytes) -> str:
    return blake2b(view, digest_size=8).hexdigest()
