"""The buttons and keys. Whatever they do not claim goes to the pointer."""

import logging
import time
from collections.abc import Callable, Hashable

from tilehall.core.errors import IllegalAction
from tilehall.desktop.adviser import Adviser
from tilehall.desktop.arrivals import Arrivals
from tilehall.desktop.dialogs import Dialog, action_warning, question
from tilehall.desktop.game_list import GameList
from tilehall.desktop.layout import AGAIN, BUTTONS, FOLLOW, RETRY, SLIDER_INSET, UNCOVER, Box, Point
from tilehall.desktop.pointer import Pointer
from tilehall.desktop.saves import unfinished
from tilehall.desktop.session import Session

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_FOCUS_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}
_SLOTS = {str(slot + 1): slot for slot in range(6)}
_KEYS = {"r": "replace", "e": "end", "z": "undo", "y": "redo", "m": "mute", "t": "reach"}
_KEYS |= {"h": "help", "f1": "help", "-": "quieter", "=": "louder", "+": "louder"}
_KEYS |= {"g": "suggest", "p": "follow", "a": "calm", "n": "games"}
_ACTS = "return", "enter", "space"
# The name for everything that is not a button: the board, the hand and the help.
_REST = "rest"

_log = logging.getLogger(__name__)


class Controls:
    def __init__(
        self, session: Session, calm: bool = False, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.session = session
        self.open = True
        """False once the window is to close."""
        self.reach = True
        self.helping = False
        self.dialog: Dialog | None = None
        self.at: Point | None = None
        self.held: str | None = None
        """The button that is down."""
        self._ignoring = False
        """The press that is down came too soon, so its release does nothing."""
        self._arrivals = Arrivals(clock)
        self._games = GameList(session, self._show, self._leave)
        self._begin(calm)
        if unfinished(session.folder):
            self._games.open()

    def _begin(self, calm: bool) -> None:
        self.table = self.session.table
        self.table.show.calm = calm
        self.pointer = Pointer(self.table, self._ask)
        self.adviser = Adviser(self.table)
        self.peeking = False
        """The result has been put aside, to look at the last board."""

    @property
    def buttons(self) -> dict[str, Box]:
        if self.dialog:
            return {name: option.box for name, option in self.dialog.options.items()}
        if self.helping:
            return {}
        if self.table.finished and not self.peeking:
            return {**BUTTONS, "again": AGAIN}
        if self.adviser.shown:
            return {**BUTTONS, "follow": FOLLOW}
        if self.table.opponent and self.table.opponent.stuck:
            return {**BUTTONS, "retry": RETRY}
        return {**BUTTONS, "uncover": UNCOVER} if self.table.covered else BUTTONS

    @property
    def hovered(self) -> str | None:
        return next((name for name, box in self.buttons.items() if box.holds(self.at)), None)

    def _control(self, name: str) -> Hashable:
        """When what covers the screen changes, every control counts as a new one."""
        return name, self.table, self.dialog, self.helping, self.table.covered, self.table.finished

    def shown(self) -> None:
        """The window calls this after each frame."""
        # End turn arrives when the bot's turn ends. Undo and Replace follow the player's own last click.
        names = [name for name in self.buttons if name != "end" or self.enabled(name)]
        self._arrivals.note(map(self._control, [*names, _REST]))

    def is_ready(self, name: str = _REST) -> bool:
        """Whether that control has been on the screen for long enough to be meant."""
        return self._arrivals.is_ready(self._control(name))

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
        self.session.save()
        self.table.sounds.update()
        if self.table.finished:
            self.pointer.move(None)

    @property
    def _blocked(self) -> bool:
        """The board and the hand take no input."""
        return bool(self.dialog) or self.helping or self.table.finished

    def move(self, at: Point | None) -> None:
        self.at = at
        if self.held == "volume" and at:
            box = BUTTONS["volume"]
            self._set_volume((at[0] - box.left - SLIDER_INSET) / (box.width - 2 * SLIDER_INSET))
        self.pointer.move(None if self._blocked else at)

    def press(self, at: Point) -> None:
        self.at = at
        self._ignoring = not self.is_ready(self.hovered or _REST)
        self.held = None if self._ignoring else self.hovered
        self.move(at)
        if not (self._ignoring or self.held or self._blocked):
            self.pointer.press(at)

    def release(self, at: Point) -> None:
        self.move(at)
        held, self.held = self.held, None
        if self._ignoring:
            return
        self.table.sounds.play("click")
        if self.helping:
            self.helping = False
        elif held:
            if held == self.hovered:
                self._use(held)
        elif self.pointer.dragging and self.hovered == "replace" and self.enabled("replace"):
            self.do("replace")
        elif not self._blocked:
            self.pointer.release(at)

    def cancel(self) -> None:
        if not (self.helping or self.dialog):
            if not self.pointer.selected:
                self.adviser.ignore()
            self.pointer.cancel()
            self.peeking = self.table.finished and not self.peeking
        self.helping, self.dialog, self.held = False, None, None

    def key(self, name: str) -> None:
        """By SDL's name for it, in lower case."""
        if name == "escape" or (self.helping and (name in _ACTS or _KEYS.get(name) == "help")):
            self.cancel()
        elif self.dialog:
            if name in _FOCUS_STEPS:
                self.dialog.step(_FOCUS_STEPS[name])
            elif name in _ACTS or name in self.dialog.keys:
                self._use(self.dialog.keys.get(name, self.dialog.focus))
        elif self.helping and name != "m":
            return
        elif _KEYS.get(name) in ("end", "follow"):
            self._use(_KEYS[name])
        elif name in _KEYS:
            self.do(_KEYS[name])
        elif name in _ACTS:
            self._enter()
        elif name in _ARROWS and not self.table.finished:
            self.pointer.step(*_ARROWS[name])
        elif name in _SLOTS:
            self.pointer.pick_card(_SLOTS[name])

    def _enter(self) -> None:
        if name := next((name for name in ("again", "uncover", "retry") if name in self.buttons), None):
            self._use(name)
        elif self.is_ready() and not self.table.finished:
            self.pointer.click()

    def _use(self, button: str) -> None:
        """Presses a button of the table or the dialog, unless it has only just appeared."""
        if not self.is_ready(button):
            return
        if dialog := self.dialog:
            self.dialog = None
            dialog.options[button].act()
        else:
            self.do(button)

    def _show(self, dialog: Dialog) -> None:
        self.dialog, self.helping, self.held = dialog, False, None
        self.pointer.cancel()
        self.pointer.move(None)

    def _ask(self, action: str, warning: str) -> None:
        self._show(action_warning(action, warning, lambda: self.pointer.take(action)))
        self.table.sounds.play("refuse")

    def _leave(self, act: Callable[[], None]) -> None:
        """`act` closes or replaces the open game. If that game cannot be saved, the player is asked first."""

        def leave() -> None:
            act()
            if self.table is not self.session.table:
                self._begin(self.table.show.calm)

        self.session.save(retry=True)
        if self.session.problem:
            self._show(question("Leave this game?", self.session.problem, "Leave anyway", leave))
        else:
            leave()

    def close(self) -> None:
        """The player has asked to close the window."""

        def close() -> None:
            self.open = False

        self._leave(close)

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
                self._leave(self.session.start_new)
            case "games":
                self._games.open()
            case "retry" if table.opponent:
                table.opponent.retry()
            case "uncover":
                table.uncover()
            case "end" if table.actions:
                self.pointer.attempt("end", table.guides.warning)
            case "replace" if table.actions:
                self._replace()
            case "suggest" if table.actions:
                self.pointer.cancel()
                self.adviser.ask()
            case "follow" if self.adviser.shown and (suggestion := table.match.suggestion):
                self.pointer.cancel()
                self.pointer.take(suggestion.action)
            case "undo" | "redo" if table.actions:
                self._retrace(table.undo if button == "undo" else table.redo)

    def _set_volume(self, volume: float) -> None:
        self.table.sounds.volume, self.table.sounds.muted = min(1, max(0, volume)), False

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
