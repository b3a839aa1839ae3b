"""Searches for the rotations that make the most links while leaving every location reachable.

The search lays one slot at a time. The later slots depend only on which open ports are connected to which, so
partial maps that agree on that are merged. Each pass is a beam search, and the beam widens until a pass drops
nothing that could beat the best map so far. That map is then proven best.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import itemgetter, or_
from typing import NamedTuple

from tilehall.games.demonweb.content.maps.link_bound import LinkBound, sweep_order
from tilehall.games.demonweb.content.maps.ports import TurnedTile
from tilehall.grid.axial import Axial
from tilehall.grid.graphs import adjacency_of, parts_of

# This takes about two seconds. Counting steps and not time gives a seed the same map on every machine.
STEPS = 1_200_000
_ENTRIES_A_STEP = 50
_FIRST_WIDTH = 4
_WIDENING = 4
_PART_PENALTY = 2


@dataclass
class Budget:
    """The steps that searches may still take."""

    steps: int = STEPS


class SearchResult(NamedTuple):
    rotations: list[int] | None
    """None if no connected map was found."""
    proven: bool
    """True if no rotations are better, or if it is certain that none connect the map."""


class _Partial(NamedTuple):
    bound: int
    links: int
    chosen: tuple[int, ...]
    joined: tuple[int, ...]
    """The open ports of each part that is connected so far."""


def best_rotations(
    places: Sequence[Axial], turned_tiles: Sequence[Sequence[TurnedTile]], budget: Budget
) -> SearchResult:
    if len(turned_tiles) == 1:
        [only, *_] = turned_tiles[0]
        return SearchResult([only.rotation] if len(only.parts) == 1 else None, True)
    order = sweep_order(tuple(places))
    useful = _useful_rotations([turned_tiles[slot] for slot in order])
    if not all(useful):
        return SearchResult(None, True)
    search = _Search(useful, budget)
    proven = search.run()
    return SearchResult(_in_slot_order(order, useful, search.best.chosen) if search.best else None, proven)


def most_links(places: Sequence[Axial], turned_tiles: Sequence[Sequence[TurnedTile]]) -> list[int]:
    """Rotations with many links, connected or not. They serve to show which parts are cut off."""
    order = sweep_order(tuple(places))
    swept = [turned_tiles[slot] for slot in order]
    bound, chosen = LinkBound(swept), list[int]()
    for _ in order:
        losses = bound.losses(chosen)
        chosen.append(losses.index(min(losses)))
    return _in_slot_order(order, swept, chosen)


def _in_slot_order(
    order: list[int], swept: Sequence[Sequence[TurnedTile]], chosen: Sequence[int]
) -> list[int]:
    laid = sorted(zip(order, swept, chosen, strict=True), key=lambda entry: entry[0])
    return [choices[choice].rotation for _, choices, choice in laid]


def _useful_rotations(turned_tiles: Sequence[Sequence[TurnedTile]]) -> list[list[TurnedTile]]:
    """Drops each rotation that cuts off a part of its tile, or that has the same ports as a lower one."""
    while True:
        possible = reduce(or_, (choice.facing for choices in turned_tiles for choice in choices), 0)
        kept = []
        for choices in turned_tiles:
            by_ports: dict[frozenset[int], TurnedTile] = {}
            for choice in choices:
                open_ports = frozenset([ports & possible for ports, _ in choice.parts])
                if 0 not in open_ports:
                    by_ports.setdefault(open_ports, choice)
            kept.append(list(by_ports.values()))
        if list(map(len, kept)) == list(map(len, turned_tiles)):
            return kept
        turned_tiles = kept


class _Search:
    def __init__(self, turned_tiles: list[list[TurnedTile]], budget: Budget) -> None:
        self._turned_tiles = turned_tiles
        self._budget = budget
        self._bound = LinkBound(turned_tiles)
        budget.steps -= self._bound.entries_computed // _ENTRIES_A_STEP
        self.best: _Partial | None = None
        # For each slot, the ports that a later slot might meet.
        self._open = [0] * len(turned_tiles)
        for slot in reversed(range(len(turned_tiles) - 1)):
            self._open[slot] = reduce(
                or_, (later.facing for later in turned_tiles[slot + 1]), self._open[slot + 1]
            )

    def run(self) -> bool:
        """Returns whether `best` is proven."""
        if len(parts_of(adjacency_of(range(len(self._turned_tiles)), self._bound.touching))) > 1:
            return True
        width = _FIRST_WIDTH
        while not self._sweep(width):
            # The next pass is as wide as the steps left will pay for.
            affordable = self._budget.steps // sum(map(len, self._turned_tiles))
            if affordable <= width:
                return False
            width = min(width * _WIDENING, affordable)
        return True

    def _sweep(self, width: int) -> bool:
        partials = [_Partial(self._bound.most, 0, (), ())]
        best_dropped = -1
        # If the passes so far found no connected map, partial maps with fewer separate parts are preferred.
        penalty = _PART_PENALTY if self.best is None and width > _FIRST_WIDTH else 0

        def rank(partial: _Partial) -> tuple[int, int, tuple[int, ...]]:
            return penalty * len(partial.joined) - partial.bound, len(partial.joined), partial.chosen

        # With an exact bound and no penalty, a partial map never outranks or replaces one of a higher bound.
        enough = width + 1 if self._bound.is_exact and not penalty else None
        for slot in range(len(self._turned_tiles)):
            partials = sorted(self._extend(partials, slot, enough), key=rank)
            if len(partials) > width:
                best_dropped = max(best_dropped, *(dropped.bound for dropped in partials[width:]))
                del partials[width:]
        if partials:
            self.best = partials[0]
        return best_dropped <= (self.best.links if self.best else -1)

    def _extend(self, partials: list[_Partial], slot: int, enough: int | None) -> list[_Partial]:
        """Lays the slot in each way. Once it has `enough` partial maps, it skips those of a lower bound."""
        choices, still_open = self._turned_tiles[slot], self._open[slot]
        last = slot == len(self._turned_tiles) - 1
        self._budget.steps -= len(partials) * len(choices)
        tries = [
            (partial.bound - loss, partial, number)
            for partial in partials
            for number, loss in enumerate(self._bound.losses(partial.chosen))
        ]
        if enough:
            tries.sort(key=itemgetter(0), reverse=True)
        least = self.best.links + 1 if self.best else 0
        merged: dict[tuple[int, ...], _Partial] = {}
        for bound, partial, number in tries:
            if bound < least:
                continue
            parts = _join(partial.joined, choices[number], still_open)
            # A part with no open port can never join the others.
            if len(parts) > 1 if last else not parts[0]:
                continue
            links = partial.links + choices[number].links_with(sum(partial.joined))
            if parts not in merged or links > merged[parts].links:
                merged[parts] = _Partial(bound, links, (*partial.chosen, number), parts)
                if len(merged) == enough:
                    least = bound
        return list(merged.values())


def _join(joined: Sequence[int], choice: TurnedTile, still_open: int) -> tuple[int, ...]:
    """The open ports of each connected part once the tile is laid, in rising order."""
    for ports, facing in choice.parts:
        apart = []
        for part in joined:
            if part & facing:
                ports |= part
            else:
                apart.append(part)
        apart.append(ports)
        joined = apart
    return tuple(sorted(map(still_open.__and__, joined)))
