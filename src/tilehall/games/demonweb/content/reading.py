"""From a pack's file to a Pack, or to every fault in it."""

import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from tilehall.content.documents import parse_document
from tilehall.core.errors import BadInput
from tilehall.core.files import read_file
from tilehall.core.validation import cause_of, check_format, quote
from tilehall.games.demonweb.content import models
from tilehall.games.demonweb.content.checks.cards import check_cards
from tilehall.games.demonweb.content.checks.layouts import check_layouts
from tilehall.games.demonweb.content.checks.starting_sites import check_layout_starts, check_static_starts
from tilehall.games.demonweb.content.checks.tiles import check_static_map, check_tiles
from tilehall.games.demonweb.content.loose import Raw, fields, items, objects, text, whole
from tilehall.games.demonweb.content.maps.tile_matching import shortage
from tilehall.games.demonweb.content.models import Pack
from tilehall.games.demonweb.content.report import BadPack, Finding, Report
from tilehall.games.demonweb.content.spelling import respelt, without_kinds
from tilehall.grid.axial import ORIENTATIONS

_SHIPPED = Path(__file__).with_name("shipped")
_PARTS = {"tiles", "layouts", "static_map", "starter_cards", "supply_cards", "junk_card", "half_decks"}
_TEXT_KEYS = {"name", "about", "region", "type", "id", "short"}


class Checked(NamedTuple):
    pack: Pack
    warnings: list[Finding]


def shipped_text() -> str:
    """The shipped pack, as one YAML file."""
    names = "tiles", "layouts", "static_map", "common_cards", "half_decks"
    parts = [(_SHIPPED / f"{name}.yaml").read_text("utf-8") for name in names]
    return "\n".join([f"format: {models.FORMAT}\nname: The Hollow Deeps\norientation: pointy\n", *parts])


@cache
def shipped_pack() -> Pack:
    return Pack.model_validate(parse_document(shipped_text().encode()))


def load_pack(path: str | os.PathLike[str] | None = None) -> Pack:
    """The pack in a file, or with no path the shipped one."""
    if path is None:
        return shipped_pack()
    try:
        return read_pack(read_file(os.fspath(path), models.MAX_BYTES + 1)).pack
    except BadInput as error:
        error.args = (f"{path}: {error}",)
        raise


def read_pack(file: bytes) -> Checked:
    """Raises BadPack, which lists all the faults at once."""
    slips: list[str] = []
    try:
        data = _within_limits(file, slips)
    except BadInput as error:
        raise BadPack([{"tile": None, "field": "", "cause": str(error)}]) from None
    report = Report(data)
    for slip in slips:
        report.fault((), slip)
    report.data = data = respelt(Pack, data, (), report)
    pack = None
    try:
        pack = Pack.model_validate(data)
    except ValidationError as error:
        for fault in error.errors(include_url=False):
            if not fault["type"].startswith("union_tag"):
                report.fault(without_kinds(fault["loc"]), cause_of(fault))
    _check_parts(data, report)
    report.raise_faults()
    assert pack is not None
    pack = _filled(pack)
    _check_playable(pack, report)
    return Checked(pack, report.warnings)


def _within_limits(file: bytes, slips: list[str]) -> Raw:
    if len(file) > models.MAX_BYTES:
        raise BadInput(f"the pack is over the limit of {models.MAX_BYTES >> 20} MB")
    data: Any = parse_document(file, slips, _TEXT_KEYS)
    if not isinstance(data, dict):
        raise BadInput(f"this is not a pack: it should be an object with tiles or cards, not {quote(data)}")
    if "adjacency" in data and "hexes" in data:
        raise BadInput("this is a saved map, not a pack; `tilehall demonweb map --hexes` rebuilds one")
    if (whole(data.get("format")) or 0) > models.FORMAT:
        check_format(data, "pack", models.FORMAT)
    layouts = fields(data.get("layouts"))
    counts = [
        ("the pack", len(items(data.get("tiles"))), "tiles", models.MAX_TILES),
        ("the pack", len(layouts), "layouts", models.MAX_LAYOUTS),
        *(
            (f"the layout {quote(name)}", len(items(fields(layout).get("layout"))), "slots", models.MAX_SLOTS)
            for name, layout in layouts.items()
        ),
    ]
    static = fields(data.get("staticMap"))
    for owners, limit in (
        (data.get("tiles"), models.MAX_TILE_LOCATIONS),
        ([static.get("centre"), *items(static.get("wings"))], models.MAX_SECTION_LOCATIONS),
    ):
        for _, part in objects(owners):
            counts.append((quote(part.get("id")), len(items(part.get("locations"))), "locations", limit))
    for owner, count, things, limit in counts:
        if count > limit:
            raise BadInput(f"{owner} has {count} {things}; the limit is {limit}")
    return data


def _check_parts(data: Raw, report: Report) -> None:
    geometry = ORIENTATIONS.get(text(data.get("orientation", "pointy")).lower())
    if "tiles" in data:
        check_tiles(data["tiles"], geometry, report)
        tile_ids = dict.fromkeys(filter(None, (text(tile.get("id")) for _, tile in objects(data["tiles"]))))
    else:
        tile_ids = dict.fromkeys(shipped_pack().tiles_by_id)
        if geometry and geometry != shipped_pack().geometry:
            report.fault(
                ("orientation",), "the shipped tiles are pointy, so a flat pack needs tiles of its own"
            )
    if isinstance(data.get("tiles", []), list):
        check_layouts(fields(data.get("layouts")), tile_ids, report)
    check_static_map(fields(data.get("staticMap")), report)
    check_cards(data, report)


def _filled(pack: Pack) -> Pack:
    """The pack, with the shipped parts for those that it leaves out."""
    missing = _PARTS - pack.model_fields_set
    return pack.model_copy(update={part: getattr(shipped_pack(), part) for part in missing})


def _check_playable(pack: Pack, report: Report) -> None:
    for name, layout in pack.layouts.items():
        pools = ([tile for tile in slot.tile_pool if tile in pack.tiles_by_id] for slot in layout.slots)
        # In a layout of the pack's own, a shortage was a fault.
        if cause := shortage(dict(enumerate(pools))):
            report.warn(("layouts",), f"these tiles cannot fill the shipped layout {name}, as {cause}")
        else:
            check_layout_starts(name, layout, pack, report)
    if pack.static_map:
        check_static_starts(pack.static_map, report)
