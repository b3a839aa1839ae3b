"""Handles the buttons, the keys and the open dialog. Other input is passed to the pointer."""

import logging
import time
from collections.abc import Callable, Hashable
from functools import partial

from tilehall.desktop.input.dialogs import Dialog, question
from tilehall.desktop.input.game_list import GameList
from tilehall.desktop.input.guard import InputGuard
from tilehall.desktop.input.keys import ARROWS, COMMANDS, CONFIRM_KEYS, FOCUS_STEPS, HAND_SLOTS
from tilehall.desktop.input.pointer import Pointer
from tilehall.desktop.input.turn_commands import TurnCommands
from tilehall.desktop.layout import (
    BUTTONS,
    HELP_TABS,
    OPENING_BUTTONS,
    PLAY_AGAIN,
    PLAY_SUGGESTION,
    RETRY,
    SHOW_HAND,
    SIDE_PANELS,
    SLIDER_INSET,
    TAKE_BACK,
    Box,
    Point,
)
from tilehall.desktop.matches.saves import unfinished_games
from tilehall.desktop.matches.session import Session
from tilehall.desktop.matches.suggester import Suggester
from tilehall.games.skirmish.presentation import prompts

# The input guard's name for everything that is not a button: the board, the hand and the help page.
_NO_BUTTON = "no button"

_HELP = "help", "deck"

_log = logging.getLogger(__name__)


