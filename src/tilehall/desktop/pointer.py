"""Pointing, selecting and dragging, on the board and in the hand. The guides say what they mean."""

from collections.abc import Callable
from math import dist

from tilehall.desktop.layout import BOARD, Point, hand_boxes
from tilehall.desktop.table import Table
from tilehall.games.skirmish.presentation import silhouettes
from tilehall.games.skirmish.presentation.guides import Choice, Guide
from tilehall.games.skirmish.rules.field import COLUMNS, ROWS
from tilehall.grid.square import Cell

DRAG = 20
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.4, 6


class Pointer:
    def __init__(self, table: Table, ask: Callable[[str, str], None]) -> None:
        """`ask` is given an action that has a warning, and the warning, in place of playing it."""
        self.table = table
        self._ask = ask
        self.at: Point | None = None
        """The keyboard's cursor is the pointer too, in the middle of a cell."""
        self.selected: str | None = None
        """A key of the guides' choices, or a card that can only be replaced."""
        self.slot: int | None = None
        """Which card of the hand that is, since twins share a key."""
        self.refusal = ""
        self.dragging = False
        self._pressed: Point | None = None
        self._picking: tuple[Point, float] | None = None
        """Where and when the last click picked a unit."""

    @property
    def cell(self) -> Cell | None:
        return self._cell_at(self.at) if self.at else None

    def _cell_at(self, at: Point) -> Cell | None:
        return silhouettes.pick(BOARD, self.table.duel.units, at)

    @property
    def choice(self) -> Choice | None:
        return self.table.guides.choices.get(self.selected or "")

    @property
    def guide(self) -> Guide | None:
        return self.choice.over.get(self.cell) if self.choice and self.cell else None

    def slot_at(self, at: Point | None) -> int | None:
        return next((n for n, box in enumerate(hand_boxes(len(self.table.hand))) if box.holds(at)), None)

    def move(self, at: Point | None) -> None:
        cell, slot = self.cell, self.slot_at(self.at)
        self.at = at
        if (cell, slot) != (self.cell, self.slot_at(at)):
            if self.cell in self.table.duel.units or self.slot_at(at) is not None:
                self.table.sounds.play("hover")
            if self.guide:
                self.refusal = ""
        if at and self._pressed and not self.dragging and dist(at, self._pressed) >= DRAG:
            self.dragging = self._lift(self._pressed)

    def step(self, across: int, up: int) -> None:
        """The cursor first appears on the selected unit, or on one's general."""
        if self.cell:
            x, y = self.cell[0] + across, self.cell[1] + up
        else:
            general = self.table.duel.generals().get(self.table.seat or 0, (0, 0))
            x, y = (self.choice and self.choice.origin) or general
        self.move(BOARD.project(min(max(x, 0), COLUMNS - 1), min(max(y, 0), ROWS - 1)))

    def press(self, at: Point) -> None:
        self.move(at)
        self._pressed = at

    def release(self, at: Point) -> None:
        self.move(at)
        pressed, dragged, self._pressed, self.dragging = self._pressed, self.dragging, None, False
        if dragged:
            self._drop()
        elif pressed and (dist(at, pressed) < DRAG or (self.cell and self.cell == self._cell_at(pressed))):
            # A click that slips means what it went down on.
            self.at = pressed
            self.click()
            self.at = at

    def cancel(self) -> None:
        self.selected = self.slot = self._pressed = None
        self.dragging, self.refusal = False, ""

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.table.sounds.play("refuse")

    def click(self) -> None:
        if self.at is None:
            return
        guide, slot, unit = self.guide, self.slot_at(self.at), self._own_unit(self.at)
        # A double click only picks a unit: its second click neither moves it nor puts it down.
        if self._is_double_click(self.at):
            return
        if slot is not None:
            self.pick_card(slot)
        elif guide and guide.action:
            self.attempt(guide.action, guide.warning)
        elif self.slot is not None and self.cell:
            self._refuse_cell(self.cell, keep=self.choice is not None)
        elif guide:
            self.refuse(guide.hint)
        elif unit and unit != self.selected:
            self._pick_unit(unit)
            self._picking = self.at, self.table.clock()
        else:
            self.cancel()

    def _is_double_click(self, at: Point) -> bool:
        if self._picking is None:
            return False
        (first, when), self._picking = self._picking, None
        return dist(at, first) < _DOUBLE_CLICK_PIXELS and self.table.clock() - when < _DOUBLE_CLICK_SECONDS

    def attempt(self, action: str, warning: str) -> None:
        if warning:
            self._ask(action, warning)
        else:
            self.take(action)

    def take(self, action: str) -> None:
        selected = self.selected
        self.cancel()
        self.table.play(action)
        if action.startswith("move ") and selected in self.table.guides.choices:
            self.selected = selected

    def pick_card(self, slot: int) -> None:
        """Picking the selected card puts it down."""
        table, again = self.table, slot == self.slot
        if slot >= len(table.hand) or not table.actions:
            return
        self.selected, self.slot, self.refusal = None, None, ""
        key = f"card:{table.hand[slot]}"
        if key not in table.guides.choices and f"replace {table.hand[slot]}" not in table.actions:
            self.refuse(table.guides.refusals[key])
        elif not again:
            self.selected, self.slot = key, slot

    def _own_unit(self, at: Point) -> str | None:
        units, guides = self.table.duel.units, self.table.guides
        if (cell := self._cell_at(at)) not in units:
            cell = BOARD.pick_unit(*at, units)
        key = f"unit:{units[cell].id}" if cell else None
        return key if key in guides.choices or key in guides.refusals else None

    def _pick_unit(self, key: str) -> None:
        self.selected, self.slot, self.refusal = None, None, ""
        if key in self.table.guides.choices:
            self.selected = key
            self.table.sounds.play("select")
        else:
            self.refuse(self.table.guides.refusals[key])

    def _lift(self, at: Point) -> bool:
        """Selects what a drag began on, and says whether there was anything."""
        if (slot := self.slot_at(at)) is not None:
            if slot != self.slot:
                self.pick_card(slot)
        # A press on a spell's target that slips is still a cast.
        elif (unit := self._own_unit(at)) and not self._casts_on(at):
            if unit != self.selected:
                self._pick_unit(unit)
        else:
            return False
        if self.selected is None:
            self._pressed = None
        return self.selected is not None

    def _casts_on(self, at: Point) -> bool:
        return bool(self.choice and self.choice.origin is None and self._cell_at(at) in self.choice.over)

    def _drop(self) -> None:
        guide, origin = self.guide, self.choice.origin if self.choice else None
        back_home = origin == self.cell if origin else self.slot == self.slot_at(self.at)
        if guide and guide.action:
            self.attempt(guide.action, guide.warning)
        elif self.cell and self.selected and not back_home:
            self._refuse_cell(self.cell, keep=False)
        elif not back_home:
            self.cancel()

    def _refuse_cell(self, cell: Cell, *, keep: bool) -> None:
        """Says why the selection cannot go there. Without `keep`, it is put down."""
        if (choice := self.choice) is None:
            reason = self.table.guides.refusals[self.selected or ""]
        elif cell in choice.over:
            reason = choice.over[cell].hint
        else:
            reason = choice.refusals.get(cell, choice.elsewhere)
        if not keep:
            self.cancel()
        self.refuse(reason)
