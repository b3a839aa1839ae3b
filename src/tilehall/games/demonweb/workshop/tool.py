"""The tool `demonweb-workshop`."""

from functools import partial
from typing import Any

from typing_extensions import TypedDict

from tilehall.content.drafts import (
    OpenedDraft,
    Tasks,
    WorkshopStart,
    check_draft,
    open_draft,
    run_task,
    start_of,
)
from tilehall.core.events import Json
from tilehall.games.demonweb.content.cards import HALF_DECK_SIZE
from tilehall.games.demonweb.content.emblems import Shape, emblem_named, emblems
from tilehall.games.demonweb.content.map_models import SHEET_HEIGHT, SHEET_WIDTH
from tilehall.games.demonweb.content.reading import PACK_FILE, read_pack, shipped_pack
from tilehall.games.demonweb.workshop.previews import faces, static_preview, tile_preview
from tilehall.games.demonweb.workshop.trial import trial
from tilehall.grid.axial import ORIENTATIONS, STEPS, Orientation


class HexGeometry(TypedDict):
    """Corners and ports are fractions of a tile's bounding box. Each point is [x, y]."""

    box: list[float]
    corners: list[list[float]]
    ports: dict[str, list[float]]
    alongQ: list[float]
    alongR: list[float]
    """How far a hex's centre moves for each step in r, in the units of `box`."""
    steps: list[list[int]]
    """The steps in q and r to a hex's neighbours."""


class DemonwebWorkshopStart(WorkshopStart):
    geometries: dict[str, HexGeometry]
    staticBox: list[float]
    emblems: dict[str, list[Shape]]
    halfDeckSize: int


def _geometry(hexes: Orientation) -> HexGeometry:
    return {
        "box": list(hexes.box),
        "corners": [list(hexes.fractions_of(corner)) for corner in hexes.corners],
        "ports": {name: list(hexes.fractions_of(hexes.port_offset(n))) for n, name in enumerate(hexes.ports)},
        "alongQ": [hexes.along_q.real, hexes.along_q.imag],
        "alongR": [hexes.along_r.real, hexes.along_r.imag],
        "steps": [list(step) for step in STEPS],
    }


def _start(_: Json) -> DemonwebWorkshopStart:
    return {
        **start_of(PACK_FILE, shipped_pack()),
        "geometries": {name: _geometry(hexes) for name, hexes in ORIENTATIONS.items()},
        "staticBox": [SHEET_WIDTH, SHEET_HEIGHT],
        "emblems": {name: emblem_named(name) for name in emblems()},
        "halfDeckSize": HALF_DECK_SIZE,
    }


def _open(request: Json) -> OpenedDraft:
    opened = open_draft(PACK_FILE, request)
    # The first layout is the default, and a browser moves keys that are numbers to the front. A leading
    # space stops that, and is no part of a name.
    if layouts := opened["draft"].get("layouts"):
        opened["draft"]["layouts"] = {" " * name.isdecimal() + name: it for name, it in layouts.items()}
    return opened


def workshop_tool(request: Json) -> Any:
    tasks: Tasks = {
        "start": _start,
        "open": _open,
        "check": partial(check_draft, read_pack),
        "faces": faces,
        "tile": tile_preview,
        "static": static_preview,
        "trial": trial,
    }
    return run_task(tasks, request)
