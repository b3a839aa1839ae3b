"""Every card has a picture of its own, in the part of SVG that browsers and pygame draw alike."""

import io
import re
from functools import cache
from itertools import combinations, cycle
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from tilehall.games.skirmish.content import art as names
from tilehall.games.skirmish.content.art import Art
from tilehall.games.skirmish.content.cards import EGG, Card
from tilehall.games.skirmish.content.perks import Keyword
from tilehall.games.skirmish.content.reading import shipped_pack
from tilehall.games.skirmish.presentation.art.kit import parts
from tilehall.games.skirmish.presentation.art.recipes import read_name
from tilehall.games.skirmish.presentation.assets import FINISHED, read_asset
from tilehall.games.skirmish.presentation.icons import ICONS
from tilehall.games.skirmish.presentation.looks import look_of
from tilehall.games.skirmish.presentation.sounds import is_sound

PACK = shipped_pack()
PALETTES = {None: "neutral"} | {faction.id: faction.palette for faction in PACK.factions}
LOOKS = {card: look_of(card, PACK.art.get(card.id), PALETTES[card.faction]) for card in (*PACK.cards, EGG)}
UNITS = {card: look for card, look in LOOKS.items() if card.type in ("general", "minion")}
KINDS = {"body": names.Body, "head": names.Head, "item": names.Item, "back": names.Back}
KINDS |= {"emblem": names.Emblem, "accent": names.Accent}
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


def opaque(svg, size):
    """Which pixels are solid, by row and then column. Glows do not count."""
    return pygame.surfarray.array_alpha(pygame.image.load_sized_svg(io.BytesIO(svg), size)).T > 240


@cache
def solid(picture):
    return opaque(read_asset(f"{picture}.svg"), (160, 160))


def overlap(a, b):
    return (a & b).sum() / (a | b).sum()


def minion(**fields):
    return Card.model_validate({"id": "stranger", "name": "Stranger", "attack": 2, "health": 3} | fields)


def recipe(card, art=None, palette="neutral"):
    return read_name(look_of(card, art, palette).picture)


def test_every_shipped_card_has_a_recipe_and_a_picture_of_its_own():
    assert set(PACK.art) == {card.id for card in PACK.cards}
    assert len({look.picture for look in LOOKS.values()}) == len(LOOKS)
    emblems = [art.emblem for art in PACK.art.values() if art.emblem]
    assert len(set(emblems)) == len(emblems)


def test_a_pack_can_name_every_part_and_drawing_and_no_other():
    named = {f"{kind}/{name}" for kind, it in KINDS.items() for name in get_args(it) if name != "none"}
    assert named == {name for name in parts() if not name.startswith("detail/")}
    assert {file.stem for file in FINISHED.iterdir()} == {*get_args(names.Picture), "arena", "tile-rot"}


def test_the_manual_lists_every_part():
    manual = (Path(__file__).parents[5] / "docs/playing/skirmish-art.md").read_text("utf-8")
    kinds = *KINDS.values(), names.Palette, names.Size, names.Picture
    assert {name for kind in kinds for name in get_args(kind)} <= set(re.findall("`([a-z-]+)`", manual))


def test_pictures_use_only_what_both_front_ends_draw_alike():
    for picture in "arena", "tile-rot", *(look.picture for look in LOOKS.values()):
        for element in ElementTree.fromstring(read_asset(f"{picture}.svg")).iter():
            tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
            assert tag in ELEMENTS, picture
            assert set(element.attrib) <= ATTRIBUTES, picture
            assert tag not in GRADIENTS or element.get("gradientUnits") == "userSpaceOnUse", picture


def test_every_picture_is_whole_on_a_clear_ground():
    for look in LOOKS.values():
        pixels = solid(look.picture)
        assert 0.05 < pixels.mean() < 0.8, look.picture
        assert pixels[[0, -1]].sum() + pixels[:, [0, -1]].sum() < 8, look.picture


def test_the_arena_fills_its_frame():
    svg = read_asset("arena.svg")
    assert ElementTree.fromstring(svg).get("viewBox") == "-640 -540 2560 1800"
    assert opaque(svg, (320, 225)).all()


def test_fliers_are_off_the_ground_and_nothing_sinks_into_it():
    for card, look in UNITS.items():
        lowest = np.flatnonzero(solid(look.picture).any(axis=1))[-1]
        assert lowest <= FEET + 2, card.id
        if "flying" in card.keywords:
            assert lowest < FEET - 4, card.id


