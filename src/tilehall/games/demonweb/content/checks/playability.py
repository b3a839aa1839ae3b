"""Warns of maps that cannot be played, because they have too few tiles or too few starting sites."""

from tilehall.content.report import Report
from tilehall.games.demonweb.content.map_models import Section, StaticMap, Tile, can_start_on
from tilehall.games.demonweb.content.maps.tile_matching import shortage
from tilehall.games.demonweb.content.pack import Pack


def check_playability(pack: Pack, report: Report) -> None:
    """The pack has no faults, and has the shipped parts for those that its file left out."""
    starts = {tile.id: _count_starts(tile) for tile in pack.tiles}
    for name, layout in pack.layouts.items():
        pools = [[tile for tile in slot.tile_pool if tile in starts] for slot in layout.slots]
        # Only a shipped layout can be short here: in the pack's own layouts that is a fault.
        if cause := shortage(dict(enumerate(pools))):
            report.warn(("layouts",), f"these tiles cannot fill the shipped layout {name}, as {cause}")
        elif (most := _most_starts(pools, starts)) < layout.player_count:
            report.warn(("layouts", name), _too_few(layout.player_count, f"its tiles give at most {most}"))
    if pack.static_map:
        _check_static_starts(pack.static_map, report)


def _count_starts(*regions: Tile | Section) -> int:
    return sum(can_start_on(location) for region in regions for location in region.locations)


def _most_starts(pools: list[list[str]], starts: dict[str, int]) -> int:
    """An upper bound on a map's starting sites: a slot takes one tile, and a tile lies in one slot."""
    by_slot = sum(max(map(starts.__getitem__, pool), default=0) for pool in pools)
    by_tile = sum(sorted((starts[tile] for tile in set[str]().union(*pools)), reverse=True)[: len(pools)])
    return min(by_slot, by_tile)


def _check_static_starts(static: StaticMap, report: Report) -> None:
    centre, wings = static.centre, static.wings
    fewest = {
        2: _count_starts(centre),
        3: min(_count_starts(centre, wing) for wing in wings),
        4: _count_starts(centre, *wings),
    }
    for players, starts in fewest.items():
        if starts < players:
            report.warn(("staticMap",), _too_few(players, f"their part of it has as few as {starts}"))


def _too_few(players: int, found: str) -> str:
    return f"{players} players each need a starting site with a free space, and {found}"