class Controls:
    def __init__(
        self, session: Session, reduced_motion: bool = False, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.session = session
        self.open = True
        """It becomes False when the window should close."""
        self.shows_attack_region = True
        self.help_tab: str | None = None
        """The key in `HELP_TABS` of the help's open page."""
        self.dialog: Dialog | None = None
        self.at: Point | None = None
        self.held: str | None = None
        """The button that is being pressed."""
        self._press_is_ignored = False
        """The mouse went down on a control that had only just appeared, so its release does nothing."""
        self._guard = InputGuard(clock)
        self._game_list = GameList(session, self._open_dialog, self._leave)
        self._attach_to_match(reduced_motion)
        if unfinished_games(session.folder):
            self._game_list.open()

    def _attach_to_match(self, reduced_motion: bool) -> None:
        self.local = self.session.local
        self.local.animator.reduced_motion = reduced_motion
        self.pointer = Pointer(self.local, self._confirm)
        self.selection, self.opening = self.pointer.selection, self.pointer.opening
        self.suggester = Suggester(self.local)
        self._turn_commands = TurnCommands(self.pointer, self.suggester)
        self.result_is_hidden = False
        """Whether the player has hidden the result, to look at the final board."""

    @property
    def help_is_open(self) -> bool:
        return self.help_tab is not None

    @property
    def buttons(self) -> dict[str, Box]:
        """The buttons that can be pressed now, by name."""
        if self.dialog:
            return {name: option.box for name, option in self.dialog.options.items()}
        if self.help_is_open:
            return HELP_TABS
        buttons = BUTTONS | {f"deck {seat}": box for seat, box in enumerate(SIDE_PANELS)}
        if self.opening.is_open:
            del buttons["end"], buttons["replace"], buttons["undo"]
            buttons |= OPENING_BUTTONS
        elif self.selection.is_targeting:
            del buttons["end"]
            buttons["take back"] = TAKE_BACK
        if self.local.finished and not self.result_is_hidden:
            return {**buttons, "again": PLAY_AGAIN}
        if self.suggester.move:
            return {**buttons, "play suggestion": PLAY_SUGGESTION}
        if self.local.opponent and self.local.opponent.is_stuck:
            return {**buttons, "retry": RETRY}
        return {**buttons, "show hand": SHOW_HAND} if self.local.hands_are_hidden else buttons

    @property
    def hovered(self) -> str | None:
        return next((name for name, box in self.buttons.items() if box.contains(self.at)), None)

    def _guard_key(self, name: str) -> Hashable:
        """The key includes whatever covers the board, so every control counts as new when that changes."""
        return (
            name,
            self.local,
            self.dialog,
            self.help_is_open,
            self.local.hands_are_hidden,
            self.local.finished,
            self.opening.is_open,
        )

    def frame_drawn(self) -> None:
        """Tells the input guard which controls are now on the screen."""
        # End turn counts as new when the bot's turn ends. Undo and Replace need no such delay, because the
        # player's own click enables them.
        names = [name for name in self.buttons if name != "end" or self.enabled(name)]
        self._guard.record_shown(map(self._guard_key, [*names, _NO_BUTTON]))

    def is_ready(self, name: str = _NO_BUTTON) -> bool:
        """Whether the control has been on the screen for long enough to accept input."""
        return self._guard.is_ready(self._guard_key(name))

    def enabled(self, button: str) -> bool:
        return self._turn_commands.enabled(button)

    def update(self) -> None:
        self.local.update()
        try:
            self.suggester.update()
        except Exception:
            _log.exception("The bot had no suggestion")
            self.selection.refuse("The bot failed to suggest a move.")
        self.session.save()
        self.local.sounds.update()
        if self.local.finished:
            self.pointer.move(None)

    @property
    def _board_is_blocked(self) -> bool:
        """Whether the board and the hand ignore input."""
        return bool(self.dialog) or self.help_is_open or self.local.finished

    def move(self, at: Point | None) -> None:
        self.at = at
        if self.held == "volume" and at:
            box = BUTTONS["volume"]
            self._set_volume((at[0] - box.left - SLIDER_INSET) / (box.width - 2 * SLIDER_INSET))
        self.pointer.move(None if self._board_is_blocked else at)

    def press(self, at: Point) -> None:
        self.at = at
        self._press_is_ignored = not self.is_ready(self.hovered or _NO_BUTTON)
        self.held = None if self._press_is_ignored else self.hovered
        self.move(at)
        if not (self._press_is_ignored or self.held or self._board_is_blocked):
            self.pointer.press(at)

    def release(self, at: Point) -> None:
        self.move(at)
        held, self.held = self.held, None
        if self._press_is_ignored:
            return
        self.local.sounds.play("click")
        if held:
            if held == self.hovered:
                self._press_button(held)
        elif self.help_is_open:
            self.help_tab = None
        elif self.pointer.dragging and self.hovered == "replace" and self.enabled("replace"):
            self.run("replace")
        elif not self._board_is_blocked:
            self.pointer.release(at)

    def cancel(self) -> None:
        """Closes the help or the dialog, or else backs out of the selection, the suggestion or the play."""
        if not (self.help_is_open or self.dialog):
            if self.selection.is_targeting and not self.suggester.move:
                self.selection.take_back()
            elif self.opening.is_open and not (self.opening.marked or self.suggester.move):
                self.opening.keep()
            elif self.selection.is_targeting or not self.selection.key:
                self.suggester.dismiss()
            self.selection.cancel()
            self.opening.clear()
            self.result_is_hidden = self.local.finished and not self.result_is_hidden
        self.help_tab, self.dialog, self.held = None, None, None

    def key(self, name: str) -> None:
        """Handles a key, by its name in `keys.py`."""
        if name == "escape" or (self.help_is_open and (name in CONFIRM_KEYS or COMMANDS.get(name) in _HELP)):
            self.cancel()
        elif self.dialog:
            if name in FOCUS_STEPS:
                self.dialog.step(FOCUS_STEPS[name])
            elif name in CONFIRM_KEYS or name in self.dialog.keys:
                self._press_button(self.dialog.keys.get(name, self.dialog.focus))
        elif self.help_tab and name != "m":
            tabs = list(HELP_TABS)
            self.help_tab = tabs[(tabs.index(self.help_tab) + FOCUS_STEPS.get(name, 0)) % len(tabs)]
        elif self.opening.is_open and (name == "r" or name in CONFIRM_KEYS):
            self._press_button("swap" if self.opening.marked or name == "r" else "keep")
        elif COMMANDS.get(name) in ("end", "play suggestion"):
            self._press_button(COMMANDS[name])
        elif name in COMMANDS:
            self.run(COMMANDS[name])
        elif name in CONFIRM_KEYS:
            self._enter()
        elif name in ARROWS and not self.local.finished:
            self.pointer.step(*ARROWS[name])
        elif name in HAND_SLOTS:
            self.pointer.pick_card(HAND_SLOTS[name])

    def _enter(self) -> None:
        if name := next((name for name in ("again", "show hand", "retry") if name in self.buttons), None):
            self._press_button(name)
        elif self.is_ready() and not self.local.finished and self.pointer.at:
            self.pointer.click(self.pointer.at)

    def _press_button(self, button: str) -> None:
        """Presses a button of the window or of the dialog, unless it has only just appeared."""
        if not self.is_ready(button):
            return
        if dialog := self.dialog:
            self.dialog = None
            dialog.options[button].act()
        else:
            self.run(button)

    def _open_dialog(self, dialog: Dialog) -> None:
        self.dialog, self.help_tab, self.held = dialog, None, None
        self.selection.cancel()
        self.pointer.move(None)

    def _confirm(self, action: str, warning: str) -> None:
        title, text, button = prompts.confirmation(action, warning)
        key = "e" if action == "end" else ""
        self._open_dialog(question(title, text, button, partial(self.selection.play, action), key))
        self.local.sounds.play("refuse")

    def _leave(self, act: Callable[[], None]) -> None:
        """`act` closes or replaces the open game. If that game cannot be saved, the player is asked first."""

        def leave() -> None:
            act()
            if self.local is not self.session.local:
                self._attach_to_match(self.local.animator.reduced_motion)

        self.session.save(retry=True)
        if self.session.problem:
            self._open_dialog(question("Leave this game?", self.session.problem, "Leave anyway", leave))
        else:
            leave()

    def close(self) -> None:
        """Closes the window, after asking the player if the game cannot be saved."""

        def close() -> None:
            self.open = False

        self._leave(close)

    def run(self, command: str) -> None:
        """Carries out the command of a button or a key."""
        local, sounds = self.local, self.local.sounds
        match command:
            case "attack region":
                self.shows_attack_region = not self.shows_attack_region
            case "motion":
                local.animator.reduced_motion = not local.animator.reduced_motion
            case "mute":
                sounds.muted = not sounds.muted
            case "louder" | "quieter":
                self._set_volume(sounds.volume + (0.1 if command == "louder" else -0.1))
                sounds.play("click")
            case _ if command in _HELP or command in HELP_TABS:
                self.help_tab = {"help": "rules", "deck": f"deck {local.seat or 0}"}.get(command, command)
                self.selection.cancel()
                self.pointer.move(None)
            case "again":
                self._leave(self.session.start_new)
            case "games":
                self._game_list.open()
            case "retry" if local.opponent:
                local.opponent.retry()
            case "show hand":
                local.show_hand()
            case _ if local.actions:
                self._turn_commands.run(command)

    def _set_volume(self, volume: float) -> None:
        self.local.sounds.volume, self.local.sounds.muted = min(1, max(0, volume)), False
