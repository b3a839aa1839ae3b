"""Plays a game's lessons and puzzles. They need no table: each request holds all the player's actions."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, cast

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from tilehall.api import deal
from tilehall.core.errors import BadInput, IllegalAction
from tilehall.core.events import Event, Json
from tilehall.core.exercises import Lesson, Puzzle
from tilehall.core.game import Files, PictureRef
from tilehall.core.match import Match
from tilehall.core.quoting import quote, suggest
from tilehall.core.registry import find_game
from tilehall.core.validation import parse
from tilehall.tables.states import events_for, state_of
from tilehall.tables.wire import EventJson, SeatInfo, SuggestionJson, TableState

_MOST_ACTIONS = 200
_Word = Annotated[str, Field(max_length=200)]


class ExerciseRequest(BaseModel, extra="forbid"):
    game: _Word
    exercise: _Word
    actions: Annotated[list[_Word], Field(max_length=_MOST_ACTIONS)] = []
    """The player's own, from the start."""


class OpenedExercise(TypedDict):
    title: str
    display: Json
    seatTitles: list[str]
    lines: list[str]
    """For a lesson, the text of each step and then its closing words. For a puzzle, its hints."""


class ExerciseUpdate(TypedDict):
    state: TableState
    events: list[EventJson]


class WayOn(TypedDict):
    """The next move of the known way through."""

    keep: int
    """How many of the player's actions it follows on from. The later ones have to be taken back."""
    move: SuggestionJson


class PlayedExercise(TypedDict):
    log: list[EventJson]
    """The events before the updates."""
    updates: list[ExerciseUpdate]
    """One for the last action, or for the start, and then one for each reply of the other seat."""
    status: Literal["open", "done", "failed"]
    wayOn: WayOn | None


class _NoFiles(Files):
    def picture(self, name: str) -> PictureRef:
        raise BadInput("an exercise has no pictures")


def open_tool(request: Json) -> OpenedExercise:
    exercise, match = _start(parse(ExerciseRequest, request))
    if isinstance(exercise, Puzzle):
        lines = exercise.hints
    else:
        lines = [*(step.text for step in exercise.steps), exercise.closing]
    return {
        "title": exercise.title,
        "display": match.display(),
        "seatTitles": match.game.seat_titles(match.setup),
        "lines": lines,
    }


def play_tool(request: Json) -> PlayedExercise:
    wanted = parse(ExerciseRequest, request)
    (exercise, match), actions = _start(wanted), wanted.actions
    start = match.copy()
    for place, action in enumerate(actions[:-1]):
        for move in _with_replies(exercise, match, place, action):
            match.play(move)
    log = cast("list[EventJson]", match.log(0))
    last = _with_replies(exercise, match, len(actions) - 1, actions[-1]) if actions else []
    updates = [_update(match, match.play(move)) for move in last] or [_update(match, [])]
    if _has_won(match) if isinstance(exercise, Puzzle) else len(actions) == len(exercise.steps):
        updates[-1] = _update(match, match.steps[-1].events, may_act=False)
        return {"log": log, "updates": updates, "status": "done", "wayOn": None}
    return {
        "log": log,
        "updates": updates,
        "status": "open" if match.to_move == 0 else "failed",
        "wayOn": _way_on(exercise, start, match, actions),
    }


def _start(wanted: ExerciseRequest) -> tuple[Lesson | Puzzle, Match]:
    game = find_game(wanted.game)
    listed: list[Lesson | Puzzle] = [*game.lessons(), *game.puzzles()]
    if (exercise := next((it for it in listed if it.id == wanted.exercise), None)) is None:
        known = suggest(wanted.exercise, [it.id for it in listed]) if listed else "it has none"
        raise BadInput(f"{game.title} has no lesson or puzzle {quote(wanted.exercise)}; {known}")
    # The seed is fixed, since every request deals the position again.
    return exercise, deal(game.name, {"position": exercise.position}, _NoFiles(), seed=0)


def _with_replies(exercise: Lesson | Puzzle, match: Match, place: int, action: str) -> list[str]:
    if isinstance(exercise, Puzzle):
        if match.to_move != 0:
            raise IllegalAction("the puzzle's one turn is over")
        return [action]
    if place >= len(exercise.steps) or action != exercise.steps[place].action:
        raise IllegalAction(f"{quote(action)} is not the lesson's next step")
    return [action, *exercise.steps[place].replies]


def _update(match: Match, events: Sequence[Event], *, may_act: bool = True) -> ExerciseUpdate:
    seats: list[SeatInfo] = [{"kind": "me"}] * match.seats
    return {"state": state_of(match, 0, seats, 0, may_act=may_act), "events": events_for(0, events)}


def _has_won(match: Match) -> bool:
    return match.outcome is not None and match.outcome.winners == [0]


def _way_on(exercise: Lesson | Puzzle, start: Match, now: Match, actions: list[str]) -> WayOn:
    if isinstance(exercise, Lesson):
        keep, match, action = len(actions), now, exercise.steps[len(actions)].action
    else:
        *_, (keep, match, action) = _ways_to_win(start, exercise.solution, actions)
    move = match.game.suggestion(match.setup, match.view(0), action)
    return {"keep": keep, "move": cast(SuggestionJson, move._asdict())}


def _ways_to_win(start: Match, solution: list[str], actions: list[str]) -> Iterator[tuple[int, Match, str]]:
    """Each point of the player's line from which the rest of the solution wins, with its next action.

    So a player who has begun the solution in another order, or added a harmless move, keeps those moves.
    """
    match, rest = start, solution[:]
    for played in range(len(actions) + 1):
        if _wins_with(match.copy(), rest):
            yield played, match.copy(), rest[0]
        for action in actions[played : played + 1]:
            match.play(action)
            if action in rest:
                rest.remove(action)


def _wins_with(match: Match, actions: list[str]) -> bool:
    for action in actions:
        if match.to_move != 0 or action not in match.legal_actions():
            break
        match.play(action)
    return _has_won(match)
