"""Places a region's name and some decorations in the space between its locations."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from tilehall.core.rng import Rng
from tilehall.games.demonweb.presentation.drawing import palette
from tilehall.games.demonweb.presentation.drawing.lettering import shortened, width_of, wrapped, write
from tilehall.games.demonweb.presentation.drawing.plans import Plan
from tilehall.games.demonweb.presentation.drawing.spacing import Box, Wall
from tilehall.games.demonweb.presentation.drawing.svg import add, placed

_STEP = 6

# Crystals, mushrooms and stalagmites, as outlines with colours. Each stands on the origin and is about 30 px
# tall.
_DECORATIONS = (
    (
        ("M-8 0-15-14-13-21-7-17-2 0ZM3 0 9-17 15-20 16-13 9 0Z", "#8f6fe0"),
        ("M-5 0-6-24 0-32 6-24 5 0Z", "#b79bff"),
        ("M0 0V-32l6 8-1 24Z", "#8f6fe0"),
    ),
    (
        ("M-7 0q2-9 0-16h4q1 8 0 16ZM8 0q1-5 0-9h3q1 5 0 9Z", "#b9b0dd"),
        ("M-17-15a12 11 0 0 1 24 0ZM2-8a8 7 0 0 1 16 0Z", "#e86fb4"),
        ("M-11-20h3v3h-3ZM-4-23h3v3h-3ZM9-13h2v2H9Z", "#ffd9ee"),
    ),
    (
        ("M-16 0-10-19-4 0ZM6 0 11-14 17 0Z", "#5d4fa3"),
        ("M-7 0 0-31 8 0Z", "#7768c2"),
        ("M2 0 0-31 8 0Z", "#5d4fa3"),
    ),
    (
        ("M-2 0q-3-12 0-22h3q0 11 1 22ZM-12 0q0-6-2-11h3q2 5 2 11ZM9 0q0-7 2-13h3q-2 6-2 13Z", "#8fb5d9"),
        ("M-8-21q7-16 15 0ZM-18-10q5-11 11 0ZM7-12q6-12 12 0Z", "#63c7f0"),
    ),
)


class Label(NamedTuple):
    lines: list[str]
    size: float
    box: Box


class FreeSpace:
    """The free space inside some walls, which is used up as things are put in it."""

    def __init__(self, plan: Plan, walls: Sequence[Wall], bounds: Box, gems: Sequence[Box] = ()) -> None:
        self._walls = walls
        self._middle = bounds.centre.real
        self._boxes = [*plan.boxes, *gems]
        self._path_points = np.array(
            [at for way in (*plan.paths, *plan.exits.values()) for at in way.samples()] or [1e9]
        )
        reach = (np.arange(-length, length + 1, _STEP) for length in (bounds.half.real, bounds.half.imag))
        across, down = np.meshgrid(*reach)
        self._places = (bounds.centre + across + 1j * down).ravel()

    def _inside(self, half: complex) -> NDArray[np.complex128]:
        places: NDArray[np.complex128] = self._places
        for wall in self._walls:
            places = places[(places * wall.normal.conjugate()).real + wall.excess(Box(0, half)) <= 0]
        return places

    def _clutter(self, places: NDArray[np.complex128], half: complex, margin: float) -> NDArray[np.float64]:
        """The cost of a box at each place: 1 for each point of a path, and far more for a location."""
        clutter = np.zeros(len(places))
        for centre, size in self._boxes:
            apart, reach = places - centre, size + half + 2 + 2j
            across, down = reach.real - np.abs(apart.real), reach.imag - np.abs(apart.imag)
            clutter += np.where((across > 0) & (down > 0), 100 + across * down, 0)
        for point in self._path_points:
            apart = places - point
            clutter += (np.abs(apart.real) < half.real + margin) & (np.abs(apart.imag) < half.imag + margin)
        return clutter

    def label(self, code: str, region: str, size: float) -> Label:
        """Finds the clearest place for a name, as large and as near the top as it can be."""
        name = shortened(" ".join(f"{code} {region}".split()), 1, 16)
        shapes = [
            ([name], 1.0),
            (wrapped(name, 1, 6), 1.0),
            (wrapped(name, 1, 6), 0.85),
            (wrapped(name, 1, 6), 0.7),
        ]
        options = []
        for rank, (lines, share) in enumerate(shapes):
            half = share * size * complex(max(width_of(line, 1) for line in lines), 1.15 * len(lines)) / 2
            if len(places := self._inside(half + 4 + 4j)):
                cost = (
                    self._clutter(places, half, 6)
                    + 0.6 * rank
                    + (places.imag + np.abs(places.real - self._middle) / 2) / 2000
                )
                options.append(
                    (cost.min(), Label(lines, share * size, Box(complex(places[cost.argmin()]), half)))
                )
        label = min(options, key=lambda option: option[0])[1] if options else Label([], size, Box(0, 0))
        self._boxes.append(label.box)
        return label

    def decorate(self, parent: Element, origin: complex, key: str, count: int) -> None:
        """Draws up to `count` decorations. The same key gives the same kind, so a region keeps its look."""
        rng, half = Rng(zlib.crc32(key.encode(errors="replace"))), 17 + 16j
        kinds = [rng.choice(_DECORATIONS), _DECORATIONS[2]]
        places = self._inside(half)
        places = places[self._clutter(places, half, 12) == 0]
        for number in range(count):
            if not len(places):
                return
            at = complex(places[rng.below(len(places))])
            places = places[np.abs(places - at) > 56]
            decoration = add(
                parent, "g", transform=placed(origin + at + 15j, 0.7 + rng.below(4) / 10), opacity=0.62
            )
            for outline, colour in kinds[number % 3 == 2]:
                add(decoration, "path", d=outline, fill=colour)


def draw_label(parent: Element, label: Label, origin: complex) -> None:
    # The dark edge keeps it readable where it has to lie on a path.
    group = add(
        parent,
        "g",
        class_="region",
        fill="#d5c9ff",
        font_weight=500,
        stroke=palette.INK,
        stroke_width=3.5,
        stroke_opacity=0.8,
        stroke_linejoin="round",
        paint_order="stroke",
    )
    for row, line in enumerate(label.lines):
        down = 1.15 * label.size * (row - (len(label.lines) - 1) / 2)
        write(group, line, origin + label.box.centre + 1j * down, label.size)
