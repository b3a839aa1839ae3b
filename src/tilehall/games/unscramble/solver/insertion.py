"""A beam search over lists of moves, which adds each new move wherever in the list it helps most.

In a scramble of a few dozen moves it is easy to see which moves were made, but not in what order. A search
that can only append must guess the order, and pays for each wrong guess in the endgame.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from tilehall.games.unscramble.solver.budget import Budget, Deadline
from tilehall.games.unscramble.solver.hashing import SeenStates, StateHasher, pseudorandom
from tilehall.games.unscramble.solver.model import SPAN, Array, PuzzleModel
from tilehall.games.unscramble.solver.pricing import Pricer
from tilehall.games.unscramble.solver.wrongness import estimate_endgame

# These two limit the memory that the search uses.
_MAX_CELLS, _MAX_PRICES = 500, 6_000_000
_MIN_WIDTH = 6
# A step judges this many lists for each that it keeps, and tries this many moves for each that it judges.
_JUDGED_FACTOR, _SPARE_FACTOR = 2, 4
# Moves are priced at one cut in this many, since neighbouring cuts mostly offer the same moves.
_CUT_STRIDE = 3
# The share of a tile's cost that is taken at its own best cut. The rest is taken at the list's best cut.
_OWN_CUT_SHARE = 0.5
_STALL_STEPS = 5
_CANDIDATES_PER_STEP = 8
# About this many tiles are handled at once, which keeps the arrays in the processor's cache.
_TRACED_BATCH, _PRICED_BATCH = 250_000, 12_000


@lru_cache(maxsize=1)
def _place_table(model: PuzzleModel) -> Array:
    """Where each move takes each place. A place is a cell times 6 plus a rotation."""
    table = np.tile(np.arange(model.size * 6, dtype=np.int16), (len(model.moves), 1)).reshape(
        -1, model.size, 6
    )
    turned = (np.arange(6) + model.twists[:, None, None]) % 6
    table[np.arange(len(table))[:, None], model.sources] = model.targets[:, :, None] * 6 + turned
    return table.ravel()


def _step_microseconds(model: PuzzleModel, depth: float, width: float) -> float:
    return 500 + 15 * depth + width * (depth + 3) * (model.size + len(model.moves) / 6) / 45


def narrowest_seconds(model: PuzzleModel, steps: float) -> float:
    """About how long the narrowest beam takes, or infinity if the board's tables would be too large."""
    return steps * _step_microseconds(model, steps / 2, _MIN_WIDTH) / 1e6 if model.size <= _MAX_CELLS else inf


class _Traces(NamedTuple):
    """The tiles' ways through some lists, by priced cut, list and home. A cut is a gap between two moves."""

    places: Array
    """Where the moves before the cut have put each tile."""
    goals: Array
    """Where it must be for the moves after the cut to take it home."""
    costs: Array
    scores: Array
    """Each list's cost, in a single row."""


