"""An upper bound on the links that a partly rotated map can still reach, by variable elimination."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import add, or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehall.games.demonweb.content.maps.ports import TurnedTile
from tilehall.grid.axial import Axial, neighbours

# A factor over this many slots has up to 6 ** 7 entries. Wider ones are split, which loosens the bound.
_WIDEST = 7


@lru_cache(maxsize=64)
def sweep_order(places: tuple[Axial, ...]) -> list[int]:
    """An order of the slots that keeps few of them open.

    A slot is open from when it is laid until all its neighbours are.
    """
    numbers = {at: slot for slot, at in enumerate(places)}
    around = [{numbers[other] for other in neighbours(at) if other in numbers} for at in places]

    def sweep(first: int) -> tuple[int, list[int]]:
        order, waiting, rim, cost = [], set(range(len(places))), set[int](), 0
        slot = first
        while True:
            order.append(slot)
            waiting.remove(slot)
            rim = {laid for laid in (*rim, slot) if around[laid] & waiting}
            cost += 6 ** len(rim)
            if not waiting:
                return cost, order
            beside = {other for laid in rim for other in around[laid] & waiting} or waiting
            # The next slot is the one that takes most slots off the rim, and then touches most of it.
            *_, slot = min(
                (
                    -sum(around[laid] & waiting == {at} for laid in rim),
                    -len(around[at] & rim),
                    len(around[at]),
                    at,
                )
                for at in beside
            )

    return min(map(sweep, range(len(places))))[1]


class _Factor(NamedTuple):
    """A number for each way to rotate some slots, with the last slot's choice changing fastest."""

    slots: tuple[int, ...]
    values: NDArray[np.int16]


class LinkBound:
    """`most` links are possible if connectedness is ignored, and each choice gives up some of them.

    Slots are eliminated from last to first, so what a choice loses is known from those before it.
    On layouts a few tiles wide this is exact.
    """

    def __init__(self, turned_tiles: Sequence[Sequence[TurnedTile]]) -> None:
        self._sizes = [len(choices) for choices in turned_tiles]
        buckets: list[list[_Factor]] = [[] for _ in turned_tiles]
        self.touching = []
        """The pairs of slots that can link at all."""
        ports = [[choice.ports for choice in choices] for choices in turned_tiles]
        facing = [[choice.facing for choice in choices] for choices in turned_tiles]
        any_ports, any_facing = [reduce(or_, own) for own in ports], [reduce(or_, far) for far in facing]
        for first, second in combinations(range(len(turned_tiles)), 2):
            if any_ports[first] & any_facing[second]:
                links = [(own & far).bit_count() for own in ports[first] for far in facing[second]]
                buckets[second].append(_Factor((first, second), np.array(links, np.int16)))
                self.touching.append((first, second))

        self.most = 0
        self.entries_computed = 0
        self.is_exact = True
        """Whether no factor had to be split."""
        self._losses: list[list[_Factor]] = [[] for _ in turned_tiles]
        for slot in reversed(range(len(turned_tiles))):
            totals = self._summed(buckets[slot])
            self.is_exact &= len(totals) <= 1
            for total in totals:
                self.entries_computed += total.values.size
                best = np.maximum.reduce(total.values, axis=-1, keepdims=True)
                self._losses[slot].append(_Factor(total.slots[:-1], best - total.values))
                if len(total.slots) == 1:
                    self.most += int(best[0])
                else:
                    buckets[total.slots[-2]].append(_Factor(total.slots[:-1], best[..., 0]))

    def _summed(self, factors: list[_Factor]) -> list[_Factor]:
        groups: list[tuple[set[int], list[_Factor]]] = []
        for factor in sorted(factors, key=lambda factor: -len(factor.slots)):
            for scope, members in groups:
                if len(scope.union(factor.slots)) <= _WIDEST:
                    scope.update(factor.slots)
                    members.append(factor)
                    break
            else:
                groups.append((set(factor.slots), [factor]))
        totals = []
        for scope, members in groups:
            slots = tuple(sorted(scope))
            terms = [
                values.reshape([self._sizes[slot] if slot in own else 1 for slot in slots])
                for own, values in members
            ]
            totals.append(_Factor(slots, reduce(add, terms)))
        return totals

    def losses(self, chosen: Sequence[int]) -> list[int]:
        """The links that each choice for the next slot gives up, given the choices made so far."""
        slot = len(chosen)
        rows: list[list[int]] = []
        for slots, values in self._losses[slot]:
            rows.append(values[tuple(map(chosen.__getitem__, slots))].tolist())
        if len(rows) == 1:
            return rows[0]
        return [sum(loss) for loss in zip(*rows, [0] * self._sizes[slot], strict=True)]
