"""Checks a run's arguments, has its games played, and gathers them."""

import secrets
import time
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from tilehall.arena.child import is_child
from tilehall.arena.entrants import read_entrant
from tilehall.arena.extras import needs_extra
from tilehall.arena.plan import Plan, dealer_for, game_seed
from tilehall.arena.players import Guest
from tilehall.arena.pool import cores, play_here
from tilehall.arena.records import RecordFolder
from tilehall.arena.referee import Played
from tilehall.arena.results import Result
from tilehall.arena.uploads import named_files, pack
from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.registry import find_game
from tilehall.core.validation import Whole, parse, quote

TIME_LIMIT = 15.0


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the games that were finished by then."""

    def __init__(self, result: Result) -> None:
        self.result = result


class Failed(TilehallError):
    """The cluster or the disk failed part-way, with the games that were finished by then."""

    def __init__(self, cause: str, result: Result) -> None:
        super().__init__(cause)
        self.result = result


class _Numbers(BaseModel):
    games: Annotated[Whole, Field(ge=1)]
    seed: Whole
    jobs: Annotated[Whole, Field(ge=1)]
    time_limit: Annotated[float, Field(gt=0)]


def run(
    game: str,
    bots: Sequence[str | type],
    games: int,
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    upload: Sequence[str | Path] = (),
    time_limit: float = TIME_LIMIT,
    records: str | Path | None = None,
    progress: Callable[[Played], object] | None = None,
) -> Result:
    """Play `games` games, seats rotating. A bot is a level, `module:Class`, `file.py:Class` or a class.

    `time_limit` is the processor seconds that a user's bot has for one decision.
    `progress` is given each game as it ends.
    """
    if is_child():
        raise BadInput("its file starts a run when imported; put that under `if __name__ == '__main__':`")
    began = time.monotonic()
    seed = secrets.randbits(32) if seed is None else seed
    jobs = cores() if jobs is None else jobs
    numbers = parse(_Numbers, {"games": games, "seed": seed, "jobs": jobs, "time_limit": time_limit})
    rules = find_game(game)
    if isinstance(bots, str) or len(bots) < 2:
        raise BadInput("bots: name at least two, one for each seat")
    entrants = [read_entrant(rules, bot) for bot in bots]
    dealer = dealer_for(game, options or {}, len(bots), game_seed(numbers.seed, 1))
    plan = Plan(dealer, entrants, numbers.seed, numbers.time_limit, records is not None)
    stream = _start(plan, numbers, scheduler, upload)
    folder = None if records is None else RecordFolder(Path(records), game, numbers.games)
    played: list[Played] = []

    def result() -> Result:
        names, ordered = [entrant.name for entrant in entrants], sorted(played, key=attrgetter("number"))
        seconds = time.monotonic() - began
        return Result(
            game, names, plan.seed, numbers.games, ordered, seconds, folder.path if folder else None
        )

    try:
        with closing(stream):
            for one in stream:
                played.append(one)
                if folder:
                    folder.save(one)
                if progress:
                    progress(one)
    except KeyboardInterrupt:
        raise Interrupted(result()) from None
    except TilehallError as error:
        if not played:
            raise
        raise Failed(str(error), result()) from error
    return result()


def _start(
    plan: Plan, numbers: _Numbers, scheduler: str | None, upload: Sequence[str | Path]
) -> Generator[Played, None, None]:
    extra, own = named_files(upload), _try_bots(plan)
    if scheduler is None:
        return play_here(plan, numbers.games, min(numbers.jobs, numbers.games))
    with needs_extra("dask", "a scheduler"):
        from tilehall.arena.cluster import play_there
    uploads = {entry: pack(extra | files) for entry, files in own.items()}
    return play_there(plan, numbers.games, scheduler, uploads)


def _try_bots(plan: Plan) -> dict[int, dict[str, Path]]:
    """A misspelt name is bad input, and not a run of forfeits. Returns each user's bot's files, by entry."""
    files = {}
    for entry, entrant in enumerate(plan.entrants):
        if entrant.source:
            with closing(Guest(entrant.source, plan.time_limit)) as guest:
                if fault := guest.load():
                    raise BadInput(f"bots: {quote(entrant.name)}: {fault.cause}")
                files[entry] = guest.files()
    return files
