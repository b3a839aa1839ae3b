"""Reviews a record a few turns at a time. A worker runs each part."""

from typing_extensions import TypedDict

from tilehall.core.json_text import to_text
from tilehall.core.match import Match
from tilehall.review import Reviewer, TurningPoint
from tilehall.review.reviewing import MOST_STEPS
from tilehall.review.turns import match_from
from tilehall.tables.replays import frames_between, opened_record
from tilehall.tables.states import state_of
from tilehall.tables.wire import Frame, SeatInfo, TableState

_TURNS_A_PART = 3


class ShownPoint(TurningPoint):
    state: TableState
    """The table at that step, as the seat saw it."""
    line: list[Frame]
    """The better line, as a replay from `state`."""


class ReviewPart(TypedDict):
    chances: list[list[float]]
    """Only the first part has them."""
    turningPoints: list[ShownPoint]
    """Every turn of this part that cost something."""
    done: int
    """How many turns have been reviewed. The next part starts there."""
    turns: int


def review_part(start: int, kinds: list[str] | None, record: bytes) -> bytes:
    with opened_record(record, MOST_STEPS) as (_, match):
        reviewer = Reviewer(match)
        turns = reviewer.turns[start : start + _TURNS_A_PART]
        seats: list[SeatInfo] = [{"kind": kind} for kind in kinds or ["me"] * match.seats]
        points = filter(None, map(reviewer.turning_point, turns))
        part: ReviewPart = {
            "chances": [] if start else reviewer.chances(),
            "turningPoints": [_shown(match, point, seats) for point in points],
            "done": min(start + _TURNS_A_PART, len(reviewer.turns)),
            "turns": len(reviewer.turns),
        }
    return to_text(part).encode()


def _shown(played: Match, point: TurningPoint, seats: list[SeatInfo]) -> ShownPoint:
    match, seat = match_from(played, point["step"]), point["seat"]
    states = [state_of(match, seat, seats, 0)]
    for action in point["better"]:
        match.play(action)
        states.append(state_of(match, seat, seats, len(states)))
    return {**point, "state": states[0], "line": frames_between(states, match.steps, seat)}
