"""A beam search, which keeps the states with the lowest cost after each move."""

from collections.abc import Iterator
from math import inf

import numpy as np

from tilehall.games.unscramble.solver.budget import Budget, Deadline
from tilehall.games.unscramble.solver.hashing import SeenStates, StateHasher
from tilehall.games.unscramble.solver.model import Array, PuzzleModel, moves_leading_to
from tilehall.games.unscramble.solver.pricing import FORBIDDEN, Pricer, Prices
from tilehall.games.unscramble.solver.wrongness import estimate_endgame

# A step tries this many moves for each state that it keeps, since most lead to states seen already.
_SPARE_FACTOR = 3
# A beam stops after this many steps without a new lowest cost.
_STALL_STEPS = 12
_CANDIDATES_PER_STEP = 24
_FEW_WRONG = 80
# While more tiles than that are wrong, one state is noted in this many steps.
_STEPS_PER_CANDIDATE = 8
_MAX_HISTORY = 20_000_000
_MAX_TILES = 20_000_000
_MAX_WIDTH = 40_000
# This many states are priced at once, which keeps the arrays in the processor's cache.
_BATCH = 256
# The work spent on states that may move anywhere, as a multiple of the work spent on the rest.
_FAR_WORK, _PREFERRED_FAR_WORK = 0.3, 2
_MAX_FAR_PERIOD = 5
_MIN_WIDTH = 24


class Beam:
    def __init__(
        self, model: PuzzleModel, pricer: Pricer, start: Array, opening: list[int], *, prefer_far_moves: bool
    ) -> None:
        """Goes on from the moves in `opening`.

        With `prefer_far_moves`, more states may move anywhere instead of only near their last move.
        """
        self._model, self._pricer, self.start, self.width = model, pricer, start, _MIN_WIDTH
        self._opening = opening
        self._far_share = (
            1
            if pricer.near_share > 0.6
            else pricer.near_share * (_PREFERRED_FAR_WORK if prefer_far_moves else _FAR_WORK)
        )
        self._hasher = StateHasher(model)
        self._states, self._scores = model.after(start, opening)[None], np.zeros(1, np.float32)
        self._odd = np.array([model.is_odd(self._states[0])])
        self._hashes = self._hasher.of(self._states)
        self._seen = SeenStates(20)
        self._seen.add_new(self._hashes, 1)
        self._history: list[tuple[Array, Array]] = []
        self._candidates: list[tuple[float, int, int]] = []

    @property
    def depth(self) -> int:
        return len(self._opening) + len(self._history)

    @property
    def estimated_length(self) -> float:
        """An estimate of the length of the best solution that this beam leads to."""
        return min(self._candidates)[0]

    def run(self, budget: Budget, max_steps: float, deadline: Deadline | None = None) -> None:
        """Searches until it solves the board, stops improving, or can no longer beat `max_steps`."""
        above_lowest, last_gain = 0.0, self.depth
        self._note_candidates()
        while self.depth < max_steps and self.depth - last_gain < _STALL_STEPS:
            before = budget.spent
            if (change := self._step(budget)) is None or self._note_candidates():
                return
            if (above_lowest := above_lowest + change) < 0:
                above_lowest, last_gain = 0, self.depth
            if deadline:
                self._adjust_width(deadline, budget.spent - before, deadline.until - budget.spent)

    def _adjust_width(self, deadline: Deadline, taken: float, left: float) -> None:
        if len(self._states) * 2 > self.width or left <= 0:
            allowed = max(left, 0) / max(deadline.steps - self.depth, _STALL_STEPS / 2)
            widest = min(
                _MAX_WIDTH,
                _MAX_HISTORY // max(deadline.steps - len(self._opening), 1),
                _MAX_TILES // self._model.size,
            )
            wanted = self.width * min(allowed / max(taken, 1e-6), 64) ** 0.6
            self.width = int(min(max(wanted, self.width / 2, _MIN_WIDTH) + 0.5, widest))

    @property
    def _far_period(self) -> int:
        """On a large board, even one free state is more than the share, so only some steps have one."""
        return max(int(1 / max(self.width * self._far_share, 1 / _MAX_FAR_PERIOD)), 1)

    def _step(self, budget: Budget) -> float | None:
        """Adds one move. Returns the change in the best cost, or None if no new state is left."""
        model, states = self._model, self._states
        # Most states go on near their last move. Otherwise the beam fills with the same far-apart moves in
        # every order, and each state costs as much as the board is large.
        free = min(1 + int(len(states) * self._far_share), len(states))
        if len(states) >= self.width and len(self._history) % self._far_period:
            free = 0
        batches = [
            (first, self._pricer.all_moves(states[:free][first : first + _BATCH]))
            for first in range(0, free, _BATCH)
        ]
        for first in range(free, len(states), _BATCH):
            some = slice(first, first + _BATCH)
            batches.append((first, self._pricer.near_moves(states[some], self._history[-1][1][some])))
        rows, moves, scores = self._best(batches, _SPARE_FACTOR * self.width)
        before, turned = model.moved_tiles(states, rows, moves)
        hashes = self._hashes[rows] + self._hasher.change(moves, before, turned)
        kept = self._seen.add_new(hashes, self.width)
        budget.charge(250 + sum(prices.changes.size for _, prices in batches) / 40 + len(rows) / 4)
        if not len(kept):
            return None
        rows, moves = rows[kept], moves[kept]
        self._states = model.children(states, rows, moves, turned[kept])
        self._scores, self._hashes = scores[kept] - scores[kept[0]], hashes[kept]
        self._odd = self._odd[rows] ^ model.is_ring[moves]
        self._history.append((rows.astype(np.int32), moves.astype(np.int32)))
        return float(scores[kept[0]])

    def _best(self, batches: list[tuple[int, Prices]], limit: int) -> tuple[Array, Array, Array]:
        """The states, moves and scores of the `limit` cheapest moves, the cheapest first."""
        totals = [p.changes + self._scores[first : first + len(p.rows), None] for first, p in batches]
        everything = np.concatenate([total.ravel() for total in totals])
        cutoff = min(
            np.partition(everything, limit)[limit] if len(everything) > limit else inf, FORBIDDEN / 2
        )
        found = []
        for total, (first, prices) in zip(totals, batches, strict=True):
            places = np.flatnonzero(total <= cutoff)
            rows, moves = prices.choices(places)
            found.append((rows + first, moves, total.take(places)))
        rows, moves, scores = map(np.concatenate, zip(*found, strict=True)) if len(found) > 1 else found[0]
        order = np.argsort(scores, kind="stable")[:limit]
        return rows[order], moves[order], scores[order]

    def _note_candidates(self) -> bool:
        """Notes the best states as starts for the endgame. Returns whether one is solved."""
        model, solved = self._model, self._model.solved
        few_wrong = np.count_nonzero(self._states[0] != solved) < _FEW_WRONG
        if not few_wrong and len(self._history) % _STEPS_PER_CANDIDATE:
            return False
        some = _CANDIDATES_PER_STEP if few_wrong else 1
        lengths = self.depth + estimate_endgame(model, self._states[:some], self._odd[:some])
        self._candidates += zip(
            lengths.tolist(), [self.depth] * len(lengths), range(len(lengths)), strict=True
        )
        if len(self._candidates) > 4000:
            self._candidates = sorted(self._candidates)[:1000]
        return bool(lengths[0] == self.depth)

    def candidates(self) -> Iterator[list[int]]:
        """The moves to each noted state, starting with the shortest estimated solution."""
        for _, depth, row in sorted(self._candidates):
            yield self._opening + moves_leading_to(self._history[: depth - len(self._opening)], row)
