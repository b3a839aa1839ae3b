"""Shares a solver's time among its ways of searching, and checks what they find."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain, count, islice
from math import inf, isfinite, sin
from typing import NamedTuple

from tilehall.core.errors import BadInput, TilehallError
from tilehall.games.unscramble.rules.operators import Move
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.solvability import Unsolvable, is_odd, require_solvable
from tilehall.games.unscramble.solver.beam import Beam, Pace
from tilehall.games.unscramble.solver.bounds import GaveUp, Prover, lower_bound
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.costs import EVEN, Taste, pricer_for, rim_first
from tilehall.games.unscramble.solver.endgame import finished
from tilehall.games.unscramble.solver.machine import FAR, machine_of
from tilehall.games.unscramble.solver.tidying import tidied, undoing

_MOST_ENDS = 300
# A scout that ends within so many times the bound has probably found the scramble.
_NEARLY = 2
_WORTH_OVERTIME = 0.95
# A position is light if its tiles are, on average, fewer moves from home than this.
_LIGHT = 2.2
_ENDGAME_SHARE = 0.1
_PROOF_SHARE = 0.15
# With a wider gap between the bound and the solution, or a longer solution, a proof has no chance.
_PROVABLE_GAP = 8
_PROVABLE = 30


class NoSolution(TilehallError):
    """None was found, though the position breaks no invariant that is tested."""


class Solution(NamedTuple):
    moves: list[str]
    lower_bound: int
    """No solution is shorter."""

    @property
    def is_optimal(self) -> bool:
        return len(self.moves) == self.lower_bound


def solve_position(
    position: Position,
    seconds: float,
    *,
    steady: bool = False,
    progress: Callable[[float], None] | None = None,
    known: Sequence[Move] | None = None,
) -> Solution:
    """`known` is a solution to beat."""
    if isinstance(seconds, bool) or not (
        isinstance(seconds, int | float) and isfinite(seconds) and seconds >= 0
    ):
        raise BadInput(f"seconds: it should be a number from 0, not {seconds!r}")
    require_solvable(position)
    if position.is_solved:
        return Solution([], 0)
    search = _Search(position, Budget(seconds, steady, progress))
    if known is not None:
        search.offer([search.machine.numbers[str(move)] for move in known])
    search.run()
    if search.best is None:
        raise NoSolution(
            f"no solution was found in {seconds:g} s. With these operators on this board, there may be none"
        )
    moves, played = [search.machine.moves[move] for move in search.best], position.copy()
    for move in moves:
        played.turn(move)
    if not played.is_solved:
        raise RuntimeError("the solver's answer does not solve the position, which is a fault in Tilehall")
    return Solution(list(map(str, moves)), search.bound)


class _Search:
    def __init__(self, position: Position, budget: Budget) -> None:
        self.machine, self._budget = machine_of(position.board, position.operators), budget
        self._start = self.machine.state_of(position)
        self._odd = is_odd(list(range(self.machine.size)), position.homes)
        self.best: list[int] | None = None
        steps = self.machine.each_tile(self.machine.steps, self._start)
        if steps.max() >= FAR:
            cell = position.board.keys[steps.argmax()]
            raise Unsolvable(
                f"this position cannot be solved, because no moves bring the tile on {cell} home upright"
            )
        self.bound = lower_bound(self.machine, self._start)
        self._light = steps.mean() < _LIGHT

    @property
    def _length(self) -> float:
        return inf if self.best is None else len(self.best)

    @property
    def _wanted(self) -> bool:
        return self._length > self.bound and self._budget.left > 0

    def offer(self, moves: list[int] | None) -> None:
        if moves is not None and len(moves := tidied(self.machine, moves)) < self._length:
            self.best = moves

    def run(self) -> None:
        """Narrow beams show which cost suits the position and how deep to go. Wide ones do the rest."""
        budget, rim = self._budget, rim_first(self.machine)
        scouts: dict[Taste, Beam] = {}
        for taste in (EVEN, rim) if self._light else (rim,):
            if self._wanted or self.best is None:
                scouts[taste] = scout = self._beam(taste, backwards=False)
                started = budget.spent
                scout.run(budget, self._length)
                narrow = budget.spent - started
                if self._light and scout.promise < _NEARLY * self.bound + _PROVABLE_GAP:
                    self._finish(scout, backwards=False, until=0)
                    self._prove()
        if not scouts:
            return
        best = min(scouts, key=lambda taste: scouts[taste].promise)
        # A light scramble is found or missed by luck, so several tries beat one wide one.
        first = [(EVEN, True), (EVEN, False), (best, True), (best, False)] if self._light else [(best, False)]
        # Time is left for these only if a beam has reached its greatest width.
        further = ((best._replace(spiral=sin(number)), bool(number % 2)) for number in count(1))
        for number, (taste, backwards) in enumerate(chain(first, further)):
            if self._length == self.bound or budget.left <= max(1.5 * narrow, budget.seconds / 50):
                break
            depth = scouts.get(taste, scouts[best]).depth
            self._widely(taste, backwards, depth, 1 / max(len(first) - number, 1))
        if scouts[best].promise < _WORTH_OVERTIME * self._length:
            self._finish(scouts[best], backwards=False, until=budget.seconds, insist=True)

    def _beam(self, taste: Taste, *, backwards: bool) -> Beam:
        start = self.machine.inverse(self._start) if backwards else self._start
        return Beam(self.machine, pricer_for(self.machine, taste), start, self._odd, roving=taste == EVEN)

    def _widely(self, taste: Taste, backwards: bool, depth: int, share: float) -> None:
        budget, beam = self._budget, self._beam(taste, backwards=backwards)
        now, seconds, length = budget.spent, budget.left * share, self._length
        beam.run(budget, length, Pace(max(int(min(depth, length)), 1), now + seconds * (1 - _ENDGAME_SHARE)))
        self._finish(beam, backwards=backwards, until=min(now + seconds, 1.5 * budget.spent - now / 2))
        if self._length < length:
            self._prove()

    def _finish(self, beam: Beam, *, backwards: bool, until: float, insist: bool = False) -> None:
        for number, moves in enumerate(islice(beam.ends(), _MOST_ENDS)):
            sure = self.best is None or (insist and not number)
            found = finished(self.machine, beam.start, moves, self._budget, self._length, sure=sure)
            self.offer(undoing(found) if found and backwards else found)
            if self._budget.spent > until or self._length == self.bound:
                return

    def _prove(self) -> None:
        """Raise the bound, or find a solution that meets it."""
        if (
            not 0 < self._length - self.bound <= _PROVABLE_GAP
            or self._length > _PROVABLE
            or self._budget.left <= 0
        ):
            return
        prover, until = Prover(self.machine), self._budget.spent + self._budget.left * _PROOF_SHARE
        with suppress(GaveUp):
            while self.bound < self._length:
                if shortest := prover.within(self._start, self.bound, self._budget, until):
                    self.offer(shortest)
                else:
                    self.bound += 1
