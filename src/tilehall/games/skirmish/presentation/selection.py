"""The pointer rules: what a click, a drag or a key selects or plays, and what is shown meanwhile.

They work on cells and on slots of the hand, and know nothing of pixels.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.presentation import messages, prompts
from tilehall.games.skirmish.presentation.guides import TARGET_KEY, Choice, Guide, Guides, card_key, unit_key
from tilehall.games.skirmish.presentation.overlays import ATTACK_REGION, STYLES, Overlay
from tilehall.games.skirmish.rules.board import COLUMNS, ROWS
from tilehall.games.skirmish.rules.duel import MAX_HAND, Duel
from tilehall.grid.square import Cell

POWER_SLOT = MAX_HAND
"""The player's own power is picked like a card, from a slot beyond the hand."""


class SeatedMatch(Protocol):
    """A match as one seat sees it. Every attribute may change when an action is played."""

    seat: int | None
    duel: Duel
    hand: list[str]
    actions: Sequence[str]
    guides: Guides

    def play(self, action: str) -> None: ...

    def undo(self) -> None: ...

    def play_sound(self, name: str) -> None: ...


class Target(NamedTuple):
    """What the pointer is on."""

    cell: Cell | None = None
    slot: int | None = None
    """The position of a card in the hand, or `POWER_SLOT`."""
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
        self._key: str | None = None
        self.slot: int | None = None
        """The selected card's position in the hand, which tells copies of one card apart."""
        self.refusal = ""
        """Why the player's last attempt did nothing."""
        self._is_carried_over = False
        """The unit is still selected from its move. A player who has not noticed picks it again."""

    @property
    def is_targeting(self) -> bool:
        """Whether a card waits for a further target. Nothing else can be selected until it has one."""
        return TARGET_KEY in self._match.guides.choices

    @property
    def key(self) -> str | None:
        """A key of `Guides.choices`, or of a card that can only be replaced."""
        return TARGET_KEY if self.is_targeting else self._key

    def card_in(self, slot: int | None) -> Card | None:
        match = self._match
        if slot is None or match.seat is None:
            return None
        if slot == POWER_SLOT:
            return match.duel.power_of(match.seat)
        return match.duel.content.cards[match.hand[slot]] if slot < len(match.hand) else None

    @property
    def choice(self) -> Choice | None:
        return self._match.guides.choices.get(self.key or "")

    def guide_at(self, cell: Cell | None) -> Guide | None:
        return self.choice.over.get(cell) if self.choice and cell else None

    def cancel(self) -> None:
        """Clears the selection, and abandons any drag."""
        self._clear()
        self._on_cancel()

    def take_back(self) -> None:
        """Returns a card that waits for a target to where it came from, with its mana."""
        self.cancel()
        while self.is_targeting:
            self._match.undo()

    def _clear(self) -> None:
        self._key, self.slot, self.refusal, self._is_carried_over = None, None, "", False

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
        elif guide:
            self.play(guide.action, guide.warning)
        elif (self.slot is not None or self.is_targeting) and target.cell:
            self._refuse_cell(target.cell, keep=self.choice is not None)
        elif self.choice and target.cell and target.cell in self.choice.hints:
            self._refuse_cell(target.cell, keep=True)
        elif unit and (unit != self.key or self._is_carried_over):
            self._select_unit(unit)
            return True
        else:
            self.cancel()
        return False

    def start_drag(self, target: Target) -> bool:
        """Tries to select what a drag began on. Returns False if it began on nothing that can be dragged."""
        if self.is_targeting:
            return False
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
        if guide:
            self.play(guide.action, guide.warning)
        elif target.cell and self.key and not is_back_at_start:
            self._refuse_cell(target.cell, keep=False)
        elif not is_back_at_start:
            self.cancel()

    def select_card(self, slot: int) -> None:
        """Selects the card in that slot, or clears the selection if that card is selected already."""
        match, was_selected = self._match, slot == self.slot
        if not match.actions:
            return
        if (card := self.card_in(slot)) is None:
            if slot == POWER_SLOT:
                self.refuse(messages.NO_POWER)
            return
        self._clear()
        key = card_key(card.id)
        if self.is_targeting:
            self.refuse(messages.TARGET_FIRST)
        elif key not in match.guides.choices and f"replace {card.id}" not in match.actions:
            self.refuse(match.guides.refusals[key])
        elif not was_selected:
            self._key, self.slot = key, slot

    def _own_unit(self, target: Target) -> str | None:
        guides = self._match.guides
        key = unit_key(self._match.duel.units[target.unit_at]) if target.unit_at else None
        return key if key in guides.choices or key in guides.refusals else None

    def _select_unit(self, key: str) -> None:
        self._clear()
        if key in self._match.guides.choices:
            self._key = key
            self._match.play_sound("select")
        else:
            self.refuse(self._match.guides.refusals[key])

    def _refuse_cell(self, cell: Cell, *, keep: bool) -> None:
        """Says why the selection cannot go on the cell. Without `keep`, the selection is also cleared."""
        if (choice := self.choice) is None:
            reason = self._match.guides.refusals[self.key or ""]
        else:
            reason = choice.hints.get(cell, choice.elsewhere)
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
            self._key, self._is_carried_over = key, True

    def end_turn(self) -> None:
        self.play("end", self._match.guides.warning)

    @property
    def replace_action(self) -> str | None:
        """The action that replaces the selected card, if that is legal."""
        action = f"replace {card.id}" if (card := self.card_in(self.slot)) else None
        return action if action in self._match.actions else None

    def replace_card(self) -> None:
        if action := self.replace_action:
            self.play(action)
        elif self.slot == POWER_SLOT:
            self.refuse(messages.POWER_STAYS)
        else:
            self.refuse(prompts.why_cannot_replace(self._match.duel, self._match.actions))

    # What is shown

    def overlays(self, cell: Cell | None, *, attack_region: bool = True) -> list[Overlay]:
        """What to draw while the pointer is on that cell."""
        guides = self._match.guides
        if (choice := self.choice) is None:
            return [*guides.previews.get(cell, []), Overlay(guides.pointer, (cell,))] if cell else []
        return [it for it in choice.overlays(cell) if attack_region or STYLES[it.style].name != ATTACK_REGION]

    def prompt(self, target: Target, *, previews_shown: bool = True) -> Prompt:
        """What to tell the player on their own turn. Previews are not shown during an animation."""
        if self.refusal:
            return Prompt(self.refusal, "refusal")
        if self.key:
            return self._prompt_for_selected(self.key, target.cell)
        match = self._match
        unit = match.duel.units.get(target.cell) if target.cell else None
        key = card_key(card.id) if (card := self.card_in(target.slot)) else unit_key(unit) if unit else ""
        if key in match.guides.refusals:
            return Prompt(match.guides.refusals[key], "quiet")
        if unit and unit.seat != match.seat and previews_shown:
            return Prompt(prompts.for_enemy(unit))
        return Prompt(match.guides.prompt)

    def _prompt_for_selected(self, key: str, cell: Cell | None) -> Prompt:
        choice, guide, units = self.choice, self.guide_at(cell), self._match.duel.units
        if choice is None:
            return Prompt(prompts.for_unplayable_card(self._match.guides.refusals[key]), "hint")
        if cell and cell in choice.hints:
            return Prompt(choice.hints[cell], "hint")
        if not (guide and cell):
            return Prompt(choice.prompt)
        if choice.origin and guide.action.startswith("attack "):
            return Prompt(prompts.for_attack(units[choice.origin], units[cell]))
        mover = units[choice.origin] if choice.origin and guide.is_move else None
        return Prompt(messages.forecast_sentence(self._match.duel, guide.forecasts, mover) or choice.prompt)
