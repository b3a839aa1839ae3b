"""Fits a network to finished games, by temporal differences and Adam."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehall.core.network import Network

Floats = NDArray[np.float32]

_GAMES_A_STEP = 16
# The first layer is summed over the parts, so it is scaled down to the size of the other inputs.
_POOLING = 0.25


class Recipe(NamedTuple):
    """How one game's network is trained."""

    layers: tuple[int, int]
    unit: float
    """A usual size of a value."""
    is_odds: bool
    """Whether a value is the logarithm of the odds of winning, and not a lead in points."""
    trace: float
    """This share of a position's target comes from the game's end, and the rest from the next position."""
    pull: float
    """How strongly the direct weights are held to the first guess, against one position's error."""
    decay: float
    """The same for holding the layers' weights to zero."""
    passes: int
    rate: float = 0.002


class Turns(NamedTuple):
    """The network's inputs at the end of each turn of one game, in which the two seats alternate."""

    parts: Floats
    part_counts: NDArray[np.int64]
    totals: Floats
    phases: Floats
    known: Floats
    result: float
    """The final lead of the last row's seat, or 1, 0.5 or 0 where only winning counts."""


class Weights(NamedTuple):
    """A network's weights, for inputs with a mean of 0 and a deviation of 1."""

    first: Floats
    first_bias: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats


class Fitter:
    def __init__(self, recipe: Recipe, guess: Floats, games: Sequence[Turns], seed: int = 0) -> None:
        """`guess` has a weight for each input and phase. The games only set the inputs' scales."""
        self._recipe, self._random = recipe, np.random.default_rng(seed)
        parts = np.vstack([game.parts for game in games]).astype(np.float32)
        direct = np.vstack([self._direct_inputs(game) for game in games])
        self._part_mean, self._part_scale = parts.mean(0), parts.std(0) + 0.1
        self._mean, self._scale = direct.mean(0), direct.std(0) + 0.03
        (first, second), phases = recipe.layers, guess.shape[1]
        self._guess = np.zeros((len(guess) + first + second, phases), np.float32)
        self._guess[: len(guess)] = guess * self._scale[:, None] / recipe.unit
        self.weights = Weights(
            self._noise(parts.shape[1], first),
            np.zeros(first, np.float32),
            self._noise(len(guess) + first, second),
            np.zeros(second, np.float32),
            self._guess.copy(),
            (self._mean @ guess / recipe.unit).astype(np.float32),
        )

    def _noise(self, rows: int, columns: int) -> Floats:
        return self._random.normal(0, 0.5 / rows**0.5, (rows, columns)).astype(np.float32)

    @staticmethod
    def _direct_inputs(game: Turns) -> Floats:
        starts = np.cumsum(game.part_counts) - game.part_counts
        return np.hstack((game.totals, np.add.reduceat(game.parts, starts, dtype=np.float32)))

    def fit(self, games: Sequence[Turns]) -> None:
        recipe, positions = self._recipe, sum(len(game.known) for game in games)
        direct = [(self._direct_inputs(game) - self._mean) / self._scale for game in games]
        order = np.concatenate([self._random.permutation(len(games)) for _ in range(recipe.passes)])
        batches = np.array_split(order, max(1, len(order) // _GAMES_A_STEP))
        means, squares = ([np.zeros_like(each) for each in self.weights] for _ in range(2))
        pulls = np.full((len(self._guess), 1), recipe.decay / positions, np.float32)
        pulls[: len(self._mean)] = recipe.pull / positions
        for step, batch in enumerate(batches, 1):
            slopes = self._slopes([games[number] for number in batch], [direct[number] for number in batch])
            slopes.first[:] += recipe.decay / positions * self.weights.first
            slopes.hidden[:] += recipe.decay / positions * self.weights.hidden
            slopes.output[:] += pulls * (self.weights.output - self._guess)
            rate = recipe.rate * (1 - step / (len(batches) + 1)) * (1 - 0.99**step) ** 0.5
            for weights, slope, mean, square in zip(self.weights, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                weights -= rate * mean / (np.sqrt(square) + 1e-8)
                # Weights that decay towards zero would become subnormal numbers, which are very slow.
                weights[abs(weights) < 1e-7] = 0
                mean[abs(mean) < 1e-15] = square[square < 1e-25] = 0

    def _layers(self, games: Sequence[Turns], direct: Sequence[Floats]) -> tuple[Floats, ...]:
        """The scaled parts, the first layer, all that the output reads, and the values."""
        weights, counts = self.weights, np.concatenate([game.part_counts for game in games])
        parts = (np.vstack([game.parts for game in games]) - self._part_mean) / self._part_scale
        first = np.maximum(parts @ weights.first + weights.first_bias, 0)
        pooled = _POOLING * np.add.reduceat(first, np.cumsum(counts) - counts)
        inputs = np.hstack((np.vstack(direct), pooled))
        every = np.hstack((inputs, np.maximum(inputs @ weights.hidden + weights.hidden_bias, 0)))
        outputs = (every @ weights.output + weights.output_bias) * np.vstack([game.phases for game in games])
        return (
            parts,
            first,
            every,
            self._recipe.unit * outputs.sum(1) + np.hstack([game.known for game in games]),
        )

    def values(self, game: Turns) -> Floats:
        return self._layers([game], [(self._direct_inputs(game) - self._mean) / self._scale])[-1]

    def errors(self, games: Sequence[Turns], values: Floats) -> Floats:
        """By how much each value is above its target."""
        recipe, targets = self._recipe, []
        expected = 0.5 + np.tanh(values / 2) / 2 if recipe.is_odds else values
        left = expected.tolist()
        for game in reversed(games):
            target = game.result
            for _ in game.known:
                targets.append(target)
                target = recipe.is_odds - (recipe.trace * target + (1 - recipe.trace) * left.pop())
        errors: Floats = (expected - np.array(targets[::-1], np.float32)) / recipe.unit
        return errors

    def _slopes(self, games: Sequence[Turns], direct: Sequence[Floats]) -> Weights:
        """How the mean loss changes with each weight."""
        weights, width = self.weights, len(self.weights.hidden)
        parts, first, every, values = self._layers(games, direct)
        at_output = (
            self.errors(games, values)[:, None] * np.vstack([game.phases for game in games]) / len(values)
        )
        at_every = at_output @ weights.output.T
        at_hidden = at_every[:, width:] * (every[:, width:] > 0)
        pooled = slice(len(self._mean), width)
        at_pooled = _POOLING * (at_every[:, pooled] + at_hidden @ weights.hidden[pooled].T)
        at_first = np.repeat(at_pooled, np.concatenate([game.part_counts for game in games]), 0) * (first > 0)
        return Weights(
            parts.T @ at_first,
            at_first.sum(0),
            every[:, :width].T @ at_hidden,
            at_hidden.sum(0),
            every.T @ at_output,
            at_output.sum(0),
        )

    def network(self, odds: Sequence[float]) -> Network:
        """The network for unscaled inputs."""
        first, first_bias, hidden, hidden_bias, output, output_bias = (
            it.astype(float) for it in self.weights
        )
        direct, unit = len(self._mean), self._recipe.unit
        first /= self._part_scale[:, None]
        for layer in hidden, output:
            layer[:direct] /= self._scale[:, None]
            layer[direct : len(hidden)] *= _POOLING
        return Network(
            first,
            first_bias - self._part_mean @ first,
            hidden,
            hidden_bias - self._mean @ hidden[:direct],
            unit * output,
            unit * (output_bias - self._mean @ output[:direct]),
            np.array(odds, float),
        )
