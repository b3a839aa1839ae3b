"""A match that is played at this screen, against a bot or between two people."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import cast

from tilehall.core.events import ASKS, Event
from tilehall.core.match import Match
from tilehall.core.rng import Rng
from tilehall.core.suggestions import Answer, Question, consult
from tilehall.desktop.animation.animator import Animator
from tilehall.desktop.matches.bot_processes import BotRunner, run_in_process
from tilehall.desktop.matches.opponent import BOT_SEAT, Opponent
from tilehall.desktop.sounds import Sounds
from tilehall.games.skirmish.content.pack import Faction
from tilehall.games.skirmish.presentation.guides import guides_for
from tilehall.games.skirmish.presentation.readings import CardReader
from tilehall.games.skirmish.rules.duel import Duel
from tilehall.games.skirmish.rules.state import DuelState


class LocalMatch:
    """The match, with what the shown seat may see of it: its `duel`, `hand`, `actions` and `guides`."""

    def __init__(
        self,
        match: Match,
        level: str | None,
        sounds: Sounds,
        clock: Callable[[], float] = time.monotonic,
        run_bot: BotRunner = run_in_process,
    ) -> None:
        """`level` is the bot's. If it is None, two people take turns at the screen."""
        self.match = match
        self.level = level
        self.sounds = sounds
        self.own_seat = 0 if level else None
        """The seat of the person who plays against the bot, or None if two people share the screen."""
        self.seat: int | None = self.own_seat
        """The seat whose hand is shown. Between two people's turns it is None, until `show_hand`."""
        self.finished = False
        """Whether the match is over and its last action has been animated."""
        self._run_bot = run_bot
        self.opponent = Opponent(match, level, self.ask_bot) if level else None
        self._refresh()
        self.clock = clock
        self.reader = CardReader(self.duel.content.pack)
        self.animator = Animator(self.duel, self.reader, sounds, clock)

    def _refresh(self) -> None:
        """Builds `duel` from the seat's view, so that the window cannot draw a hidden card."""
        match = self.match
        view = match.view(self.seat)
        self.hand: list[str] = view["hand"]
        duel = cast(DuelState, match.game.sample(match.setup, view, Rng(0)))
        self.duel: Duel = duel
        self.actions: Sequence[str] = match.legal_actions() if match.to_move == self.seat else ()
        self.guides = guides_for(duel, self.seat, self.actions)

    @property
    def hands_are_hidden(self) -> bool:
        return self.seat is None and not self.match.is_over

    def faction_of(self, seat: int) -> Faction:
        return self.duel.content.factions[self.duel.sides[seat].faction or ""]

    def general_picture(self, seat: int) -> str:
        return self.reader.look(self.faction_of(seat).general).picture

    def suggestions_asked_by(self, seat: int) -> int:
        return sum(step.seat == seat and step.action == ASKS for step in self.match.steps)

    def show_hand(self) -> None:
        self.seat = self.match.to_move
        self._refresh()

    def play(self, action: str) -> None:
        if self.opponent and self.actions:
            self.opponent.notice = ""
        self._show_events(self.match.play(action))

    def play_sound(self, name: str) -> None:
        self.sounds.play(name)

    def undo(self) -> None:
        self.match.undo()
        self._refresh()
        self.animator.animate_undo(self.duel)

    def redo(self) -> None:
        self._show_events(self.match.redo())

    def _show_events(self, events: Sequence[Event]) -> None:
        if not self.level and self.match.to_move not in (self.seat, None):
            self.seat = None
        self._refresh()
        self.animator.animate([event.shown_to(self.seat) for event in events], self.duel, self.guides.acting)

    def ask_bot(self, question: Question, rng: Rng) -> Future[Answer]:
        return self._run_bot(partial(consult, self.match.game, self.match.setup, question, rng))

    def update(self) -> None:
        """Advances the animation, plays the bot's action if it is ready, and notices the end of the match."""
        self.animator.update()
        if self.opponent and self.match.to_move == BOT_SEAT:
            # The bot thinks during the animation of its last action, and plays when that has ended.
            self.opponent.think()
            board_is_still = not (self.animator.busy or self.animator.banner_is_up)
            if board_is_still and (action := self.opponent.take_action()):
                self.play(action)
        elif (outcome := self.match.outcome) and not (self.finished or self.animator.busy):
            self.finished = True
            self.play_sound("defeat" if self.level and BOT_SEAT in outcome.winners else "victory")
