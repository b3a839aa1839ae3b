"""Bots that plan a whole turn, by a beam search on a guess at the hidden cards."""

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
"""Actions that are tried together, such as a step and the blow that follows it."""


MOST_WORK = 70_000
"""The usual limit for one decision. An ordinary position counts for 1, and takes about 50 µs."""
# Replaying a plan makes a view for each action, and has this share of the work to itself.
_REPLAY_SHARE = 0.1
_MOST_REPLAYED = 64
_VIEW_BYTES_PER_WORK = 500


class Effort(NamedTuple):
    """Counted in positions and never in seconds, so that a seed gives the same game on any machine."""

    width: int
    """How many lines are kept at each depth."""
    steps: int
    """After judging this many positions, a search finishes its best line alone."""
    finalists: int = 0
    """How many of the best turns are tried against the next player's reply."""
    guesses: int = 0
    """At how many of that player's possible hands."""
    work: float | None = None
    """The limit on all the positions of a decision. Left out, it is `MOST_WORK`, or more with many steps."""

    @property
    def most_work(self) -> float:
        return max(MOST_WORK, 10 * self.steps) if self.work is None else self.work


QUICK = Effort(width=1, steps=0)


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
    """How one seat searches one turn. The turn is taken in stages, which spares trying every order."""

    stages: ClassVar[int]
    uphill: ClassVar[frozenset[int]] = frozenset()
    """The stages in which a move that gains nothing by itself is not worth following."""

    @abstractmethod
    def moves(self, state: S, stage: int) -> Iterable[Move]: ...

    @abstractmethod
    def after(self, state: S, move: Move) -> S:
        """A new state."""

    @abstractmethod
    def is_done(self, state: S) -> bool:
        """Whether the plan ends here. The last stage must lead to this."""

    def may_stop(self, state: S, stage: int) -> bool:
        """Whether the next stage can begin."""
        return stage < self.stages - 1

    @abstractmethod
    def worth(self, state: S) -> float:
        """To the seat, if it did no more."""

    @abstractmethod
    def promise(self, state: S, stage: int) -> float:
        """What this stage and the later ones may still add, so that saving does not look like losing."""

    def opening(self, state: S) -> str | None:
        """An action that shows new cards, and so is taken before any planning."""
        return None

    def work(self, state: S) -> float:
        """How many ordinary positions this one counts for. A search asks once it has made and judged it."""
        return 1


class Line(NamedTuple, Generic[S]):
    worth: float
    state: S
    actions: Move


class _Best(Generic[S]):
    """Keeps only the best few lines, since each holds a state."""

    def __init__(self, most: int) -> None:
        self._most = most
        # Lines of equal rank are nearly always one position reached in two orders, so rank is the key.
        self.ranked: dict[float, Line[S]] = {}

    def add(self, rank: float, line: Line[S]) -> None:
        self.ranked.setdefault(rank, line)
        if len(self.ranked) > self._most:
            del self.ranked[min(self.ranked)]

    def lines(self) -> list[Line[S]]:
        return [self.ranked[rank] for rank in sorted(self.ranked, reverse=True)]


class _Search(Generic[S]):
    """A wide beam may use half of the budget, and the rest is for finishing the best line."""

    def __init__(self, outlook: Outlook[S], effort: Effort, budget: Budget) -> None:
        self._outlook, self._effort, self._budget = outlook, effort, budget
        self._steps = 0
        self._done: _Best[S] = _Best(max(effort.width, effort.finalists))

    def run(self, start: S) -> list[Line[S]]:
        beam = [Line(self._outlook.worth(start), start, ())]
        for stage in range(self._outlook.stages):
            beam = self._stage(beam, stage)
            if beam and beam[0].actions and self._budget.is_spent:
                self._done.add(beam[0].worth, beam[0])
                break
        return self._done.lines()

    def _width(self) -> int:
        is_early = self._steps < self._effort.steps and not self._budget.is_half_spent
        return self._effort.width if is_early else 1

    def _stage(self, beam: list[Line[S]], stage: int) -> list[Line[S]]:
        """The lines that go on to the next stage, or the best so far if the budget runs out."""
        outlook = self._outlook
        stopped: _Best[S] = _Best(self._effort.width)
        while beam:
            ahead: _Best[S] = _Best(self._effort.width)
            for line in beam:
                if outlook.may_stop(line.state, stage):
                    stopped.add(line.worth + outlook.promise(line.state, stage + 1), line)
                if line is not beam[0] and stage < outlook.stages - 1 and self._budget.is_half_spent:
                    continue
                for move in outlook.moves(line.state, stage):
                    self._try(line, move, stage, ahead)
                    if self._budget.is_spent and (stopped.ranked or ahead.ranked or self._done.ranked):
                        # The lines ahead have seen only some of the moves, so they are a last resort.
                        for best in (beam if beam[0].actions else ahead.lines())[:1]:
                            stopped.add(best.worth + outlook.promise(best.state, stage), best)
                        return stopped.lines()[:1]
            beam = ahead.lines()[: self._width()]
        return stopped.lines()[: None if stage == outlook.stages - 2 else self._width()]

    def _try(self, line: Line[S], move: Move, stage: int, ahead: _Best[S]) -> None:
        outlook = self._outlook
        state = outlook.after(line.state, move)
        longer = Line(outlook.worth(state), state, line.actions + move)
        if outlook.is_done(state):
            self._done.add(longer.worth, longer)
        elif longer.worth > line.worth or stage not in outlook.uphill:
            ahead.add(longer.worth + outlook.promise(state, stage), longer)
        self._steps += 1
        self._budget.spent += outlook.work(state)


