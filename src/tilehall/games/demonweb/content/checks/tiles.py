"""Checks that the parts of a tile, or of the static map, agree with each other."""

from collections.abc import Iterable
from itertools import combinations
from typing import Any

from tilehall.core.validation import listed, quote, suggest
from tilehall.games.demonweb.content.loose import Raw, fields, items, objects, text, whole
from tilehall.games.demonweb.content.models import port_name
from tilehall.games.demonweb.content.report import Path, Report
from tilehall.grid.axial import Orientation
from tilehall.grid.graphs import adjacency_of, parts_of

Edge = tuple[str, str]


def check_tiles(tiles: Any, geometry: Orientation | None, report: Report) -> None:
    _check_ids(((("tiles", index), tile) for index, tile in objects(tiles)), report)
    for index, tile in objects(tiles):
        path = ("tiles", index)
        locations = _check_locations([(path, tile)], report)
        edges = _check_paths(tile.get("paths"), path, locations, report)
        entrances = _check_ports(tile, path, locations, geometry, report)
        _check_triad(fields(tile.get("specialRules")), path, locations, report)
        for part in parts_of(adjacency_of(locations, edges)):
            if entrances.isdisjoint(part):
                cause = f"no path or port reaches {_named(part)}, so no connected map can hold this tile"
                report.warn((*path, "locations"), cause)


def check_static_map(static: Raw, report: Report) -> None:
    centre: tuple[Path, Raw] = ("staticMap", "centre"), fields(static.get("centre"))
    wings = [(("staticMap", "wings", index), wing) for index, wing in objects(static.get("wings"))]
    _check_ids([centre, *wings], report)
    locations = _check_locations([centre, *wings], report)
    edges = _check_paths(static.get("paths"), ("staticMap",), locations, report)
    unreached: dict[str, None] = {}
    for count in range(min(len(wings), 2) + 1):
        for chosen in combinations(wings[:2], count):
            sections = [section for _, section in (centre, *chosen)]
            shorts = [text(at.get("short")) for s in sections for _, at in objects(s.get("locations"))]
            present = dict.fromkeys(filter(None, shorts))
            within = [edge for edge in edges if edge[0] in present and edge[1] in present]
            for part in parts_of(adjacency_of(present, within))[1:]:
                unreached.update(dict.fromkeys(part))
    if unreached:
        report.warn(
            ("staticMap", "paths"), f"with some number of players, no path reaches {_named(unreached)}"
        )


def _named(shorts: Iterable[str]) -> str:
    return listed([quote(short) for short in shorts])


def _check_ids(owners: Iterable[tuple[Path, Raw]], report: Report) -> None:
    seen = set()
    for path, owner in owners:
        name = text(owner.get("id"))
        if "." in name:
            report.fault((*path, "id"), "an id cannot hold a '.', which joins it to a location's short")
        if name and name in seen:
            report.fault((*path, "id"), f"the id {quote(name)} is repeated")
        seen.add(name)


def _check_locations(owners: list[tuple[Path, Raw]], report: Report) -> dict[str, Raw]:
    """Returns them by short."""
    found: dict[str, Raw] = {}
    for owner_path, owner in owners:
        for index, location in objects(owner.get("locations")):
            path, short = (*owner_path, "locations", index), text(location.get("short"))
            if short in found:
                report.fault((*path, "short"), f"the short {quote(short)} is repeated")
            elif short:
                found[short] = location
            size, neutrals = whole(location.get("size", 1)), whole(location.get("neutrals", 0))
            if size is not None and neutrals is not None and neutrals > size > 0:
                cause = f"{quote(short)} has more neutrals ({neutrals}) than troop spaces ({size})"
                report.fault((*path, "neutrals"), cause)
            if _is_tunnel(location) and ((size or 0) > 1 or _has_a_sites_parts(location)):
                cause = f"{quote(short)} looks like a site but has no points, so it is a tunnel"
                report.warn((*path, "points"), cause)
    return found


def _is_tunnel(location: Raw) -> bool:
    return whole(location.get("points", 0)) == 0


def _has_a_sites_parts(location: Raw) -> bool:
    pay = (amount for key in ("control", "totalControl") for amount in fields(location.get(key)).values())
    return str(location.get("start")).lower() in ("true", "yes") or any(map(whole, pay))


def _known(short: str, path: Path, locations: dict[str, Raw], report: Report) -> bool:
    if short and short not in locations:
        report.fault(path, f"there is no location {quote(short)}; {suggest(short, locations)}")
    return short in locations


def _check_paths(paths: Any, owner_path: Path, locations: dict[str, Raw], report: Report) -> list[Edge]:
    edges: list[Edge] = []
    for index, pair in enumerate(items(paths)):
        path, ends = (*owner_path, "paths", index), [text(end) for end in items(pair)[:3]]
        if [_known(end, path, locations, report) for end in ends] != [True, True]:
            continue
        if ends[0] == ends[1]:
            report.fault(path, f"the path joins {quote(ends[0])} to itself")
        else:
            edges.append((ends[0], ends[1]))
    return edges


def _check_ports(
    tile: Raw, tile_path: Path, locations: dict[str, Raw], geometry: Orientation | None, report: Report
) -> set[str]:
    """Returns the shorts that own a port."""
    owners: dict[str, str] = {}
    entrances = set()
    for index, port in objects(tile.get("edgeConnections")):
        path = (*tile_path, "edgeConnections", index)
        edge, owner = text(port_name(port.get("edge"))), text(port.get("location"))
        if _known(owner, (*path, "location"), locations, report):
            entrances.add(owner)
        if edge and geometry and edge not in geometry.ports:
            side = text(port_name(f"{edge}-mid"))
            advice = suggest(side if side in geometry.ports else edge, geometry.ports)
            cause = f"a {geometry.name} tile has no port {quote(edge)}; {advice}"
            report.fault((*path, "edge"), cause)
        elif edge and owner and owners.setdefault(edge, owner) != owner:
            report.fault((*path, "edge"), f"the port {edge} has two owners, {_named([owners[edge], owner])}")
    stubs = {f"edge-{name.lower()}" for name in (geometry.ports if geometry else ())}
    for short in sorted(stubs & locations.keys()):
        report.fault((*tile_path, "locations"), f"the short {quote(short)} is kept for the stub at that port")
    return entrances


def _check_triad(rules: Raw, tile_path: Path, locations: dict[str, Raw], report: Report) -> None:
    sites = [text(site) for site in items(rules.get("sites"))[:4]]
    for index, short in enumerate(sites):
        path = (*tile_path, "specialRules", "sites", index)
        if not _known(short, path, locations, report):
            continue
        if short in sites[:index]:
            report.fault(path, f"{quote(short)} is named twice")
        elif _is_tunnel(locations[short]):
            report.fault(path, f"{quote(short)} has no points, so it is a tunnel and not a site")
