"""Draws locations and paths where the map's plan puts them, in the map's pixels."""

from collections.abc import Iterable

from tilehall.games.demonweb.content.map_models import Income, Location
from tilehall.games.demonweb.content.wording import resources_text
from tilehall.games.demonweb.presentation.drawing.banners import Banner
from tilehall.games.demonweb.presentation.drawing.curves import Curve
from tilehall.games.demonweb.presentation.drawing.plans import PlacedBanner, Plan
from tilehall.games.demonweb.presentation.drawing.symbols import SPACE, TUNNEL
from tilehall.printing.demonweb import symbols
from tilehall.printing.pdf.outlines import Outline, Step
from tilehall.printing.pdf.pen import WHITE, Area, Pen, Style, tint

_CUBE = 8


def stroke_of(curve: Curve) -> list[Step]:
    return [(curve.start,), (curve.first, curve.second, curve.end)]


def draw_paths(pen: Pen, groups: Iterable[tuple[Outline, str]]) -> None:
    """Draws each group of paths in its colour. Each has its own edges, so a crossing is no junction."""
    for outline, colour in groups:
        for path in outline:
            pen.lines([path], Style(colour, 7))
            pen.lines([path], Style(tint(colour, 0.1), 5.2))


def income_text(income: Income) -> str:
    return resources_text(influence=income.influence, vp=income.points) or "nothing"


def warn_if_crowded(pen: Pen, plan: Plan, name: str) -> None:
    across = 2 * SPACE * symbols.MM_PER_PIXEL * min(spot.scale for spot in plan.spots.values())
    if across < _CUBE:
        pen.warn(f"{name} is crowded, so its troop spaces are only {int(10 * across) / 10} mm across")


def draw_location(pen: Pen, location: Location, spot: PlacedBanner, colour: str, in_triad: bool) -> None:
    banner = spot.banner
    with pen.moved(spot.box.centre, spot.scale):
        if location.is_site:
            _draw_site(pen, location, banner, colour)
        elif location.size > 1:
            # Without an outline, each space would pass for a tunnel of its own.
            pen.box(Area.around(0, 2 * banner.half).inset(-1), TUNNEL + 3, Style(colour, 0.9, WHITE))
        for place, at in enumerate(banner.troops):
            with pen.moved(at):
                symbols.space(pen, colour, neutral=place < location.neutrals, tunnel=not location.is_site)
        if in_triad:
            with pen.moved(complex(banner.card.real + 5, 0) if location.has_marker else banner.marker):
                symbols.triad(pen)


def _draw_site(pen: Pen, location: Location, banner: Banner, colour: str) -> None:
    symbols.site(pen, banner.card, colour, start=location.start)
    top, bottom = -banner.card.imag + 5, min(at.imag for at in banner.troops) - SPACE - 1
    name = Area.around(0.5j * (top + bottom), complex(2 * banner.card.real - 36, bottom - top))
    pen.label(location.title, name, 14, bold=True)
    with pen.moved(-banner.marker.conjugate()):
        symbols.points(pen, location.points)
    if location.has_marker:
        with pen.moved(banner.marker):
            symbols.marker(pen)
        tab = Area.around(1j * (banner.card.imag + 3), complex(min(2 * banner.card.real + 14, 108), 17))
        pen.box(tab, 5, Style(symbols.VIOLET, 0.7, WHITE))
        faces = ("Control", location.control), ("Total", location.total_control)
        for row, (face, income) in enumerate(faces):
            line = Area.around(tab.centre + 7.4j * (row - 0.5), tab.size.real - 6 + 8j)
            pen.label(f"{face}: {income_text(income)}", line, 6.4, colour=symbols.VIOLET)
