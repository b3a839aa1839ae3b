"""Asks the strongest bot to suggest a move, and keeps its answer until the position changes."""

from concurrent.futures import Future

from tilehall.core.rng import Rng
from tilehall.core.suggestions import Answer
from tilehall.desktop.matches.local_match import LocalMatch
from tilehall.games.skirmish.presentation.suggestions import SuggestedMove, describe_suggestion
from tilehall.games.skirmish.rules.duel import Duel


class Suggester:
    def __init__(self, local: LocalMatch) -> None:
        self._local = local
        self._asked_at: Duel | None = None
        self._pending: Future[Answer] | None = None
        self._move: SuggestedMove | None = None
        self.is_swap = False
        """Whether `move` swaps cards of the opening hand."""

    @property
    def _is_current(self) -> bool:
        """Whether the position is the one that was asked about. Every change makes a new `duel`."""
        return self._asked_at is self._local.duel

    @property
    def thinking(self) -> bool:
        return self._is_current and self._pending is not None

    @property
    def move(self) -> SuggestedMove | None:
        """The suggestion to show, if there is one for this position."""
        return self._move if self._is_current else None

    def ask(self) -> None:
        """Shows the suggestion that the match already has for this position, or else asks the bot."""
        match = self._local.match
        if self.thinking:
            return
        self._asked_at, self._pending = self._local.duel, None
        self._read_suggestion()
        if not self.move:
            self._pending = self._local.ask_bot(match.question(), Rng(len(match.steps)))

    def update(self) -> None:
        """Logs the bot's answer once it has arrived. If the bot failed, this raises its error instead."""
        if (pending := self._pending) and pending.done():
            self._pending = None
            if self._is_current:
                self._local.match.note_suggestion(pending.result())
                self._local.sounds.play("select")
                self._read_suggestion()

    def dismiss(self) -> None:
        self._move = None

    def _read_suggestion(self) -> None:
        suggestion = self._local.match.suggestion
        self._move = describe_suggestion(self._local.duel, suggestion.action) if suggestion else None
        self.is_swap = suggestion is not None and suggestion.action.startswith("swap ")
