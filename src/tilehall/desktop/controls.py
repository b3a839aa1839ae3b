"""The buttons and keys. Whatever they do not claim goes to the pointer."""

import logging
from collections.abc import Callable

from tilehall.core.errors import IllegalAction
from tilehall.desktop.adviser import Adviser
from tilehall.desktop.layout import AGAIN, BUTTONS, FOLLOW, SLIDER_INSET, UNCOVER, Box, Point
from tilehall.desktop.pointer import Pointer
from tilehall.desktop.table import Table

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_SLOTS = {str(slot + 1): slot for slot in range(6)}
_KEYS = {"r": "replace", "e": "end", "z": "undo", "y": "redo", "m": "mute", "t": "reach"}
_KEYS |= {"h": "help", "f1": "help", "-": "quieter", "=": "louder", "+": "louder"}
_KEYS |= {"g": "suggest", "p": "follow", "a": "calm"}
_ACTS = "return", "enter", "space"

_log = logging.getLogger(__name__)


class Controls:
    def __init__(self, deal: Callable[[], Table], calm: bool = False) -> None:
        self.reach = True
        self.helping = False
        self.at: Point | None = None
        self.held: str | None = None
        """The button that is down."""
        self._deal = deal
        self._begin(calm)

    def _begin(self, calm: bool) -> None:
        self.table = self._deal()
        self.table.show.calm = calm
        self.pointer = Pointer(self.table)
        self.adviser = Adviser(self.table)
        self.peeking = False
        """The result has been put aside, to look at the last board."""
        self._warned_at: object = None

    @property
    def warned(self) -> bool:
        """A warning lasts until the duel changes."""
        return self._warned_at is self.table.duel

    @property
    def buttons(self) -> dict[str, Box]:
        if self.helping:
            return {}
        if self.table.finished and not self.peeking:
            return {**BUTTONS, "again": AGAIN}
        if self.adviser.shown:
            return {**BUTTONS, "follow": FOLLOW}
        return {**BUTTONS, "uncover": UNCOVER} if self.table.covered else BUTTONS

    @property
    def hovered(self) -> str | None:
        return next((name for name, box in self.buttons.items() if box.holds(self.at)), None)

    def enabled(self, button: str) -> bool:
        table, slot = self.table, self.pointer.slot
        match button:
            case "end" | "suggest":
                return bool(table.actions)
            case "undo":
                return bool(table.actions) and table.match.can_undo
            case "replace":
                return slot is not None and f"replace {table.hand[slot]}" in table.actions
        return True

    def update(self) -> None:
        self.table.update()
        try:
            self.adviser.update()
        except Exception:
            _log.exception("The bot had no suggestion")
            self.pointer.refuse("The bot failed to suggest a move.")
        self.table.sounds.update()
        if self.table.finished:
            self.pointer.move(None)

    def move(self, at: Point | None) -> None:
        self.at = at
        if self.held == "volume" and at:
            box = BUTTONS["volume"]
            self._set_volume((at[0] - box.left - SLIDER_INSET) / (box.width - 2 * SLIDER_INSET))
        self.pointer.move(None if self.helping or self.table.finished else at)

    def press(self, at: Point) -> None:
        self.at = at
        self.held = self.hovered
        self.move(at)
        if not (self.held or self.helping or self.table.finished):
            self.pointer.press(at)

    def release(self, at: Point) -> None:
        self.move(at)
        self.table.sounds.play("click")
        held, self.held = self.held, None
        if self.helping:
            self.helping = False
        elif held:
            if held == self.hovered:
                self.do(held)
        elif self.pointer.dragging and self.hovered == "replace" and self.enabled("replace"):
            self.do("replace")
        elif not self.table.finished:
            self.pointer.release(at)

    def cancel(self) -> None:
        if not self.helping:
            if not self.pointer.selected:
                self.adviser.ignore()
            self.pointer.cancel()
            self.peeking = self.table.finished and not self.peeking
        self.helping, self.held, self._warned_at = False, None, None

    def key(self, name: str) -> None:
        """By SDL's name for it, in lower case."""
        if name == "escape" or (self.helping and (name in _ACTS or _KEYS.get(name) == "help")):
            self.cancel()
        elif self.helping and name != "m":
            return
        elif name in _KEYS:
            self.do(_KEYS[name])
        elif name in _ACTS and (self.table.finished or self.table.covered):
            self.do("again" if self.table.finished else "uncover")
        elif name in _ACTS:
            self.pointer.click()
        elif name in _ARROWS and not self.table.finished:
            self.pointer.step(*_ARROWS[name])
        elif name in _SLOTS:
            self.pointer.pick_card(_SLOTS[name])

    def do(self, button: str) -> None:
        table, sounds = self.table, self.table.sounds
        match button:
            case "reach":
                self.reach = not self.reach
            case "calm":
                table.show.calm = not table.show.calm
            case "mute":
                sounds.muted = not sounds.muted
            case "louder" | "quieter":
                self._set_volume(sounds.volume + (0.1 if button == "louder" else -0.1))
                sounds.play("click")
            case "help":
                self.helping = True
                self.pointer.cancel()
                self.pointer.move(None)
            case "again":
                self._begin(table.show.calm)
            case "uncover":
                table.uncover()
            case "end" if table.actions:
                self._end()
            case "replace" if table.actions:
                self._replace()
            case "suggest" if table.actions:
                self.pointer.cancel()
                self._warned_at = None
                self.adviser.ask()
            case "follow" if self.adviser.shown and (suggestion := table.match.suggestion):
                self.pointer.cancel()
                self.pointer.take(suggestion.action)
            case "undo" | "redo" if table.actions:
                self._retrace(table.undo if button == "undo" else table.redo)

    def _set_volume(self, volume: float) -> None:
        self.table.sounds.volume, self.table.sounds.muted = min(1, max(0, volume)), False

    def _end(self) -> None:
        if self.warned or not self.table.guides.warning:
            self.pointer.take("end")
        else:
            self.pointer.cancel()
            self._warned_at = self.table.duel
            self.table.sounds.play("refuse")

    def _replace(self) -> None:
        table, slot = self.table, self.pointer.slot
        if slot is not None and self.enabled("replace"):
            self.pointer.take(f"replace {table.hand[slot]}")
        elif any(action.startswith("replace ") for action in table.actions):
            self.pointer.refuse("Select the card to replace first.")
        else:
            once = table.duel.replaced
            self.pointer.refuse("You can replace one card a turn." if once else "There is no card to swap.")

    def _retrace(self, step: Callable[[], None]) -> None:
        self.pointer.cancel()
        try:
            step()
        except IllegalAction as error:
            self.pointer.refuse(f"{str(error).capitalize()}.")
