"""Asks the strongest bot for a move, and keeps its answer for as long as the position lasts."""

from concurrent.futures import Future

from tilehall.core.rng import Rng
from tilehall.core.suggestions import Answer
from tilehall.desktop.table import Table
from tilehall.games.skirmish.presentation.suggestions import Pointed, point_out
from tilehall.games.skirmish.rules.duel import Duel


class Adviser:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._asked_at: Duel | None = None
        self._thought: Future[Answer] | None = None
        self._pointed: Pointed | None = None

    @property
    def _current(self) -> bool:
        """The table makes a new duel at every change."""
        return self._asked_at is self._table.duel

    @property
    def thinking(self) -> bool:
        return self._current and self._thought is not None

    @property
    def shown(self) -> Pointed | None:
        return self._pointed if self._current else None

    def ask(self) -> None:
        match = self._table.match
        if self.thinking:
            return
        self._asked_at, self._thought = self._table.duel, None
        self._show()
        if not self.shown:
            self._thought = self._table.put_to_bot(match.question(), Rng(len(match.steps)))

    def update(self) -> None:
        """Raises whatever the bot did, having logged nothing."""
        if (thought := self._thought) and thought.done():
            self._thought = None
            if self._current:
                self._table.match.note_suggestion(thought.result())
                self._table.sounds.play("select")
                self._show()

    def ignore(self) -> None:
        self._pointed = None

    def _show(self) -> None:
        suggestion = self._table.match.suggestion
        self._pointed = point_out(self._table.duel, suggestion.action) if suggestion else None
