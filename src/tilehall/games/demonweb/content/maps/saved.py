"""Reading hexes and saved maps."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.validation import check_format, check_format_if_given, parse, quote, suggest
from tilehall.games.demonweb.content.loose import fields
from tilehall.games.demonweb.content.maps.graph import FORMAT, GameMap, region_of
from tilehall.games.demonweb.content.maps.joining import join_sections
from tilehall.games.demonweb.content.maps.making import Made, Rotation, lay_hexes
from tilehall.games.demonweb.content.models import MAX_SLOTS, Hex, Pack
from tilehall.games.demonweb.content.report import Report, describe
from tilehall.games.demonweb.content.spelling import respelt


class _SavedStaticMap(BaseModel):
    sections: list[str]


class _HexesFile(BaseModel):
    hexes: Annotated[list[Hex], Field(min_length=1, max_length=MAX_SLOTS)]


def read_hexes(data: Any) -> list[Hex]:
    """From a list of hexes, or from a saved map."""
    check_format_if_given(data, "map", FORMAT)
    hexes = data.get("hexes") if isinstance(data, dict) else data
    report = Report({})
    hexes = respelt(list[Hex], hexes, ("hexes",), report)
    if report.faults:
        raise BadInput("; ".join(map(describe, report.faults)))
    return parse(_HexesFile, {} if hexes is None else {"hexes": hexes}).hexes


def _check_same_pack(saved: Json, rebuilt: GameMap) -> None:
    """Packs share tile ids, so a saved map would otherwise rebuild without a word as quite another."""
    regions = set(map(region_of, rebuilt.locations))
    for name in fields(saved.get("locations")):
        if region_of(name) in regions and ".edge-" not in name and name not in rebuilt.locations:
            raise BadInput(
                f"this map was made with another pack, which has {quote(name)}; name that pack too"
            )


def _static_map(pack: Pack, saved: Json) -> Made:
    assert pack.static_map is not None
    check_format(saved, "map", FORMAT)
    sections = {section.id: section for section in (pack.static_map.centre, *pack.static_map.wings)}
    names = dict.fromkeys(parse(_SavedStaticMap, saved).sections)
    for name in names:
        if name not in sections:
            raise BadInput(f"sections: the pack has no section {quote(name)}; {suggest(name, sections)}")
    return Made(join_sections(pack, [sections[name] for name in names]))


def rebuild(pack: Pack, data: Any, rotation: Rotation) -> Made:
    """From a list of hexes, or from a saved map of either kind."""
    saved = fields(data)
    made = _static_map(pack, saved) if saved.get("sections") else lay_hexes(pack, read_hexes(data), rotation)
    _check_same_pack(saved, made.map)
    return made
