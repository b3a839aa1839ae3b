"""Prints each layout as a small diagram, with the tiles that its slots may take."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from tilehall.core.errors import BadInput
from tilehall.core.quoting import listed
from tilehall.core.text import counted
from tilehall.games.demonweb.content.map_models import Layout
from tilehall.games.demonweb.content.maps.pools import pools_of
from tilehall.games.demonweb.content.pack import Pack
from tilehall.games.demonweb.rules.constants import FEWEST_PLAYERS, MOST_PLAYERS
from tilehall.printing.demonweb import symbols
from tilehall.printing.demonweb.tiles import RADIUS
from tilehall.printing.pdf.outlines import through
from tilehall.printing.pdf.pen import QUIET, Area, Pen, Style, tint
from tilehall.printing.pdf.sheets import CUT_LINE, Sheet, work_area
from tilehall.printing.pdf.text import Span, fit

_COLUMNS, _ROWS = 2, 3
_LARGEST_HEX = 7.5
_MOST_LISTED = 40
_NUMBERED = re.compile(r"(.*?)(0|[1-9][0-9]*)")


class _Diagram(NamedTuple):
    name: str
    layout: Layout
    pools: list[tuple[str, ...]]
    """For each slot, the ids of the tiles that it may take."""


def layout_sheets(pack: Pack, paper: complex) -> list[Sheet]:
    """The layouts that can be played with the pack's tiles."""
    diagrams = []
    for name, layout in pack.layouts.items():
        if FEWEST_PLAYERS <= layout.player_count <= MOST_PLAYERS:
            with suppress(BadInput):
                diagrams.append(_Diagram(name, layout, list(map(tuple, pools_of(pack, layout).values()))))
    most = _COLUMNS * _ROWS
    return [
        Sheet("Layouts", paper, partial(_draw_sheet, pack, diagrams[at : at + most], work_area(paper)))
        for at in range(0, len(diagrams), most)
    ]


def ranges_of(ids: Sequence[str]) -> list[str]:
    """The ids, with a run such as A1, A2, A3 written as A1–A3."""

    def run_key(entry: tuple[int, str]) -> tuple[str, int | None]:
        place, name = entry
        return (match[1], int(match[2]) - place) if (match := _NUMBERED.fullmatch(name)) else (name, None)

    runs = ([name for _, name in run] for _, run in groupby(enumerate(ids), key=run_key))
    return [name for run in runs for name in ([f"{run[0]}–{run[-1]}"] if len(run) > 2 else run)]


def _draw_sheet(pack: Pack, diagrams: list[_Diagram], area: Area, pen: Pen) -> None:
    cell = complex(area.size.real / _COLUMNS, area.size.imag / _ROWS)
    for number, diagram in enumerate(diagrams):
        row, column = divmod(number, _COLUMNS)
        panel = Area(area.corner + complex(column * cell.real, row * cell.imag), cell).inset(1.5)
        pen.box(panel, 3, CUT_LINE._replace(width=0.25))
        _draw_diagram(pen, pack, diagram, panel.inset(3))


def _pool_names(pack: Pack, diagram: _Diagram) -> dict[tuple[str, ...], tuple[str, str]]:
    """Each pool's letter and colour. A second pool of category C is C·2, and so on."""
    names: dict[tuple[str, ...], tuple[str, str]] = {}
    used: Counter[str] = Counter()
    for slot, pool in zip(diagram.layout.slots, diagram.pools, strict=True):
        if pool not in names:
            category = slot.category or pack.tiles_by_id[pool[0]].category
            letter = category[:1] or "P"
            used[letter] += 1
            names[pool] = letter + f"·{used[letter]}" * (used[letter] > 1), symbols.category_colour(category)
    return names


def _draw_diagram(pen: Pen, pack: Pack, diagram: _Diagram, area: Area) -> None:
    geometry, layout, width = pack.geometry, diagram.layout, area.size.real
    centres = [geometry.centre(slot.position.axial) for slot in layout.slots]
    xs, ys = [at.real for at in centres], [at.imag for at in centres]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    span = complex(max(xs) - min(xs), max(ys) - min(ys)) + complex(*geometry.box)
    table = f"{ceil(span.real * RADIUS / 10)} × {ceil(span.imag * RADIUS / 10)} cm"
    facts = f"{counted(layout.player_count, 'player')} · {counted(len(centres), 'tile')} · {table}"
    pen.label(diagram.name, Area(area.corner, width + 6j), 4.6, bold=True)
    pen.label(facts, Area(area.corner + 6j, width + 4j), 3, colour=QUIET)

    names = _pool_names(pack, diagram)
    key = [
        span
        for pool, (name, colour) in sorted(names.items(), key=lambda entry: entry[1])
        for span in (Span(f"{name}:\xa0", True, colour), Span(f"{listed(ranges_of(pool), _MOST_LISTED)}    "))
    ]
    block = fit(pen.face, [key], 3.2, width + 24j)
    pen.write(
        block, Area(area.corner + 1j * (area.size.imag - block.height), width + 1j * block.height), "centre"
    )

    room = Area(area.corner + 12j, area.size - 1j * (14 + block.height))
    radius = min(_LARGEST_HEX, room.size.real / span.real, room.size.imag / span.imag)
    for centre, pool in zip(centres, diagram.pools, strict=True):
        name, colour = names[pool]
        with pen.moved(room.centre + radius * (centre - middle), radius):
            pen.shape(through(0.94 * at for at in geometry.corners), Style(colour, 0.045, tint(colour, 0.07)))
            pen.label(name, Area.around(0, 1.4 + 1j), 0.7, bold=True, colour=colour)
