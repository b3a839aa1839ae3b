"""Shows one part of a draft as a game would. A request holds only that part, so a large pack is no slower."""

from typing import Annotated

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from tilehall.content.drafts import draft_of, file_of
from tilehall.content.report import BadContent, Report
from tilehall.content.validation import validate
from tilehall.core.events import Json
from tilehall.core.validation import parse
from tilehall.games.demonweb.content.cards import MAX_DESIGNS, Card
from tilehall.games.demonweb.content.map_models import Hex, HexPosition, StaticMap
from tilehall.games.demonweb.content.maps.joining import join_hexes, join_sections
from tilehall.games.demonweb.content.maps.making import lay_hexes
from tilehall.games.demonweb.content.maps.static_layout import with_positions
from tilehall.games.demonweb.content.reading import read_pack
from tilehall.games.demonweb.presentation.display import CardFace, face_of
from tilehall.games.demonweb.presentation.drawing.render import draw
from tilehall.grid.axial import STEPS


class _FacesRequest(BaseModel):
    cards: Annotated[list[Json], Field(max_length=MAX_DESIGNS)]
    forSale: bool


class _TileRequest(BaseModel):
    orientation: str
    tiles: Annotated[list[Json], Field(min_length=1, max_length=1 + len(STEPS))]
    """The tile, and then its neighbours."""
    rotation: Annotated[int, Field(ge=0, le=5)]


class _StaticRequest(BaseModel):
    staticMap: Json


class TilePreview(TypedDict):
    svg: str
    links: list[int]
    """For each rotation, how many of the tile's ports meet a neighbour's."""


class StaticPreview(TypedDict):
    staticMap: Json
    """The map with every position filled in."""
    svg: str | None
    """Null while the map has faults."""


def faces(request: Json) -> list[CardFace]:
    """A malformed value shows as its default, so that a face stays in sight while its card is typed."""
    wanted = parse(_FacesRequest, request)
    return [face_of(validate(Card, card, Report()), for_sale=wanted.forSale) for card in wanted.cards]


def tile_preview(request: Json) -> TilePreview:
    wanted = parse(_TileRequest, request)
    pack = read_pack(file_of({"orientation": wanted.orientation, "tiles": wanted.tiles, "layouts": {}})).pack
    hexes = [
        Hex(tileId=tile.id, position=HexPosition(q=q, r=r))
        for tile, (q, r) in zip(pack.tiles, [(0, 0), *STEPS], strict=False)
    ]
    # The neighbours are turned once, to suit the unrotated tile, so that only the tile moves afterwards.
    centre, *around = lay_hexes(pack, hexes, "greedy").map.hexes
    maps = [join_hexes(pack, [centre.model_copy(update={"rotation": turn}), *around]) for turn in range(6)]
    return {
        "svg": draw(maps[wanted.rotation], 0, legend=False)["svg"],
        "links": [sum(port.meets for port in laid.ports if port.slot == 0) for laid in maps],
    }


def static_preview(request: Json) -> StaticPreview:
    given = parse(_StaticRequest, request).staticMap
    try:
        pack = read_pack(file_of({"staticMap": given})).pack
    except BadContent:
        faulty = validate(StaticMap, given, Report())
        shorts = {at.short for section in faulty.sections for at in section.locations}
        paths = [ends for ends in faulty.paths if len(shorts.intersection(ends)) == 2]
        return {
            "staticMap": draft_of(with_positions(faulty.model_copy(update={"paths": paths}))),
            "svg": None,
        }
    assert pack.static_map is not None
    whole = join_sections(pack, [pack.static_map.centre, *pack.static_map.wings])
    return {"staticMap": draft_of(pack.static_map), "svg": draw(whole, legend=False)["svg"]}
