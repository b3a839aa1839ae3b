"""Checks a run's arguments, has its games played, and gathers them."""

import secrets
import time
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from tilehall.arena.bot_process import BotProcess
from tilehall.arena.child_process import is_child
from tilehall.arena.entries import read_entry
from tilehall.arena.extras import needs_extra
from tilehall.arena.local import cores, play_locally
from tilehall.arena.match_factory import factory_for
from tilehall.arena.plan import Plan
from tilehall.arena.played_game import PlayedGame
from tilehall.arena.records import RecordFolder
from tilehall.arena.results import Result
from tilehall.arena.uploads import named_files, read_files
from tilehall.core.errors import BadInput, TilehallError
from tilehall.core.quoting import quote
from tilehall.core.registry import find_game
from tilehall.core.seeds import game_seed
from tilehall.core.validation import Whole, parse

TIME_LIMIT = 15.0


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped the run. `result` has the games that had finished."""

    def __init__(self, result: Result) -> None:
        self.result = result


class Failed(TilehallError):
    """The cluster or the disk failed during the run. `result` has the games that had finished."""

    def __init__(self, cause: str, result: Result) -> None:
        super().__init__(cause)
        self.result = result


class _NumericArguments(BaseModel):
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
    paired: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    upload: Sequence[str | Path] = (),
    time_limit: float = TIME_LIMIT,
    records: str | Path | None = None,
    progress: Callable[[PlayedGame], object] | None = None,
) -> Result:
    """Plays `games` games, seats rotating. A bot is a level, `module:Class`, `file.py:Class` or a class.

    With `paired`, each deal is played once from every seat.
    `time_limit` is the processor seconds that a user's bot has for one decision.
    `progress` is given each game as it ends.
    """
    if is_child():
        raise BadInput("its file starts a run when imported; put that under `if __name__ == '__main__':`")
    began = time.monotonic()
    seed = secrets.randbits(32) if seed is None else seed
    jobs = cores() if jobs is None else jobs
    numbers = parse(_NumericArguments, {"games": games, "seed": seed, "jobs": jobs, "time_limit": time_limit})
    rules = find_game(game)
    if isinstance(bots, str) or len(bots) < 2:
        raise BadInput("bots: name at least two, one for each seat")
    if paired and numbers.games % len(bots):
        raise BadInput(
            f"games: a paired run plays each deal {len(bots)} times, so give a multiple of {len(bots)}"
        )
    entries = [read_entry(rules, bot) for bot in bots]
    factory = factory_for(game, options or {}, len(bots), game_seed(numbers.seed, 1))
    plan = Plan(factory, entries, numbers.seed, numbers.time_limit, records is not None, paired)
    stream = _start_games(plan, numbers, scheduler, upload)
    folder = None if records is None else RecordFolder(Path(records), game, numbers.games)
    played: list[PlayedGame] = []

    def result() -> Result:
        names, ordered = [entry.name for entry in entries], sorted(played, key=attrgetter("number"))
        seconds = time.monotonic() - began
        return Result(
            game, names, plan.seed, numbers.games, ordered, seconds, folder.path if folder else None, paired
        )

    try:
        with closing(stream):
            for played_game in stream:
                played.append(played_game)
                if folder:
                    folder.save(played_game)
                if progress:
                    progress(played_game)
    except KeyboardInterrupt:
        raise Interrupted(result()) from None
    except TilehallError as error:
        if not played:
            raise
        raise Failed(str(error), result()) from error
    return result()


def _start_games(
    plan: Plan, numbers: _NumericArguments, scheduler: str | None, upload: Sequence[str | Path]
) -> Generator[PlayedGame, None, None]:
    extra, own = named_files(upload), _check_bots_load(plan)
    if scheduler is None:
        return play_locally(plan, numbers.games, min(numbers.jobs, numbers.games))
    with needs_extra("dask", "a scheduler"):
        from tilehall.arena.cluster import play_on_cluster
    uploads = {entry: read_files(extra | files) for entry, files in own.items()}
    return play_on_cluster(plan, numbers.games, scheduler, uploads)


def _check_bots_load(plan: Plan) -> dict[int, dict[str, Path]]:
    """Loads each user's bot once, so that a misspelt name is bad input instead of a run of forfeits.

    Returns each one's files, by the index of its entry.
    """
    files = {}
    for index, entry in enumerate(plan.entries):
        if entry.source:
            with closing(BotProcess(entry.source, plan.time_limit)) as process:
                if fault := process.load():
                    raise BadInput(f"bots: {quote(entry.name)}: {fault.cause}")
                files[index] = process.files()
    return files
