"""Reads a pack's file, checks it, and fills in the parts that it leaves out."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tilehall.content.documents import parse_document
from tilehall.content.reading import FileFormat
from tilehall.content.report import Finding, NamedPart, Report
from tilehall.core.errors import BadInput
from tilehall.core.files import read_file
from tilehall.games.demonweb.content.checks.cards import check_cards
from tilehall.games.demonweb.content.checks.layouts import check_layouts
from tilehall.games.demonweb.content.checks.playability import check_playability
from tilehall.games.demonweb.content.checks.tiles import check_static_map, check_tiles
from tilehall.games.demonweb.content.maps.static_layout import with_positions
from tilehall.games.demonweb.content.pack import FORMAT, MAX_BYTES, Pack

_SHIPPED = Path(__file__).with_name("shipped")
_PARTS = {"tiles", "layouts", "static_map", "starter_cards", "supply_cards", "junk_card", "half_decks"}
_SAVED_MAP = (
    "this is a saved map, not a pack; the map maker opens one, as does `tilehall demonweb map --hexes`"
)

PACK_FILE = FileFormat(
    Pack,
    noun="pack",
    contents="tiles or cards",
    version=FORMAT,
    max_bytes=MAX_BYTES,
    text_keys={"name", "about", "region", "type", "id", "short", "text"},
    named_parts=[
        NamedPart("tile", ("tiles", int), "id"),
        NamedPart("card", ("halfDecks", int, "cards", int), "name"),
        NamedPart("card", ("starterCards", int), "name"),
        NamedPart("card", ("supplyCards", int), "name"),
        NamedPart("card", ("junkCard",), "name"),
    ],
    other_files={("adjacency", "hexes"): _SAVED_MAP},
)


class CheckedPack(NamedTuple):
    """A pack that has no faults, and its warnings."""

    pack: Pack
    warnings: list[Finding]


def shipped_text() -> str:
    """The shipped pack, as one YAML file."""
    names = "tiles", "layouts", "static_map", "common_cards", "half_decks"
    parts = [(_SHIPPED / f"{name}.yaml").read_text("utf-8") for name in names]
    return "\n".join([f"format: {FORMAT}\nname: The Hollow Deeps\norientation: pointy\n", *parts])


@cache
def shipped_pack() -> Pack:
    return Pack.model_validate(parse_document(shipped_text().encode()))


def load_pack(path: str | os.PathLike[str] | None = None) -> Pack:
    """The pack in a file, or with no path the shipped one."""
    if path is None:
        return shipped_pack()
    try:
        return read_pack(read_file(os.fspath(path), MAX_BYTES + 1)).pack
    except BadInput as error:
        error.args = (f"{path}: {error}",)
        raise


def read_pack(file: bytes) -> CheckedPack:
    """Reads JSON or YAML. Raises BadContent, which lists all the faults at once."""
    pack, report = PACK_FILE.read(file)
    _check_maps(pack, report)
    check_cards(pack, report)
    report.raise_faults()
    if pack.static_map:
        pack = pack.model_copy(update={"static_map": with_positions(pack.static_map)})
    left_out = _PARTS - pack.model_fields_set
    pack = pack.model_copy(update={part: getattr(shipped_pack(), part) for part in left_out})
    check_playability(pack, report)
    return CheckedPack(pack, report.warnings)


def _check_maps(pack: Pack, report: Report) -> None:
    geometry = None if report.is_placeholder(("orientation",)) else pack.geometry
    check_tiles(pack.tiles, geometry, report)
    if report.is_placeholder(("tiles",), *(("tiles", index, "id") for index in range(len(pack.tiles)))):
        tile_ids = None
    elif "tiles" in pack.model_fields_set:
        tile_ids = pack.tiles_by_id
    else:
        tile_ids = shipped_pack().tiles_by_id
        if pack.geometry != shipped_pack().geometry:
            cause = "the shipped tiles are pointy, so a flat pack needs tiles of its own"
            report.fault(("orientation",), cause)
    check_layouts(pack.layouts, tile_ids, report)
    if pack.static_map:
        check_static_map(pack.static_map, report)
