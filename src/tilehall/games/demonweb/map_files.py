"""The tool that reads a downloaded map, so that the Maps page can show it again."""

import re
from itertools import count
from typing import Any

from pydantic import Base64Bytes
from typing_extensions import TypedDict

from tilehall.content.documents import parse_document
from tilehall.content.models import ContentModel
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.validation import parse
from tilehall.games.demonweb.content.map_models import Hex
from tilehall.games.demonweb.content.maps.graph import GameMap
from tilehall.games.demonweb.content.maps.making import DEFAULT_PLAYERS
from tilehall.games.demonweb.content.maps.saved_maps import rebuild
from tilehall.games.demonweb.content.reading import read_pack, shipped_pack
from tilehall.games.demonweb.mapmaker import make_map

MAX_MAP_BYTES = 1024 * 1024
_SEED = re.compile(r"(-?[0-9]{1,14})(\.0)?")


class OpenMapRequest(ContentModel):
    file: Base64Bytes
    """A saved map of either kind, or a list of hexes."""
    pack: Base64Bytes | None = None


class OpenedMap(TypedDict):
    """The choices that show the map again."""

    board: str | int
    """The layout that it most resembles, or else its number of players."""
    hexes: list[Hex]
    """Empty for the static map."""
    seed: int
    """For the static map, a seed that chooses the same wing."""


def open_map_tool(request: Json) -> OpenedMap:
    wanted = parse(OpenMapRequest, request)
    saved = _parse(wanted.file)
    pack = shipped_pack() if wanted.pack is None else read_pack(wanted.pack).pack
    game_map = rebuild(pack, saved, "best").map
    notes = saved if isinstance(saved, dict) else {}
    seed = int(found[1]) if (found := _SEED.fullmatch(str(notes.get("seed")))) else 0
    if game_map.hexes:
        return {"board": _layout_like(game_map, notes.get("layout")), "hexes": game_map.hexes, "seed": seed}
    return {"board": len(game_map.sections) + 1, "hexes": [], "seed": _seed_of_static(game_map, seed)}


def _parse(file: bytes) -> Any:
    if b"<svg" in file[:200]:
        raise BadInput("it is a drawing of a map; open the map's JSON file instead")
    if len(file) > MAX_MAP_BYTES:
        raise BadInput(f"it is over a map's limit of {MAX_MAP_BYTES >> 20} MB")
    saved = parse_document(file)
    if not (isinstance(saved, list) or (isinstance(saved, dict) and saved.keys() & {"hexes", "sections"})):
        raise BadInput("it is not a saved map, which has hexes or sections")
    return saved


def _layout_like(game_map: GameMap, named: object) -> str | int:
    """A map that was turned by hand names no layout, so its shape decides."""
    places = {laid.position for laid in game_map.hexes}
    alike = [
        name
        for name, layout in game_map.pack.layouts.items()
        if {slot.position for slot in layout.slots} == places
    ]
    return str(named) if named in alike else next(iter(alike), DEFAULT_PLAYERS)


def _seed_of_static(game_map: GameMap, first: int) -> int:
    static, sections = game_map.pack.static_map, {section.id for section in game_map.sections}
    assert static is not None
    if static.centre.id not in sections:
        raise BadInput("sections: a static map needs its centre")

    def sections_for(seed: int) -> set[str]:
        made = make_map(game_map.pack, map_type="static", players=len(sections) + 1, seed=seed)
        return {section.id for section in made.map.sections}

    return next(seed for seed in count(first) if sections_for(seed) == sections)
