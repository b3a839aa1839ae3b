"""The pointer rules: what a click, a drag or a key selects or plays, and what is shown meanwhile.

They work on cells and on slots of the hand, and know nothing of pixels.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from tilehall.games.skirmish.presentation import prompts
from tilehall.games.skirmish.presentation.guides import (
    ATTACK_REGION,
    Choice,
    Guide,
    Guides,
    card_key,
    unit_key,
)
from tilehall.games.skirmish.rules.board import COLUMNS, ROWS
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.grid.square import Cell
from tilehall.tiles.layers import Layer


class SeatedMatch(Protocol):
    """A match as one seat sees it. Every attribute may change when an action is played."""

    seat: int | None
    duel: Duel
    hand: list[str]
    actions: Sequence[str]
    guides: Guides

    def play(self, action: str) -> None: ...

    def play_sound(self, name: str) -> None: ...


class Target(NamedTuple):
    """What the pointer is on."""

    cell: Cell | None = None
    slot: int | None = None
    """The position of a card in the hand."""
    unit_at: Cell | None = None
    """The cell of the unit that a click would select. It may be the cell in front of `cell`."""


class Prompt(NamedTuple):
    """A line of text for the player. Its tone decides its colour."""

    text: str
    tone: Literal["plain", "quiet", "hint", "refusal", "suggestion"] = "plain"


class Selection:
    """The unit or card that the player has selected, if any."""

    def __init__(
        self, match: SeatedMatch, confirm: Callable[[str, str], None], on_cancel: Callable[[], None]
    ) -> None:
        """An action that has a warning is not played, but passed to `confirm` with that warning.

        `on_cancel` is called by `cancel`, so that the caller can abandon a drag.
        """
        self._match = match
        self._confirm = confirm
        self._on_cancel = on_cancel
        self.key: str | None = None
        """A key of `Guides.choices`, or of a card that can only be replaced."""
        self.slot: int | None = None
        """The selected card's position in the hand, which tells copies of one card apart."""
        self.refusal = ""
        """Why the player's last attempt did nothing."""

    @property
    def choice(self) -> Choice | None:
        return self._match.guides.choices.get(self.key or "")

    def guide_at(self, cell: Cell | None) -> Guide | None:
        return self.choice.over.get(cell) if self.choice and cell else None

    def cancel(self) -> None:
        """Clears the selection, and abandons any drag."""
        self._clear()
        self._on_cancel()

    def _clear(self) -> None:
        self.key, self.slot, self.refusal = None, None, ""

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self._match.play_sound("refuse")

    # Pointing, clicking and dragging

    def hover(self, target: Target) -> None:
        """Handles the pointer's arrival on another cell or card."""
        if target.cell in self._match.duel.units or target.slot is not None:
            self._match.play_sound("hover")
        if self.guide_at(target.cell):
            self.refusal = ""

    def cursor_after_step(self, cell: Cell | None, across: int, up: int) -> Cell:
        """Where an arrow key takes the cursor. It first appears on the selected unit, or on the general."""
        if cell:
            return min(max(cell[0] + across, 0), COLUMNS - 1), min(max(cell[1] + up, 0), ROWS - 1)
        general = self._match.duel.generals().get(self._match.seat or 0, (0, 0))
        return (self.choice and self.choice.origin) or general

    def click(self, target: Target) -> bool:
        """Selects, plays, refuses or clears. Returns whether the click was an attempt to select a unit."""
        guide, unit = self.guide_at(target.cell), self._own_unit(target)
        if target.slot is not None:
            self.select_card(target.slot)
        elif guide and guide.action:
            self.play(guide.action, guide.warning)
        elif self.slot is not None and target.cell:
            self._refuse_cell(target.cell, keep=self.choice is not None)
        elif guide:
            self.refuse(guide.hint)
        elif unit and unit != self.key:
            self._select_unit(unit)
            return True
        else:
            self.cancel()
        return False

    def start_drag(self, target: Target) -> bool:
        """Tries to select what a drag began on. Returns False if it began on nothing that can be dragged."""
        if target.slot is not None:
            if target.slot != self.slot:
                self.select_card(target.slot)
            return True
        # A click on a spell's target still casts the spell if the pointer slips.
        is_card_target = self.slot is not None and self.guide_at(target.cell) is not None
        if (unit := self._own_unit(target)) is None or is_card_target:
            return False
        if unit != self.key:
            self._select_unit(unit)
        return True

    def drop(self, target: Target) -> None:
        """Ends a drag. A unit or card that is dropped where it came from stays selected."""
        guide, origin = self.guide_at(target.cell), self.choice.origin if self.choice else None
        is_back_at_start = origin == target.cell if origin else self.slot == target.slot
        if guide and guide.action:
            self.play(guide.action, guide.warning)
        elif target.cell and self.key and not is_back_at_start:
            self._refuse_cell(target.cell, keep=False)
        elif not is_back_at_start:
            self.cancel()

    def select_card(self, slot: int) -> None:
        """Selects the card in that slot, or clears the selection if that card is selected already."""
        match, was_selected = self._match, slot == self.slot
        if slot >= len(match.hand) or not match.actions:
            return
        self._clear()
        key = card_key(match.hand[slot])
        if key not in match.guides.choices and f"replace {match.hand[slot]}" not in match.actions:
            self.refuse(match.guides.refusals[key])
        elif not was_selected:
            self.key, self.slot = key, slot

    def _own_unit(self, target: Target) -> str | None:
        guides = self._match.guides
        key = unit_key(self._match.duel.units[target.unit_at]) if target.unit_at else None
        return key if key in guides.choices or key in guides.refusals else None

    def _select_unit(self, key: str) -> None:
        self._clear()
        if key in self._match.guides.choices:
            self.key = key
            self._match.play_sound("select")
        else:
            self.refuse(self._match.guides.refusals[key])

    def _refuse_cell(self, cell: Cell, *, keep: bool) -> None:
        """Says why the selection cannot go on the cell. Without `keep`, the selection is also cleared."""
        if (choice := self.choice) is None:
            reason = self._match.guides.refusals[self.key or ""]
        elif cell in choice.over:
            reason = choice.over[cell].hint
        else:
            reason = choice.refusals.get(cell, choice.elsewhere)
        if not keep:
            self.cancel()
        self.refuse(reason)

    # Playing

    def play(self, action: str, warning: str = "") -> None:
        """Plays the action, or asks first if it has a warning.

        After a move, a unit that can still attack stays selected.
        """
        if warning:
            self._confirm(action, warning)
            return
        key = self.key
        self.cancel()
        self._match.play(action)
        if action.startswith("move ") and key in self._match.guides.choices:
            self.key = key

    def end_turn(self) -> None:
        self.play("end", self._match.guides.warning)

    @property
    def replace_action(self) -> str | None:
        """The action that replaces the selected card, if that is legal."""
        action = None if self.slot is None else f"replace {self._match.hand[self.slot]}"
        return action if action in self._match.actions else None

    def replace_card(self) -> None:
        if action := self.replace_action:
            self.play(action)
        else:
            self.refuse(prompts.why_cannot_replace(self._match.duel, self._match.actions))

    # What is shown

    def layers(self, cell: Cell | None, *, attack_region: bool = True) -> list[Layer]:
        """The layers to draw while the pointer is on that cell."""
        guides = self._match.guides
        if (choice := self.choice) is None:
            return [*guides.previews.get(cell, []), guides.pointer.moved(cell)] if cell else []
        guide = self.guide_at(cell)
        shown = guide.layers if guide else [*choice.resting, *([choice.pointer.moved(cell)] if cell else [])]
        return [layer for layer in shown if attack_region or layer.name != ATTACK_REGION]

    def prompt(self, target: Target, *, previews_shown: bool = True) -> Prompt:
        """What to tell the player on their own turn. Previews are not shown during an animation."""
        if self.refusal:
            return Prompt(self.refusal, "refusal")
        if self.key:
            return self._prompt_for_selected(self.key, target.cell)
        match = self._match
        unit = match.duel.units.get(target.cell) if target.cell else None
        key = card_key(match.hand[target.slot]) if target.slot is not None else unit_key(unit) if unit else ""
        if key in match.guides.refusals:
            return Prompt(match.guides.refusals[key], "quiet")
        if unit and unit.seat != match.seat and previews_shown:
            return Prompt(prompts.for_enemy(unit))
        return Prompt(match.guides.prompt)

    def _prompt_for_selected(self, key: str, cell: Cell | None) -> Prompt:
        choice, guide, units = self.choice, self.guide_at(cell), self._match.duel.units
        if choice is None:
            return Prompt(prompts.for_unplayable_card(self._match.guides.refusals[key]), "hint")
        if guide and guide.hint:
            return Prompt(guide.hint, "hint")
        if choice.origin and guide and guide.arc and cell:
            return Prompt(prompts.for_attack(units[choice.origin], units[cell]))
        return Prompt(choice.prompt)
