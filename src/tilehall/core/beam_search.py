"""A beam search for the best ways to play one seat's turn."""

from abc import ABC, abstractmethod
from bisect import insort
from collections.abc import Hashable, Iterable
from math import inf
from typing import ClassVar, Generic, NamedTuple, TypeVar

from tilehall.core.game import State

S = TypeVar("S", bound=State)

Move = tuple[str, ...]
"""One or more actions that the search tries together, such as moving a unit and then attacking with it."""


# A key is nearly as large as a state, so only this many are kept.
_MOST_KEYS = 5000

MOST_WORK = 70_000
"""The default work limit for one decision. An ordinary position counts as 1, and takes about 50 µs."""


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
    """In how many rounds they are tested. Each guesses that player's hand anew, and drops half."""
    work: float | None = None
    """The work limit for one decision. The default is `MOST_WORK`, or more if `steps` is large."""
    replies: int = 0
    """The least number of replies in a round. As the finalists get fewer, each then gets more guesses."""
    alike: int = 0
    """At most this many plans of one family are kept, so that one idea does not fill the beam. 0 is any."""
    skips_repeats: bool = False
    """Whether a position that a stage has already reached, in another order, is left unscored."""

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

    def family(self, state: S) -> Hashable:
        """A value that is equal for states which differ only in details. See `Effort.alike`."""
        return state.key()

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

    def __init__(self, size: int, outlook: Outlook[S], alike: int) -> None:
        self._size, self._outlook, self._alike = size, outlook, alike
        # Plans of equal rank nearly always reach the same position, so only the first is kept.
        self.ranked: dict[float, Plan[S]] = {}
        self._lowest = -inf
        """Once it is full, the rank that a plan must beat."""
        self._families: dict[Hashable, list[float]] = {}

    def add(self, rank: float, plan: Plan[S]) -> None:
        if rank < self._lowest or rank in self.ranked:
            return
        self.ranked[rank] = plan
        if self._alike:
            insort(family := self._families.setdefault(self._outlook.family(plan.state), []), rank)
            if len(family) > self._alike:
                self.ranked.pop(family.pop(0), None)
        if len(self.ranked) > self._size:
            self._lowest = min(self.ranked)
            del self.ranked[self._lowest]

    def plans(self) -> list[Plan[S]]:
        """The plans, best first."""
        return [self.ranked[rank] for rank in sorted(self.ranked, reverse=True)]


class _Search(Generic[S]):
    """One beam search. It narrows to its best plan once half of the budget is spent."""

    def __init__(self, outlook: Outlook[S], effort: Effort, budget: Budget) -> None:
        self._outlook, self._effort, self._budget = outlook, effort, budget
        self._steps = 0
        self._reached: set[Hashable] = set()
        self._finished = _BestPlans(max(effort.width, effort.finalists), outlook, effort.alike)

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
        stopped = _BestPlans(self._effort.width, outlook, self._effort.alike)
        while beam:
            # Other orders of the same moves reach a position at the same depth.
            self._reached.clear()
            extended = _BestPlans(self._effort.width, outlook, self._effort.alike)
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
        if state is None or (self._effort.skips_repeats and self._is_repeat(state)):
            self._budget.spent += outlook.work(plan.state)
            return
        longer = Plan(outlook.worth(state), state, plan.actions + move)
        if outlook.is_done(state):
            self._finished.add(longer.worth, longer)
        elif longer.worth > plan.worth or stage not in outlook.uphill:
            extended.add(longer.worth + outlook.promise(state, stage), longer)
        self._steps += 1
        self._budget.spent += outlook.work(state)

    def _is_repeat(self, state: S) -> bool:
        if (known := len(self._reached)) >= _MOST_KEYS:
            return state.key() in self._reached
        self._reached.add(state.key())
        return len(self._reached) == known


def search(outlook: Outlook[S], start: S, effort: Effort, budget: Budget | None = None) -> list[Plan[S]]:
    """Returns the best plans for the turn, best first. If the budget runs out, a plan may stop mid-turn."""
    return _Search(outlook, effort, budget or Budget(effort.most_work)).run(start)
