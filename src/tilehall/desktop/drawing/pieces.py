"""Pictures of what is on the board, sized for a tile that is 95 pixels wide."""

from functools import cache, lru_cache

from tilehall.desktop import theme
from tilehall.desktop.drawing.fonts import width_of
from tilehall.desktop.drawing.pictures import Art, Part, Picture, Text, picture
from tilehall.desktop.drawing.shapes import badge, glow, icon, plate
from tilehall.games.skirmish.presentation.forecasts import Forecast
from tilehall.games.skirmish.rules.board import Unit

TILE = 95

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
# These two are white, and are tinted when they are drawn.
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


@cache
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


@lru_cache(maxsize=256)
def badges(unit: Unit, tile: float) -> Picture:
    """A unit's attack, health and traits. They have one size on every row, and are closer on narrow tiles."""
    apart = tile / 2 - 18
    parts: list[Part] = [
        *badge("attack", unit.attack, 48 - apart, 45, 26),
        *badge("health", unit.health, 48 + apart, 45, 27),
    ]
    for n, trait in enumerate(unit.card.traits):
        x, ring = 48 + 20 * n - 10 * (len(unit.card.traits) - 1), theme.SEATS[unit.seat]
        parts += [
            f'<circle cx="{x}" cy="45" r="10.5" fill="{theme.PANEL}" stroke="{ring}" stroke-width="1.2"/>'
        ]
        parts += [icon(trait, x, 45, 16, theme.TEXT)]
    return picture(96, 84, *parts)


@lru_cache(maxsize=64)
def forecast_label(unit: Unit, forecast: Forecast) -> Picture:
    """Shows how an action would change the unit, or a skull if the unit would fall."""
    change, falls = forecast.health - unit.health, not forecast.health
    colour = "#ffffff" if falls else theme.GREEN if change >= 0 else theme.DANGER
    parts: list[Part] = [plate(88, 40, theme.RED if falls else theme.PANEL, colour, 18, 1, 2)]
    if forecast.attack != unit.attack:
        parts += badge("attack", forecast.attack, 26, 20, 28)
    else:
        parts += [Text(f"{change:+}".replace("-", "−"), 26, 20, 18, colour, 700)]
    parts += [icon("skull", 63, 20, 30, colour)] if falls else badge("health", forecast.health, 63, 20, 29)
    return picture(88, 40, *parts)


@lru_cache(maxsize=64)
def floating_text(text: str, colour: str) -> Picture:
    size = 22 if text[-1].isalpha() else 38
    width = width_of(text, size, 800) + 16
    return picture(width, 56, Text(text, width / 2, 28, size, colour, 800, outline=3))
