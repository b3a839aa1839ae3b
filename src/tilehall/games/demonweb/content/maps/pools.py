"""Draws a tile for each slot of a layout."""

from tilehall.content.derived import per_model
from tilehall.core.errors import BadInput
from tilehall.core.rng import Rng
from tilehall.games.demonweb.content.map_models import Hex, Layout, Slot
from tilehall.games.demonweb.content.maps.tile_matching import assign_tile, shortage
from tilehall.games.demonweb.content.pack import Pack


def pools_of(pack: Pack, layout: Layout, *, experimental: bool = False) -> dict[int, list[str]]:
    """The ids of the tiles that each slot may draw. Raises BadInput if the slots cannot all be filled."""
    extras = [tile.id for tile in pack.tiles if tile.category == "X"] if experimental else []
    pools = {index: _pool(pack, slot, extras) for index, slot in enumerate(layout.slots)}
    if cause := shortage(pools):
        raise BadInput(cause)
    return pools


@per_model
def named_pools(pack: Pack, layout: str, experimental: bool) -> dict[int, list[str]]:
    """`pools_of` for one of the pack's own layouts."""
    return pools_of(pack, pack.layouts[layout], experimental=experimental)


def _pool(pack: Pack, slot: Slot, extras: list[str]) -> list[str]:
    # A shipped layout may name tiles that a user's pack lacks.
    tiles = [pack.tiles_by_id[name] for name in slot.tile_pool if name in pack.tiles_by_id]
    is_ring = slot.category == "C" if slot.category else all(tile.category == "C" for tile in tiles)
    return list(dict.fromkeys([*(tile.id for tile in tiles), *(extras if is_ring else [])]))


def draw_hexes(layout: Layout, pools: dict[int, list[str]], rng: Rng) -> list[Hex]:
    """Each slot draws evenly from its pool's unused tiles, except those that later slots need."""
    # A complete assignment is kept throughout, so each draw only has to repair it.
    slot_by_tile: dict[str, int] = {}
    for slot in pools:
        assign_tile(slot, pools, slot_by_tile, set())
    drawn: list[str] = []
    for slot, pool in pools.items():
        slot_by_tile = {tile: other_slot for tile, other_slot in slot_by_tile.items() if other_slot != slot}
        choices = [tile for tile in pool if tile not in drawn]
        while True:
            tile = choices.pop(rng.below(len(choices)))
            if tile not in slot_by_tile or assign_tile(
                slot_by_tile[tile], pools, slot_by_tile, {tile, *drawn}
            ):
                break
        slot_by_tile[tile] = slot
        drawn.append(tile)
    return [Hex(tileId=tile, position=slot.position) for tile, slot in zip(drawn, layout.slots, strict=True)]
