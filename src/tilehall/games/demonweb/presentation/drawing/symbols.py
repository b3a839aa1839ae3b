"""Draws the symbols on a map and in its legend."""

import cmath
from math import pi
from xml.etree.ElementTree import Element

from tilehall.games.demonweb.presentation.drawing import palette
from tilehall.games.demonweb.presentation.drawing.lettering import write
from tilehall.games.demonweb.presentation.drawing.svg import add, disc, placed, polygon

SPACE = 11
TUNNEL = 14
BADGE = 14


def _star(at: complex, radii: list[float]) -> str:
    return polygon(
        at + cmath.rect(radius, 2 * pi * i / len(radii) - pi / 2) for i, radius in enumerate(radii)
    )


def troop_space(parent: Element, at: complex, rim: str | None = None) -> None:
    disc(parent, at, SPACE, class_="space", fill="#33275c", stroke=rim, stroke_width=1 if rim else None)


def tunnel(parent: Element, at: complex) -> None:
    disc(parent, at, TUNNEL, class_="space", fill=palette.INK, stroke=palette.PALE, stroke_width=2.5)


def neutral(parent: Element, at: complex) -> None:
    troop = add(parent, "g", class_="neutral", transform=placed(at))
    disc(troop, 0, 9, fill="#ffffff")
    swords = "M-4.5-4.5 4.5 4.5M4.5-4.5-4.5 4.5M1 4.2 4.2 1M-1 4.2-4.2 1"
    add(troop, "path", d=swords, stroke=palette.INK, stroke_width=1.5, stroke_linecap="round")


def points(parent: Element, at: complex, value: int) -> None:
    add(parent, "path", d=_star(at, [BADGE] * 6), fill=palette.GOLD, stroke=palette.INK, stroke_width=2)
    write(parent, str(value), at, 17, fill=palette.INK, font_weight=700)


def marker(parent: Element, at: complex, value: int) -> None:
    """Draws a marker. `value` is the points that total control pays."""
    token = add(parent, "g", class_="marker")
    outline = _star(at, [BADGE + 1, BADGE - 2] * 12)
    add(token, "path", d=outline, fill=palette.MARKER, stroke=palette.INK, stroke_width=1.5)
    write(token, f"+{value}", at, 13, fill=palette.INK, font_weight=700)


def triad(parent: Element, at: complex) -> None:
    add(parent, "path", d=_star(at, [BADGE] * 3), fill=palette.INK, stroke=palette.GOLD, stroke_width=2.5)
    disc(parent, at, 2.6, fill=palette.GOLD)


def gem(parent: Element, at: complex) -> None:
    stone = add(parent, "g", class_="gem", transform=placed(at), stroke_linejoin="round")
    disc(stone, 0, 17, fill="url(#dw-gem-glow)")
    add(
        stone, "path", d="M-5-7h10l5 6-10 11-10-11Z", fill=palette.GEM, stroke=palette.NIGHT, stroke_width=1.5
    )
    add(stone, "path", d="M-9-1h18M-2-7-4-1 0 9 4-1 2-7", fill="none", stroke="#0f7f78", stroke_width=0.9)


def link(parent: Element, at: complex) -> None:
    joint = add(parent, "g", class_="link")
    disc(joint, at, 17, fill="url(#dw-link-glow)")
    add(joint, "path", d=_star(at, [8] * 4), fill=palette.LINK, stroke=palette.NIGHT, stroke_width=2)


def open_port(parent: Element, at: complex) -> None:
    add(
        parent,
        "path",
        class_="port",
        d=_star(at, [6] * 4),
        fill=palette.NIGHT,
        stroke=palette.RIM,
        stroke_width=2,
    )


def cut_off(parent: Element, half: complex) -> None:
    """An outline around a location that cannot be reached, centred on the origin."""
    add(
        parent,
        "rect",
        class_="cut-off",
        x=-half.real,
        y=-half.imag,
        width=2 * half.real,
        height=2 * half.imag,
        rx=min(half.imag, 20),
        fill=palette.ALARM,
        fill_opacity=0.35,
        stroke=palette.ALARM,
        stroke_width=3,
        stroke_dasharray="7 5",
    )


def define_glows(defs: Element) -> None:
    for name, colour in (("gem", palette.GEM), ("link", "#cdb8ff")):
        glow = add(defs, "radialGradient", id=f"dw-{name}-glow")
        for offset, opacity in ((0.3, 0.6), (1, 0)):
            add(glow, "stop", offset=offset, stop_color=colour, stop_opacity=opacity)
