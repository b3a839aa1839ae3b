"""Pictures of what is on the board, sized for a tile that is 95 pixels wide."""

from functools import cache, lru_cache

from tilehall.desktop import theme
from tilehall.desktop.drawing.fonts import width_of
from tilehall.desktop.drawing.pictures import LEFT, Art, Part, Picture, Text, layered, picture
from tilehall.desktop.drawing.shapes import SEAT_ICONS, badge, disc, glow, icon, plate, term_icon
from tilehall.games.skirmish.presentation.forecasts import Forecast

TILE = 95
_MARKS_A_SIDE = 3

ORB = picture(
    100,
    100,
    glow(50, 68, 36, 16, "#2f6bff", 0.9),
    '<ellipse cx="50" cy="68" rx="23" ry="9" fill="none" stroke="#a9d0ff" stroke-width="1.2"/>',
    glow(50, 44, 40, 40, theme.MANA),
    '<circle cx="50" cy="44" r="15" fill="#3570e6" stroke="#cfe6ff" stroke-width="1.5"/>',
    glow(50, 47, 14, 13, "#d8f3ff"),
    '<ellipse cx="45" cy="37" rx="5" ry="3" transform="rotate(-30 45 37)" fill="#fff" fill-opacity=".9"/>',
)
CROSS = picture(
    32,
    32,
    '<path d="M4 4 28 28M28 4 4 28M26 18 18 26M6 18 14 26" stroke="#fff" stroke-width="2.6"'
    ' stroke-linecap="round"/>',
)
BUBBLE = picture(
    110,
    110,
    f'<circle cx="55" cy="55" r="47" fill="{theme.ICE}" fill-opacity=".12" stroke="{theme.ICE}"'
    ' stroke-opacity=".75" stroke-width="1.6"/>',
    '<path d="M21 38A38 38 0 0 1 42 19" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round"/>',
)
FROST = picture(
    100,
    60,
    f'<path d="M8 50 14 24 23 42 31 14 40 44 50 30 59 45 69 12 77 42 86 26 92 50Q50 64 8 50Z"'
    f' fill="{theme.ICE}" fill-opacity=".7" stroke="#fff" stroke-width="1.5" stroke-linejoin="round"/>',
)
# These three are white, and are tinted when they are drawn.
RING = picture(
    150,
    90,
    glow(75, 45, 72, 40, "#ffffff", 0.5),
    '<ellipse cx="75" cy="45" rx="62" ry="32" fill="none" stroke="#fff" stroke-width="4"/>',
)
SPARK = picture(56, 56, glow(28, 28, 28, 28, "#ffffff"), '<circle cx="28" cy="28" r="7" fill="#fff"/>')
BURST = picture(
    140,
    140,
    glow(70, 70, 60, 60, "#ffffff", 0.8),
    "".join(
        f'<path transform="rotate({n * 36} 70 70)" d="M70 2 73 30 70 40 67 30Z" fill="#fff"/>'
        for n in range(10)
    ),
)


@lru_cache(maxsize=512)
def card_art(name: str, size: float) -> Picture:
    return picture(size, size, Art(name, 0, 0, size))


@cache
def base(seat: int, ready: bool) -> Picture:
    """The disc or diamond under a unit. It glows if the unit is ready to act."""
    colour = theme.SEATS[seat]
    shape = 'path d="M14 40 60 17 106 40 60 63Z"' if seat else 'ellipse cx="60" cy="40" rx="41" ry="19"'
    line = f'stroke="{colour}" stroke-width="3" stroke-linejoin="round"'
    parts = [glow(60, 40, 60, 36, colour)] if ready else []
    parts += [f'<{shape} fill="{theme.BACKGROUND}" fill-opacity=".25"/>']
    parts += [f'<{shape} fill="{colour}" fill-opacity="{0.7 if ready else 0.3}" {line}/>']
    if ready:
        parts += [f'<{shape} fill="none" stroke="#fff" stroke-width="2" stroke-linejoin="round"/>']
    return picture(120, 80, *parts)


@cache
def rot_tile(seat: int) -> Picture:
    """Its border and the sign at its front edge show its owner, even under a unit."""
    colour = theme.SEATS[seat]
    return picture(
        100,
        100,
        f'<rect x="4" y="4" width="92" height="92" rx="12" fill="{colour}" fill-opacity=".22"'
        f' stroke="{colour}" stroke-width="3"/>',
        Art("tile-rot", 8, 8, 84),
        icon(SEAT_ICONS[seat], 50, 89, 22, colour, theme.BACKGROUND),
    )


@lru_cache(maxsize=256)
def numbers(attack: int, health: int, tile: float) -> Picture:
    """A unit's attack and health. They have one size on every row, and are closer on narrow tiles."""
    apart = tile / 2 - 18
    parts = *badge("attack", attack, 52 - apart, 16, 26), *badge("health", health, 52 + apart, 16, 27)
    return picture(104, 32, *layered(*parts))


@lru_cache(maxsize=256)
def marks(shown: tuple[str, ...], seat: int, tile: float) -> Picture:
    """A unit's marks stand in columns over its numbers. If there are too many, the last counts the rest."""
    parts, room = list[Part](), 2 * _MARKS_A_SIDE
    for n, mark in enumerate(shown[:room]):
        x, y = 60 + (tile / 2 - 12) * (1 if n % 2 else -1), 52 - 20 * (n // 2)
        key, _, number = mark.partition(" ")
        parts.append(disc(x, y, 10, theme.PANEL, theme.SEATS[seat]))
        if n == room - 1 < len(shown) - 1:
            parts.append(Text(f"+{len(shown) - n}", x, y, 11, weight=700))
        else:
            parts.append(term_icon(key, x, y, 13))
            parts += [Text(number, x + 8, y + 5, 11, theme.GOLD, 800, outline=1.5)] * bool(number)
    return picture(120, 66, *layered(*parts))


@lru_cache(maxsize=64)
def forecast_label(forecast: Forecast) -> Picture:
    colour, falls = theme.FORECAST_COLOURS[forecast.tone], forecast.tone == "death"
    # The font has neither an arrow nor the sign for "about".
    before, arrow, after = forecast.label.replace("≈", "~").partition("→")
    size = 19 if before[-1].isdigit() else 15
    start = 12 + 22 * falls
    middle = start + width_of(before, size, 700)
    width = middle + 20 * bool(arrow) + width_of(after, size, 700) + 12
    parts: list[Part] = [plate(width, 32, theme.RED if falls else theme.PANEL, colour, 14, 1, 2)]
    parts += [icon("skull", 21, 16, 20, colour)] * falls
    parts += [icon("arrow", middle + 10, 16, 13, colour)] * bool(arrow)
    parts += [Text(before, start, 16, size, theme.QUIET if arrow else colour, 700, LEFT)]
    parts += [Text(after, middle + 20, 16, size, colour, 700, LEFT)] * bool(arrow)
    return picture(width, 32, *parts)


@lru_cache(maxsize=64)
def floating_text(text: str, colour: str) -> Picture:
    size = 22 if text[-1].isalpha() else 38
    width = width_of(text, size, 800) + 16
    return picture(width, 56, Text(text, width / 2, 28, size, colour, 800, outline=3))
