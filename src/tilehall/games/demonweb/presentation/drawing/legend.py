"""Draws a map's legend, which lists only what that map shows."""

from collections.abc import Callable
from xml.etree.ElementTree import Element, tostring

from typing_extensions import TypedDict

from tilehall.games.demonweb.content.maps.graph import GameMap
from tilehall.games.demonweb.presentation.drawing import palette, symbols
from tilehall.games.demonweb.presentation.drawing.banners import draw_card
from tilehall.games.demonweb.presentation.drawing.lettering import width_of, write
from tilehall.games.demonweb.presentation.drawing.svg import add, placed

_SIZE = 18
_ROW = 42
_ICON = 46
_GAP = 30

Icon = Callable[[Element], None]


class Key(TypedDict):
    title: str
    svg: str


def _entries(game_map: GameMap) -> list[tuple[str, Icon]]:
    locations = game_map.locations.values()
    entries: list[tuple[object, str, Icon]] = [
        (True, "Site", lambda icon: draw_card(icon, 16 + 11j, dark=False)),
        (
            any(at.start for at in locations),
            "Starting site",
            lambda icon: draw_card(icon, 16 + 11j, dark=True),
        ),
        (True, "Points", lambda icon: symbols.points(icon, 0, 3)),
        (
            any(at.has_marker for at in locations),
            "Marker, with its points a turn for total control",
            lambda icon: symbols.marker(icon, 0, 2),
        ),
        (True, "Troop space", lambda icon: symbols.troop_space(icon, 0, palette.RIM)),
        (any(at.neutrals for at in locations), "Neutral troop", lambda icon: symbols.neutral(icon, 0)),
        (True, "Tunnel", lambda icon: symbols.tunnel(icon, 0)),
        (game_map.gems, "Gem, at a dead end", lambda icon: symbols.gem(icon, 0)),
        (game_map.links, "Link between tiles", lambda icon: symbols.link(icon, 0)),
        (
            not all(port.meets for port in game_map.ports),
            "Tile edge with no link",
            lambda icon: symbols.open_port(icon, 0),
        ),
        (game_map.triads, "Triad: hold all three for a bonus", lambda icon: symbols.triad(icon, 2j)),
        (game_map.cut_off, "Cut off", lambda icon: symbols.cut_off(icon, 16 + 12j)),
    ]
    return [(title, icon) for shown, title, icon in entries if shown]


def legend_keys(game_map: GameMap) -> list[Key]:
    """Each entry as an SVG of its own. They use the map's gradients, so the page must also hold the map."""
    keys: list[Key] = []
    for title, icon in _entries(game_map):
        root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "viewBox": "-20 -18 40 36"})
        icon(add(root, "g", text_anchor="middle"))
        keys.append({"title": title, "svg": tostring(root, encoding="unicode")})
    return keys


def draw_legend(parent: Element, game_map: GameMap, top: complex, width: float) -> float:
    """Draws the entries in centred rows below `top`, and returns their height."""
    rows: list[list[tuple[str, Icon, float]]] = [[]]
    for title, icon in _entries(game_map):
        length = _ICON + width_of(title, _SIZE) + _GAP
        if rows[-1] and sum(entry[2] for entry in rows[-1]) + length > width:
            rows.append([])
        rows[-1].append((title, icon, length))
    legend = add(parent, "g", class_="legend")
    for number, row in enumerate(rows):
        at = top + complex((_GAP - sum(entry[2] for entry in row)) / 2, _ROW * (number + 0.5))
        for title, icon, length in row:
            icon(add(legend, "g", transform=placed(at + 18)))
            write(legend, title, at + _ICON + width_of(title, _SIZE) / 2, _SIZE, fill=palette.PALE)
            at += length
    return _ROW * len(rows)
