"""Demonweb's state, as the game protocol sees it."""

from collections.abc import Hashable, Sequence

from tilehall.core.actions import refusal
from tilehall.core.events import Event, Json
from tilehall.core.game import Outcome, State
from tilehall.games.demonweb.rules import turns
from tilehall.games.demonweb.rules.keys import key_of
from tilehall.games.demonweb.rules.main_phase import HANDLERS, main_actions
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.printing import position_text
from tilehall.games.demonweb.rules.prompts import ANSWER_VERBS, open_question, seat_to_move
from tilehall.games.demonweb.rules.scoring import outcome_of
from tilehall.games.demonweb.rules.setting_up import start_actions
from tilehall.games.demonweb.rules.snapshots import write_snapshot
from tilehall.games.demonweb.rules.view_parts import ViewParts
from tilehall.games.demonweb.rules.views import view_of


class DemonwebState(State):
    """A position, and its legal actions once they have been listed."""

    __slots__ = ("_legal", "_view_parts", "position")

    def __init__(self, position: Position) -> None:
        self.position = position
        self._legal: tuple[str, ...] | None = None
        self._view_parts: ViewParts | None = None
        """Copies share it, since a table plays each action on a copy."""

    @property
    def to_move(self) -> int | None:
        return seat_to_move(self.position)

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.position) if self.position.phase == "over" else None

    def standings(self) -> list[int]:
        return outcome_of(self.position).scores

    def legal_actions(self) -> Sequence[str]:
        if self._legal is None:
            position = self.position
            if position.turn.stack:
                found = open_question(position).legal_actions(position, position.turn.stack[-1])
            elif position.phase == "main":
                found = main_actions(position)
            else:
                found = start_actions(position)
            self._legal = tuple(found)
        return self._legal

    def apply(self, action: str) -> list[Event]:
        if action not in (self._legal or self.legal_actions()):
            raise refusal(action, self.legal_actions(), "Demonweb", ANSWER_VERBS.union(HANDLERS), alike=1)
        events: list[Event] = []
        self.position.events = events
        self._play(action)
        return events

    def advance(self, action: str) -> None:
        self.position.events = None
        self.position.untold.clear()
        self._play(action)

    def _play(self, action: str) -> None:
        position, words = self.position, action.split(" ")
        if position.turn.stack:
            open_question(position).answer(position, position.turn.stack[-1], words)
        else:
            HANDLERS[words[0]](position, words)
        self._legal = self._resolve() if position.turn.stack or position.phase == "ending" else None

    def _resolve(self) -> tuple[str, ...] | None:
        """Resolves pending effects until one asks a question, and returns the answers to that."""
        position = self.position
        stack = position.turn.stack
        while stack:
            play = stack[-1]
            if not play.pending:
                stack.pop()
                continue
            rule, left = play.pending.pop()
            if options := rule.run(position, play, left):
                return tuple(options)
        if position.phase == "ending":
            turns.finish_turn(position)
        return None

    def key(self) -> Hashable:
        return key_of(self.position)

    def view(self, seat: int | None) -> Json:
        return dict(view_of(self.position, seat))

    def view_after(self, seat: int | None, before: Json, events: Sequence[Event]) -> Json:
        self._view_parts = self._view_parts or ViewParts()
        return dict(self._view_parts.view(self.position, seat))

    def copy(self) -> "DemonwebState":
        copied = DemonwebState(self.position.copy())
        copied._legal, copied._view_parts = self._legal, self._view_parts
        return copied

    def snapshot(self) -> Json:
        return dict(write_snapshot(self.position))

    def __str__(self) -> str:
        return position_text(self.position)
