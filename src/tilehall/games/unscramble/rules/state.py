"""A puzzle in play."""

from collections.abc import Sequence
from typing import NotRequired

from tilehall.core.errors import IllegalAction
from tilehall.core.events import Event, Json
from tilehall.core.game import Outcome, State
from tilehall.games.unscramble.rules.formats import PositionJson, Spelling, write_code, write_position
from tilehall.games.unscramble.rules.position import Position
from tilehall.games.unscramble.rules.words import describe_solving, describe_turn

SNAPSHOT_VERSION = 1


class UnscrambleView(PositionJson):
    """Also a valid position file."""

    moves: int
    lessonStep: NotRequired[int | None]
    """In the lesson, how many of its moves are done; null once the player has strayed from them."""


class Puzzle(State):
    __slots__ = ("_spelling", "_waypoints", "moves", "position")

    def __init__(self, position: Position, moves: int = 0, waypoints: Sequence[Position] = ()) -> None:
        self.position = position
        self.moves = moves
        self._waypoints = waypoints
        self._spelling: Spelling | None = None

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
        spoiled = self.position.count_right(move.anchor.cells)
        self.position.turn(move)
        mended = self.position.count_right(move.anchor.cells)
        if self._spelling:
            self._spelling.respell(self.position, move.anchor.cells)
        self.moves += 1
        turn = {"anchor": move.anchor.id, "direction": move.direction}
        events = [Event("turn", describe_turn(self.moves, move, self.position.board, mended, spoiled), turn)]
        if self.position.is_solved:
            events.append(Event("solved", describe_solving(self.moves), {"moves": self.moves}))
        return events

    def view(self, seat: int | None) -> Json:
        view: Json = {**write_position(self.position), "moves": self.moves}
        if self._waypoints:
            on_course = self.position in self._waypoints
            view["lessonStep"] = self._waypoints.index(self.position) if on_course else None
        return view

    def view_after(self, seat: int | None, before: Json, events: Sequence[Event]) -> Json:
        if self._waypoints or not events:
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
        twin = Puzzle(self.position.copy(), self.moves, self._waypoints)
        twin._spelling = self._spelling and Spelling(self._spelling)
        return twin

    def snapshot(self) -> Json:
        self._spelling = self._spelling or Spelling.of(self.position)
        return {
            "version": SNAPSHOT_VERSION,
            "position": write_code(self.position, self._spelling),
            "moves": self.moves,
        }

    def __str__(self) -> str:
        return str(self.position)
