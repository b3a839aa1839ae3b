"""Reviews a match turn by turn."""

from collections.abc import Callable, Iterable
from itertools import takewhile

from typing_extensions import TypedDict

from tilehall.core.errors import BadInput
from tilehall.core.events import ASKS, RESIGNS
from tilehall.core.match import Match
from tilehall.review.losses import Mistake, costliest_line
from tilehall.review.turns import PlayedTurn, turns_of
from tilehall.review.words import action_texts, advice

POINTS_A_SEAT = 3
MOST_STEPS = 10_000
# A smaller loss would be shown as 0%.
_LEAST_LOSS = 0.005


class TurningPoint(TypedDict):
    step: int
    """How many steps came before it."""
    seat: int
    turn: int
    played: list[str]
    better: list[str]
    loss: float
    """The chance to win that was given up, from 0 to 1."""
    text: str


class Review(TypedDict):
    chances: list[list[float]]
    """For each step, each seat's chance to win after it."""
    turningPoints: list[TurningPoint]


class Reviewer:
    def __init__(self, match: Match) -> None:
        if (judge := match.game.judge(match.setup)) is None:
            raise BadInput(f"{match.game.title} has no review")
        if len(match.steps) > MOST_STEPS:
            raise BadInput(
                f"a review takes at most {MOST_STEPS:,} steps, and this game has {len(match.steps):,}"
            )
        if match.steps and match.base.step == len(match.steps):
            raise BadInput("this game was played under older rules, so it cannot be reviewed")
        self._match, self._judge = match, judge
        self.turns = list(turns_of(match, judge))

    def chances(self) -> list[list[float]]:
        """They change when a turn ends, since that is when a judge can tell them."""
        match, ends = self._match, {turn.steps[-1]: turn for turn in self.turns}
        odds, staying, found = [1.0] * match.seats, set(range(match.seats)), []
        for number, step in enumerate(match.steps):
            if step.action == RESIGNS:
                staying.discard(step.seat)
            if number == len(match.steps) - 1 and (outcome := match.outcome):
                odds = [float(seat in outcome.winners) for seat in range(match.seats)]
            elif (ended := ends.get(number)) and ended.turn and self._judge.turn(ended.end) != ended.turn:
                odds = self._judge.chances(ended.end, ended.turn.seat)
            # The smallest odds are raised, so that a seat can inherit the chances of one that resigns.
            left = [max(1e-9, each) * (seat in staying) for seat, each in enumerate(odds)]
            found.append([round(each / sum(left), 4) for each in left])
        return found

    def turning_point(self, played: PlayedTurn) -> TurningPoint | None:
        """What went wrong in one of `turns`, if anything did. This is the slow part."""
        steps = self._match.steps
        if played.turn is None or (played.turn.seat, RESIGNS) in (
            it[:2] for it in steps[: played.steps.start]
        ):
            return None
        mistake = costliest_line(self._judge, steps, played)
        if mistake is None or mistake.loss < _LEAST_LOSS:
            return None
        step, start, better, loss, wins = self._where_lines_part(mistake)
        rest = [it for it in steps[step : played.steps.stop] if it.action not in (ASKS, RESIGNS)]
        own = [it.seat == played.turn.seat for it in rest]
        actions = [it.action for it in rest]
        texts = [
            text
            for text, is_own in zip(action_texts(self._match, start, actions), own, strict=True)
            if is_own
        ]
        return {
            "step": step,
            "seat": played.turn.seat,
            "turn": played.turn.number,
            "played": actions[: len(list(takewhile(bool, own)))],
            "better": better,
            "loss": round(loss, 4),
            "text": advice(action_texts(self._match, start, better), texts, wins=wins),
        }

    def _where_lines_part(self, mistake: Mistake) -> Mistake:
        """Moves the mistake on past the actions that both lines start with."""
        step, state, better = mistake.step, mistake.start.copy(), mistake.better
        while (action := self._match.steps[step].action) == ASKS or (len(better) > 1 and action == better[0]):
            if action != ASKS:
                state.advance(action)
                better = better[1:]
            step += 1
        return mistake._replace(step=step, start=state, better=better)


def costliest(points: Iterable[TurningPoint]) -> list[TurningPoint]:
    """Each seat's three costliest, in the order of play."""
    kept: list[TurningPoint] = []
    for point in sorted(points, key=lambda point: -point["loss"]):
        if sum(other["seat"] == point["seat"] for other in kept) < POINTS_A_SEAT:
            kept.append(point)
    return sorted(kept, key=lambda point: point["step"])


def review(match: Match, progress: Callable[[float], object] | None = None) -> Review:
    """`progress` is given the share that is done, after each turn."""
    reviewer, points = Reviewer(match), []
    for done, turn in enumerate(reviewer.turns, 1):
        if point := reviewer.turning_point(turn):
            points.append(point)
        if progress:
            progress(done / len(reviewer.turns))
    return {"chances": reviewer.chances(), "turningPoints": costliest(points)}
