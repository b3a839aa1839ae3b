"""A puzzle in play."""

from collections.abc import Sequence
from typing import NotRequired

from tilehall.core.errors import IllegalAction
from tilehall.core.events import Event, Json
from tilehall.core.game import Outcome, State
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

    __slots__ = ("_lesson_positions", "_letters", "moves", "position")

    def __init__(self, position: Position, moves: int = 0, lesson_positions: Sequence[Position] = ()) -> None:
        self.position = position
        self.moves = moves
        self._lesson_positions = lesson_positions
        self._letters: CodeLetters | None = None

    @property
    def to_move(self) -> int | None:
        return None if self.position.is_solved else 0

    @property
    def outcome(self) -> Outcome | None:
        return Outcome([0], [self.moves], "solved") if self.position.is_solved else None

    def legal_actions(self) -> Sequence[str]:
        return () if self.position.is_solved else self.position.moves.actions

    def apply(self, action: str) -> list[Event]:
        move = self.position.moves.parse(action)
        if self.position.is_solved:
            raise IllegalAction("the puzzle is solved")
        right_before = self.position.count_right(move.anchor.cells)
        self.position.turn(move)
        right_after = self.position.count_right(move.anchor.cells)
        if self._letters:
            self._letters.update(self.position, move.anchor.cells)
        self.moves += 1
        turn = {"anchor": move.anchor.id, "direction": move.direction}
        events = [
            Event(
                "turn", describe_turn(self.moves, move, self.position.board, right_after, right_before), turn
            )
        ]
        if self.position.is_solved:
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
        position, tiles = self.position, before["tiles"].copy()
        keys = position.board.keys
        for event in events:
            if event.kind == "turn":
                for cell in position.moves.parse(f"{event.data['anchor']} cw").anchor.cells:
                    tiles[keys[cell]] = {
                        "home": keys[position.homes[cell]],
                        "rotation": position.rotations[cell],
                    }
        return {**before, "tiles": tiles, "moves": self.moves}

    def copy(self) -> "Puzzle":
        copy = Puzzle(self.position.copy(), self.moves, self._lesson_positions)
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
