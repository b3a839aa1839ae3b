"""The bot that plays East. If it fails, it is asked again, and then each weaker level is asked in turn."""

import logging
from collections.abc import Callable
from concurrent.futures import Future

from tilehall.core.events import Json
from tilehall.core.match import Match
from tilehall.core.rng import Rng
from tilehall.core.suggestions import Answer, Question

BOT_SEAT = 1

_log = logging.getLogger(__name__)


class Opponent:
    def __init__(self, match: Match, level: str, ask: Callable[[Question, Rng], Future[Answer]]) -> None:
        self.notice = ""
        """The message about the bot's last failure."""
        self._match = match
        self._ask = ask
        levels = list(match.game.bots())
        self._attempts = [level, *reversed(levels[: levels.index(level) + 1])]
        self._failures = 0
        self._pending: Future[Answer] | None = None
        self._notes: Json = {}

    @property
    def is_stuck(self) -> bool:
        """Whether every level has failed at this decision. Nothing more is tried until `retry`."""
        return self._failures == len(self._attempts)

    def retry(self) -> None:
        self._failures = 0

    def think(self) -> None:
        """Asks the bot for its next action, unless it has been asked already."""
        if self._pending or self.is_stuck:
            return
        match = self._match
        level = self._attempts[self._failures]
        question = Question(level, match.view(BOT_SEAT), match.legal_actions(), self._notes)
        try:
            self._pending = self._ask(question, Rng(~match.seed - len(match.steps)))
        except Exception:
            self._fail()

    def take_action(self) -> str | None:
        """Returns the bot's action, or None if it is still thinking or has failed."""
        if not (pending := self._pending) or not pending.done():
            return None
        self._pending = None
        try:
            action, notes = pending.result()
            if action not in self._match.legal_actions():
                raise ValueError(f"{action!r} is not a legal action")
        except Exception:
            self._fail()
            return None
        # One level cannot use another's notes.
        self._notes = notes if self._attempts[self._failures] == self._attempts[0] else {}
        self._failures = 0
        return action

    def _fail(self) -> None:
        own = self._attempts[0]
        _log.exception("The %s bot failed", self._attempts[self._failures])
        self._failures, self._notes = self._failures + 1, {}
        if self.is_stuck:
            self.notice = f"The {own} bot failed, and no other could decide for it."
        elif (level := self._attempts[self._failures]) == own:
            self.notice = f"The {own} bot failed, and was asked again."
        else:
            self.notice = f"The {own} bot failed, so the {level} bot made one decision for it."
