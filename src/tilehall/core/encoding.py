"""A game as numbers, for machine learning."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

from tilehall.core.events import Json

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from tilehall.core.game import Setup

Array: TypeAlias = "NDArray[np.float32]"


class Encoding(ABC):
    """Numbers the actions and turns views into arrays, for every deal that one set of options can give."""

    actions: Sequence[str]
    """Each action that may ever be legal, once. Its place here is its index."""
    shapes: Mapping[str, tuple[int, ...]]
    """The parts of an observation, in order."""

    @abstractmethod
    def fill(self, parts: Mapping[str, Array], setup: "Setup", view: Json) -> None:
        """Write a seat's view into arrays of those shapes, which hold zeros."""


def numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


def count_into(row: Array, numbers: Mapping[str, int], names: Iterable[str]) -> None:
    for name in names:
        row[numbers[name]] += 1
