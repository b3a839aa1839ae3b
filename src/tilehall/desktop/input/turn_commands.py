"""The commands of buttons and keys that belong to the player's own turn."""

from collections.abc import Callable

from tilehall.core.errors import IllegalAction
from tilehall.desktop.input.pointer import Pointer
from tilehall.desktop.matches.suggester import Suggester
from tilehall.games.skirmish.presentation.selection import POWER_SLOT


class TurnCommands:
    def __init__(self, pointer: Pointer, suggester: Suggester) -> None:
        self._local, self._selection, self._opening = pointer.local, pointer.selection, pointer.opening
        self._suggester = suggester

    def enabled(self, button: str) -> bool:
        """A button that is not one of these commands is always enabled."""
        local = self._local
        match button:
            case "end" | "suggest":
                return bool(local.actions)
            case "undo":
                return bool(local.actions) and (local.match.can_undo or self._opening.can_reopen)
            case "swap":
                return self._opening.action is not None
            case "replace":
                return self._selection.replace_action is not None
        return True

    def run(self, command: str) -> None:
        local, selection, opening = self._local, self._selection, self._opening
        match command:
            case "suggest":
                selection.cancel()
                self._suggester.ask()
            case "play suggestion" if self._suggester.move and (suggestion := local.match.suggestion):
                self._follow(suggestion.action)
            case _ if opening.is_open:
                if act := {"swap": opening.swap, "keep": opening.keep}.get(command):
                    act()
            case "end":
                selection.end_turn()
            case "replace":
                selection.replace_card()
            case "power":
                selection.select_card(POWER_SLOT)
            case "take back":
                selection.take_back()
            case "undo" if opening.can_reopen:
                selection.cancel()
                opening.reopen()
            case "undo" | "redo":
                self._undo_or_redo(local.undo if command == "undo" else local.redo)

    def _follow(self, suggested: str) -> None:
        self._selection.cancel()
        self._opening.clear()
        # The player was told only to keep the hand, so the move itself is shown before it is played.
        if self._opening.is_open and not self._suggester.is_swap:
            self._opening.keep()
        else:
            self._selection.play(suggested)

    def _undo_or_redo(self, step: Callable[[], None]) -> None:
        self._selection.cancel()
        try:
            step()
        except IllegalAction as error:
            self._selection.refuse(f"{str(error).capitalize()}.")
