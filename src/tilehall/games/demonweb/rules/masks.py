"""Sets of small numbers, such as locations, kept as the bits of an integer."""

from collections.abc import Iterable, Iterator


def bits_of(mask: int) -> Iterator[int]:
    """The numbers in a mask, in rising order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(locations: Iterable[int]) -> int:
    """The mask that holds these numbers."""
    mask = 0
    for at in locations:
        mask |= 1 << at
    return mask