class InsertionBeam:
    def __init__(self, model: PuzzleModel, pricer: Pricer, start: Array) -> None:
        self._model, self._pricer, self.start, self.width = model, pricer, start, _MIN_WIDTH
        self._hasher, self._seen = StateHasher(model), SeenStates(17)
        self._moved, self._odd = _place_table(model), model.is_odd(start)
        self._first_places = np.empty(model.size, np.int16)
        self._first_places[start // SPAN] = np.arange(model.size) * 6 + start % SPAN
        cells, rotations = np.divmod(np.arange(model.size * 6), 6)
        # A place's term and its goal's term add up to the index of the tile's cost.
        self._place_terms = (pricer.starts[cells] + rotations).astype(np.int32)
        self._goal_terms = (cells * SPAN + -rotations % 6).astype(np.int32)
        self._lists = np.zeros((1, 0), np.intp)
        self._candidates: list[tuple[float, list[int]]] = []

    @property
    def depth(self) -> int:
        return int(self._lists.shape[1])

    @property
    def estimated_length(self) -> float:
        """An estimate of the length of the best solution that this beam leads to."""
        return min(self._candidates)[0]

    def candidates(self) -> Iterator[list[int]]:
        """The noted lists, starting with the shortest estimated solution."""
        return (moves for _, moves in sorted(self._candidates))

    def run(self, budget: Budget, max_steps: float, deadline: Deadline | None = None) -> None:
        """Searches until it solves the board, stops improving, or can no longer beat `max_steps`.

        With no deadline, it also stops when the budget is spent.
        """
        lowest, last_gain = inf, 0
        while len(self._lists):
            before, judged = budget.spent, len(self._lists)
            # The last cut comes first, because its places are the result of the list.
            cuts = np.arange(self.depth, -1, -_CUT_STRIDE)
            traces = self._keep_best(cuts)
            results = self._states(traces.places[0])
            if (score := traces.scores[0, 0]) < lowest:
                lowest, last_gain = score, self.depth
            self._note_candidates(results[:_CANDIDATES_PER_STEP])
            if not score or self.depth + 1 >= max_steps or self.depth - last_gain >= _STALL_STEPS:
                return
            self._lists = self._shuffled(self._longer_lists(cuts, traces, results))
            budget.charge(_step_microseconds(self._model, self.depth, (len(results) + len(self._lists)) / 3))
            if not deadline and budget.left <= 0:
                return
            if deadline and (judged >= self.width or budget.spent >= deadline.until):
                self._adjust_width(deadline, budget.spent - before, deadline.until - budget.spent)

    def _adjust_width(self, deadline: Deadline, taken: float, left: float) -> None:
        # A step's time grows with the length of the lists.
        steps = max(deadline.steps - self.depth, 3)
        allowed = max(left, 0) / (steps * (1 + steps / 2 / (self.depth + 5)))
        widest = _MAX_PRICES * _CUT_STRIDE // (len(self._model.moves) * (self.depth + _CUT_STRIDE))
        wanted = self.width * min(allowed / max(taken, 1e-6), 16) ** 0.6
        self.width = int(max(min(wanted + 0.5, widest), _MIN_WIDTH))

    def _keep_best(self, cuts: Array) -> _Traces:
        """Keeps the cheapest lists, the cheapest first, and returns their traces."""
        batch = _TRACED_BATCH // ((self.depth + 1) * self._model.size) + 1
        parts = [
            self._trace(self._lists[first : first + batch], cuts)
            for first in range(0, len(self._lists), batch)
        ]
        traces = _Traces(*(np.concatenate(part, axis=1) for part in zip(*parts, strict=True)))
        kept = np.argsort(traces.scores[0], kind="stable")[: self.width]
        self._lists = self._lists[kept]
        return _Traces(*(part.take(kept, axis=1) for part in traces))

    def _trace(self, lists: Array, cuts: Array) -> _Traces:
        size, depth = self._model.size, self.depth
        # The places are traced forwards and the goals backwards, side by side.
        both = np.empty((depth + 1, 2, len(lists), size), np.int16)
        both[0, 0], both[0, 1] = self._first_places, np.arange(size) * 6
        starts = np.stack([lists.T, lists.T[::-1] ^ 1], axis=1)[..., None] * (size * 6)
        for step in range(depth):
            self._moved.take(both[step] + starts[step], out=both[step + 1], mode="wrap")
        places, goals = both[:, 0], both[::-1, 1]
        costs = self._pricer.table.take(self._place_terms.take(places) + self._goal_terms.take(goals))
        least = _OWN_CUT_SHARE * costs.min(axis=0)
        scores = least.sum(axis=1) + (1 - _OWN_CUT_SHARE) * costs.sum(axis=2).min(axis=0)
        return _Traces(places[cuts], goals[cuts], least + (1 - _OWN_CUT_SHARE) * costs[cuts], scores[None])

    def _states(self, places: Array) -> Array:
        """The states in which the tiles have these places."""
        states = np.empty(places.shape, np.int16)
        cells = places // 6
        np.put_along_axis(states, cells, self._model.solved + (places - cells * 6), axis=1)
        return states

    def _note_candidates(self, results: Array) -> None:
        lists = self._lists[: len(results)]
        odd = self._odd ^ np.logical_xor.reduce(self._model.is_ring[lists], axis=1)
        lengths = self.depth + estimate_endgame(self._model, results, odd)
        self._candidates += zip(lengths.tolist(), lists.tolist(), strict=True)

    def _price(self, places: Array, goals: Array, costs: Array) -> Array:
        """The cost of each list with each move inserted, by cut, list, and then direction and anchor."""
        size = self._model.size
        count = places.size // size
        cells = places // 6
        at = (cells.astype(np.intp).reshape(count, size) * count + np.arange(count)[:, None]).ravel()
        # To the pricer, a tile's goal is its home.
        tiles, before = np.empty(places.size, np.intp), np.empty(places.size, np.float32)
        tiles[at] = self._model.wrapped.take(self._goal_terms.take(goals) + (places - cells * 6)).ravel()
        before[at] = costs.ravel()
        changes = self._pricer.changes(tiles.reshape(size, count), before.reshape(size, count))
        totals: Array = changes.reshape(-1, *places.shape[:2]) + costs.sum(axis=2)
        return totals.transpose(1, 2, 0).copy()

    def _longer_lists(self, cuts: Array, traces: _Traces, results: Array) -> Array:
        """The likeliest lists that have one more move, and that lead to states not seen before."""
        model, batch = self._model, _PRICED_BATCH // traces.places[:, 0].size + 1
        totals = np.concatenate(
            [
                self._price(*(part[:, first : first + batch] for part in traces[:3]))
                for first in range(0, len(results), batch)
            ],
            axis=1,
        )
        best = totals.min(axis=0).ravel()
        limit = min(self.width * _JUDGED_FACTOR * _SPARE_FACTOR, len(best) - 1)
        chosen = np.flatnonzero(best <= np.partition(best, limit)[limit])
        chosen = chosen[np.argsort(best[chosen], kind="stable")]
        which_cut = totals.reshape(len(cuts), -1).take(chosen, axis=1).argmin(axis=0)
        rows, direction, anchors = np.unravel_index(chosen, (len(results), 2, len(model.moves) // 2))
        moves = 2 * anchors + direction

        # A moved tile ends where the tile that it displaces would have ended.
        states = self._states(traces.places.reshape(-1, model.size))
        at_cut = which_cut * len(results) + rows
        turned = model.moved_tiles(states, at_cut, moves)[1]
        displaced = states.take(model.targets[moves] + (at_cut * model.size)[:, None])
        ends = traces.places[0].take(displaced // SPAN + (rows * model.size)[:, None])
        before = displaced - displaced % SPAN + ends % 6
        after = model.wrapped.take(turned + (ends - displaced) % 6)
        hashes = self._hasher.of(results)[rows] + self._hasher.replacement(moves, ends // 6, before, after)
        new = self._seen.add_new(hashes, self.width * _JUDGED_FACTOR)

        columns, cut = np.arange(self.depth + 1), cuts[which_cut[new], None]
        order = np.where(columns == cut, self.depth, columns - (columns > cut))
        return np.take_along_axis(np.c_[self._lists[rows[new]], moves[new]], order, axis=1)

    def _shuffled(self, lists: Array) -> Array:
        """Reorders moves that share no cell. That changes no result, but it gives a list new cuts."""
        size, way = self._model.size, 1 if self.depth % 2 else -1
        lists = lists[:, ::way]
        cells = self._model.sources[lists.T].transpose(0, 2, 1) + np.arange(len(lists)) * size
        # Each move comes a random time after the last one that shares a cell with it.
        times = (pseudorandom(lists.size, self.depth << 32) >> np.uint64(56)).astype(np.int64) ** 3 + 1
        times, latest = times.reshape(lists.T.shape), np.zeros(len(lists) * size, np.int64)
        for at, time in zip(cells, times, strict=True):
            time += latest.take(at).max(axis=0)
            latest[at] = time
        return np.take_along_axis(lists, np.argsort(times.T, kind="stable"), axis=1)[:, ::way]
