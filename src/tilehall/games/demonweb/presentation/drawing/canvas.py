"""A drawing in progress: its layers, and the coordinates that pieces will be laid at."""

import cmath
from collections.abc import Iterable
from xml.etree.ElementTree import Element, tostring

from typing_extensions import TypedDict

from tilehall.games.demonweb.content.map_models import Location
from tilehall.games.demonweb.content.maps.graph import GameMap, region_of
from tilehall.games.demonweb.presentation.drawing import palette, symbols
from tilehall.games.demonweb.presentation.drawing.banners import draw_location
from tilehall.games.demonweb.presentation.drawing.legend import draw_legend
from tilehall.games.demonweb.presentation.drawing.lettering import FONTS
from tilehall.games.demonweb.presentation.drawing.plans import PlacedBanner
from tilehall.games.demonweb.presentation.drawing.spacing import Box
from tilehall.games.demonweb.presentation.drawing.svg import add, number, placed

_MARGIN = 30
_GEM_LEAN = 18
_GEM_ROOM = 12 + 12j
_NARROWEST = 620


class Place(TypedDict):
    """Where a location and its pieces are in the drawing. Each point is [x, y]."""

    centre: list[float]
    half: list[float]
    """Half the width and height of the room that it takes."""
    scale: float
    troops: list[list[float]]
    spies: list[list[float]]
    """A site has one point for each seat, and a tunnel has none."""
    marker: list[float] | None
    gem: list[float] | None


class Drawing(TypedDict):
    """A map as SVG, and where each location is in it."""

    svg: str
    places: dict[str, Place]


def _pair(point: complex) -> list[float]:
    return [round(point.real, 2), round(point.imag, 2)]


def _summary(location: Location) -> str:
    if not location.is_site:
        return "Tunnel"
    facts = [f"worth {location.points}", f"holds {location.size}", *(["a starting site"] * location.start)]
    return f"{location.title}: {', '.join(facts)}"


class Canvas:
    """The layers of one drawing, from the ground at the bottom to the locations on top."""

    def __init__(self, game_map: GameMap, legend: bool = True) -> None:
        self.map = game_map
        self._has_legend = legend
        self._root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": FONTS})
        self._root.set("text-anchor", "middle")
        add(self._root, "title", f"A Demonweb map of {len(game_map.locations)} locations")
        defs = add(self._root, "defs")
        symbols.define_glows(defs)
        for category, (middle, edge) in palette.ROCK.items():
            rock = add(defs, "radialGradient", id=f"dw-rock-{category}", r=0.62)
            add(rock, "stop", offset=0, stop_color=middle)
            add(rock, "stop", offset=1, stop_color=edge)
        self._backdrop = add(self._root, "rect", class_="backdrop", fill=palette.NIGHT)
        self.ground = add(self._root, "g", class_="ground", stroke_linejoin="round")
        rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
        # The whole group has one opacity, so that caves merge where they overlap.
        self._caves = add(
            self._root,
            "g",
            class_="caves",
            fill=palette.PASSAGE,
            stroke=palette.PASSAGE,
            opacity=0.11,
            **rounded,
        )
        self.scenery = add(self._root, "g", class_="scenery")
        self._paths = add(self._root, "g", class_="paths", fill="none", **rounded)
        self.marks = add(self._root, "g", class_="marks")
        self._locations = add(self._root, "g", class_="locations")
        self._places: dict[str, Place] = {}
        self._cut_off = {name for part in game_map.cut_off for name in part}
        self._in_triad = {name for triad in game_map.triads for name in triad.sites}

    @staticmethod
    def rock(category: str) -> str:
        """The fill for a tile of that category."""
        return f"url(#dw-rock-{category if category in palette.ROCK else 'C'})"

    def passages(self, paths: Iterable[str]) -> None:
        """Draws all the paths.

        Call it only once, so that no path's dark edge crosses another where they meet.
        """
        if outline := "".join(paths):
            add(self._caves, "path", d=outline, fill="none", stroke_width=32)
            add(self._paths, "path", d=outline, stroke=palette.NIGHT, stroke_width=10, opacity=0.7)
            add(self._paths, "path", class_="path", d=outline, stroke=palette.PASSAGE, stroke_width=5)

    def closed_passage(self, path: str) -> None:
        """Draws the dotted line from a dead end to its port, which troops cannot use."""
        add(
            self._paths,
            "path",
            class_="alley",
            d=path,
            stroke=palette.RIM,
            stroke_width=3,
            stroke_dasharray="1 7",
        )

    def location(self, name: str, spot: PlacedBanner, origin: complex = 0) -> None:
        """Draws a location, and records where its pieces go."""
        location, (banner, box, scale) = self.map.locations[name], spot
        centre = origin + box.centre
        corner, size = centre - box.half, 2 * box.half
        add(
            self._caves,
            "rect",
            x=corner.real,
            y=corner.imag,
            width=size.real,
            height=size.imag,
            rx=30,
            stroke_width=12,
        )
        kind = "site" if location.is_site else "tunnel"
        group = add(self._locations, "g", class_=kind, data_location=name, transform=placed(centre, scale))
        add(group, "title", _summary(location))
        if name in self._cut_off:
            symbols.cut_off(group, banner.half + 3 + 3j)
        draw_location(group, location, banner, in_triad=name in self._in_triad)
        # A gem lies to one side, off the path that comes from the middle of its tile.
        lean = cmath.rect(_GEM_LEAN, cmath.phase(box.centre) + cmath.pi / 2)
        if has_gem := name in self.map.gems:
            symbols.gem(group, lean)
        self._places[name] = {
            "centre": _pair(centre),
            "half": _pair(box.half),
            "scale": round(scale, 3),
            "troops": [_pair(centre + scale * at) for at in banner.troops],
            "spies": [_pair(centre + scale * at) for at in banner.spies],
            "marker": _pair(centre + scale * banner.marker) if location.has_marker else None,
            "gem": _pair(centre + scale * lean) if has_gem else None,
        }

    def gem_boxes(self, region: str, origin: complex) -> list[Box]:
        """The gems drawn so far on a tile, measured from `origin`."""
        gems = (place["gem"] for name, place in self._places.items() if region_of(name) == region)
        return [Box(complex(*gem) - origin, _GEM_ROOM) for gem in gems if gem]

    def finish(self, outline: list[complex]) -> Drawing:
        """Adds the legend and the frame. `outline` has points around everything that has been drawn."""
        xs, ys = [at.real for at in outline], [at.imag for at in outline]
        middle, width = (min(xs) + max(xs)) / 2, max(_NARROWEST, max(xs) - min(xs))
        below = complex(middle, max(ys) + _MARGIN / 2)
        legend = draw_legend(self._root, self.map, below, width) if self._has_legend else 0
        frame = {
            "x": middle - width / 2 - _MARGIN,
            "y": min(ys) - _MARGIN,
            "width": width + 2 * _MARGIN,
            "height": max(ys) - min(ys) + legend + 2 * _MARGIN,
        }
        self._backdrop.attrib.update({name: number(value) for name, value in frame.items()})
        self._root.set("viewBox", " ".join(map(number, frame.values())))
        return {"svg": tostring(self._root, encoding="unicode"), "places": self._places}
