"""A game in play, behind the common protocol."""

from collections.abc import Sequence

from tilehall.core.actions import refusal
from tilehall.core.events import Event, Json
from tilehall.core.game import Outcome, State
from tilehall.games.demonweb.rules import turns
from tilehall.games.demonweb.rules.main_phase import DEEDS, main_actions
from tilehall.games.demonweb.rules.position import Table
from tilehall.games.demonweb.rules.prompts import ANSWERS, asked, deciding
from tilehall.games.demonweb.rules.snapshots import write_snapshot
from tilehall.games.demonweb.rules.views import describe, view_of


class DemonwebState(State):
    __slots__ = ("_legal", "table")

    def __init__(self, table: Table) -> None:
        self.table = table
        self._legal: tuple[str, ...] | None = None

    @property
    def to_move(self) -> int | None:
        return deciding(self.table)

    @property
    def outcome(self) -> Outcome | None:
        return turns.outcome_of(self.table) if self.table.phase == "over" else None

    def standings(self) -> list[int]:
        return turns.outcome_of(self.table).scores

    def legal_actions(self) -> Sequence[str]:
        if self._legal is None:
            self._legal = tuple(self._find_actions())
        return self._legal

    def _find_actions(self) -> list[str]:
        table = self.table
        if table.turn.stack:
            return asked(table).offer(table, table.turn.stack[-1])
        if table.phase == "main":
            return main_actions(table)
        return (
            table.board.caverns.actions("start", turns.open_starts(table)) if table.phase == "setup" else []
        )

    def apply(self, action: str) -> list[Event]:
        if action not in self.legal_actions():
            raise refusal(action, self.legal_actions(), "Demonweb", ANSWERS.union(DEEDS), alike=1)
        table, words = self.table, action.split(" ")
        table.events = []
        if table.turn.stack:
            asked(table).answer(table, table.turn.stack[-1], words)
        else:
            DEEDS[words[0]](table, words)
        self._legal = self._resolve() if table.turn.stack or table.phase == "ending" else None
        return table.events

    def _resolve(self) -> tuple[str, ...] | None:
        """Run lines until one asks, and return its options."""
        table = self.table
        stack = table.turn.stack
        while stack:
            play = stack[-1]
            if not play.todo:
                stack.pop()
                continue
            line, left = play.todo.pop()
            if options := line.run(table, play, left):
                return tuple(options)
        if table.phase == "ending":
            turns.finish_turn(table)
        return None

    def view(self, seat: int | None) -> Json:
        return dict(view_of(self.table, seat))

    def copy(self) -> "DemonwebState":
        twin = DemonwebState(self.table.copy())
        twin._legal = self._legal
        return twin

    def snapshot(self) -> Json:
        return dict(write_snapshot(self.table))

    def __str__(self) -> str:
        return describe(self.table)
