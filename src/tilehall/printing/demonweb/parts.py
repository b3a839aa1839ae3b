"""The parts of the set that can be chosen. This file imports little, because `tilehall --help` loads it."""

from typing import Literal, get_args

Part = Literal["rules", "layouts", "tiles", "static-map", "counters", "basic-cards", "half-decks"]

PARTS: tuple[Part, ...] = get_args(Part)
USUAL_PARTS = tuple(part for part in PARTS if part != "static-map")
