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
        copied = object.__new__(Rng)
        copied.seed, copied.drawn, copied._block = self.seed, self.drawn, self._block
        return copied

    def _words(self, most: int) -> tuple[int, ...]:
        """Draws that many words, or as many as are left in the block."""
        block, place = divmod(self.drawn, _WORDS)
        if not place or not self._block:
            self._block = _BLOCK.unpack(blake2b(b"%d:%d" % (self.seed, block)).digest())
        words = self._block[place : place + most]
        self.drawn += len(words)
        return words

    def below(self, limit: int) -> int:
        """A uniform whole number from 0 to limit - 1."""
        # The sums below would overflow one of numpy's small integers.
        limit = index(limit)
        if not 0 < limit <= _SPAN:
            raise ValueError(f"cannot draw below {limit}")
        # Words past the last whole multiple would favour small results.
        fair = _SPAN - _SPAN % limit
        while (word := self._words(1)[0]) >= fair:
            pass
        return word % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        """Swaps each item, from the last, with the one that `below` would pick, but draws by the block."""
        left = len(items)
        while left > 1:
            for word in self._words(left - 1):
                if word < _SPAN - _SPAN % left:
                    other = word % left
                    left -= 1
                    items[left], items[other] = items[other], items[left]
