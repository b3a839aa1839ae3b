"""Gives each slot a tile of its own from its pool, where that can be done."""

from collections.abc import Mapping, Sequence

from tilehall.core.quoting import listed

Pools = Mapping[int, Sequence[str]]


def assign_tile(slot: int, pools: Pools, slot_by_tile: dict[str, int], tried: set[str]) -> bool:
    """Gives the slot a tile, moving other slots to other tiles if need be.

    This is one augmenting step of bipartite matching. If it returns False, `slot_by_tile` is unchanged.
    """
    for tile in sorted(pools[slot], key=slot_by_tile.__contains__):
        if tile not in tried:
            tried.add(tile)
            if tile not in slot_by_tile or assign_tile(slot_by_tile[tile], pools, slot_by_tile, tried):
                slot_by_tile[tile] = slot
                return True
    return False


def shortage(pools: Pools) -> str | None:
    """Says which slots have too few tiles between them, or None if every slot can have one."""
    slot_by_tile: dict[str, int] = {}
    short: set[int] = set()
    wanted: set[str] = set()
    for slot in pools:
        tried: set[str] = set()
        if not assign_tile(slot, pools, slot_by_tile, tried):
            short |= {slot, *(slot_by_tile[tile] for tile in tried)}
            wanted |= tried
    if not short:
        return None
    tiles = f"only {len(wanted)} ({listed(sorted(wanted))})" if wanted else "none"
    slots = listed([str(slot) for slot in sorted(short)])
    if len(short) == 1:
        return f"the pool is too small: slot {slots} needs a tile and has none"
    return f"the pool is too small: slots {slots} need {len(short)} tiles between them and have {tiles}"
