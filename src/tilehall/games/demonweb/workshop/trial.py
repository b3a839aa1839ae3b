"""Chooses a game in which a draft's own tiles and cards are sure to appear."""

from collections.abc import Sequence
from contextlib import suppress

from tilehall.content.drafts import Trial, TrialRequest
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import listed
from tilehall.core.rng import Rng
from tilehall.core.validation import parse
from tilehall.games.demonweb.content.cards import HalfDeck
from tilehall.games.demonweb.content.map_models import Layout, Tile
from tilehall.games.demonweb.content.maps.pools import pools_of
from tilehall.games.demonweb.content.maps.tile_matching import shortage
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack
from tilehall.games.demonweb.options import Options
from tilehall.games.demonweb.rules.constants import FEWEST_PLAYERS, MOST_PLAYERS
from tilehall.grid.axial import neighbours

# Each fixed tile leaves fewer ways to connect the map.
_MOST_FIXED_TILES = 3


def trial(request: Json) -> Trial:
    wanted = parse(TrialRequest, request)
    pack = read_pack(wanted.file).pack
    decks = _half_decks(pack, wanted.shown_among("halfDecks", pack.half_decks))
    options: Json = {"half_decks": [deck.id for deck in decks]}
    about = f"The market has {decks[0].title} and {decks[1].title}."
    tiles = _own_tiles(pack, wanted.shown_among("tiles", pack.tiles))
    layout = _layout(pack, wanted.shown_in("layouts"), tiles)
    if layout is None or wanted.shown[:1] == ("staticMap",) or _only_static_map_is_own(pack):
        return {"options": options | {"map_type": "static"}, "players": FEWEST_PLAYERS, "about": about}
    laid = _draw(pack, layout, tiles, wanted.seed)
    drawn = {at["tileId"] for at in laid}
    if present := [tile.region or tile.id for tile in tiles if tile.id in drawn]:
        about += f" The map has {listed(present)}."
    if absent := [tile.region or tile.id for tile in tiles if tile.id not in drawn]:
        about += f" It could not be joined up with {listed(absent)}; check the paths and ports."
    players = pack.layouts[layout].player_count
    return {"options": options | {"hexes": laid, "players": players}, "players": players, "about": about}


def _half_decks(pack: Pack, shown: list[HalfDeck]) -> list[HalfDeck]:
    """The one that is shown, then the draft's own from the newest, then the shipped ones."""
    own = [deck for deck in reversed(pack.half_decks) if deck not in shipped_pack().half_decks]
    return list({deck.id: deck for deck in (*shown, *own, *pack.half_decks)}.values())[:2]


def _own_tiles(pack: Pack, shown: list[Tile]) -> list[Tile]:
    shipped = shipped_pack().tiles_by_id
    own = [tile for tile in reversed(pack.tiles) if tile != shipped.get(tile.id)]
    # A shipped tile that happens to be shown matters less than the draft's own.
    ordered = [*(tile for tile in shown if tile in own), *own, *shown]
    return list({tile.id: tile for tile in ordered}.values())[:_MOST_FIXED_TILES]


def _only_static_map_is_own(pack: Pack) -> bool:
    shipped = shipped_pack()
    return pack.static_map != shipped.static_map and (pack.tiles, pack.layouts) == (
        shipped.tiles,
        shipped.layouts,
    )


def _layout(pack: Pack, shown: str | int | None, tiles: Sequence[Tile]) -> str | None:
    """The one that is shown, or else the smallest that draws the first tile. None if none can be played."""
    if (name := str(shown).strip()) in pack.layouts and shown is not None:
        return name
    ranks = []
    for name, layout in pack.layouts.items():
        with suppress(BadInput):
            pools = pools_of(pack, layout).values()
            lacks_tile = any(all(tile.id not in pool for pool in pools) for tile in tiles[:1])
            is_shipped = name in shipped_pack().layouts
            if FEWEST_PLAYERS <= layout.player_count <= MOST_PLAYERS:
                ranks.append((lacks_tile, is_shipped, layout.player_count, len(layout.slots), name))
    return min(ranks)[-1] if ranks else None


def _draw(pack: Pack, name: str, tiles: Sequence[Tile], seed: int) -> list[Json]:
    """The hexes of a map that has the tiles. If they give no map, it has only the first, or else any."""
    changed = pack.model_copy(update={"layouts": {name: _with_fixed(pack, pack.layouts[name], tiles)}})
    try:
        game_map = Options(layout=name).make_map(changed, Rng(seed))[0]
    except BadInput:
        if not tiles:
            raise
        return _draw(pack, name, tiles[:1] if tiles[1:] else [], seed)
    return [laid.model_dump() for laid in game_map.hexes]


def _with_fixed(pack: Pack, layout: Layout, tiles: Sequence[Tile]) -> Layout:
    """Gives each tile a slot of its own: one that could draw it, or else a ring slot, or else any."""
    pools = pools_of(pack, layout)
    places = [slot.position.axial for slot in layout.slots]
    # A slot with many neighbours has the most ways to join the map.
    free = sorted(pools, key=lambda n: -len(set(neighbours(places[n])).intersection(places)))
    for tile in tiles:
        for slot in sorted(free, key=lambda n: (tile.id not in pools[n], layout.slots[n].category != "C")):
            if not shortage(fixed := pools | {slot: [tile.id]}):
                pools = fixed
                free.remove(slot)
                break
    slots = [slot.model_copy(update={"tile_pool": pools[n]}) for n, slot in enumerate(layout.slots)]
    return layout.model_copy(update={"slots": slots})
