"""Drawing a tile for each slot of a layout."""

from tilehall.core.errors import BadInput
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.map_models import Hex, Layout, Slot
from tilehall.games.demonweb.content.maps.tile_matching import seat, shortage
from tilehall.games.demonweb.content.pack import Pack


def pools_of(pack: Pack, layout: Layout, *, experimental: bool = False) -> dict[int, list[str]]:
    extras = [tile.id for tile in pack.tiles if tile.category == "X"] if experimental else []
    pools = {index: _pool(pack, slot, extras) for index, slot in enumerate(layout.slots)}
    if cause := shortage(pools):
        raise BadInput(cause)
    return pools


def _pool(pack: Pack, slot: Slot, extras: list[str]) -> list[str]:
    # A shipped layout may name tiles that somebody's own pack lacks.
    tiles = [pack.tiles_by_id[name] for name in slot.tile_pool if name in pack.tiles_by_id]
    is_ring = slot.category == "C" if slot.category else all(tile.category == "C" for tile in tiles)
    return list(dict.fromkeys([*(tile.id for tile in tiles), *(extras if is_ring else [])]))


def draw_hexes(layout: Layout, pools: dict[int, list[str]], rng: Rng) -> list[Hex]:
    """Each slot draws evenly from its pool's unused tiles, short of any that a later slot cannot spare."""
    # A way to fill every slot is kept in hand, so a draw needs only to mend it.
    holders: dict[str, int] = {}
    for slot in pools:
        seat(slot, pools, holders, set())
    drawn: list[str] = []
    for slot, pool in pools.items():
        holders = {tile: holder for tile, holder in holders.items() if holder != slot}
        choices = [tile for tile in pool if tile not in drawn]
        while True:
            tile = choices.pop(rng.below(len(choices)))
            if tile not in holders or seat(holders[tile], pools, holders, {tile, *drawn}):
                break
        holders[tile] = slot
        drawn.append(tile)
    return [Hex(tileId=tile, position=slot.position) for tile, slot in zip(drawn, layout.slots, strict=True)]
