"""Checks that a layout can be laid with the pack's tiles."""

from collections.abc import Collection

from tilehall.core.validation import quote, suggest
from tilehall.games.demonweb.content.loose import Raw, fields, items, objects, text, whole
from tilehall.games.demonweb.content.maps.tile_matching import shortage
from tilehall.games.demonweb.content.report import Path, Report
from tilehall.grid.axial import Axial, neighbours
from tilehall.grid.graphs import adjacency_of, parts_of


def check_layouts(layouts: Raw, tile_ids: Collection[str], report: Report) -> None:
    for name, given in layouts.items():
        path, layout = ("layouts", name), fields(given)
        slots = items(layout.get("layout"))
        total = whole(layout.get("totalHexes"))
        if slots and total not in (None, len(slots)):
            report.fault(
                (*path, "totalHexes"), f"it is {quote(total)}, but the layout has {len(slots)} slots"
            )
        _check_places(slots, (*path, "layout"), report)
        _check_pools(slots, (*path, "layout"), tile_ids, report)


def _check_places(slots: list[Raw], path: Path, report: Report) -> None:
    taken: dict[Axial, int] = {}
    for index, slot in objects(slots):
        q, r = (whole(fields(slot.get("position")).get(axis)) for axis in "qr")
        if q is not None and r is not None and taken.setdefault((q, r), index) != index:
            cause = f"slots {taken[q, r]} and {index} are both at ({quote(q)}, {quote(r)})"
            report.fault((*path, index, "position"), cause)
    touching = [(at, other) for at in taken for other in neighbours(at) if other in taken]
    if len(taken) == len(slots):
        for part in parts_of(adjacency_of(taken, touching))[1:]:
            cause = "this slot is apart from the rest, so the map cannot be connected"
            report.warn((*path, taken[part[0]], "position"), cause)


def _check_pools(slots: list[Raw], path: Path, tile_ids: Collection[str], report: Report) -> None:
    pools: dict[int, list[str]] = {}
    unknown: set[str] = set()
    for index, slot in objects(slots):
        pool = [name for name in map(text, items(slot.get("tilePool"))) if name]
        for name in pool:
            # A pool is often shared by many slots, and once for each layout says enough.
            if name not in tile_ids and name not in unknown:
                unknown.add(name)
                report.fault(
                    (*path, index, "tilePool"), f"there is no tile {quote(name)}; {suggest(name, tile_ids)}"
                )
        if pool:
            pools[index] = pool
    if cause := shortage(pools):
        report.fault((*path, "tilePool"), cause)
