"""Overlays, and the layers that Python makes of them, for the client's test of its port.

To renew the sample, run `python -m tests.support.skirmish_overlays` and then `make format`.
"""

import json
from itertools import product

from tests.support.paths import ROOT
from tests.support.skirmish_matches import dealt
from tilehall.games.skirmish.content.match_content import content_of
from tilehall.games.skirmish.presentation.display import display_of
from tilehall.games.skirmish.presentation.guides_json import STYLE_LETTERS
from tilehall.games.skirmish.presentation.overlays import Overlay, layers_of
from tilehall.tiles.wire import LayerSetBuilder

SAMPLE = ROOT / "web" / "tests" / "skirmishOverlays.json"

_STEPS = (1, 0), (0, 1), (-1, 0), (0, -1)
# Each heading goes straight on and turns either way, both at its second cell and later.
_PATHS = [
    ((4, 2), (4 + a, 2 + b), (4 + a + c, 2 + b + d), (4 + 2 * a + c, 2 + 2 * b + d))
    for (a, b), (c, d) in product(_STEPS, _STEPS)
    if (a, b) != (-c, -d)
]
_CASES = [
    [
        Overlay("move", ((2, 2), (1, 1), (2, 1), (1, 2), (3, 2), (2, 3))),
        Overlay("attack", ((0, 0), (3, 1), (3, 3), (4, 2), (4, 3))),
        Overlay("box", ((2, 2),)),
    ],
    [Overlay("area", ((0, 0), (0, 1), (1, 0), (1, 1))), Overlay("target", ((5, 0), (8, 4)))],
    [Overlay("path", ((0, 0),)), Overlay("path", ((0, 0), (0, 1)))],
    [Overlay("path", cells) for cells in _PATHS],
]


def _case(overlays):
    builder = LayerSetBuilder()
    for layer in layers_of(overlays):
        builder.number(layer)
    written = [{"style": STYLE_LETTERS[style], "cells": cells} for style, cells in overlays]
    return {"overlays": written, "layerSet": builder.layer_set}


def sample_text() -> str:
    display = display_of(content_of(dealt().setup))
    used = {STYLE_LETTERS[style] for case in _CASES for style, _ in case}
    return json.dumps(
        {
            "styles": {letter: style for letter, style in display["styles"].items() if letter in used},
            "frames": [frame["name"] for frame in display["kit"]["frames"]],
            "cases": [_case(case) for case in _CASES],
        }
    )


if __name__ == "__main__":
    SAMPLE.write_text(sample_text(), encoding="utf-8")
