"""Finds what the pointer is on, and tells clicks from drags. `Selection` decides what each of them does."""

from collections.abc import Callable
from math import dist

from tilehall.desktop.layout import BOARD, Point, hand_boxes
from tilehall.desktop.matches.local_match import LocalMatch
from tilehall.games.skirmish.presentation import silhouettes
from tilehall.games.skirmish.presentation.selection import Selection, Target

_DRAG_PIXELS = 20
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.4, 6


class Pointer:
    def __init__(self, local: LocalMatch, confirm: Callable[[str, str], None]) -> None:
        """`confirm` is passed each action that has a warning, with that warning."""
        self.local = local
        self.selection = Selection(local, confirm, on_cancel=self._forget_press)
        self.at: Point | None = None
        """The pointer's position on the stage. The arrow keys put it in the middle of a cell."""
        self.dragging = False
        self._pressed_at: Point | None = None
        self._unit_click: tuple[Point, float] | None = None
        """The position and time of the last click, if that click selected a unit."""

    @property
    def target(self) -> Target:
        return self._target_at(self.at) if self.at else Target()

    def _target_at(self, at: Point) -> Target:
        units, boxes = self.local.duel.units, hand_boxes(len(self.local.hand))
        cell = silhouettes.pick(BOARD, units, at)
        slot = next((slot for slot, box in enumerate(boxes) if box.contains(at)), None)
        return Target(cell, slot, cell if cell in units else BOARD.pick_unit(*at, units))

    def move(self, at: Point | None) -> None:
        before, self.at = self.target, at
        target = self.target
        if (target.cell, target.slot) != (before.cell, before.slot):
            self.selection.hover(target)
        if at and self._pressed_at and not self.dragging and dist(at, self._pressed_at) >= _DRAG_PIXELS:
            self._start_drag(self._pressed_at)

    def _start_drag(self, at: Point) -> None:
        if self.selection.start_drag(self._target_at(at)):
            self.dragging = self.selection.key is not None
            if not self.dragging:
                # The selection was refused, so the release must not count as a click.
                self._pressed_at = None

    def step(self, across: int, up: int) -> None:
        """Moves the pointer by one cell, for an arrow key."""
        self.move(BOARD.project(*self.selection.cursor_after_step(self.target.cell, across, up)))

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
            cell = self.target.cell
            if dist(at, pressed_at) < _DRAG_PIXELS or (cell and cell == self._target_at(pressed_at).cell):
                # If the pointer slips during a click, the click counts where the button went down.
                self.click(pressed_at)

    def click(self, at: Point) -> None:
        # A double click only selects a unit. Its second click neither moves the unit nor deselects it.
        if not self._is_double_click(at) and self.selection.click(self._target_at(at)):
            self._unit_click = at, self.local.clock()

    def _is_double_click(self, at: Point) -> bool:
        if self._unit_click is None:
            return False
        (first, when), self._unit_click = self._unit_click, None
        return dist(at, first) < _DOUBLE_CLICK_PIXELS and self.local.clock() - when < _DOUBLE_CLICK_SECONDS

    def _forget_press(self) -> None:
        """Makes the coming release of the mouse button do nothing."""
        self._pressed_at, self.dragging = None, False
