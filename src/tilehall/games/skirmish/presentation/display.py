"""Builds the display: what a browser is sent once to draw a match."""

from tilehall.games.skirmish.content.match_content import Content
from tilehall.games.skirmish.presentation import prompts
from tilehall.games.skirmish.presentation.catalogue import catalogue_of
from tilehall.games.skirmish.presentation.guides_json import CELL_LETTERS, STYLE_LETTERS
from tilehall.games.skirmish.presentation.overlays import CROSSED_LAYERS, DIMMED, STYLES
from tilehall.games.skirmish.presentation.silhouettes import NUMBERS, SIZE, TOP
from tilehall.games.skirmish.presentation.wire import SkirmishDisplay, StyleJson
from tilehall.games.skirmish.rules.board import CELL_TEXT, COLUMNS, ROWS, cell_name
from tilehall.games.skirmish.rules.duel import MAX_HAND, MAX_MANA, MAX_SWAPS, SIDES
from tilehall.tiles import layers
from tilehall.tiles.perspective import Perspective
from tilehall.tiles.wire import LayerSetBuilder, kit


def _style(key: str) -> StyleJson:
    name, form, look, frame, pulses, jumps, meets = STYLES[key]
    return {
        "name": name,
        "form": form,
        "tint": look.tint,
        "opacity": look.opacity,
        "z": int(look.z),
        "frame": frame,
        "pulses": pulses,
        "jumps": jumps,
        "meets": meets,
        "dimmed": STYLE_LETTERS[DIMMED.get(key, key)],
    }


def display_of(content: Content) -> SkirmishDisplay:
    builder = LayerSetBuilder()
    builder.number(layers.floor(COLUMNS, ROWS))
    return {
        "sides": list(SIDES),
        "catalogue": catalogue_of(content.pack),
        "mostHand": MAX_HAND,
        "mostMana": MAX_MANA,
        "mostSwaps": MAX_SWAPS,
        "opening": prompts.OPENING,
        "squares": {text: cell_name(cell) for cell, text in CELL_TEXT.items()},
        "letters": {letter: list(cell) for cell, letter in CELL_LETTERS.items()},
        "styles": {letter: _style(key) for key, letter in STYLE_LETTERS.items()},
        "crossed": list(CROSSED_LAYERS),
        "figures": {"size": SIZE, "top": TOP, "numbers": list(NUMBERS)},
        "kit": kit(Perspective(COLUMNS, ROWS)),
        "floor": builder.layer_set,
    }
