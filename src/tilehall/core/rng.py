"""The one random generator that rules may use."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from operator import index
from struct import Struct
from typing import TypeVar

T = TypeVar("T")

_WORDS = 16
_BLOCK = Struct(f"<{_WORDS}I")
_SPAN = 1 << 32


def secret_seed() -> int:
    return secrets.randbits(128)


class Rng:
    """BLAKE2b of "seed:block", read as 32-bit words.

    The output is fixed by this file and not by Python's version, so a seed means the same game for ever.
    Because it is a hash, the cards a player has seen say nothing about the next shuffle.
    `seed` and `drawn` are its whole state.
    """

    __slots__ = ("_block", "drawn", "seed")

    def __init__(self, seed: int, drawn: int = 0) -> None:
        self.seed = index(seed)
        self.drawn = drawn
        self._block: tuple[int, ...] = ()

    def copy(self) -> "Rng":
        return Rng(self.seed, self.drawn)

    def _word(self) -> int:
        block, place = divmod(self.drawn, _WORDS)
        if not place or not self._block:
            self._block = _BLOCK.unpack(blake2b(b"%d:%d" % (self.seed, block)).digest())
        self.drawn += 1
        return self._block[place]

    def below(self, limit: int) -> int:
        """A uniform whole number from 0 to limit - 1."""
        # The sums below would overflow one of numpy's small integers.
        limit = index(limit)
        if not 0 < limit <= _SPAN:
            raise ValueError(f"cannot draw below {limit}")
        # Words past the last whole multiple would favour small results.
        fair = _SPAN - _SPAN % limit
        while (word := self._word()) >= fair:
            pass
        return word % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
