"""Lists every location that a map may have, whichever tiles are drawn and however they are rotated."""

from tilehall.games.demonweb.content.maps.graph import location_id
from tilehall.games.demonweb.content.maps.joining import join_sections, stub_short
from tilehall.games.demonweb.content.maps.pools import pools_of
from tilehall.games.demonweb.content.maps.ports import ports_of
from tilehall.games.demonweb.content.pack import Pack

_TURNS = 6


def locations_of_layout(pack: Pack, layout: str, *, experimental: bool) -> dict[str, bool]:
    """Maps the id of each location that the layout may have to whether it is a site."""
    found: dict[str, bool] = {}
    pools = pools_of(pack, pack.layouts[layout], experimental=experimental)
    for name in {name for pool in pools.values() for name in pool}:
        tile = pack.tiles_by_id[name]
        ports = {port for turn in range(_TURNS) for port in ports_of(tile, pack.geometry, turn)}
        found |= {location_id(name, stub_short(pack.geometry, port)): False for port in ports}
        found |= {location_id(name, location.short): location.is_site for location in tile.locations}
    return found


def locations_of_static_map(pack: Pack, players: int) -> dict[str, bool]:
    """Like `locations_of_layout`. Three players may get either wing, so both are included."""
    assert pack.static_map is not None
    sections = [pack.static_map.centre, *(pack.static_map.wings if players > 2 else [])]
    return {name: location.is_site for name, location in join_sections(pack, sections).locations.items()}
