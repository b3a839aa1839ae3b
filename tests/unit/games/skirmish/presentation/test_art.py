"""Every card has a picture, in the part of SVG that browsers and pygame draw alike."""

from importlib.resources import files
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
import yaml

GAME = files("tilehall.games.skirmish")
CARDS = {
    card["name"].lower().replace(" ", "-"): card
    for faction in yaml.safe_load((GAME / "content" / "factions.yaml").read_text())
    for card in [faction["general"], *faction["cards"]]
}
UNITS = [name for name, card in CARDS.items() if "spell" not in card]
GRADIENTS = {"linearGradient", "radialGradient"}
ELEMENTS = {"svg", "defs", "g", "path", "circle", "ellipse", "rect", "polygon", "stop", *GRADIENTS}
ATTRIBUTES = {
    *("width", "height", "viewBox", "id", "transform", "opacity"),
    *("d", "points", "x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry"),
    *("fill", "fill-rule", "fill-opacity"),
    *("stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin"),
    *("gradientUnits", "offset", "stop-color", "stop-opacity"),
}
FEET = 148


def path(name):
    return GAME / "presentation" / "art" / f"{name}.svg"


def root(name):
    return ElementTree.fromstring(path(name).read_text())


def silhouette(name, size=(160, 160)):
    """Which pixels are solid, by column and then row. Glows do not count."""
    picture = pygame.image.load_sized_svg(str(path(name)), size)
    assert picture.get_size() == size
    return pygame.surfarray.array_alpha(picture) > 240


def test_there_is_a_picture_for_each_card_and_the_arena_and_no_other():
    assert {file.name for file in (GAME / "presentation" / "art").iterdir()} == {
        f"{name}.svg" for name in [*CARDS, "arena"]
    }


@pytest.mark.parametrize("name", [*CARDS, "arena"])
def test_a_picture_uses_only_what_both_front_ends_draw_alike(name):
    for element in root(name).iter():
        tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        assert tag in ELEMENTS
        assert set(element.attrib) <= ATTRIBUTES
        if tag in GRADIENTS:
            assert element.get("gradientUnits") == "userSpaceOnUse"


@pytest.mark.parametrize("name", CARDS)
def test_a_card_loads_in_pygame_as_a_figure_on_a_clear_ground(name):
    assert root(name).attrib == {"width": "160", "height": "160", "viewBox": "0 0 160 160"}
    assert 0.05 < silhouette(name).mean() < 0.75


def test_the_arena_loads_in_pygame_and_fills_its_frame():
    assert root("arena").attrib == {"width": "2560", "height": "1800", "viewBox": "-640 -540 2560 1800"}
    assert silhouette("arena", (640, 450)).all()


@pytest.mark.parametrize("name", UNITS)
def test_a_unit_stands_on_the_ground_unless_it_flies(name):
    lowest = np.flatnonzero(silhouette(name).any(axis=0))[-1]
    if "flying" in CARDS[name].get("traits", []):
        assert lowest < FEET - 4
    else:
        assert abs(lowest - FEET) <= 2


def test_no_two_units_have_nearly_the_same_silhouette():
    shapes = {name: silhouette(name) for name in UNITS}
    for (first, a), (second, b) in combinations(shapes.items(), 2):
        assert (a & b).sum() / (a | b).sum() < 0.75, (first, second)
