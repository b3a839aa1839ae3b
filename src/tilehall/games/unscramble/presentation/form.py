"""The choices, limits and defaults of the set-up form."""

from typing_extensions import TypedDict

from tilehall.games.unscramble.presentation.display import OperatorButton, operator_buttons
from tilehall.games.unscramble.rules import settings


class UnscrambleForm(TypedDict):
    minCells: int
    maxCells: int
    sizes: list[int]
    cells: int
    scramble: int
    levels: list[settings.Level]
    operators: list[OperatorButton]


def setup_form() -> UnscrambleForm:
    return {
        "minCells": settings.MIN_CELLS,
        "maxCells": settings.MAX_CELLS,
        "sizes": [settings.MIN_CELLS, *settings.SIZES, settings.MAX_CELLS],
        "cells": settings.DEFAULT_CELLS,
        "scramble": settings.DEFAULT_SCRAMBLE,
        "levels": list(settings.LEVELS),
        "operators": operator_buttons(),
    }
