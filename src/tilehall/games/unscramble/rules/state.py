"""A puzzle in play."""

from collections.abc import Sequence
from typing import NotRequired

from tilehall.core.errors import IllegalAction
from tilehall.core.events import Event, Json
from tilehall.core.game import Outcome, State
from tilehall.core.quick_views import Amended
from tilehall.games.unscramble.rules.codes import CodeLetters, write_code
from tilehall.games.unscramble.rules.event_text import describe_solving, describe_turn
from tilehall.games.unscramble.rules.formats import PositionJson, write_position
from tilehall.games.unscramble.rules.position import Position

SNAPSHOT_VERSION = 1


class UnscrambleView(PositionJson):
    """Also a valid position file."""

    moves: int
    lessonStep: NotRequired[int | None]
    """In the lesson, how many of its moves are done; null once the player has strayed from them."""


class Puzzle(State):
    """A position and the number of moves made. In the lesson it also knows the positions to pass through."""

    __slots__ = ("_lesson_positions", "_letters", "_move_set", "is_solved", "moves", "position", "right")

    def __init__(self, position: Position, moves: int = 0, lesson_positions: Sequence[Position] = ()) -> None:
        self.position = position
        self.moves = moves
        self.right = position.count_right(range(len(position.homes)))
        """How many cells hold their own tile, upright. Each move updates it from the cells that it turns."""
        self.is_solved = position.is_solved
        self._move_set = position.moves
        self._lesson_positions = lesson_positions
        self._letters: CodeLetters | None = None

    @property
    def to_move(self) -> int | None:
        return None if self.is_solved else 0

    @property
    def outcome(self) -> Outcome | None:
        return Outcome([0], [self.moves], "solved") if self.is_solved else None

    def legal_actions(self) -> Sequence[str]:
        return () if self.is_solved else self._move_set.actions

    def apply(self, action: str) -> list[Event]:
        position, move = self.position, self._move_set.parse(action)
        if self.is_solved:
            raise IllegalAction("the puzzle is solved")
        anchor, direction = move
        right_before = position.count_right(anchor.cells)
        position.turn(move)
        right_after = position.count_right(anchor.cells)
        if self._letters:
            self._letters.update(position, anchor.cells)
        self.moves += 1
        self.right += right_after - right_before
        self.is_solved = self.right == len(position.homes)
        text = describe_turn(self.moves, move, position.board, right_after, right_before)
        events = [Event("turn", text, {"anchor": anchor.id, "direction": direction})]
        if self.is_solved:
            events.append(Event("solved", describe_solving(self.moves), {"moves": self.moves}))
        return events

    def view(self, seat: int | None) -> Json:
        view: Json = {**write_position(self.position), "moves": self.moves}
        if self._lesson_positions:
            on_lesson = self.position in self._lesson_positions
            view["lessonStep"] = self._lesson_positions.index(self.position) if on_lesson else None
        return view

    def view_after(self, seat: int | None, before: Json, events: Sequence[Event]) -> Json:
        if self._lesson_positions or not events:
            return self.view(seat)
        position, turned = self.position, {}
        keys, homes, rotations = position.board.keys, position.homes, position.rotations
        for event in events:
            if event.kind == "turn":
                for cell in self._move_set.cells_by_anchor[event.data["anchor"]]:
                    turned[keys[cell]] = {"home": keys[homes[cell]], "rotation": rotations[cell]}
        return Amended(before, {"tiles": Amended(before["tiles"], turned), "moves": self.moves})

    def copy(self) -> "Puzzle":
        copy = object.__new__(Puzzle)
        copy.position, copy.moves = self.position.copy(), self.moves
        copy.right, copy.is_solved = self.right, self.is_solved
        copy._move_set, copy._lesson_positions = self._move_set, self._lesson_positions
        copy._letters = self._letters and CodeLetters(self._letters)
        return copy

    def snapshot(self) -> Json:
        self._letters = self._letters or CodeLetters.of(self.position)
        return {
            "version": SNAPSHOT_VERSION,
            "position": write_code(self.position, self._letters),
            "moves": self.moves,
        }

    def __str__(self) -> str:
        return str(self.position)
