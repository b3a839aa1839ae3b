"""The tools that Demonweb's pages call. Each request carries its own pack, so the server stores nothing."""

import json
from functools import lru_cache
from typing import Annotated

from pydantic import Base64Bytes, Field
from typing_extensions import TypedDict

from tilehall.content.models import ContentModel
from tilehall.content.report import BadContent
from tilehall.core.events import Json
from tilehall.core.validation import Whole, parse
from tilehall.games.demonweb.content.cards import HalfDeck
from tilehall.games.demonweb.content.effects import Aspect
from tilehall.games.demonweb.content.emblems import Shape, emblem_of
from tilehall.games.demonweb.content.map_models import Hex, can_start_on
from tilehall.games.demonweb.content.maps.graph import GameMap, region_of
from tilehall.games.demonweb.content.maps.making import Rotation
from tilehall.games.demonweb.content.maps.saved_maps import rebuild
from tilehall.games.demonweb.content.reading import CheckedPack, read_pack, shipped_pack, shipped_text
from tilehall.games.demonweb.mapmaker import MapType, make_map
from tilehall.games.demonweb.presentation.drawing.canvas import Drawing, Place
from tilehall.games.demonweb.presentation.drawing.legend import Key, legend_keys
from tilehall.games.demonweb.presentation.drawing.render import draw, rotation_for
from tilehall.games.demonweb.rules.constants import FEWEST_PLAYERS, MOST_PLAYERS


class PackRequest(ContentModel):
    pack: Base64Bytes | None = None
    """A pack's file. If it is left out, the shipped pack is used."""


class MapRequest(PackRequest):
    players: Whole | None = None
    layout: str | None = None
    hexes: list[Hex] | None = None
    map_type: MapType = "demonweb"
    rotation: Rotation = "best"
    experimental: bool = False
    seed: Annotated[Whole, Field(gt=-(2**53), lt=2**53)] = 0


class DrawingRequest(ContentModel):
    board: Json
    """A pack that holds the map's tiles, or its static map."""
    map: Json
    turn: Annotated[Whole, Field(ge=0, le=5)] | None = None
    screen: Annotated[float, Field(gt=0.01, lt=100)] = 1.6
    """The screen's width over its height. If no turn is given, the one that fills it best is chosen."""


class DrawingReply(Drawing):
    turn: int
    legend: list[Key]


class Emblem(TypedDict):
    aspect: Aspect | None
    shapes: list[Shape]


class HalfDeckCard(TypedDict):
    id: str
    name: str
    about: str
    emblems: list[Emblem]
    """The emblem of its costliest card of each aspect."""


class LayoutCard(TypedDict):
    name: str
    players: int
    tiles: int


class PackReport(TypedDict):
    name: str
    players: list[int]
    """The numbers of players that can play. The static map suits each of them."""
    layouts: list[LayoutCard]
    hasExperimental: bool
    halfDecks: list[HalfDeckCard]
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
def _checked(file: bytes | None) -> CheckedPack:
    return CheckedPack(shipped_pack(), []) if file is None else read_pack(file)


def check_tool(request: Json) -> PackReport:
    """Lists a pack's faults and warnings, and what the set-up page offers from it."""
    try:
        pack, warnings = _checked(parse(PackRequest, request).pack)
    except BadContent as bad:
        return {
            "name": "",
            "players": [],
            "layouts": [],
            "hasExperimental": False,
            "halfDecks": [],
            "faults": list(map(str, bad.faults)),
            "warnings": list(map(str, bad.warnings)),
        }
    return {
        "name": pack.name,
        "players": list(range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
        "layouts": [
            {"name": name, "players": layout.player_count, "tiles": len(layout.slots)}
            for name, layout in pack.layouts.items()
        ],
        "hasExperimental": any(tile.category == "X" for tile in pack.tiles),
        "halfDecks": list(map(_half_deck_card, pack.half_decks)),
        "faults": [],
        "warnings": list(map(str, warnings)),
    }


def _half_deck_card(deck: HalfDeck) -> HalfDeckCard:
    costliest = {
        card.aspect: card for card in sorted(deck.cards, key=lambda card: (card.aspect or "", card.cost))
    }
    emblems = [Emblem(aspect=aspect, shapes=emblem_of(card)) for aspect, card in costliest.items()]
    return {"id": deck.id, "name": deck.title, "about": deck.about, "emblems": emblems[:4]}


def shipped_tool(_: Json) -> Json:
    """The shipped pack as YAML, for a user to download."""
    return {"yaml": shipped_text()}


def map_tool(request: Json) -> Json:
    """Makes a map and draws it, for the Maps page."""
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


def drawing_tool(request: Json) -> DrawingReply:
    """Draws the map of a match."""
    wanted = parse(DrawingRequest, request)
    game_map = rebuild(_checked(json.dumps(wanted.board).encode()).pack, wanted.map, "best").map
    turn = rotation_for(game_map, wanted.screen) if wanted.turn is None else wanted.turn
    return {**draw(game_map, turn, legend=False, codes=False), "turn": turn, "legend": legend_keys(game_map)}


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
        "starts": sum(map(can_start_on, locations)),
        "spaces": sum(location.size for location in locations),
        "cutOff": sum(map(len, game_map.cut_off)),
    }
