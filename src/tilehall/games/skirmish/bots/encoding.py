"""Encodes Skirmish's views as arrays. Where each side has an entry, the observer's comes first."""

from collections.abc import Mapping
from typing import cast

from tilehall.core.encoding import Array, Encoding, count_into, numbered
from tilehall.core.events import Json
from tilehall.core.game import Setup
from tilehall.games.skirmish.content.cards import TRAITS, Content
from tilehall.games.skirmish.rules.board import CELL_TEXT, COLUMNS, ROWS
from tilehall.games.skirmish.rules.wire import SkirmishView

_VALUES_PER_UNIT = 8 + len(TRAITS)


class SkirmishEncoding(Encoding):
    def __init__(self, content: Content) -> None:
        self._content = content
        self._cards = numbered(sorted(content.cards))
        cells = sorted(CELL_TEXT.values())
        playable = [card for card in self._cards if card not in content.generals]
        self.actions = [
            "end",
            *(f"replace {card}" for card in playable),
            *(f"play {card} {cell}" for card in playable for cell in cells),
            *(f"{verb} {a} {b}" for verb in ("move", "attack") for a in cells for b in cells if a != b),
        ]
        self.shapes = {
            "turn": (4,),
            "sides": (2, 4),
            "cards": (5, len(self._cards)),
            "units": (COLUMNS, ROWS, _VALUES_PER_UNIT),
            "manaTiles": (COLUMNS, ROWS),
        }

    def fill(self, parts: Mapping[str, Array], setup: Setup, view: Json) -> None:
        seen, seat = cast(SkirmishView, view), view["seat"]
        own, other = seen["sides"][seat], seen["sides"][1 - seat]
        parts["turn"][:] = seat, seen["toMove"] == seat, seen["turn"], seen["replaced"]
        parts["sides"][:] = [
            (side["mana"], side["fullMana"], side["handSize"], side["deckSize"]) for side in (own, other)
        ]
        piles = seen["hand"], own["unseen"], own["spent"], other["unseen"], other["spent"]
        for row, pile in zip(parts["cards"], piles, strict=True):
            count_into(row, self._cards, pile)
        for unit in seen["units"]:
            traits = self._content.cards[unit["card"]].traits
            parts["units"][tuple(unit["at"])] = (
                unit["seat"] == seat,
                unit["seat"] != seat,
                unit["card"] in self._content.generals,
                unit["attack"],
                unit["health"],
                unit["fullHealth"],
                unit["moved"],
                unit["attacked"],
                *(trait in traits for trait in TRAITS),
            )
        for x, y in seen["manaTiles"]:
            parts["manaTiles"][x, y] = 1
