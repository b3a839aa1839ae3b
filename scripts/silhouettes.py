"""Traces the silhouettes of Skirmish's units from their pictures. Run it after changing one.

It writes the package's own file, unless it is given another path.
"""

import json
import sys
from pathlib import Path

import pygame

from tilehall.games.skirmish.content.cards import shipped_factions
from tilehall.games.skirmish.presentation.assets import ART
from tilehall.games.skirmish.presentation.silhouettes import CLEAR, FILE, SOLID

_PIXELS, _SQUARES = 160, 20
# Pixels with less alpha than this belong to a glow, and not to the figure.
_OPAQUE = 240


def trace(card: str) -> list[str]:
    """Returns the card's outline as rows of squares. A square is solid if the figure covers any of it."""
    picture = pygame.image.load_sized_svg(str(ART / f"{card}.svg"), (_PIXELS, _PIXELS))
    solid = pygame.surfarray.array_alpha(picture).T > _OPAQUE
    squares = solid.reshape(_SQUARES, _PIXELS // _SQUARES, _SQUARES, -1).max(axis=(1, 3))
    return ["".join(SOLID if square else CLEAR for square in row) for row in squares]


def trace_all() -> dict[str, list[str]]:
    cards = [card for faction in shipped_factions().values() for card in (faction.general, *faction.cards)]
    return {card.id: trace(card.id) for card in cards if not card.spell}


if __name__ == "__main__":
    Path(sys.argv[1] if sys.argv[1:] else FILE).write_text(json.dumps(trace_all(), indent=1) + "\n", "utf-8")
