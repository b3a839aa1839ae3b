"""How one location looks: a site's banner or a tunnel's ring. Each is laid out around the origin."""

from math import ceil
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tilehall.games.demonweb.content.map_models import Location
from tilehall.games.demonweb.presentation.drawing import palette, symbols
from tilehall.games.demonweb.presentation.drawing.lettering import width_of, wrapped, write
from tilehall.games.demonweb.presentation.drawing.svg import add

_NAME_SIZE = 17
_NAME_WIDTH = 92
_LINE = 18
_PITCH = 2 * symbols.SPACE + 3
# Badges stand on a banner's corners, and stick out this far.
_OVERHANG = 10 + 10j
_SPIES = 4


class Banner(NamedTuple):
    """The layout of one location: its size, the lines of its name, and where its pieces go."""

    card: complex
    """Half the width and height of a site's card. It is 0 for a tunnel, which has none."""
    half: complex
    """Half the width and height of all the room that it takes."""
    lines: list[str]
    troops: list[complex]
    spies: list[complex]

    @property
    def marker(self) -> complex:
        return self.card.conjugate() + (-4 + 4j)


def _grid(count: int, most_across: int, pitch: float) -> list[complex]:
    """Points in even rows, centred on the origin."""
    rows = ceil(count / most_across)
    across = ceil(count / rows)
    spots = []
    for row in range(rows):
        length = min(across, count - row * across)
        spots += [pitch * complex(place - (length - 1) / 2, row - (rows - 1) / 2) for place in range(length)]
    return spots


def _reach(spots: list[complex]) -> complex:
    return complex(max(abs(spot.real) for spot in spots), max(abs(spot.imag) for spot in spots))


def banner_of(location: Location) -> Banner:
    if not location.is_site:
        spaces = _grid(location.size, 3, 2 * symbols.TUNNEL + 2)
        return Banner(0, _reach(spaces) + (symbols.TUNNEL + 2) * (1 + 1j), [], spaces, [])
    lines = wrapped(location.title, _NAME_SIZE, _NAME_WIDTH)
    spaces = _grid(location.size, 4 if location.size <= 8 else 5, _PITCH)
    room = _reach(spaces) + symbols.SPACE * (1 + 1j)
    # The first line passes between the badges.
    widths = [width_of(line, _NAME_SIZE) / 2 + (8 if row else 19) for row, line in enumerate(lines)]
    card = complex(max(*widths, room.real + 8), room.imag + (_LINE * len(lines) + 20) / 2)
    troops = [space + 1j * (card.imag - 7 - room.imag) for space in spaces]
    spies = [spot + 1j * (card.imag + 2) for spot in _grid(_SPIES, _SPIES, 17)]
    return Banner(card, card + _OVERHANG, lines, troops, spies)


def draw_location(parent: Element, location: Location, banner: Banner, *, in_triad: bool = False) -> None:
    if location.is_site:
        draw_card(parent, banner.card, dark=location.start)
        colour = palette.PARCHMENT if location.start else palette.INK
        for row, line in enumerate(banner.lines):
            at = 1j * (-banner.card.imag + 8 + _LINE * (row + 0.5))
            write(parent, line, at, _NAME_SIZE, class_="name", fill=colour, font_weight=600)
        symbols.points(parent, -banner.marker.conjugate(), location.points)
    for place, at in enumerate(banner.troops):
        if location.is_site:
            symbols.troop_space(parent, at, palette.RIM if location.start else None)
        else:
            symbols.tunnel(parent, at)
        if place < location.neutrals:
            symbols.neutral(parent, at)
    if location.has_marker:
        symbols.marker(parent, banner.marker, location.total_control.points)
    if in_triad:
        symbols.triad(parent, banner.card + (-2 - 1j) if location.has_marker else banner.marker + 2j)


def draw_card(parent: Element, half: complex, *, dark: bool) -> None:
    shape = {"x": -half.real, "width": 2 * half.real, "height": 2 * half.imag, "rx": 9}
    add(parent, "rect", y=-half.imag + 4, fill=palette.NIGHT, opacity=0.5, **shape)
    fill, rim = ("#120d24", palette.GOLD) if dark else (palette.PARCHMENT, palette.INK)
    kind = "banner start" if dark else "banner"
    add(
        parent,
        "rect",
        class_=kind,
        y=-half.imag,
        fill=fill,
        stroke=rim,
        stroke_width=2.5 if dark else 1.5,
        **shape,
    )
