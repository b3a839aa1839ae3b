"""Divides the solver's time among its searches, and checks the solution that they find."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from math import inf, isfinite, sin
from typing import NamedTuple

from tilehall.core.errors import BadInput, TilehallError
from tilehall.games.unscramble.rules.moves import Move
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.solvability import Unsolvable, require_solvable
from tilehall.games.unscramble.solver.bounds import lower_bound
from tilehall.games.unscramble.solver.budget import Budget, Deadline
from tilehall.games.unscramble.solver.costs import rim_first
from tilehall.games.unscramble.solver.distances import UNREACHABLE
from tilehall.games.unscramble.solver.endgame import complete_solution
from tilehall.games.unscramble.solver.exhaustive import ExhaustiveSearch, GaveUp
from tilehall.games.unscramble.solver.insertion import InsertionBeam, narrowest_seconds
from tilehall.games.unscramble.solver.methods import APPENDING, INSERTING, AnyBeam, Method
from tilehall.games.unscramble.solver.model import model_of
from tilehall.games.unscramble.solver.simplifying import inverse_moves, simplified

_MAX_CANDIDATES = 300
# A trial beam that ends within this multiple of the bound has probably found the scramble.
_NEAR_BOUND_FACTOR = 2
# A trial beam is completed after the time is up if its estimate is below this share of the best length.
_OVERTIME_FACTOR = 0.95
# A position is light if its tiles are, on average, fewer moves from home than this.
_LIGHT_DISTANCE = 2.2
# Transport is worth its longer solutions if the tiles are this many moves from home in all.
_TRANSPORT_DISTANCE = 5000
# A wide beam is allowed at least this multiple of its trial's time for each step.
_STEP_MARGIN = 1.3
# A light position's solution is usually about this multiple of the bound.
_USUAL_BOUND_FACTOR = 1.5
_INSERTING_TRIAL_SHARE = 0.4
# Inserting gains more from width than appending does, so its trial's length is multiplied by this.
_INSERTING_FACTOR = 0.8
# On a smaller board, a beam that appends is so wide that inserting is no better.
_MIN_INSERTING_CELLS = 30
# A wide beam gets at least this multiple of its trial's time, or it would hardly be wider.
_MIN_TRIALS_PER_RUN = 3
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


class _Trial(NamedTuple):
    beam: AnyBeam
    seconds: float
    steps: int

    @property
    def rank(self) -> float:
        """The trial with the lowest rank has the most promising method."""
        factor = _INSERTING_FACTOR if isinstance(self.beam, InsertionBeam) else 1
        return self.beam.estimated_length * factor


class _Search:
    def __init__(self, position: Position, budget: Budget) -> None:
        self.model, self._budget = model_of(position.board, position.operators), budget
        self._start = self.model.state_of(position)
        self.best: list[int] | None = None
        distances = self.model.look_up_tiles(self.model.distances, self._start)
        if distances.max() >= UNREACHABLE:
            cell = position.board.keys[distances.argmax()]
            raise Unsolvable(
                f"this position cannot be solved, because no moves bring the tile on {cell} home upright"
            )
        self.bound = lower_bound(self.model, self._start)
        self._is_light = distances.mean() < _LIGHT_DISTANCE
        self._needs_transport = distances.sum() > _TRANSPORT_DISTANCE and not self._is_light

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
        """Runs narrow trial beams to choose a method and a depth, and then wide beams."""
        budget = self._budget
        rim = Method(rim_first(self.model), transport_moves=inf if self._needs_transport else 0)
        trials: dict[Method, _Trial] = {}
        for method in (APPENDING, rim, INSERTING) if self._is_light else (rim,):
            if (self._should_continue or self.best is None) and (not method.inserts or self._can_insert):
                trials[method] = self._try(method)
        if not trials:
            return
        best = min(trials, key=lambda method: trials[method].rank)
        for method, backwards, share in self._wide_runs(best):
            trial = trials.get(method, trials[best])
            if self._best_length == self.bound or budget.left <= max(
                1.5 * trial.seconds, budget.seconds / 50
            ):
                break
            if method.transport_moves:
                # A beam's moves are better than those of transport, so it makes as many as there is time for.
                steps = budget.left / (_STEP_MARGIN * trial.seconds / max(trial.steps, 1))
                method = method._replace(transport_moves=max(trial.beam.depth - steps, 0))
            seconds = min(max(share * budget.left, _MIN_TRIALS_PER_RUN * trial.seconds), budget.left)
            self._search_wide(method, backwards, trial.beam.depth, seconds)
        if trials[best].beam.estimated_length < _OVERTIME_FACTOR * self._best_length:
            self._finish(trials[best].beam, backwards=False, until=budget.seconds, complete_first=True)

    @property
    def _can_insert(self) -> bool:
        """Whether inserting suits the board, and has enough time. It is slow for a long solution."""
        if self.model.size < _MIN_INSERTING_CELLS:
            return False
        length = min(self._best_length, _USUAL_BOUND_FACTOR * self.bound)
        return narrowest_seconds(self.model, length) < _INSERTING_TRIAL_SHARE * self._budget.left

    def _try(self, method: Method) -> _Trial:
        beam = method.beam(self.model, self._start, self._budget)
        opening, started = beam.depth, self._budget.spent
        beam.run(self._budget, self._best_length)
        trial = _Trial(beam, self._budget.spent - started, beam.depth - opening)
        if self._is_light and beam.estimated_length < _NEAR_BOUND_FACTOR * self.bound + _PROVABLE_GAP:
            self._finish(beam, backwards=False, until=0)
            self._prove()
        return trial

    def _wide_runs(self, best: Method) -> Iterator[tuple[Method, bool, float]]:
        """Yields each run's method, whether it solves the inverse, and its share of the time that is left."""
        # A light scramble is found or missed by luck, so several tries beat one wide one.
        if best.inserts:
            yield best, True, 1 / 3
        elif self._is_light:
            yield from [(APPENDING, True, 1 / 4), (APPENDING, False, 1 / 3), (best, True, 1 / 2)]
        yield best, False, 1
        # Time is left for these only if a beam has reached its greatest width, or has ended early.
        for number in count(1):
            yield best._replace(weights=best.weights._replace(spiral=sin(number))), bool(number % 2), 1

    def _search_wide(self, method: Method, backwards: bool, depth: int, seconds: float) -> None:
        """Runs a beam as wide as the time allows."""
        budget, start = self._budget, self.model.inverse(self._start) if backwards else self._start
        beam = method.beam(self.model, start, budget)
        now, length = budget.spent, self._best_length
        beam.run(
            budget, length, Deadline(max(int(min(depth, length)), 1), now + seconds * (1 - _ENDGAME_SHARE))
        )
        self._finish(beam, backwards=backwards, until=min(now + seconds, 1.5 * budget.spent - now / 2))
        if self._best_length < length:
            self._prove()

    def _finish(self, beam: AnyBeam, *, backwards: bool, until: float, complete_first: bool = False) -> None:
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
