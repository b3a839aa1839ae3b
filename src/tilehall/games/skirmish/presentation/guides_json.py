"""Writes guides and suggestions as JSON for the browser. `SkirmishGuides` describes the form."""

from collections.abc import Iterable
from itertools import groupby
from string import ascii_letters

from tilehall.games.skirmish.presentation.forecasts import Forecast
from tilehall.games.skirmish.presentation.guides import Choice, Guide, Guides
from tilehall.games.skirmish.presentation.overlays import STYLES, Overlay
from tilehall.games.skirmish.presentation.suggestions import SuggestedMove
from tilehall.games.skirmish.presentation.wire import (
    ActingJson,
    ChoiceJson,
    PlaysJson,
    SkirmishGuides,
    SkirmishMarks,
)
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, CELL_TEXT, CELLS
from tilehall.grid.square import Cell

CELL_LETTERS = dict(zip(CELLS, ascii_letters, strict=False))
STYLE_LETTERS = dict(zip(STYLES, ascii_letters, strict=False))


def _cells(cells: Iterable[Cell | None]) -> str:
    return "".join([CELL_LETTERS[cell] for cell in cells if cell])


def _overlays(overlays: Iterable[Overlay]) -> str:
    return " ".join([STYLE_LETTERS[style] + _cells(cells) for style, cells in overlays])


class _Writer:
    """Numbers the texts and the forecasts, since most are used many times."""

    def __init__(self) -> None:
        self.texts: dict[str, int] = {}
        self.forecasts: dict[Forecast, int] = {}

    def text(self, text: str) -> int:
        return self.texts.setdefault(text, len(self.texts))

    def choice(self, choice: Choice) -> ChoiceJson:
        hints: dict[int, str] = {}
        for cell, hint in choice.hints.items():
            hints[self.text(hint)] = hints.get(self.text(hint), "") + CELL_LETTERS[cell]
        groups = groupby(choice.over.items(), key=lambda pair: pair[1].action.rpartition(" ")[0])
        return {
            "origin": _cells([choice.origin]),
            "resting": _overlays(choice.resting),
            "pointer": STYLE_LETTERS[choice.pointer],
            "plays": [self._plays(start, dict(guides)) for start, guides in groups],
            "prompt": self.text(choice.prompt),
            "hints": list(hints.items()),
            "elsewhere": self.text(choice.elsewhere),
        }

    def _plays(self, start: str, guides: dict[Cell, Guide]) -> PlaysJson:
        plays: PlaysJson = {"start": start, "cells": _cells(guides), "overlays": []}
        if warnings := {
            CELL_LETTERS[cell]: self.text(it.warning) for cell, it in guides.items() if it.warning
        }:
            plays["warnings"] = warnings
        listed = list(guides.values())
        if any(guide.action != f"{start} {CELL_TEXT[cell]}" for cell, guide in guides.items()):
            plays["at"], listed = CELL_LETTERS[CELL_BY_TEXT[listed[0].action.rpartition(" ")[2]]], listed[:1]
        plays["overlays"] = [_overlays(guide.overlays) for guide in listed]
        if any(guide.forecasts for guide in listed):
            numbers = self.forecasts
            plays["forecasts"] = [
                [numbers.setdefault(it, len(numbers)) for it in guide.forecasts] for guide in listed
            ]
        return plays


def write_guides(guides: Guides) -> SkirmishGuides:
    writer, acting = _Writer(), None
    if guides.acting:
        start, end = guides.acting.arc or (None, None)
        acting = ActingJson(
            overlays=_overlays(guides.acting.overlays), arcFrom=_cells([start]), arcTo=_cells([end])
        )
    choices = {key: writer.choice(choice) for key, choice in guides.choices.items()}
    refusals = {key: writer.text(text) for key, text in guides.refusals.items()}
    forecasts = [
        (CELL_LETTERS[at], tone, writer.text(label), writer.text(detail), card)
        for at, tone, label, detail, card in writer.forecasts
    ]
    return {
        "texts": list(writer.texts),
        "forecasts": forecasts,
        "pointer": STYLE_LETTERS[guides.pointer],
        "previews": {CELL_LETTERS[at]: _overlays(shown) for at, shown in guides.previews.items() if shown},
        "choices": choices,
        "refusals": refusals,
        "acting": acting,
        "marks": {str(unit): marks for unit, marks in guides.marks.items()},
        "notes": {str(unit): note for unit, note in guides.notes.items()},
        "costs": guides.costs,
        "prompt": guides.prompt,
        "warning": guides.warning,
    }


def write_suggestion(suggested: SuggestedMove) -> SkirmishMarks:
    return {"overlays": _overlays(suggested.overlays), "cards": list(suggested.cards)}
