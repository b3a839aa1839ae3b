"""The rotations that make the most links while leaving every location reachable.

The search lays slots one at a time. All that the rest of the map sees of those laid is which open ports are
joined to which, so partial maps that agree on that are merged. A pass keeps only the most promising few at
each slot, and passes widen until one drops nothing that could beat the best so far. That proves it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from tilehall.games.demonweb.content.maps.link_bound import Bound, sweep_order
from tilehall.games.demonweb.content.maps.ports import Turning
from tilehall.grid.axial import Axial
from tilehall.grid.graphs import adjacency_of, parts_of

# About two seconds. Counting steps and not time gives a seed the same map on every machine.
STEPS = 1_200_000
_ENTRIES_A_STEP = 50
_FIRST_WIDTH = 4
_WIDENING = 4
_CAUTION = 2


@dataclass
class Budget:
    steps: int = STEPS


class Found(NamedTuple):
    rotations: list[int] | None
    """None if no connected map was found."""
    proven: bool
    """No rotations are better, or none connect the map."""


class _Partial(NamedTuple):
    bound: int
    links: int
    chosen: tuple[int, ...]
    joined: tuple[int, ...]
    """The open ports of each part that is connected so far."""


def best_rotations(places: Sequence[Axial], turnings: Sequence[Sequence[Turning]], budget: Budget) -> Found:
    if len(turnings) == 1:
        [only, *_] = turnings[0]
        return Found([only.rotation] if len(only.parts) == 1 else None, True)
    order = sweep_order(tuple(places))
    useful = _useful([turnings[slot] for slot in order])
    if not all(useful):
        return Found(None, True)
    search = _Search(useful, budget)
    proven = search.run()
    return Found(_in_slot_order(order, useful, search.best.chosen) if search.best else None, proven)


def most_links(places: Sequence[Axial], turnings: Sequence[Sequence[Turning]]) -> list[int]:
    """Good rotations, connected or not, to show what is cut off."""
    order = sweep_order(tuple(places))
    swept = [turnings[slot] for slot in order]
    bound, chosen = Bound(swept), list[int]()
    for _ in order:
        losses = bound.losses(chosen)
        chosen.append(losses.index(min(losses)))
    return _in_slot_order(order, swept, chosen)


def _in_slot_order(order: list[int], swept: Sequence[Sequence[Turning]], chosen: Sequence[int]) -> list[int]:
    laid = sorted(zip(order, swept, chosen, strict=True), key=lambda entry: entry[0])
    return [choices[choice].rotation for _, choices, choice in laid]


def _useful(turnings: Sequence[Sequence[Turning]]) -> list[list[Turning]]:
    """Without rotations that strand a part of their tile, or that look from outside like a lower one."""
    while True:
        possible = reduce(or_, (choice.facing for choices in turnings for choice in choices), 0)
        kept = []
        for choices in turnings:
            by_look: dict[frozenset[int], Turning] = {}
            for choice in choices:
                look = frozenset(ports & possible for ports, _ in choice.parts)
                if 0 not in look:
                    by_look.setdefault(look, choice)
            kept.append(list(by_look.values()))
        if list(map(len, kept)) == list(map(len, turnings)):
            return kept
        turnings = kept


class _Search:
    def __init__(self, turnings: list[list[Turning]], budget: Budget) -> None:
        self._turnings = turnings
        self._budget = budget
        self._bound = Bound(turnings)
        budget.steps -= self._bound.entries // _ENTRIES_A_STEP
        self.best: _Partial | None = None
        # For each slot, the ports that a later slot might meet.
        self._open = [0] * len(turnings)
        for slot in reversed(range(len(turnings) - 1)):
            self._open[slot] = reduce(
                or_, (later.facing for later in turnings[slot + 1]), self._open[slot + 1]
            )

    def run(self) -> bool:
        """Returns whether `best` is proven."""
        if len(parts_of(adjacency_of(range(len(self._turnings)), self._bound.touching))) > 1:
            return True
        width = _FIRST_WIDTH
        while not self._sweep(width):
            # The next pass is as wide as the steps left will pay for.
            affordable = self._budget.steps // sum(map(len, self._turnings))
            if affordable <= width:
                return False
            width = min(width * _WIDENING, affordable)
        return True

    def _sweep(self, width: int) -> bool:
        partials = [_Partial(self._bound.most, 0, (), ())]
        best_dropped = -1
        # If going for links has found nothing connected, each part that is still apart counts against a map.
        caution = _CAUTION if self.best is None and width > _FIRST_WIDTH else 0

        def promise(partial: _Partial) -> tuple[int, int, tuple[int, ...]]:
            return caution * len(partial.joined) - partial.bound, len(partial.joined), partial.chosen

        for slot in range(len(self._turnings)):
            partials = sorted(self._extend(partials, slot), key=promise)
            if len(partials) > width:
                best_dropped = max(best_dropped, *(dropped.bound for dropped in partials[width:]))
                del partials[width:]
        if partials:
            self.best = partials[0]
        return best_dropped <= (self.best.links if self.best else -1)

    def _extend(self, partials: list[_Partial], slot: int) -> list[_Partial]:
        choices, still_open = self._turnings[slot], self._open[slot]
        last = slot == len(self._turnings) - 1
        to_beat = self.best.links if self.best else -1
        self._budget.steps -= len(partials) * len(choices)
        merged: dict[tuple[int, ...], _Partial] = {}
        for bound, links, chosen, joined in partials:
            laid = sum(joined)
            for number, (choice, loss) in enumerate(zip(choices, self._bound.losses(chosen), strict=True)):
                if bound - loss <= to_beat:
                    continue
                parts = sorted([ports & still_open for ports in _join(joined, choice)])
                # A part with no open port can never join the others.
                if len(parts) > 1 if last else not parts[0]:
                    continue
                key, total = tuple(parts), links + choice.links_with(laid)
                if key not in merged or total > merged[key].links:
                    merged[key] = _Partial(bound - loss, total, (*chosen, number), key)
        return list(merged.values())


def _join(joined: Sequence[int], choice: Turning) -> Sequence[int]:
    for ports, facing in choice.parts:
        apart = []
        for part in joined:
            if part & facing:
                ports |= part
            else:
                apart.append(part)
        apart.append(ports)
        joined = apart
    return joined
