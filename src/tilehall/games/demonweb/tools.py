"""The tools that Demonweb's pages call. Each request carries its own pack, so the server stores nothing."""

import json
from functools import lru_cache
from typing import Annotated

from pydantic import Base64Bytes, Field

from tilehall.content.models import ContentModel
from tilehall.content.report import BadContent
from tilehall.core.events import Json
from tilehall.core.validation import Whole, parse
from tilehall.games.demonweb.content.map_models import Hex
from tilehall.games.demonweb.content.maps.making import Rotation
from tilehall.games.demonweb.content.maps.saved_maps import rebuild
from tilehall.games.demonweb.content.reading import CheckedPack, read_pack, shipped_pack, shipped_text
from tilehall.games.demonweb.mapmaker import MapType, make_map
from tilehall.games.demonweb.presentation.drawing.canvas import Drawing
from tilehall.games.demonweb.presentation.drawing.legend import Key, legend_keys
from tilehall.games.demonweb.presentation.drawing.render import draw, rotation_for
from tilehall.games.demonweb.presentation.map_report import MapReply, counts_of, tile_cards
from tilehall.games.demonweb.presentation.pack_report import PackReport, report_of_faults, report_of_pack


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


@lru_cache(maxsize=2)
def _checked(file: bytes | None) -> CheckedPack:
    return CheckedPack(shipped_pack(), []) if file is None else read_pack(file)


def check_tool(request: Json) -> PackReport:
    """Lists a pack's faults and warnings, and what the set-up page offers from it."""
    try:
        return report_of_pack(_checked(parse(PackRequest, request).pack))
    except BadContent as bad:
        return report_of_faults(bad)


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
        "tiles": tile_cards(result.map),
        "counts": counts_of(result.map),
        "optimal": result.made.proven,
    }
    return dict(reply)


def drawing_tool(request: Json) -> DrawingReply:
    """Draws the map of a match."""
    wanted = parse(DrawingRequest, request)
    game_map = rebuild(_checked(json.dumps(wanted.board).encode()).pack, wanted.map, "best").map
    turn = rotation_for(game_map, wanted.screen) if wanted.turn is None else wanted.turn
    return {**draw(game_map, turn, legend=False, codes=False), "turn": turn, "legend": legend_keys(game_map)}
