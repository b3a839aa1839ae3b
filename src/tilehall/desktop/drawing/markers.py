"""Decides what is drawn over the board for the selection, the pointer and the opponent's action."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.desktop.input.pointer import Pointer
from tilehall.desktop.layout import BOARD, SIDE_PANELS, Point, hand_boxes
from tilehall.desktop.matches.opponent import BOT_SEAT
from tilehall.games.skirmish.presentation.forecasts import Forecast
from tilehall.tiles import Layer, looks


class Aim(NamedTuple):
    """An aiming arc, between two points on the stage."""

    start: Point
    end: Point
    opacity: float = looks.STRONG
    tint: int = looks.WHITE


class Markers(NamedTuple):
    layers: list[Layer]
    aim: Aim | None = None
    forecasts: Sequence[Forecast] = ()


def markers_for(pointer: Pointer, attack_region: bool = True) -> Markers:
    animator, selection, cell = pointer.local.animator, pointer.selection, pointer.target.cell
    hover = [pointer.local.guides.pointer.moved(cell)] if cell else []
    if opponent_action := animator.opponent_action:
        # Only one hover tile is drawn. The opponent's comes last, so it replaces the player's.
        layers = [*hover, *opponent_action.layers]
        if opponent_action.arc is None:
            return Markers(layers)
        start, end = opponent_action.arc
        source = BOARD.project(*start) if start else SIDE_PANELS[BOT_SEAT].centre
        return Markers(layers, Aim(source, BOARD.project(*end), tint=looks.RED))
    # The guides describe the board after the animation, so they would not match what is drawn yet.
    if animator.walking or (animator.busy and not selection.choice):
        return Markers(hover)
    layers, guide = selection.layers(cell, attack_region=attack_region), selection.guide_at(cell)
    return Markers(layers, _aim(pointer) if selection.choice else None, guide.forecasts if guide else ())


def _aim(pointer: Pointer) -> Aim | None:
    selection, target = pointer.selection, pointer.target
    guide = selection.guide_at(target.cell)
    end = BOARD.project(*target.cell) if target.cell and guide and guide.arc else None
    if selection.choice and selection.choice.origin:
        return Aim(BOARD.project(*selection.choice.origin), end) if end else None
    if selection.slot is None or pointer.at is None or target.slot == selection.slot:
        return None
    card = hand_boxes(len(pointer.local.hand))[selection.slot]
    return Aim((card.centre[0], card.top), end or pointer.at, looks.STRONG if end else looks.MEDIUM)