def search(outlook: Outlook[S], start: S, effort: Effort, budget: Budget | None = None) -> list[Line[S]]:
    """The best whole turns, in order. If the budget runs out, one may be only the start of a turn."""
    return _Search(outlook, effort, budget or Budget(effort.most_work)).run(start)


class Planner(Bot, Generic[S]):
    """It follows its plan for as long as it sees what it expected, and then plans again."""

    effort: Effort

    @abstractmethod
    def imagine(self, view: Json, rng: Rng) -> S:
        """A state with this view, as `Game.sample` gives."""

    @abstractmethod
    def outlook(self, state: S, seat: int) -> Outlook[S]: ...

    def budget(self) -> Budget:
        """For the plan that is about to be made."""
        return Budget(self.effort.most_work)

    def choose(self, view: Json, actions: Sequence[str]) -> str:
        if len(actions) == 1:
            return actions[0]
        seen = _fingerprint(_text(view))
        if self.notes.get(seen) not in actions:
            self.notes = self._plan(view, seen)
        chosen: str = self.notes.pop(seen)
        return chosen

    def _plan(self, view: Json, seen: str) -> dict[str, str]:
        """The action for each view that it expects."""
        state = self.imagine(view, self.rng)
        seat = state.to_move
        assert seat is not None
        outlook, budget = self.outlook(state, seat), self.budget()
        if opening := outlook.opening(state):
            return {seen: opening}
        lines = search(outlook, state, self.effort, budget)
        actions = self._safest(lines[: self.effort.finalists or 1], seat, budget).actions
        plan, limit = {seen: actions[0]}, budget.spent + _REPLAY_SHARE * budget.work
        for action, following in pairwise(actions[:_MOST_REPLAYED]):
            if budget.spent >= limit or any(event.reveals for event in state.apply(action)):
                break
            if state.to_move != seat:
                break
            expected = _text(state.view(seat))
            plan.setdefault(_fingerprint(expected), following)
            budget.spent += outlook.work(state) + len(expected) / _VIEW_BYTES_PER_WORK
        return plan

    def _safest(self, finalists: list[Line[S]], seat: int, budget: Budget) -> Line[S]:
        """The one that best stands the reply. After each guess at the rival's hand, the worse half go."""
        results = [[line.worth] for line in finalists]
        left = list(range(len(finalists)))
        for _ in range(self.effort.guesses):
            if len(left) == 1 or budget.is_spent:
                break
            # All face the same guess, so that luck does not tell them apart.
            seed = self.rng.below(1 << 32)
            for place, number in enumerate(left):
                results[number].append(self._after_reply(finalists[number], seat, Rng(seed), budget))
                if budget.is_spent:
                    # That reply was cut short, so only the lines before it can be compared.
                    del left[max(1, place) :]
                    break
            left.sort(key=lambda number: -fsum(results[number]))
            del left[(len(left) + 1) // 2 :]
        return finalists[left[0]]

    def _after_reply(self, line: Line[S], seat: int, rng: Rng, budget: Budget) -> float:
        if (rival := line.state.to_move) is None or rival == seat:
            return line.worth
        state = self.imagine(line.state.view(seat), rng)
        return -search(self.outlook(state, rival), state, QUICK, budget)[0].worth


def _text(view: Json) -> bytes:
    return json.dumps(view, sort_keys=True).encode()


def _fingerprint(view: bytes) -> str:
    return blake2b(view, digest_size=8).hexdigest()
