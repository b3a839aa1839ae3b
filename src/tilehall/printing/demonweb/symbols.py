"""The colours and symbols of the printed set. Sizes are in the map's pixels, around the origin."""

from tilehall.games.demonweb.presentation.drawing.symbols import BADGE, SPACE, TUNNEL
from tilehall.printing.pdf.outlines import Outline, from_svg, star, through
from tilehall.printing.pdf.pen import QUIET, WHITE, Area, Pen, Style, tint
from tilehall.printing.pdf.text import INK

MM_PER_PIXEL = 0.45
"""This makes a troop space 10 mm across, for an 8 mm cube, and a tile small enough for either paper."""

VIOLET = "#5b3fb0"
TEAL = "#0f7f78"
RUST = "#c2491d"
GOLD = "#a87400"
BLUE = "#2660c9"
_CATEGORIES = {"A": RUST, "B": TEAL, "X": BLUE}

# The shapes are those of web/src/games/demonweb/houses.ts.
_HOUSES: dict[str, tuple[str, Outline]] = {
    "red": ("#d92b2b", star([11] * 4)),
    "blue": (BLUE, Area.around(0, 16 + 16j).outline),
    "green": ("#0e9a70", through([-9.5j, 10 + 8.5j, -10 + 8.5j])),
    "yellow": ("#d9a400", star([10.8, 6.2] * 5, 0.8j)),
}
_SWORDS = through((-5 - 5j, 5 + 5j), (5 - 5j, -5 + 5j), (1.2 + 4.6j, 4.6 + 1.2j), (-1.2 + 4.6j, -4.6 + 1.2j))
_EYE = "M-4.6 0C-2-3.6 2-3.6 4.6 0C2 3.6-2 3.6-4.6 0Z"


def category_colour(category: str) -> str:
    return _CATEGORIES.get(category, VIOLET)


def troop(pen: Pen, colour: str) -> None:
    ink, outline = _HOUSES[colour]
    pen.shape(outline, Style(ink, 1.4, tint(ink, 0.45)))


def spy(pen: Pen, colour: str) -> None:
    ink, outline = _HOUSES[colour]
    pen.shape(outline, Style(ink, 1.4))
    with pen.moved(2.6j if colour == "green" else 0.6j * (colour == "yellow")):
        pen.shape(from_svg(_EYE), Style(INK, 0.8, WHITE))
        pen.disc(0, 1.6, Style(fill=INK))


def neutral_troop(pen: Pen) -> None:
    pen.disc(0, 9.5, Style(INK, 1.2, WHITE))
    pen.lines(_SWORDS, Style(INK, 1.2))


def space(pen: Pen, colour: str, *, neutral: bool = False, tunnel: bool = False) -> None:
    pen.disc(0, TUNNEL if tunnel else SPACE, Style(colour, 1.8 if tunnel else 0.9, WHITE))
    if neutral:
        pen.lines(_SWORDS, Style(INK, 1.2))


def stub(pen: Pen) -> None:
    pen.disc(0, SPACE + 1, Style(QUIET, 0.8, dash=(2.5, 2.5)))


def port(pen: Pen, colour: str) -> None:
    pen.disc(0, 7, Style(fill=colour))


def site(pen: Pen, half: complex, colour: str, *, start: bool) -> None:
    card = Area.around(0, 2 * half)
    pen.box(card, 9, Style(INK if start else colour, 2.6 if start else 1.3, WHITE))
    if start:
        pen.box(card.inset(3.2), 6, Style(INK, 0.7))


def points(pen: Pen, value: int) -> None:
    pen.shape(star([BADGE] * 6), Style(GOLD, 1.3, "#fff3c9"))
    pen.label(str(value), Area.around(0, 20 + 22j), 16, bold=True)
    # A tile may lie upside down, and a 6 would then read as 9.
    if set(str(value)) <= set("689") and value not in (8, 88):
        pen.lines(through((-4.5 + 8j, 4.5 + 8j)), Style(INK, 1.1))


def marker(pen: Pen) -> None:
    pen.shape(star([BADGE, BADGE - 2.5] * 12), Style(VIOLET, 1.1, tint(VIOLET, 0.12)))
    pen.shape(through([-4 - 7j, 7 - 3j, -4 + 1j]), Style(fill=VIOLET))
    pen.lines(through((-4 - 7j, -4 + 7j)), Style(VIOLET, 1.4))


def triad(pen: Pen) -> None:
    pen.shape(star([BADGE] * 3, 2j), Style(GOLD, 1.6, WHITE))
    pen.disc(2j, 2.6, Style(fill=GOLD))


def gem(pen: Pen) -> None:
    pen.shape(through([-5 - 8j, 5 - 8j, 10 - 2j, 9.5j, -10 - 2j]), Style(TEAL, 1.1, "#c9f7ee"))
    pen.lines(through((-10 - 2j, 10 - 2j), (-2 - 8j, -4 - 2j, 9.5j, 4 - 2j, 2 - 8j)), Style(TEAL, 0.6))


def vp_token(pen: Pen, value: int) -> None:
    pen.shape(star([11] * 6), Style(GOLD, 1.1, tint("#ffd75e", min(1, value / 10))))
    pen.label(str(value), Area.around(-2j, 16 + 14j), 11, bold=True)
    pen.label("VP", Area.around(5.4j, 12 + 6j), 4.6, bold=True)


def first_player(pen: Pen) -> None:
    pen.shape(star([11.5, 9.5] * 10), Style(VIOLET, 1.1, tint(VIOLET, 0.12)))
    pen.label("1st", Area.around(0, 16 + 12j), 9, bold=True)
