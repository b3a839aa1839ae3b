"""The weights with which `normal` and `hard` score a position's features. They are frozen."""

import json
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from operator import mul
from pathlib import Path

from tilehall.core.validation import check_format

FORMAT = 1

Weights = Mapping[str, Sequence[float]]
"""For each feature of a position, one number for each case that the game tells apart."""


def read_weights(path: Path) -> Weights:
    data = json.loads(path.read_bytes())
    check_format(data, "weights file", FORMAT)
    weights: Weights = data["weights"]
    return weights


def dot(weights: Iterable[float], features: Iterable[float]) -> float:
    """The weighted sum. `sum` rounds differently from one Python to the next, and `fsum` does not."""
    return fsum(map(mul, weights, features))
