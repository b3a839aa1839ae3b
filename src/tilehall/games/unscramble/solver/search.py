"""Divides the solver's time among its searches, and checks the solution that they find."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain, count, islice
from math import inf, isfinite, sin
from typing import NamedTuple

from tilehall.core.errors import BadInput, TilehallError
from tilehall.games.unscramble.rules.moves import Move
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.solvability import Unsolvable, is_odd, require_solvable
from tilehall.games.unscramble.solver.beam import Beam, Deadline
from tilehall.games.unscramble.solver.bounds import lower_bound
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.costs import UNIFORM, CostWeights, pricer_for, rim_first
from tilehall.games.unscramble.solver.endgame import complete_solution
from tilehall.games.unscramble.solver.exhaustive import ExhaustiveSearch, GaveUp
from tilehall.games.unscramble.solver.model import UNREACHABLE, model_of
from tilehall.games.unscramble.solver.simplifying import inverse_moves, simplified

_MAX_CANDIDATES = 300
# A trial beam that ends within this multiple of the bound has probably found the scramble.
_NEAR_BOUND_FACTOR = 2
# A trial beam is completed after the time is up if its estimate is below this share of the best length.
_OVERTIME_FACTOR = 0.95
# A position is light if its tiles are, on average, fewer moves from home than this.
_LIGHT_DISTANCE = 2.2
_ENDGAME_SHARE = 0.1
_PROOF_SHARE = 0.15
# With a wider gap between the bound and the solution, or a longer solution, a proof has no chance.
_PROVABLE_GAP = 8
_PROVABLE_LENGTH = 30


class NoSolution(TilehallError):
    """No solution was found, though the position breaks no invariant that is tested."""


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
    """Solves a position as `solve` does. `known` is a solution to match or beat."""
    if isinstance(seconds, bool) or not (
        isinstance(seconds, int | float) and isfinite(seconds) and seconds >= 0
    ):
        raise BadInput(f"seconds: it should be a number from 0, not {seconds!r}")
    require_solvable(position)
    if position.is_solved:
        return Solution([], 0)
    search = _Search(position, Budget(seconds, steady, progress))
    if known is not None:
        search.offer([search.model.numbers[str(move)] for move in known])
    search.run()
    if search.best is None:
        raise NoSolution(
            f"no solution was found in {seconds:g} s. With these operators on this board, there may be none"
        )
    moves, played = [search.model.moves[move] for move in search.best], position.copy()
    for move in moves:
        played.turn(move)
    if not played.is_solved:
        raise RuntimeError("the solver's answer does not solve the position, which is a fault in Tilehall")
    return Solution(list(map(str, moves)), search.bound)


class _Search:
    def __init__(self, position: Position, budget: Budget) -> None:
        self.model, self._budget = model_of(position.board, position.operators), budget
        self._start = self.model.state_of(position)
        self._odd = is_odd(list(range(self.model.size)), position.homes)
        self.best: list[int] | None = None
        distances = self.model.look_up_tiles(self.model.distances, self._start)
        if distances.max() >= UNREACHABLE:
            cell = position.board.keys[distances.argmax()]
            raise Unsolvable(
                f"this position cannot be solved, because no moves bring the tile on {cell} home upright"
            )
        self.bound = lower_bound(self.model, self._start)
        self._is_light = distances.mean() < _LIGHT_DISTANCE

    @property
    def _best_length(self) -> float:
        return inf if self.best is None else len(self.best)

    @property
    def _should_continue(self) -> bool:
        return self._best_length > self.bound and self._budget.left > 0

    def offer(self, moves: list[int] | None) -> None:
        """Keeps a solution if it is the shortest so far."""
        if moves is not None and len(moves := simplified(self.model, moves)) < self._best_length:
            self.best = moves

    def run(self) -> None:
        """Runs narrow trial beams to choose the weights and the depth, and then wide beams."""
        budget, rim = self._budget, rim_first(self.model)
        trials: dict[CostWeights, Beam] = {}
        for weighting in (UNIFORM, rim) if self._is_light else (rim,):
            if self._should_continue or self.best is None:
                trials[weighting] = trial = self._beam(weighting, backwards=False)
                started = budget.spent
                trial.run(budget, self._best_length)
                trial_seconds = budget.spent - started
                if (
                    self._is_light
                    and trial.estimated_length < _NEAR_BOUND_FACTOR * self.bound + _PROVABLE_GAP
                ):
                    self._finish(trial, backwards=False, until=0)
                    self._prove()
        if not trials:
            return
        best = min(trials, key=lambda weighting: trials[weighting].estimated_length)
        # A light scramble is found or missed by luck, so several tries beat one wide one.
        first = (
            [(UNIFORM, True), (UNIFORM, False), (best, True), (best, False)]
            if self._is_light
            else [(best, False)]
        )
        # Time is left for these only if a beam has reached its greatest width.
        further = ((best._replace(spiral=sin(number)), bool(number % 2)) for number in count(1))
        for number, (weighting, backwards) in enumerate(chain(first, further)):
            if self._best_length == self.bound or budget.left <= max(
                1.5 * trial_seconds, budget.seconds / 50
            ):
                break
            depth = trials.get(weighting, trials[best]).depth
            self._search_wide(weighting, backwards, depth, 1 / max(len(first) - number, 1))
        if trials[best].estimated_length < _OVERTIME_FACTOR * self._best_length:
            self._finish(trials[best], backwards=False, until=budget.seconds, complete_first=True)

    def _beam(self, weighting: CostWeights, *, backwards: bool) -> Beam:
        start = self.model.inverse(self._start) if backwards else self._start
        return Beam(
            self.model,
            pricer_for(self.model, weighting),
            start,
            self._odd,
            prefer_far_moves=weighting == UNIFORM,
        )

    def _search_wide(self, weighting: CostWeights, backwards: bool, depth: int, share: float) -> None:
        """Runs a beam as wide as this share of the remaining time allows."""
        budget, beam = self._budget, self._beam(weighting, backwards=backwards)
        now, seconds, length = budget.spent, budget.left * share, self._best_length
        beam.run(
            budget, length, Deadline(max(int(min(depth, length)), 1), now + seconds * (1 - _ENDGAME_SHARE))
        )
        self._finish(beam, backwards=backwards, until=min(now + seconds, 1.5 * budget.spent - now / 2))
        if self._best_length < length:
            self._prove()

    def _finish(self, beam: Beam, *, backwards: bool, until: float, complete_first: bool = False) -> None:
        """Completes the beam's candidates into solutions, the likeliest first, until the time `until`."""
        for number, moves in enumerate(islice(beam.candidates(), _MAX_CANDIDATES)):
            ignore_budget = self.best is None or (complete_first and not number)
            found = complete_solution(
                self.model, beam.start, moves, self._budget, self._best_length, ignore_budget=ignore_budget
            )
            self.offer(inverse_moves(found) if found and backwards else found)
            if self._budget.spent > until or self._best_length == self.bound:
                return

    def _prove(self) -> None:
        """Raises the bound, or finds a solution that meets it."""
        if (
            not 0 < self._best_length - self.bound <= _PROVABLE_GAP
            or self._best_length > _PROVABLE_LENGTH
            or self._budget.left <= 0
        ):
            return
        exhaustive, until = (
            ExhaustiveSearch(self.model),
            self._budget.spent + self._budget.left * _PROOF_SHARE,
        )
        with suppress(GaveUp):
            while self.bound < self._best_length:
                if shortest := exhaustive.solution_within(self._start, self.bound, self._budget, until):
                    self.offer(shortest)
                else:
                    self.bound += 1
