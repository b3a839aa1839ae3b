"""One match as the person at the screen sees it, with the bot that plays against them."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import cast

from tilehall.core.events import ASKS, Event
from tilehall.core.match import Match
from tilehall.core.rng import Rng
from tilehall.core.suggestions import Answer, Question, consult
from tilehall.desktop.opponent import BOT_SEAT, Opponent
from tilehall.desktop.show import Show
from tilehall.desktop.sounds import Sounds
from tilehall.desktop.thinking import Thinker, think
from tilehall.games.skirmish.presentation.guides import guides_for
from tilehall.games.skirmish.rules.duel import Duel


class Table:
    def __init__(
        self,
        match: Match,
        level: str | None,
        sounds: Sounds,
        clock: Callable[[], float] = time.monotonic,
        thinker: Thinker = think,
    ) -> None:
        """With no level of bot, two people take turns at the screen."""
        self.match = match
        self.level = level
        self.sounds = sounds
        self.seat: int | None = 0 if level else None
        """Whose hand shows. Nobody's does until the next of two people asks for theirs."""
        self.finished = False
        """It is over, and the last blow has been shown."""
        self._thinker = thinker
        self.opponent = Opponent(match, level, self.put_to_bot) if level else None
        self._look()
        self.clock = clock
        self.show = Show(self.duel, sounds, clock)

    def _look(self) -> None:
        match = self.match
        view = match.view(self.seat)
        self.hand: list[str] = view["hand"]
        self.duel = cast(Duel, match.game.sample(match.setup, view, Rng(0)))
        self.actions: Sequence[str] = match.legal_actions() if match.to_move == self.seat else ()
        self.guides = guides_for(self.duel, self.seat, self.actions)

    @property
    def covered(self) -> bool:
        return self.seat is None and not self.match.is_over

    def asks_by(self, seat: int) -> int:
        """How many suggestions it has asked for."""
        return sum(step.seat == seat and step.action == ASKS for step in self.match.steps)

    def uncover(self) -> None:
        self.seat = self.match.to_move
        self._look()

    def play(self, action: str) -> None:
        if self.opponent and self.actions:
            self.opponent.notice = ""
        self._tell(self.match.play(action))

    def undo(self) -> None:
        self.match.undo()
        self._look()
        self.show.rewind(self.duel)

    def redo(self) -> None:
        self._tell(self.match.redo())

    def _tell(self, events: Sequence[Event]) -> None:
        if not self.level and self.match.to_move not in (self.seat, None):
            self.seat = None
        self._look()
        self.show.perform([event.shown_to(self.seat) for event in events], self.duel, self.guides.acting)

    def put_to_bot(self, question: Question, rng: Rng) -> Future[Answer]:
        return self._thinker(partial(consult, self.match.game, self.match.setup, question, rng))

    def update(self) -> None:
        self.show.update()
        if self.opponent and self.match.to_move == BOT_SEAT:
            # It thinks while its last action is shown, and acts only when the board is still.
            self.opponent.think()
            if not (self.show.busy or self.show.announcing) and (action := self.opponent.take_action()):
                self.play(action)
        elif (outcome := self.match.outcome) and not (self.finished or self.show.busy):
            self.finished = True
            self.sounds.play("defeat" if self.level and BOT_SEAT in outcome.winners else "victory")
