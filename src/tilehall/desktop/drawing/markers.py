"""Decides what is drawn over the board for the selection, the pointer and the opponent's action."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.desktop.input.pointer import Pointer
from tilehall.desktop.layout import BOARD, POWERS, SIDE_PANELS, Point
from tilehall.desktop.matches.opponent import BOT_SEAT
from tilehall.games.skirmish.presentation.forecasts import Forecast
from tilehall.games.skirmish.presentation.overlays import Overlay, layers_of
from tilehall.games.skirmish.presentation.selection import POWER_SLOT
from tilehall.grid.square import Cell
from tilehall.tiles import Layer, looks


class Aim(NamedTuple):
    """An aiming arc, between two points on the stage."""

    start: Point
    end: Point
    opacity: float = looks.STRONG
    tint: int = looks.WHITE


class Ghost(NamedTuple):
    """A unit that is not on the board yet, which is drawn faintly."""

    card: str
    seat: int
    at: Cell


class Markers(NamedTuple):
    layers: list[Layer]
    aim: Aim | None = None
    forecasts: Sequence[Forecast] = ()
    ghosts: Sequence[Ghost] = ()


def markers_for(pointer: Pointer, attack_region: bool = True) -> Markers:
    animator, selection, cell = pointer.local.animator, pointer.selection, pointer.target.cell
    hover, waiting = [Overlay(pointer.local.guides.pointer, (cell,))] if cell else [], _waiting(pointer)
    if opponent_action := animator.opponent_action:
        # Only one hover tile is drawn. The opponent's comes last, so it replaces the player's.
        markers = Markers(layers_of([*hover, *opponent_action.overlays]), ghosts=waiting)
        if opponent_action.arc is None:
            return markers
        start, end = opponent_action.arc
        start = start or (animator.scene.pending.cells[-1] if animator.scene.pending else None)
        source = BOARD.project(*start) if start else SIDE_PANELS[BOT_SEAT].centre
        return markers._replace(aim=Aim(source, BOARD.project(*end), tint=looks.RED))
    # The guides describe the board after the animation, so they would not match what is drawn yet.
    if animator.walking or (animator.busy and not selection.choice):
        return Markers(layers_of(hover), ghosts=waiting)
    layers = layers_of(selection.overlays(cell, attack_region=attack_region))
    forecasts = guide.forecasts if (guide := selection.guide_at(cell)) else ()
    ghosts = list(dict.fromkeys([*waiting, *_arriving(pointer, forecasts)]))
    return Markers(layers, _aim(pointer), forecasts, ghosts)


def _waiting(pointer: Pointer) -> list[Ghost]:
    """The minion that has been paid for, and waits for its target."""
    scene, cards = pointer.local.animator.scene, pointer.local.duel.content.cards
    if scene.pending and cards[scene.pending.card].type == "minion":
        return [Ghost(scene.pending.card, scene.turn % 2, scene.pending.cells[0])]
    return []


def _arriving(pointer: Pointer, forecasts: Sequence[Forecast]) -> list[Ghost]:
    """The units that a click would put on the board, or move there."""
    selection, cell, seat = pointer.selection, pointer.target.cell, pointer.local.seat or 0
    cards = {forecast.at: forecast.card for forecast in forecasts if forecast.card}
    if cell and selection.guide_at(cell) and (card := selection.card_in(selection.slot)):
        cards |= {cell: card.id} if card.type == "minion" else {}
    return [Ghost(card, seat, at) for at, card in cards.items()]


def _aim(pointer: Pointer) -> Aim | None:
    selection, target = pointer.selection, pointer.target
    if (choice := selection.choice) is None:
        return None
    guide = selection.guide_at(target.cell)
    end = BOARD.project(*target.cell) if target.cell and guide and not guide.is_move else None
    if choice.origin:
        return Aim(BOARD.project(*choice.origin), end) if end and target.cell != choice.origin else None
    if selection.slot is None or pointer.at is None or target.slot == selection.slot:
        return None
    if selection.slot == POWER_SLOT:
        start = POWERS[pointer.local.seat or 0].centre
    else:
        card = pointer.card_boxes[selection.slot]
        start = card.centre[0], card.top
    return Aim(start, end or pointer.at, looks.STRONG if end else looks.MEDIUM)
