"""A small neural network that values a position. `scripts/tuning` trains it by self-play.

Each *part* of the position, such as a site or a unit, goes through one layer, and the results are added up.
That sum and the position's *totals* go through a second layer. The output reads the inputs and both layers,
with one set of weights for each *phase* of the game.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tilehall.core.validation import check_format

FORMAT = 1
Vector = NDArray[np.float64]

# Processors add in different orders. Rounding hides that, so a seed gives the same game on any machine.
_STEPS_IN_ONE = 1 << 16


class Inputs(NamedTuple):
    """A position as the network sees it, for the seat that has just played."""

    parts: Sequence[Sequence[float]]
    totals: Sequence[float]
    phases: Sequence[float]
    """How much each phase's weights count."""
    known: float = 0
    """The part of the value that needs no weights."""


@dataclass(frozen=True, eq=False)
class Network:
    """The rows of `hidden` are for the totals, a part's inputs and the first layer, in that order.

    `output` has the same rows, and then those for the second layer.
    """

    first: Vector
    first_bias: Vector
    hidden: Vector
    hidden_bias: Vector
    output: Vector
    output_bias: Vector
    odds: Vector
    """For each phase, how much one point of value adds to the logarithm of the odds of winning."""

    @classmethod
    def read(cls, path: Path) -> Self:
        data = json.loads(path.read_bytes())
        check_format(data, "network file", FORMAT)
        return cls(*(np.array(data[field.name], float) for field in fields(cls)))

    def write(self, path: Path) -> None:
        arrays = {field.name: getattr(self, field.name).round(4) + 0 for field in fields(self)}
        data = {"format": FORMAT, **{name: array.tolist() for name, array in arrays.items()}}
        path.write_text(json.dumps(data, separators=(",", ":")) + "\n")

    def value(self, inputs: Inputs) -> float:
        """A search gets the same result sooner, by caching the terms of this sum."""
        terms = sum(map(self.part_term, inputs.parts), self.totals_term(inputs.totals))
        return self.value_of_terms(terms, self.mix(inputs.phases), inputs.known)

    def part_term(self, part: Sequence[float]) -> Vector:
        """What one part adds to the second layer and to the outputs."""
        inputs = np.array(part, float)
        both = np.concatenate((inputs, np.maximum(inputs.dot(self.first) + self.first_bias, 0)))
        term: Vector = both.dot(self._term_weights[-len(both) :])
        return term

    def totals_term(self, totals: Sequence[float], start: int = 0) -> Vector:
        """The same for the totals, or for a run of them that begins at `start`."""
        term: Vector = np.array(totals, float).dot(self._term_weights[start : start + len(totals)])
        return term

    def mix(self, phases: Sequence[float]) -> tuple[Vector, float]:
        """The last layer's weights and bias at this point of a game."""
        weights = np.concatenate((self.output[len(self.hidden) :].dot(phases), phases))
        return weights, float(self.output_bias.dot(phases) + weights.dot(self._bias))

    def value_of_terms(self, terms: Vector, mix: tuple[Vector, float], known: float) -> float:
        value = float(np.maximum(terms, self._floor).dot(mix[0])) + mix[1] + known
        return round(value * _STEPS_IN_ONE) / _STEPS_IN_ONE

    @cached_property
    def _term_weights(self) -> Vector:
        return np.hstack((self.hidden, self.output[: len(self.hidden)]))

    @cached_property
    def _bias(self) -> Vector:
        return np.concatenate((self.hidden_bias, np.zeros(len(self.odds))))

    @cached_property
    def _floor(self) -> Vector:
        """max(x + bias, 0) is max(x, -bias) + bias, which saves an addition. The outputs have no floor."""
        return np.concatenate((-self.hidden_bias, np.full(len(self.odds), -np.inf)))
