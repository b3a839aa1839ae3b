"""Reviews a record a few turns at a time, and starts a new game from one of its steps. Workers run these."""

from typing_extensions import TypedDict

from tilehall.core.errors import BadInput
from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.review import Reviewer, TurningPoint
from tilehall.review.turns import state_at
from tilehall.tables.replays import frames_between, opened_record
from tilehall.tables.states import state_of
from tilehall.tables.wire import Frame, SeatInfo, TableState

_TURNS_A_PART = 3
# A state from a file is played on in the server's own process, so it must not be much larger than a real one.
_MOST_STATE_BYTES = 256 * 1024


class ShownPoint(TurningPoint):
    state: TableState
    """The table at that step, as the seat saw it."""
    line: list[Frame]
    """The better line, as a replay from `state`."""


class ReviewPart(TypedDict):
    chances: list[list[float]]
    turningPoints: list[ShownPoint]
    """Every turn of this part that cost something."""
    done: int
    """How many turns have been reviewed. The next part starts there."""
    turns: int


def review_part(start: int, kinds: list[str] | None, record: bytes) -> bytes:
    with opened_record(record) as (_, match):
        reviewer = Reviewer(match)
        turns = reviewer.turns[start : start + _TURNS_A_PART]
        seats: list[SeatInfo] = [{"kind": kind} for kind in kinds or ["me"] * match.seats]
        points = filter(None, map(reviewer.turning_point, turns))
        part: ReviewPart = {
            "chances": reviewer.chances(),
            "turningPoints": [_shown(match, point, seats) for point in points],
            "done": min(start + _TURNS_A_PART, len(reviewer.turns)),
            "turns": len(reviewer.turns),
        }
    return to_text(part).encode()


def _shown(played: Match, point: TurningPoint, seats: list[SeatInfo]) -> ShownPoint:
    match, seat = _match_from(played, point["step"]), point["seat"]
    states = [state_of(match, seat, seats, 0)]
    for action in point["better"]:
        match.play(action)
        states.append(state_of(match, seat, seats, len(states)))
    return {**point, "state": states[0], "line": frames_between(states, match.steps, seat)}


def branch_record(step: int, is_from_file: bool, record: bytes) -> bytes:
    """The record of a new game that starts where this one stood after that many steps."""
    with opened_record(record) as (_, played):
        if played.seats == 1 or not played.game.bots():
            raise BadInput(f"{played.game.title} has no bot to play against")
        if not played.base.step <= step <= len(played.steps):
            raise BadInput(f"step: it should be from {played.base.step} to {len(played.steps)}")
        if (match := _match_from(played, step)).is_over:
            raise BadInput("step: the game was over by then")
        if is_from_file:
            match.game.check_content(match.setup)
            if len(to_text(match.snapshot())) > _MOST_STATE_BYTES:
                raise BadInput("this position is too large to play on from")
        return to_text(match.record()).encode()


def _match_from(played: Match, step: int) -> Match:
    return Match(played.game, played.setup, played.seed, state_at(played, step))
