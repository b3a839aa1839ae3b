"""Gives each slot a tile of its own from its pool, where that can be done."""

from collections.abc import Mapping, Sequence

from tilehall.core.validation import listed

Pools = Mapping[int, Sequence[str]]


def seat(slot: int, pools: Pools, holders: dict[str, int], tried: set[str]) -> bool:
    """Find the slot a tile, moving others to other tiles if need be. On failure `holders` is unchanged."""
    for tile in sorted(pools[slot], key=holders.__contains__):
        if tile not in tried:
            tried.add(tile)
            if tile not in holders or seat(holders[tile], pools, holders, tried):
                holders[tile] = slot
                return True
    return False


def shortage(pools: Pools) -> str | None:
    """Which slots have too few tiles between them, if any do."""
    holders: dict[str, int] = {}
    short: set[int] = set()
    wanted: set[str] = set()
    for slot in pools:
        tried: set[str] = set()
        if not seat(slot, pools, holders, tried):
            short |= {slot, *(holders[tile] for tile in tried)}
            wanted |= tried
    if not short:
        return None
    tiles = f"only {len(wanted)} ({listed(sorted(wanted))})" if wanted else "none"
    slots = listed([str(slot) for slot in sorted(short)])
    if len(short) == 1:
        return f"the pool is too small: slot {slots} needs a tile and has none"
    return f"the pool is too small: slots {slots} need {len(short)} tiles between them and have {tiles}"
