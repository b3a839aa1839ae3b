"""What the Maps page asks of the server. A pack travels with each request, so nothing is stored."""

from functools import lru_cache
from typing import Annotated

from pydantic import Base64Bytes, Field
from typing_extensions import TypedDict

from tilehall.core.events import Json
from tilehall.core.validation import Whole, parse
from tilehall.games.demonweb.drawing.canvas import Place
from tilehall.games.demonweb.drawing.render import draw
from tilehall.games.demonweb.mapmaker import MapType, make_map
from tilehall.games.demonweb.maps.graph import GameMap, region_of
from tilehall.games.demonweb.maps.making import Rotation
from tilehall.games.demonweb.packs.models import Hex, Part
from tilehall.games.demonweb.packs.reading import Checked, read_pack, shipped_pack, shipped_text
from tilehall.games.demonweb.packs.report import BadPack, describe


class PackRequest(Part):
    pack: Base64Bytes | None = None
    """A pack's file. Left out, it is the shipped pack."""


class MapRequest(PackRequest):
    players: Whole | None = None
    layout: str | None = None
    hexes: list[Hex] | None = None
    map_type: MapType = "demonweb"
    rotation: Rotation = "best"
    experimental: bool = False
    seed: Annotated[Whole, Field(gt=-(2**53), lt=2**53)] = 0


class LayoutCard(TypedDict):
    name: str
    players: int
    tiles: int


class PackReport(TypedDict):
    name: str
    layouts: list[LayoutCard]
    hasExperimental: bool
    faults: list[str]
    warnings: list[str]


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


@lru_cache(maxsize=2)
def _checked(file: bytes | None) -> Checked:
    return Checked(shipped_pack(), []) if file is None else read_pack(file)


def check_tool(request: Json) -> PackReport:
    try:
        pack, warnings = _checked(parse(PackRequest, request).pack)
    except BadPack as bad:
        faults, doubts = list(map(describe, bad.faults)), list(map(describe, bad.warnings))
        return {"name": "", "layouts": [], "hasExperimental": False, "faults": faults, "warnings": doubts}
    return {
        "name": pack.name,
        "layouts": [
            {"name": name, "players": layout.player_count, "tiles": len(layout.slots)}
            for name, layout in pack.layouts.items()
        ],
        "hasExperimental": any(tile.category == "X" for tile in pack.tiles),
        "faults": [],
        "warnings": list(map(describe, warnings)),
    }


def shipped_tool(_: Json) -> Json:
    return {"yaml": shipped_text()}


def map_tool(request: Json) -> Json:
    wanted = parse(MapRequest, request)
    result = make_map(
        _checked(wanted.pack).pack,
        **wanted.model_dump(by_alias=False, exclude={"pack", "hexes"}),
        hexes=request.get("hexes"),
    )
    reply: MapReply = {
        **draw(result.map),
        "map": result.to_json(),
        "tiles": _tile_cards(result.map),
        "counts": _counts(result.map),
        "optimal": result.made.proven,
    }
    return dict(reply)


def _tile_cards(game_map: GameMap) -> list[TileCard]:
    stranded = {region_of(name) for part in game_map.cut_off for name in part}
    tiles = [game_map.pack.tiles_by_id[laid.tile_id] for laid in game_map.hexes]
    return [
        {"hex": laid, "region": tile.region, "about": tile.about, "cutOff": tile.id in stranded}
        for laid, tile in zip(game_map.hexes, tiles, strict=True)
    ]


def _counts(game_map: GameMap) -> Counts:
    locations = game_map.locations.values()
    return {
        "links": game_map.links,
        "gems": len(game_map.gems),
        "sites": sum(location.is_site for location in locations),
        "starts": sum(location.start for location in locations),
        "spaces": sum(location.size for location in locations),
        "cutOff": sum(map(len, game_map.cut_off)),
    }
