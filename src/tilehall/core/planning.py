"""Bots that plan a whole turn, by a beam search on a guess at the hidden cards."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from math import fsum
from typing import ClassVar, Generic, NamedTuple, TypeVar

from tilehall.core.bots import Bot
from tilehall.core.events import Json
from tilehall.core.game import State
from tilehall.core.rng import Rng

S = TypeVar("S", bound=State)

Move = tuple[str, ...]
"""Actions that are tried together, such as a step and the blow that follows it."""


class Effort(NamedTuple):
    """Counted in steps and never in seconds, so that a seed gives the same game on any machine."""

    width: int
    """How many lines are kept at each depth."""
    steps: int
    """After judging this many positions, a search finishes its best line alone."""
    finalists: int = 0
    """How many of the best turns are tried against the next player's reply."""
    guesses: int = 0
    """At how many of that player's possible hands."""


QUICK = Effort(width=1, steps=0)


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


class Line(NamedTuple, Generic[S]):
    worth: float
    state: S
    actions: Move


def search(outlook: Outlook[S], start: S, effort: Effort) -> list[Line[S]]:
    """Whole turns, the best first."""
    beam, steps = [Line(outlook.worth(start), start, ())], 0
    done: dict[float, Line[S]] = {}
    for stage in range(outlook.stages):
        # Lines of equal worth are nearly always one position reached in two orders, so worth is the key.
        stopped: dict[float, Line[S]] = {}
        while beam:
            ahead: dict[float, Line[S]] = {}
            for line in beam:
                if outlook.may_stop(line.state, stage):
                    stopped.setdefault(line.worth + outlook.promise(line.state, stage + 1), line)
                for move in outlook.moves(line.state, stage):
                    state = outlook.after(line.state, move)
                    longer = Line(outlook.worth(state), state, line.actions + move)
                    steps += 1
                    if outlook.is_done(state):
                        done.setdefault(longer.worth, longer)
                    elif longer.worth > line.worth or stage not in outlook.uphill:
                        ahead.setdefault(longer.worth + outlook.promise(state, stage), longer)
            beam = _best(ahead, effort.width if steps < effort.steps else 1)
        beam = _best(stopped, effort.width if steps < effort.steps or stage == outlook.stages - 2 else 1)
    return _best(done, len(done))


def _best(lines: dict[float, Line[S]], count: int) -> list[Line[S]]:
    return [lines[worth] for worth in sorted(lines, reverse=True)[:count]]


class Planner(Bot, Generic[S]):
    """It follows its plan for as long as it sees what it expected, and then plans again."""

    effort: Effort

    @abstractmethod
    def imagine(self, view: Json, rng: Rng) -> S:
        """A state with this view, as `Game.sample` gives."""

    @abstractmethod
    def outlook(self, state: S, seat: int) -> Outlook[S]: ...

    def choose(self, view: Json, actions: Sequence[str]) -> str:
        if len(actions) == 1:
            return actions[0]
        seen = _fingerprint(view)
        if self.notes.get(seen) not in actions:
            self.notes = self._plan(view)
        chosen: str = self.notes.pop(seen)
        return chosen

    def _plan(self, view: Json) -> dict[str, str]:
        """The action for each view that it expects."""
        state = self.imagine(view, self.rng)
        seat = state.to_move
        assert seat is not None
        outlook, plan = self.outlook(state, seat), dict[str, str]()
        if opening := outlook.opening(state):
            return {_fingerprint(view): opening}
        lines = search(outlook, state, self.effort)
        for action in self._safest(lines[: self.effort.finalists or 1], seat).actions:
            plan.setdefault(_fingerprint(state.view(seat) if plan else view), action)
            if any(event.reveals for event in state.apply(action)) or state.to_move != seat:
                break
        return plan

    def _safest(self, finalists: list[Line[S]], seat: int) -> Line[S]:
        """The one that best stands the reply. After each guess at the rival's hand, the worse half go."""
        results = [[line.worth] for line in finalists]
        left = list(range(len(finalists)))
        for _ in range(self.effort.guesses):
            if len(left) == 1:
                break
            # All face the same guess, so that luck does not tell them apart.
            seed = self.rng.below(1 << 32)
            for number in left:
                results[number].append(self._after_reply(finalists[number], seat, Rng(seed)))
            left.sort(key=lambda number: -fsum(results[number]))
            del left[(len(left) + 1) // 2 :]
        return finalists[left[0]]

    def _after_reply(self, line: Line[S], seat: int, rng: Rng) -> float:
        if (rival := line.state.to_move) is None or rival == seat:
            return line.worth
        state = self.imagine(line.state.view(seat), rng)
        return -search(self.outlook(state, rival), state, QUICK)[0].worth


def _fingerprint(view: Json) -> str:
    return blake2b(json.dumps(view, sort_keys=True).encode(), digest_size=8).hexdigest()
