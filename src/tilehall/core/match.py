"""A game being played: its state and history, with undo and redo."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import NamedTuple

from tilehall.core.errors import BadInput, IllegalAction, MalformedAction
from tilehall.core.events import ASKS, RESIGNS, Event, Json, Step, from_fields
from tilehall.core.game import Game, Outcome, Setup, State
from tilehall.core.presentation import Glance
from tilehall.core.record import write_record
from tilehall.core.rng import Rng
from tilehall.core.suggestions import (
    Answer,
    Question,
    Suggestion,
    consult,
    hash_of_view,
    stored_answer,
    suggestion_event,
)

# Undo replays from the last checkpoint. So playing seldom copies the state, and undo replays few steps.
_CHECKPOINT_EVERY = 64


class Checkpoint(NamedTuple):
    """The state after the first `step` steps. It is never played on, so copies of a match share it."""

    step: int
    state: State


class Match:
    def __init__(
        self,
        game: Game,
        setup: Setup,
        seed: int,
        start: State,
        attachments: Mapping[str, bytes] | None = None,
    ) -> None:
        self.game = game
        self.setup = setup
        self.seed = seed
        self.start = start
        self.attachments = attachments or {}
        """Users' pictures by id, which the record embeds."""
        self.resume([], start)

    def resume(self, steps: Sequence[Step], state: State) -> None:
        """Continues from `state`, without checking that `steps` led to it. Those steps cannot be undone."""
        self._steps = list(steps)
        self._undone: list[Step] = []
        self._checkpoints = [Checkpoint(len(steps), state)]
        self._state = state.copy()
        self._resigned = frozenset(step.seat for step in steps if step.action == RESIGNS)
        self._conceded = 0 < len(self._resigned) >= self.seats - 1
        self._suggestion_steps = tuple(step for step in steps if step.action == ASKS)
        self._last_answer: tuple[int, Answer] | None = None
        """The bot's last answer, and how many steps there were once it was given."""

    @property
    def seats(self) -> int:
        return self.setup.seats

    @property
    def to_move(self) -> int | None:
        return None if self._conceded else self._state.to_move

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def resigned(self) -> frozenset[int]:
        return self._resigned

    @property
    def ends_on_resignation(self) -> bool:
        """Whether one more resignation would leave a single seat."""
        return len(self._resigned) == self.seats - 2

    @property
    def outcome(self) -> Outcome | None:
        outcome = self._state.outcome
        if not self._resigned or not self.is_over:
            return outcome
        staying = [seat for seat in range(self.seats) if seat not in self._resigned]
        if outcome is None:
            return Outcome(staying, self._state.standings() or [0] * self.seats, "resignation")
        winners = [seat for seat in outcome.winners if seat in staying]
        if outcome.winners and not winners:
            best = max((outcome.scores[seat] for seat in staying), default=None)
            winners = [seat for seat in staying if outcome.scores[seat] == best]
        return Outcome(winners, outcome.scores, outcome.reason)

    @property
    def steps(self) -> Sequence[Step]:
        """The decisions that led here, secrets included."""
        return self._steps

    @property
    def suggestions_asked(self) -> int:
        """How many of the steps are requests for a suggestion."""
        return len(self._suggestion_steps)

    @property
    def undone(self) -> Sequence[Step]:
        """The steps that redo can bring back, the next one last."""
        return self._undone

    @property
    def base(self) -> Checkpoint:
        """The earliest point from which today's rules replay this match."""
        return self._checkpoints[0]

    def glance(self) -> Glance | None:
        """How far the match has got, for a list of matches."""
        glance = self.game.presentation.glance(self.setup, self._state)
        return glance._replace(text="Ended by resignation") if glance and self._conceded else glance

    def legal_actions(self) -> Sequence[str]:
        return () if self._conceded else self._state.legal_actions()

    def play(self, action: str) -> list[Event]:
        if not isinstance(action, str):
            raise MalformedAction(f"an action is a string, not {type(action).__name__}")
        state, steps = self._state, self._steps
        if self._conceded or (seat := state.to_move) is None:
            raise IllegalAction("the game is over")
        events = state.apply(action)
        steps.append(from_fields(Step, (seat, action, events)))
        self._undone.clear()
        if len(steps) - self._checkpoints[-1].step >= _CHECKPOINT_EVERY:
            self._checkpoints.append(Checkpoint(len(steps), state.copy()))
        if self._resigned and self.is_over:
            events.append(self._verdict_event())
        return events

    def resign(self, seat: int) -> list[Event]:
        """Give up the seat's chance to win, on anyone's turn.

        The game ends when one seat is left. Until then somebody must still make this seat's decisions.
        """
        if seat is None or self.seats == 1:
            raise IllegalAction("only a seat in a game for several can resign")
        if self._checked_seat(seat) in self._resigned:
            raise IllegalAction("this seat has resigned already")
        seat = int(seat)
        if self.is_over:
            raise IllegalAction("the game is over")
        self._conceded = self.ends_on_resignation
        self._resigned |= {seat}
        title = self.game.seat_titles(self.setup)[seat]
        events = [Event("resign", f"{title} resigned.", {"seat": seat}, reveals=True)]
        if self._conceded:
            events.append(self._verdict_event())
        self._steps.append(Step(seat, RESIGNS, events))
        self._undone.clear()
        # The rules cannot replay a resignation, so undo must never replay from before one.
        self._checkpoints.append(Checkpoint(len(self._steps), self._state.copy()))
        return events

    def _verdict_event(self) -> Event:
        """Announces the winners, because the rules' own last event may name one who has resigned."""
        titles, winners = self.game.seat_titles(self.setup), self.outcome.winners if self.outcome else []
        named = " and ".join(titles[seat] for seat in winners) or "nobody"
        text = f"The game goes to {named}."
        return Event("verdict", text, {"winners": winners})

    def suggest(self) -> Suggestion:
        """The strongest bot's move for the seat that is to move. The log tells everyone that it asked."""
        if self.suggestion is None:
            question = self.question()
            self.note_suggestion(consult(self.game, self.setup, question, Rng(len(self._steps))))
        assert self.suggestion is not None
        return self.suggestion

    @property
    def suggestion(self) -> Suggestion | None:
        """The suggestion that has been given in this position, if any."""
        if not self._suggestion_steps or self.is_over:
            return None
        position = hash_of_view(view := self.view(self.to_move))
        for answered in (stored_answer(step.events) for step in reversed(self._suggestion_steps)):
            if answered.get("position") == position and answered["action"] in self.legal_actions():
                return self.game.suggestion(self.setup, view, answered["action"])
        return None

    def question(self) -> Question:
        """What `suggest` asks the bot. A server has a worker answer it, and then calls `note_suggestion`."""
        if not (levels := list(self.game.bots())):
            raise IllegalAction(f"{self.game.title} has no bot to suggest a move")
        seat, notes = self._seat_to_move(), {}
        if self._last_answer:
            given, answer = self._last_answer
            # The bot keeps its plan only if the player followed its last suggestion.
            if [(step.seat, step.action) for step in self._steps[given:]] == [(seat, answer.action)]:
                notes = deepcopy(answer.notes)
        return Question(levels[-1], self.view(seat), tuple(self.legal_actions()), notes)

    def note_suggestion(self, answer: Answer) -> list[Event]:
        """Logs the bot's answer to `question`. The position does not change."""
        if answer.action not in self.legal_actions():
            raise IllegalAction("the bot's suggestion is not a legal action")
        events = self._log_suggestion(
            {"position": hash_of_view(self.view(self.to_move)), "action": answer.action}
        )
        self._last_answer = len(self._steps), answer
        return events

    def _log_suggestion(self, answered: Json) -> list[Event]:
        seat = self._seat_to_move()
        step = Step(seat, ASKS, [suggestion_event(seat, self.game.seat_titles(self.setup)[seat], answered)])
        self._steps.append(step)
        self._suggestion_steps += (step,)
        return step.events

    def _seat_to_move(self) -> int:
        if (seat := self.to_move) is None:
            raise IllegalAction("the game is over")
        return seat

    def repeat(self, seat: int, action: str, events: Sequence[Event] = ()) -> list[Event]:
        """Take a step as another match's `steps` give it. A suggestion's answer is in its events."""
        if action == ASKS:
            return self._log_suggestion(stored_answer(events))
        return self.resign(seat) if action == RESIGNS else self.play(action)

    def view(self, seat: int | None) -> Json:
        return self._state.view(self._checked_seat(seat))

    def view_after(self, seat: int | None, before: Json, events: Sequence[Event]) -> Json:
        """A quicker `view`, given the last one and the events since. The two may share parts."""
        return self._state.view_after(seat, before, events)

    def log(self, seat: int | None) -> list[Json]:
        """Every event so far, as that seat saw it."""
        self._checked_seat(seat)
        return [deepcopy(event.shown_to(seat)) for step in self._steps for event in step.events]

    def _checked_seat(self, seat: int | None) -> int | None:
        if seat is not None and seat not in range(self.seats):
            raise BadInput(f"there is no seat {seat!r}; the last is {self.seats - 1}")
        # JSON cannot hold numpy's integers.
        return None if seat is None else int(seat)

    def display(self) -> Json:
        return self.game.display(self.setup, self.start.view(None))

    def snapshot(self) -> Json:
        return self._state.snapshot()

    def _last_decision(self) -> int:
        """The index of the last step that is not a request for a suggestion. Undo removes only that step."""
        places = reversed(range(len(self._steps)))
        return next((place for place in places if self._steps[place].action != ASKS), -1)

    def _why_no_undo(self) -> str | None:
        if (place := self._last_decision()) < self.base.step:
            return "there is nothing to undo"
        last = self._steps[place]
        # A finished game's record shows its seed and hidden cards, so play cannot go back into it.
        if self.is_over and self.seats > 1:
            return "the game is over"
        if last.action == RESIGNS:
            return "undo stops at a resignation"
        if last.reveals:
            return "undo stops here, because the last action revealed something"
        if self._undone and self._undone[-1].seat != last.seat:
            return "undo stops at another seat's decision"
        if self._steps[-1].seat != last.seat:
            return "undo stops at another seat's request for a suggestion"
        return None

    @property
    def can_undo(self) -> bool:
        return self._why_no_undo() is None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> list[Event]:
        """Take back the last action, and return the events that no longer happened."""
        if reason := self._why_no_undo():
            raise IllegalAction(reason)
        step, self._last_answer = self._steps.pop(place := self._last_decision()), None
        if self._checkpoints[-1].step > place:
            self._checkpoints.pop()
        checkpoint = self._checkpoints[-1]
        self._state = checkpoint.state.copy()
        for earlier in self._steps[checkpoint.step :]:
            if earlier.action != ASKS:
                self._state.apply(earlier.action)
        self._undone.append(step)
        return step.events

    def redo(self) -> list[Event]:
        if not self._undone:
            raise IllegalAction("there is nothing to redo")
        # Playing clears the list, so it is set aside.
        undone, self._undone = self._undone, []
        events = self.play(undone.pop().action)
        self._undone = undone
        return events

    def restart(self) -> None:
        if self.seats > 1:
            raise IllegalAction("only a one-seat game can be restarted")
        self.resume([], self.start)

    def copy(self) -> "Match":
        copy = object.__new__(Match)
        copy.__dict__.update(self.__dict__)
        copy._state = self._state.copy()
        copy._steps = self._steps.copy()
        copy._undone = self._undone.copy()
        copy._checkpoints = self._checkpoints.copy()
        return copy

    __copy__ = copy

    def record(self) -> Json:
        """The whole match as JSON-ready data, secrets included. `tilehall.load` reads it back."""
        return write_record(self)

    def __str__(self) -> str:
        return str(self._state)

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"seat {self.to_move} to move"
        return f"<Match {self.game.name}, {len(self._steps)} actions, {status}>"
