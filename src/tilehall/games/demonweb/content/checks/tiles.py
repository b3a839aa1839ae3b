"""Checks that the locations, paths and ports of a tile, or of the static map, agree with each other."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from tilehall.content.report import KeyPath, Report
from tilehall.core.quoting import listed, quote, suggest
from tilehall.games.demonweb.content.map_models import Location, Section, StaticMap, Tile, Triad, port_name
from tilehall.grid.axial import Orientation
from tilehall.grid.graphs import adjacency_of, parts_of

_Region = tuple[KeyPath, Tile | Section]


def check_tiles(tiles: Sequence[Tile], geometry: Orientation | None, report: Report) -> None:
    """`geometry` is None if the pack's orientation is malformed. The names of ports are then not checked."""
    regions = [(("tiles", index), tile) for index, tile in enumerate(tiles)]
    _check_ids(regions, report)
    for path, tile in regions:
        locations = _Locations([(path, tile)], report)
        _check_positions(tile, path, report)
        edges = _check_paths(tile.paths, path, locations, report)
        _check_ports(tile, path, locations, geometry, report)
        if tile.special_rules:
            _check_triad(tile.special_rules, path, locations, report)
        if not locations.are_all_named or report.has_placeholder(
            (*path, "paths"), (*path, "edgeConnections")
        ):
            continue
        entrances = {port.location for port in tile.edge_connections}
        for part in parts_of(adjacency_of(locations.by_short, edges)):
            if entrances.isdisjoint(part):
                cause = f"no path or port reaches {_quoted(part)}, so no connected map can hold this tile"
                report.warn((*path, "locations"), cause)


def _check_positions(tile: Tile, path: KeyPath, report: Report) -> None:
    for index, location in enumerate(tile.locations):
        if location.position is None:
            cause = "it is missing; a tile's location needs one, such as {x: 0.5, y: 0.5} for the middle"
            report.fault((*path, "locations", index, "position"), cause)


def check_static_map(static: StaticMap, report: Report) -> None:
    regions: list[_Region] = [(("staticMap", "centre"), static.centre)]
    regions += [(("staticMap", "wings", index), wing) for index, wing in enumerate(static.wings)]
    _check_ids(regions, report)
    locations = _Locations(regions, report)
    edges = _check_paths(static.paths, ("staticMap",), locations, report)
    if locations.are_all_named and (unreached := _unreached(static, edges)):
        cause = f"with some number of players, no path reaches {_quoted(unreached)}"
        report.warn(("staticMap", "paths"), cause)


def _unreached(static: StaticMap, edges: list[tuple[str, str]]) -> dict[str, None]:
    """The shorts that are cut off when some choice of wings is in play."""
    unreached: dict[str, None] = {}
    for count in range(len(static.wings) + 1):
        for wings in combinations(static.wings, count):
            present = dict.fromkeys(
                at.short for section in (static.centre, *wings) for at in section.locations
            )
            within = [edge for edge in edges if edge[0] in present and edge[1] in present]
            for part in parts_of(adjacency_of(present, within))[1:]:
                unreached.update(dict.fromkeys(part))
    return unreached


def _quoted(shorts: Iterable[str]) -> str:
    return listed([quote(short) for short in shorts])


def _check_ids(regions: Iterable[_Region], report: Report) -> None:
    seen = set()
    for path, region in regions:
        if "." in region.id:
            report.fault((*path, "id"), "an id cannot hold a '.', which joins it to a location's short")
        if region.id in seen:
            report.fault((*path, "id"), f"the id {quote(region.id)} is repeated")
        seen.add(region.id)


class _Locations:
    """The locations that paths, ports and a triad may name. Each is checked as it is added."""

    def __init__(self, regions: Iterable[_Region], report: Report) -> None:
        self.by_short: dict[str, Location] = {}
        self.tunnels: set[str] = set()
        self.are_all_named = True
        """False if a short is malformed, in which case an unknown short may be that one."""
        self._report = report
        for path, region in regions:
            for index, location in enumerate(region.locations):
                self._add(location, (*path, "locations", index))

    def _add(self, location: Location, path: KeyPath) -> None:
        report, short = self._report, location.short
        if report.is_placeholder((*path, "short")):
            self.are_all_named = False
        elif self.by_short.setdefault(short, location) is not location:
            report.fault((*path, "short"), f"the short {quote(short)} is repeated")
        if location.neutrals > location.size and not report.is_placeholder((*path, "size")):
            counts = f"neutrals ({location.neutrals}) than troop spaces ({location.size})"
            report.fault((*path, "neutrals"), f"{quote(short)} has more {counts}")
        if not location.is_site and not report.is_placeholder((*path, "points")):
            self.tunnels.add(short)
            if location.size > 1 or location.start or location.has_income:
                cause = f"{quote(short)} looks like a site but has no points, so it is a tunnel"
                report.warn((*path, "points"), cause)

    def check_exists(self, short: str, path: KeyPath) -> bool:
        """Whether there is such a location. If not, the value at `path` is reported."""
        if short in self.by_short:
            return True
        if self.are_all_named and not self._report.has_placeholder(path):
            self._report.fault(path, f"there is no location {quote(short)}; {suggest(short, self.by_short)}")
        return False


def _check_paths(
    pairs: list[list[str]], owner_path: KeyPath, locations: _Locations, report: Report
) -> list[tuple[str, str]]:
    """Returns the paths that have no fault."""
    edges = []
    for index, (one, other) in enumerate(pairs):
        path = (*owner_path, "paths", index)
        if locations.check_exists(one, path) & locations.check_exists(other, path):
            if one == other:
                report.fault(path, f"the path joins {quote(one)} to itself")
            else:
                edges.append((one, other))
    return edges


def _check_ports(
    tile: Tile, tile_path: KeyPath, locations: _Locations, geometry: Orientation | None, report: Report
) -> None:
    owners: dict[str, str] = {}
    for index, port in enumerate(tile.edge_connections):
        path, edge = (*tile_path, "edgeConnections", index), port.edge
        locations.check_exists(port.location, (*path, "location"))
        if geometry and edge not in geometry.ports:
            side = str(port_name(f"{edge}-mid"))
            advice = suggest(side if side in geometry.ports else edge, geometry.ports)
            report.fault((*path, "edge"), f"a {geometry.name} tile has no port {quote(edge)}; {advice}")
        elif not report.has_placeholder(path) and owners.setdefault(edge, port.location) != port.location:
            both = _quoted([owners[edge], port.location])
            report.fault((*path, "edge"), f"the port {edge} has two owners, {both}")
    stubs = {f"edge-{name.lower()}" for name in (geometry.ports if geometry else ())}
    for short in sorted(stubs & locations.by_short.keys()):
        report.fault((*tile_path, "locations"), f"the short {quote(short)} is kept for the stub at that port")


def _check_triad(triad: Triad, tile_path: KeyPath, locations: _Locations, report: Report) -> None:
    for index, short in enumerate(triad.sites):
        path = (*tile_path, "specialRules", "sites", index)
        if not locations.check_exists(short, path):
            continue
        if short in triad.sites[:index]:
            report.fault(path, f"{quote(short)} is named twice")
        elif short in locations.tunnels:
            report.fault(path, f"{quote(short)} has no points, so it is a tunnel and not a site")
