"""SVG shapes that many pictures share: plates, glows, badges and icons."""

from tilehall.desktop import theme
from tilehall.desktop.drawing.pictures import Text
from tilehall.games.skirmish.presentation.icons import ICONS

# Each icon is about 24 units wide, and centred on the origin.
_ICONS = {
    "attack": "M0-13 4-9.7 9.2-9.2 9.7-4 13 0 9.7 4 9.2 9.2 4 9.7 0 13-4 9.7-9.2 9.2-9.7 4"
    "-13 0-9.7-4-9.2-9.2-4-9.7Z",
    "health": "M0 13C-7 8-13 3-13-4C-13-12-4-14 0-8C4-14 13-12 13-4C13 3 7 8 0 13Z",
    "mana": "M0-13 11.5-6.5V6.5L0 13-11.5 6.5V-6.5Z",
    "arrow": "M-12-3H1V-10L13 0 1 10V3H-12Z",
    "skull": "M0-11C-14-11-13 4-6 5V11H-3V8H-1.5V11H1.5V8H3V11H6V5C13 4 14-11 0-11Z"
    "M-4.5-5A3 3 0 0 1-4.5 1A3 3 0 0 1-4.5-5ZM4.5-5A3 3 0 0 1 4.5 1A3 3 0 0 1 4.5-5ZM0 2 1.5 5H-1.5Z",
    "speaker": "M-11-4H-6L0-10V10L-6 4H-11Z",
    "west": "M-12 0A12 8 0 0 1 12 0A12 8 0 0 1-12 0Z",
    "east": "M-13 0 0-10 13 0 0 10Z",
}
_BADGES = {
    "attack": (theme.GOLD, theme.INK),
    "health": (theme.RED, "#ffffff"),
    "mana": ("#3570e6", "#ffffff"),
    "cheaper": (theme.GREEN, theme.INK),
    "dearer": (theme.DANGER, theme.INK),
}
SEAT_ICONS = "west", "east"


def icon(name: str, x: float, y: float, size: float, colour: str, edge: str = "none") -> str:
    place = f"translate({x:f} {y:f}) scale({size / 26:f})"
    paint = f'fill="{colour}" fill-rule="evenodd" stroke="{edge}" stroke-width="1.8" stroke-linejoin="round"'
    return f'<path transform="{place}" d="{_ICONS[name]}" {paint}/>'


def term_icon(key: str, x: float, y: float, size: float) -> str:
    """The icon of a keyword, a status or a tile."""
    place = f"translate({x - size / 2:f} {y - size / 2:f}) scale({size / 24:f})"
    colour = theme.MARK_COLOURS.get(key, theme.TEXT)
    return f'<path transform="{place}" d="{ICONS[key]}" fill="{colour}" fill-rule="evenodd"/>'


def disc(x: float, y: float, radius: float, fill: str, edge: str = "none") -> str:
    return f'<circle cx="{x:f}" cy="{y:f}" r="{radius}" fill="{fill}" stroke="{edge}" stroke-width="1.2"/>'


def badge(kind: str, value: int, x: float, y: float, size: float, change: int = 0) -> tuple[str, Text]:
    """The icon for attack, health or mana, and the number on it. A cost's `change` gives it its colour."""
    fill, ink = _BADGES[kind if not change else "dearer" if change > 0 else "cheaper"]
    height = size * (0.58 if value < 100 else 0.44)
    number = Text(str(value), x, y - 0.03 * size * (kind == "health"), height, ink, 700)
    return icon(kind, x, y, size, fill, theme.BACKGROUND), number


def plate(
    width: float,
    height: float,
    fill: str = theme.PANEL,
    edge: str = theme.LINE,
    radius: float = 12,
    opacity: float = 0.92,
    line: float = 1.2,
) -> str:
    """A rounded rectangle, used as the background of a panel or a button."""
    box = f'x="{line}" y="{line}" width="{width - 2 * line}" height="{height - 2 * line}" rx="{radius}"'
    return f'<rect {box} fill="{fill}" fill-opacity="{opacity}" stroke="{edge}" stroke-width="{line}"/>'


def glow(x: float, y: float, across: float, down: float, colour: str, strength: float = 1) -> str:
    """An ellipse of colour that fades towards its edge. `across` and `down` are its radii."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{strength * opacity:f}"/>'
        for offset, opacity in ((0, 1), (0.45, 0.55), (0.75, 0.15), (1, 0))
    )
    name, area = (
        f"g{colour[1:]}-{round(100 * strength)}",
        'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50"',
    )
    fade = f'<radialGradient id="{name}" {area}>{stops}</radialGradient>'
    place = f"translate({x:f} {y:f}) scale({across / 50:f} {down / 50:f})"
    return f'<defs>{fade}</defs><circle transform="{place}" r="50" fill="url(#{name})"/>'
