"""Reads a record back into a match, and checks every step on the way."""

import copy
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from tilehall.core.errors import BadInput, IllegalAction
from tilehall.core.events import RESIGNS, Event, Json, Secret, Step
from tilehall.core.game import Game, Setup, State
from tilehall.core.json_text import check_depth
from tilehall.core.match import Match
from tilehall.core.quoting import quote
from tilehall.core.record import FORMAT
from tilehall.core.registry import find_game
from tilehall.core.validation import check_format, describe_faults, parse, place_of


class _Secret(BaseModel):
    seat: int
    text: str
    data: Json


class _Event(BaseModel):
    kind: str
    text: str
    data: Json
    reveals: bool = False
    secret: _Secret | None = None

    def read(self) -> Event:
        secret = Secret(self.secret.seat, self.secret.text, self.secret.data) if self.secret else None
        return Event(self.kind, self.text, self.data, self.reveals, secret)


class _Step(BaseModel):
    seat: int
    action: str
    events: list[_Event]

    def read(self) -> Step:
        return Step(self.seat, self.action, [event.read() for event in self.events])


class _Resumed(BaseModel):
    step: Annotated[int, Field(ge=1)]
    snapshot: Json


class _Record(BaseModel):
    game: str
    rules: Annotated[int, Field(ge=1)]
    seats: Annotated[int, Field(ge=1, le=100)]
    title: str
    options: Json
    content: Json
    pictures: list[str]
    seed: int
    start: Json
    resumed: _Resumed | None = None
    steps: list[_Step]
    undone: list[_Step] = []
    snapshot: Json
    attachments: dict[str, Base64Bytes] = {}


def read_step(data: Any) -> Step:
    return parse(_Step, data).read()


def read_record(data: Any) -> Match:
    """Replay a record, checking every step. One played under older rules resumes from its snapshot."""
    if not (isinstance(data, dict) and data.keys() & {"game", "steps"}):
        raise BadInput("this is not a record: it names no game and no steps")
    check_format(data, "record", FORMAT)
    record = parse(_Record, check_depth(data))
    game = find_game(record.game)
    if record.rules > game.rules_version:
        raise BadInput(
            f"this record was played under {game.title} rules version {record.rules}, and this release "
            f"knows up to {game.rules_version}; upgrade Tilehall"
        )
    options, content = copy.deepcopy((record.options, record.content))
    setup = Setup(record.seats, record.title, options, content, record.pictures)
    match = Match(game, setup, record.seed, _restore(game, setup, record.start, "start"), record.attachments)
    steps = [step.read() for step in record.steps]
    last = _restore(game, setup, record.snapshot, "snapshot")
    if record.rules < game.rules_version:
        match.resume(steps, last)
        return match

    if resumed := record.resumed:
        if resumed.step > len(steps) or record.rules == 1:
            raise BadInput("resumed: there were no such steps under older rules")
        match.resume(steps[: resumed.step], _restore(game, setup, resumed.snapshot, "resumed.snapshot"))
    _replay(match, steps[len(match.steps) :], "step", len(match.steps) + 1)
    if (stored := last.snapshot()) != (reached := match.snapshot()):
        raise BadInput(f"snapshot: it is not where the record's steps lead ({_difference(stored, reached)})")
    _replay(match, [step.read() for step in reversed(record.undone)], "undone step", 1)
    try:
        for _ in record.undone:
            match.undo()
    except IllegalAction as error:
        raise BadInput(f"undone: {error}") from None
    return match


def _restore(game: Game, setup: Setup, snapshot: Json, place: str) -> State:
    try:
        return game.restore(setup, snapshot)
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
    except ValidationError as error:
        raise BadInput(f"{place}: {describe_faults(error.errors())}") from None
    except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise BadInput(f"{place}: it is not a {game.title} state for this record ({error!r})") from error


def _replay(match: Match, steps: Sequence[Step], label: str, first: int) -> None:
    for number, step in enumerate(steps, first):
        place = f"{label} {number} ({step.action!r})"
        seat = step.seat if step.action == RESIGNS else match.to_move
        try:
            events = match.repeat(*step)
        except (IllegalAction, BadInput) as error:
            raise BadInput(f"{place}: {error}") from None
        if seat != step.seat:
            raise BadInput(f"{place}: it was seat {seat}'s decision, not seat {step.seat}'s")
        # Wording may improve between releases, so text is not compared.
        stored, caused = ([{"kind": e.kind, "data": e.data} for e in told] for told in (step.events, events))
        if stored != caused:
            difference = _difference(stored, caused, "events")
            raise BadInput(f"{place}: the stored events are not what this action does ({difference})")


def _difference(stored: Any, right: Any, *path: str | int) -> str:
    """The first place at which two unequal JSON values differ."""
    keys: Iterable[Any] = ()
    if isinstance(stored, dict) and isinstance(right, dict):
        if odd := sorted(stored.keys() ^ right.keys(), key=str):
            return f"{place_of((*path, odd[0]))} {'is missing' if odd[0] in right else 'should not be there'}"
        keys = right
    elif isinstance(stored, list) and isinstance(right, list) and len(stored) == len(right):
        keys = range(len(right))
    for key in keys:
        if stored[key] != right[key]:
            return _difference(stored[key], right[key], *path, key)
    as_text = "the text " if isinstance(stored, str) and not isinstance(right, str) else ""
    return f"{place_of(path)} should be {quote(right)}, not {as_text}{quote(stored)}"


class _Download(BaseModel):
    helped: bool = False


def was_helped(record: Json) -> bool:
    """Whether a record that was downloaded from a hall says that its player was given a hint."""
    return parse(_Download, record).helped
