"""Writes a recipe as SVG, in the part of SVG that browsers and pygame draw alike."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from tilehall.games.skirmish.content.art import Palette
from tilehall.games.skirmish.presentation.art.kit import Placement, parts
from tilehall.games.skirmish.presentation.art.layout import FRAME, lay_out
from tilehall.games.skirmish.presentation.art.outlines import Points, simplified
from tilehall.games.skirmish.presentation.art.palettes import paint
from tilehall.games.skirmish.presentation.art.recipes import Figure, Sign
from tilehall.games.skirmish.presentation.art.shading import TO_LIGHT, highlight, shade
from tilehall.games.skirmish.presentation.art.shapes import Shape, shapes_of

# The widths of the line around each shape, and of the line around the whole figure.
_INNER, _OUTER = 1.3, 4.4
# Coordinates are written as whole numbers of these parts of a pixel, which keeps the files small.
_FINENESS = 5


def draw(recipe: Figure | Sign) -> str:
    if isinstance(recipe, Figure):
        layout = lay_out(recipe)
        return to_svg(
            recipe.palette, list(shapes_of(f"body/{recipe.body}", recipe.palette, layout.body, layout.slots))
        )
    middle = Placement(complex(FRAME, FRAME) / 2)
    names = f"accent/{recipe.accent}", f"emblem/{recipe.emblem}"
    return to_svg(
        recipe.palette, *(list(shapes_of(name, recipe.palette, middle)) for name in names if name in parts())
    )


def to_svg(palette: Palette, *layers: Sequence[Shape], side: int = FRAME) -> str:
    """Each layer has one thick outline around all of its shapes."""
    ink = paint(palette, "ink").base
    elements = []
    for number, shapes in enumerate(layers):
        halos = (shape for shape in shapes if shape.style == "halo")
        elements += [_halo(f"g{number}-{n}", halo, palette) for n, halo in enumerate(halos)]
        if solids := [shape.points for shape in shapes if shape.style == "solid"]:
            elements.append(_stroke(_data(solids), ink, _OUTER))
        rods = (shape for shape in shapes if shape.style == "rod")
        elements += [_stroke(_data([rod.points], ""), ink, rod.width + _OUTER) for rod in rods]
        elements += [element for shape in shapes for element in _painted(shape, palette, ink)]
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {side} {side}">'
        f'<g transform="scale({1 / _FINENESS})" fill="none" stroke-linejoin="round" stroke-linecap="round">'
    )
    return "\n".join([head, *elements, "</g></svg>\n"])


def _painted(shape: Shape, palette: Palette, ink: str) -> Iterator[str]:
    tones, width = paint(palette, shape.colour), shape.width
    data = _data([shape.points], "" if width else "z")
    match shape.style:
        case "solid":
            yield _fill(data, tones.base)
            for strips, tone in (highlight(shape.points), tones.light), (shade(shape.points), tones.shade):
                if strips:
                    yield _fill(_data(strips), tone)
            yield _stroke(data, ink, _INNER)
        case "flat":
            yield _fill(data, tones.base)
        case "line":
            yield _stroke(data, tones.base, width)
        case "rod":
            yield _stroke(data, ink, width + 2 * _INNER)
            yield _stroke(data, tones.shade, width)
            yield _stroke(_data([shape.points + TO_LIGHT * width * 0.17], ""), tones.base, width * 0.66)


def _halo(name: str, shape: Shape, palette: Palette) -> str:
    middle = shape.points.mean()
    x, y = middle.real, middle.imag
    # A halo that the frame cut off would show a straight edge.
    radius = max(1, min(abs(shape.points[0] - middle), x, y, FRAME - x, FRAME - y))
    circle = f'cx="{x * _FINENESS:.0f}" cy="{y * _FINENESS:.0f}" r="{radius * _FINENESS:.0f}"'
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{paint(palette, shape.colour).base}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0.2, 0.55), (1, 0))
    )
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" {circle}>{stops}</radialGradient>'
        f'<circle {circle} fill="url(#{name})"/>'
    )


def _fill(data: str, colour: str) -> str:
    return f'<path d="{data}" fill="{colour}"/>'


def _stroke(data: str, colour: str, width: float) -> str:
    return f'<path d="{data}" stroke="{colour}" stroke-width="{width * _FINENESS:.1f}"/>'


def _data(outlines: Iterable[Points], end: str = "z") -> str:
    subpaths = []
    for outline in outlines:
        start, *steps = np.diff(np.round(simplified(outline) * _FINENESS), prepend=0).tolist()
        if moves := " ".join(f"{int(step.real)} {int(step.imag)}" for step in steps if step):
            subpaths.append(f"M{int(start.real)} {int(start.imag)}l{moves}{end}".replace(" -", "-"))
    return "".join(subpaths)
