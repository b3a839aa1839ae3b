"""The opening swap at one screen: which cards are marked, and whether the hand has been kept."""

from tilehall.games.skirmish.presentation import messages, prompts
from tilehall.games.skirmish.presentation.selection import Prompt, SeatedMatch
from tilehall.games.skirmish.rules.duel import MAX_SWAPS


class Opening:
    def __init__(self, match: SeatedMatch) -> None:
        self._match = match
        self.marked: list[int] = []
        """The positions in the hand of the cards to swap."""
        self._is_refused = False
        # The rules have no action for keeping a hand, so only the screen knows of it.
        self._kept_by: set[int | None] = set()

    @property
    def _may_swap(self) -> bool:
        match = self._match
        side = match.duel.sides[match.seat or 0]
        return bool(match.actions and side.may_swap and side.deck and match.hand)

    @property
    def is_open(self) -> bool:
        return self._may_swap and self._match.seat not in self._kept_by

    @property
    def can_reopen(self) -> bool:
        return self._may_swap and self._match.seat in self._kept_by

    @property
    def action(self) -> str | None:
        """The action that swaps the marked cards, if that is legal."""
        action = " ".join(["swap", *sorted(self._match.hand[slot] for slot in self.marked)])
        return action if action in self._match.actions else None

    @property
    def prompt(self) -> Prompt:
        return Prompt(messages.TOO_MANY_SWAPS, "refusal") if self._is_refused else Prompt(prompts.OPENING)

    def toggle(self, slot: int) -> None:
        if slot >= len(self._match.hand):
            return
        self._is_refused = slot not in self.marked and len(self.marked) == MAX_SWAPS
        self._match.play_sound("refuse" if self._is_refused else "select")
        if slot in self.marked:
            self.marked.remove(slot)
        elif not self._is_refused:
            self.marked.append(slot)

    def clear(self) -> None:
        self.marked, self._is_refused = [], False

    def swap(self) -> None:
        if action := self.action:
            self.clear()
            self._match.play(action)

    def keep(self) -> None:
        self.clear()
        self._kept_by.add(self._match.seat)

    def reopen(self) -> None:
        self._kept_by.discard(self._match.seat)
