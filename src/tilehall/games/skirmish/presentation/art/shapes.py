"""Turns a part's lines into shapes, with those of the parts that it uses and holds."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from tilehall.games.skirmish.content.art import Palette
from tilehall.games.skirmish.presentation.art.kit import Part, Placement, parts
from tilehall.games.skirmish.presentation.art.layout import moved
from tilehall.games.skirmish.presentation.art.outlines import Points, puffy, read_outlines, shaggy

_STYLES = {"flat", "line", "rod", "halo"}
_MODIFIERS = {"both", "half", "shaggy", "puffy"}
_MIRROR = Placement(mirrored=True)


class Shape(NamedTuple):
    colour: str
    style: str
    """`solid`, or one of the styles in the parts' README."""
    width: float
    points: Points


def shapes_of(
    name: str, palette: Palette, at: Placement, slots: Mapping[str, tuple[str, Placement]] | None = None
) -> Iterator[Shape]:
    """The part's shapes, from back to front."""
    part, in_front = parts()[name], list[Shape]()
    for line in part.lines:
        first, second, *rest = line.split()
        if first == "use":
            swaps = dict(word.split("=") for word in rest if "=" in word)
            placement = part.placement([word for word in rest if "=" not in word]).then(at)
            used = second if "/" in second else f"detail/{second}"
            used = f"{used}-{palette}" if f"{used}-{palette}" in parts() else used
            for shape in shapes_of(used, palette, placement):
                role = shape.colour.rstrip("+-")
                yield shape._replace(colour=swaps.get(role, role) + shape.colour[len(role) :])
        elif first != "slot":
            yield from _read_line(part, first, [second, *rest], at)
        elif slots and second in slots:
            held, placement = slots[second]
            if "front" in parts()[held].notes:
                in_front.extend(shapes_of(held, palette, placement.then(at)))
            else:
                yield from shapes_of(held, palette, placement.then(at))
    yield from in_front


def _read_line(part: Part, colour: str, words: list[str], at: Placement) -> Iterator[Shape]:
    modifiers = set()
    while words[0] in _MODIFIERS:
        modifiers.add(words.pop(0))
    style = words.pop(0) if words[0] in _STYLES else "solid"
    width = float(words.pop(0)) * abs(at.turn) if style in ("line", "rod") else 0
    for outline in read_outlines(" ".join(words)):
        points = outline - part.origin
        if width and words[0][0] != "M":
            points = np.append(points, points[0])
        if "half" in modifiers:
            points = np.append(points, moved(points, _MIRROR)[::-1])
        if "shaggy" in modifiers:
            points = shaggy(points)
        if "puffy" in modifiers:
            points = puffy(points)
        yield Shape(colour, style, width, moved(points, at))
        if "both" in modifiers:
            yield Shape(colour, style, width, moved(points, _MIRROR.then(at)))
