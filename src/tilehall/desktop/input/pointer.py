"""Finds what the pointer is on, and tells clicks from drags. `Selection` decides what each of them does."""

from collections.abc import Callable
from math import dist

from tilehall.desktop.layout import BOARD, POWERS, Box, Point, hand_boxes, opening_boxes, relic_box
from tilehall.desktop.matches.local_match import LocalMatch
from tilehall.games.skirmish.presentation import silhouettes
from tilehall.games.skirmish.presentation.opening import Opening
from tilehall.games.skirmish.presentation.selection import POWER_SLOT, Selection, Target

_DRAG_PIXELS = 20
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.4, 6


class Pointer:
    def __init__(self, local: LocalMatch, confirm: Callable[[str, str], None]) -> None:
        """`confirm` is passed each action that has a warning, with that warning."""
        self.local = local
        self.selection = Selection(local, confirm, on_cancel=self._forget_press)
        self.opening = Opening(local)
        self.at: Point | None = None
        """The pointer's position on the stage. The arrow keys put it in the middle of a cell."""
        self.dragging = False
        self._pressed_at: Point | None = None
        self._unit_click: tuple[Point, float] | None = None
        """The position and time of the last click, if that click selected a unit."""

    @property
    def target(self) -> Target:
        return self._target_at(self.at) if self.at else Target()

    @property
    def card_boxes(self) -> list[Box]:
        return (opening_boxes if self.opening.is_open else hand_boxes)(len(self.local.hand))

    @property
    def power(self) -> int | None:
        """The seat whose power the pointer is on."""
        seats = (seat for seat, box in enumerate(POWERS) if box.contains(self.at))
        return next((seat for seat in seats if self.local.duel.power_of(seat)), None)

    @property
    def relic(self) -> tuple[int, int] | None:
        """The seat and the place of the relic that the pointer is on."""
        return self._relic_at(self.at)

    def _relic_at(self, at: Point | None) -> tuple[int, int] | None:
        worn = self.local.animator.scene.relics
        places = ((seat, place) for seat, relics in enumerate(worn) for place in range(len(relics)))
        return next((place for place in places if relic_box(*place).contains(at)), None)

    def _target_at(self, at: Point) -> Target:
        local, units = self.local, self.local.duel.units
        slot = next((slot for slot, box in enumerate(self.card_boxes) if box.contains(at)), None)
        if self.opening.is_open or self._relic_at(at):
            return Target(slot=slot)
        if POWERS[local.seat or 0].contains(at) and self.selection.card_in(POWER_SLOT):
            return Target(slot=POWER_SLOT)
        figures = {
            cell: (local.reader.look(it.card.id).silhouette, bool(it.seat)) for cell, it in units.items()
        }
        cell = silhouettes.pick(BOARD, figures, at)
        return Target(cell, slot, cell if cell in units else BOARD.pick_unit(*at, units))

    def move(self, at: Point | None) -> None:
        before, self.at = self.target, at
        target = self.target
        if (target.cell, target.slot) != (before.cell, before.slot):
            self.selection.hover(target)
        if at and self._pressed_at and not self.dragging and dist(at, self._pressed_at) >= _DRAG_PIXELS:
            self._start_drag(self._pressed_at)

    def _start_drag(self, at: Point) -> None:
        if not self.opening.is_open and self.selection.start_drag(self._target_at(at)):
            self.dragging = self.selection.key is not None
            if not self.dragging:
                # The selection was refused, so the release must not count as a click.
                self._pressed_at = None

    def step(self, across: int, up: int) -> None:
        """Moves the pointer by one cell, or one card of the opening hand, for an arrow key."""
        if self.opening.is_open:
            boxes, slot = self.card_boxes, self.target.slot
            self.move(boxes[0 if slot is None else (slot + across) % len(boxes)].centre)
        else:
            self.move(BOARD.project(*self.selection.cursor_after_step(self.target.cell, across, up)))

    def pick_card(self, slot: int) -> None:
        (self.opening.toggle if self.opening.is_open else self.selection.select_card)(slot)

    def press(self, at: Point) -> None:
        self.move(at)
        self._pressed_at = at

    def release(self, at: Point) -> None:
        self.move(at)
        pressed_at, was_dragging = self._pressed_at, self.dragging
        self._forget_press()
        if was_dragging:
            self.selection.drop(self.target)
        elif pressed_at:
            now, then = self.target, self._target_at(pressed_at)
            is_same = now.cell == then.cell if now.cell else now.slot is not None and now.slot == then.slot
            if is_same or dist(at, pressed_at) < _DRAG_PIXELS:
                # If the pointer slips during a click, the click counts where the button went down.
                self.click(pressed_at)

    def click(self, at: Point) -> None:
        if self.opening.is_open:
            if (slot := self._target_at(at).slot) is not None:
                self.opening.toggle(slot)
        # A double click only selects a unit. Its second click neither moves the unit nor deselects it.
        elif not self._is_double_click(at) and self.selection.click(self._target_at(at)):
            self._unit_click = at, self.local.clock()

    def _is_double_click(self, at: Point) -> bool:
        if self._unit_click is None:
            return False
        (first, when), self._unit_click = self._unit_click, None
        return dist(at, first) < _DOUBLE_CLICK_PIXELS and self.local.clock() - when < _DOUBLE_CLICK_SECONDS

    def _forget_press(self) -> None:
        """Makes the coming release of the mouse button do nothing."""
        self._pressed_at, self.dragging = None, False