def test_no_two_units_have_nearly_the_same_silhouette():
    assert len({look.silhouette for look in UNITS.values()}) == len(UNITS)
    shapes = {card.id: solid(look.picture)[::2, ::2] for card, look in UNITS.items()}
    assert [(a, b) for a, b in combinations(shapes, 2) if overlap(shapes[a], shapes[b]) > 0.75] == []


def test_a_looks_silhouette_is_that_of_its_picture():
    for card, look in UNITS.items():
        squares = np.unpackbits(np.frombuffer(bytes.fromhex(look.silhouette), np.uint8)).reshape(20, 20) > 0
        assert overlap(squares, solid(look.picture).reshape(20, 8, 20, 8).any(axis=(1, 3))) > 0.75, card.id
    assert {look.silhouette for card, look in LOOKS.items() if card not in UNITS} == {""}


def test_the_parts_that_no_shipped_card_has_can_be_drawn():
    used = {word for look in LOOKS.values() for word in look.picture.split("_")}
    palettes = cycle(get_args(names.Palette))
    for kind, choices in KINDS.items():
        card = minion(type="spell" if kind in ("emblem", "accent") else "minion")
        for name in sorted(set(get_args(choices)) - used):
            art = Art.model_validate({"weapon" if kind == "item" else kind: name})
            look = look_of(card, art, next(palettes))
            assert name in look.picture.split("_")
            assert solid(look.picture).mean() > 0.05
            assert is_sound(f"{look.voice}.hurt")


@pytest.mark.parametrize("palette", get_args(names.Palette))
def test_a_card_with_no_recipe_gets_a_picture_and_a_voice(palette):
    for card in LOOKS:
        look = look_of(card, None, palette)
        assert read_name(look.picture).palette == palette
        assert is_sound(f"{look.voice}.walk")


@pytest.mark.parametrize(
    ("fields", "part", "expected"),
    [
        ({"keywords": ["flying"]}, "back", "wings"),
        ({"keywords": ["ranged"]}, "weapon", "bow"),
        ({"keywords": ["structure"]}, "body", "keep"),
        ({"keywords": ["wall"]}, "body", "stone-wall"),
        ({"attack": 8, "health": 8}, "size", "huge"),
        ({"id": "dire-wolf"}, "body", "wolf"),
        ({"id": "dire-wolf", "keywords": ["flying"]}, "back", "wings"),
        ({"type": "general"}, "head", "crown"),
        ({"type": "spell", "effects": [{"do": "heal"}]}, "emblem", "heart"),
        ({"type": "relic"}, "accent", "plaque"),
    ],
)
def test_what_a_recipe_leaves_out_suits_the_card(fields, part, expected):
    assert getattr(recipe(minion(**fields)), part) == expected


def test_a_recipe_overrules_the_card_and_its_faction():
    figure = recipe(minion(keywords=["ranged"], tribe="Beast"), Art(weapon="axe", palette="sea"), "moon")
    assert (figure.weapon, figure.palette) == ("axe", "sea")


def test_a_body_goes_without_the_parts_that_it_has_no_place_for():
    assert recipe(minion(), Art(body="tower", weapon="axe")) == recipe(minion(), Art(body="tower"))


@pytest.mark.parametrize(
    "name",
    [
        *("", ".svg", "arena", "arena.png", "../arena.svg", "finished/arena.svg", "silhouettes.json"),
        *("moon_heart.svg", "moon_heart_none_none.svg", "plaid_heart_none.svg", "moon_heart_none.wav"),
        "moon_knight_sword_sword_none_none_medium.svg",
    ],
)
def test_any_other_name_is_no_asset(name):
    assert read_asset(name) is None


def test_every_keyword_has_an_icon_and_no_two_icons_are_alike():
    assert set(get_args(Keyword)) <= set(ICONS)
    svg = '<svg width="24" height="24"><path fill-rule="evenodd" d="{}"/></svg>'
    shapes = {name: opaque(svg.format(path).encode(), (48, 48)) for name, path in ICONS.items()}
    assert [name for name, shape in shapes.items() if shape.mean() < 0.15] == []
    assert [(a, b) for a, b in combinations(shapes, 2) if overlap(shapes[a], shapes[b]) > 0.8] == []
