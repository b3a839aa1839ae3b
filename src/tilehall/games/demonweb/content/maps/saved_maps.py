"""Reads a list of hexes or a saved map, and rebuilds the map."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from tilehall.content.report import Report
from tilehall.content.validation import validate
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import quote, suggest
from tilehall.core.validation import check_format, check_format_if_given, parse
from tilehall.games.demonweb.content.map_models import MAX_SLOTS, Hex
from tilehall.games.demonweb.content.maps.graph import FORMAT, GameMap, region_of
from tilehall.games.demonweb.content.maps.joining import join_sections
from tilehall.games.demonweb.content.maps.making import MadeMap, Rotation, lay_hexes
from tilehall.games.demonweb.content.pack import Pack


class _SavedStaticMap(BaseModel):
    sections: list[str]


class _HexesFile(BaseModel):
    hexes: Annotated[list[Hex], Field(min_length=1, max_length=MAX_SLOTS)]


def read_hexes(data: Any) -> list[Hex]:
    """Validates a list of hexes, or the hexes of a saved map."""
    check_format_if_given(data, "map", FORMAT)
    hexes = data.get("hexes") if isinstance(data, dict) else data
    report = Report()
    read = validate(_HexesFile, {"hexes": hexes}, report)
    report.raise_faults()
    return read.hexes


def _check_same_pack(saved: Json, rebuilt: GameMap) -> None:
    """Refuses a map that was saved with another pack. Packs share tile ids, so it might otherwise rebuild."""
    regions = set(map(region_of, rebuilt.locations))
    locations = saved.get("locations")
    for name in locations if isinstance(locations, dict) else ():
        if region_of(name) in regions and ".edge-" not in name and name not in rebuilt.locations:
            raise BadInput(
                f"this map was made with another pack, which has {quote(name)}; name that pack too"
            )


def _static_map(pack: Pack, saved: Json) -> MadeMap:
    assert pack.static_map is not None
    check_format(saved, "map", FORMAT)
    sections = {section.id: section for section in (pack.static_map.centre, *pack.static_map.wings)}
    names = dict.fromkeys(parse(_SavedStaticMap, saved).sections)
    for name in names:
        if name not in sections:
            raise BadInput(f"sections: the pack has no section {quote(name)}; {suggest(name, sections)}")
    return MadeMap(join_sections(pack, [sections[name] for name in names]))


def rebuild(pack: Pack, data: Any, rotation: Rotation) -> MadeMap:
    """Makes the map that a list of hexes, or a saved hex or static map, describes."""
    saved = data if isinstance(data, dict) else {}
    made = _static_map(pack, saved) if saved.get("sections") else lay_hexes(pack, read_hexes(data), rotation)
    _check_same_pack(saved, made.map)
    return made
