"""Sets of small numbers, such as locations, kept as the bits of an integer."""

from collections.abc import Iterable, Iterator
from itertools import compress
from typing import TypeVar

T = TypeVar("T")

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


def bits_of(mask: int) -> list[int]:
    """The numbers in a mask, in rising order."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


def picked(items: Iterable[T], mask: int) -> Iterator[T]:
    """The items whose numbers are in the mask. For more than a few, this is quicker than `bits_of`."""
    return compress(items, bin(mask)[:1:-1].encode().translate(_DIGITS_TO_FLAGS))


def mask_of(locations: Iterable[int]) -> int:
    """The mask that holds these numbers."""
    mask = 0
    for at in locations:
        mask |= 1 << at
    return mask
