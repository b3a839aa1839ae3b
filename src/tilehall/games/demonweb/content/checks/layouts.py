"""Checks that a layout can be filled with the pack's tiles."""

from collections.abc import Collection, Mapping

from tilehall.content.report import KeyPath, Report
from tilehall.core.quoting import quote, suggest
from tilehall.games.demonweb.content.map_models import Layout, Slot
from tilehall.games.demonweb.content.maps.tile_matching import shortage
from tilehall.grid.axial import Axial, neighbours
from tilehall.grid.graphs import adjacency_of, parts_of


def check_layouts(layouts: Mapping[str, Layout], tile_ids: Collection[str] | None, report: Report) -> None:
    """`tile_ids` is None if a tile's id is malformed, in which case an unknown id may be that one."""
    for name, layout in layouts.items():
        slots, path = layout.slots, ("layouts", name, "layout")
        if report.is_placeholder(path):
            continue
        if layout.total_hexes not in (None, len(slots)):
            cause = f"it is {quote(layout.total_hexes)}, but the layout has {len(slots)} slots"
            report.fault(("layouts", name, "totalHexes"), cause)
        _check_positions(slots, path, report)
        _check_pools(slots, path, tile_ids, report)


def _check_positions(slots: list[Slot], path: KeyPath, report: Report) -> None:
    slot_at: dict[Axial, int] = {}
    for index, slot in enumerate(slots):
        at, here = slot.position.axial, (*path, index, "position")
        if not report.has_placeholder(here) and slot_at.setdefault(at, index) != index:
            report.fault(here, f"slots {slot_at[at]} and {index} are both at {at}")
    if len(slot_at) == len(slots):
        touching = [(at, other) for at in slot_at for other in neighbours(at) if other in slot_at]
        for part in parts_of(adjacency_of(slot_at, touching))[1:]:
            cause = "this slot is apart from the rest, so the map cannot be connected"
            report.warn((*path, slot_at[part[0]], "position"), cause)


def _check_pools(slots: list[Slot], path: KeyPath, tile_ids: Collection[str] | None, report: Report) -> None:
    pools = {
        index: slot.tile_pool
        for index, slot in enumerate(slots)
        if not report.has_placeholder((*path, index, "tilePool"))
    }
    # Many slots often share a pool, so an unknown tile is reported once for each layout.
    reported: set[str] = set()
    for index, pool in pools.items():
        for name in pool:
            if tile_ids is not None and name not in tile_ids and name not in reported:
                reported.add(name)
                cause = f"there is no tile {quote(name)}; {suggest(name, tile_ids)}"
                report.fault((*path, index, "tilePool"), cause)
    if missing := shortage(pools):
        report.fault((*path, "tilePool"), missing)
