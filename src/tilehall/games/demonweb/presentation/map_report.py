"""What the Maps page is told about a map, beside its drawing."""

from typing_extensions import TypedDict

from tilehall.core.events import Json
from tilehall.games.demonweb.content.map_models import Hex, can_start_on
from tilehall.games.demonweb.content.maps.graph import GameMap, region_of
from tilehall.games.demonweb.presentation.drawing.canvas import Place


class TileCard(TypedDict):
    hex: Hex
    region: str
    about: str
    cutOff: bool


class Counts(TypedDict):
    links: int
    gems: int
    sites: int
    starts: int
    spaces: int
    cutOff: int


class MapReply(TypedDict):
    map: Json
    svg: str
    places: dict[str, Place]
    tiles: list[TileCard]
    counts: Counts
    optimal: bool | None


def tile_cards(game_map: GameMap) -> list[TileCard]:
    stranded = {region_of(name) for part in game_map.cut_off for name in part}
    tiles = [game_map.pack.tiles_by_id[laid.tile_id] for laid in game_map.hexes]
    return [
        {"hex": laid, "region": tile.region, "about": tile.about, "cutOff": tile.id in stranded}
        for laid, tile in zip(game_map.hexes, tiles, strict=True)
    ]


def counts_of(game_map: GameMap) -> Counts:
    locations = game_map.locations.values()
    return {
        "links": game_map.links,
        "gems": len(game_map.gems),
        "sites": sum(location.is_site for location in locations),
        "starts": sum(map(can_start_on, locations)),
        "spaces": sum(location.size for location in locations),
        "cutOff": sum(map(len, game_map.cut_off)),
    }
