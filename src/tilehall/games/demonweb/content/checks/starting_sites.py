"""Warns of maps that can be drawn but not played, for want of starting sites."""

from tilehall.games.demonweb.content.models import Layout, Pack, Section, StaticMap, Tile, can_start_on
from tilehall.games.demonweb.content.report import Report


def _starts(*parts: Tile | Section) -> int:
    return sum(can_start_on(location) for part in parts for location in part.locations)


def _too_few(players: int, found: str) -> str:
    return f"{players} players each need a starting site with a free space, and {found}"


def check_layout_starts(name: str, layout: Layout, pack: Pack, report: Report) -> None:
    pools = [[tile for tile in slot.tile_pool if tile in pack.tiles_by_id] for slot in layout.slots]
    starts = {tile: _starts(pack.tiles_by_id[tile]) for tile in set[str]().union(*pools)}
    # A slot takes one tile, and a tile lies in one slot. Neither bound is below the luckiest draw.
    by_slot = sum(max(map(starts.__getitem__, pool), default=0) for pool in pools)
    by_tile = sum(sorted(starts.values(), reverse=True)[: len(pools)])
    if (most := min(by_slot, by_tile)) < layout.player_count:
        report.warn(("layouts", name), _too_few(layout.player_count, f"its tiles give at most {most}"))


def check_static_starts(static: StaticMap, report: Report) -> None:
    centre, wings = static.centre, static.wings
    fewest = {
        2: _starts(centre),
        3: min(_starts(centre, wing) for wing in wings),
        4: _starts(centre, *wings),
    }
    for players, starts in fewest.items():
        if starts < players:
            report.warn(("staticMap",), _too_few(players, f"their part of it has as few as {starts}"))
