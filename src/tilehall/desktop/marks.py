"""What the selection and the pointer look like now, looked up in the guides."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.desktop.layout import BOARD, SIDE_PANELS, Point, hand_boxes
from tilehall.desktop.opponent import BOT_SEAT
from tilehall.desktop.pointer import Pointer
from tilehall.games.skirmish.presentation.guides import REACH, Forecast
from tilehall.tiles import Layer, looks


class Aim(NamedTuple):
    start: Point
    end: Point
    opacity: float = looks.STRONG
    tint: int = looks.WHITE


class Marks(NamedTuple):
    layers: list[Layer]
    aim: Aim | None = None
    forecasts: Sequence[Forecast] = ()


def marks_for(pointer: Pointer, reach: bool = True) -> Marks:
    show, guides = pointer.table.show, pointer.table.guides
    cell, choice, guide = pointer.cell, pointer.choice, pointer.guide
    hover = [guides.pointer.moved(cell)] if cell else []
    if show.acting:
        # Both would be the one hover tile, and the opponent's matters more.
        shown = [*hover, *show.acting.layers]
        if show.acting.arc is None:
            return Marks(shown)
        start, end = show.acting.arc
        source = BOARD.project(*start) if start else SIDE_PANELS[BOT_SEAT].centre
        return Marks(shown, Aim(source, BOARD.project(*end), tint=looks.RED))
    # The guides are already those of the board as the animation will leave it.
    if show.walking or (show.busy and not choice):
        return Marks(hover)
    if choice is None:
        return Marks([*(guides.previews.get(cell, []) if cell else []), *hover])
    shown = guide.layers if guide else [*choice.resting, *([choice.pointer.moved(cell)] if cell else [])]
    shown = [layer for layer in shown if reach or layer.name != REACH]
    return Marks(shown, _aim(pointer), guide.forecasts if guide else ())


def _aim(pointer: Pointer) -> Aim | None:
    cell, guide = pointer.cell, pointer.guide
    target = BOARD.project(*cell) if cell and guide and guide.arc else None
    if pointer.choice and pointer.choice.origin:
        return Aim(BOARD.project(*pointer.choice.origin), target) if target else None
    if pointer.slot is None or pointer.at is None or pointer.slot_at(pointer.at) == pointer.slot:
        return None
    card = hand_boxes(len(pointer.table.hand))[pointer.slot]
    return Aim((card.centre[0], card.top), target or pointer.at, looks.STRONG if target else looks.MEDIUM)
