"""Writes guides and suggestions as JSON for the browser."""

from tilehall.games.skirmish.presentation.guides import Choice, Guides
from tilehall.games.skirmish.presentation.suggestions import SuggestedMove
from tilehall.games.skirmish.presentation.wire import (
    ActingJson,
    ChoiceJson,
    SkirmishGuides,
    SkirmishMarks,
)
from tilehall.games.skirmish.rules.board import CELL_TEXT
from tilehall.tiles.wire import LayerSetBuilder


def write_guides(guides: Guides) -> SkirmishGuides:
    builder, acting = LayerSetBuilder(), None
    if guides.acting:
        start, end = guides.acting.arc or (None, None)
        acting = ActingJson(
            layers=list(map(builder.number, guides.acting.layers)),
            arcFrom=list(start) if start else None,
            arcTo=list(end) if end else None,
        )
    return {
        "layerSet": builder.layer_set,
        "pointer": builder.number(guides.pointer),
        "previews": {
            CELL_TEXT[at]: list(map(builder.number, shown)) for at, shown in guides.previews.items()
        },
        "choices": {key: _choice(choice, builder) for key, choice in guides.choices.items()},
        "refusals": guides.refusals,
        "acting": acting,
        "prompt": guides.prompt,
        "warning": guides.warning,
    }


def write_suggestion(suggested: SuggestedMove) -> SkirmishMarks:
    builder = LayerSetBuilder()
    for layer in suggested.layers:
        builder.number(layer)
    return {"layerSet": builder.layer_set, "card": suggested.card}


def _choice(choice: Choice, builder: LayerSetBuilder) -> ChoiceJson:
    return {
        "origin": list(choice.origin) if choice.origin else None,
        "resting": list(map(builder.number, choice.resting)),
        "pointer": builder.number(choice.pointer),
        "over": {
            CELL_TEXT[at]: {
                "layers": list(map(builder.number, guide.layers)),
                "action": guide.action,
                "arc": guide.arc,
                "forecasts": [
                    {"at": list(each.at), "attack": each.attack, "health": each.health}
                    for each in guide.forecasts
                ],
                "hint": guide.hint,
                "warning": guide.warning,
            }
            for at, guide in choice.over.items()
        },
        "prompt": choice.prompt,
        "refusals": {CELL_TEXT[at]: reason for at, reason in choice.refusals.items()},
        "elsewhere": choice.elsewhere,
    }
