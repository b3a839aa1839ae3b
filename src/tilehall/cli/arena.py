"""The `tilehall arena` command."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from tilehall.cli.console import print_json, progress_bar, say
from tilehall.core.errors import BadInput

_INTERRUPTED_STATUS = 130
_SECONDS_BETWEEN_LINES = 10


def arena(
    game: Annotated[str, typer.Argument(help="Such as demonweb or skirmish.")],
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B[,C,D]",
            help="Each a level, module:Class or file.py:Class. A class may be followed by :NAME=VALUE.",
        ),
    ],
    games: Annotated[int, typer.Option(help="How many to play.")] = 100,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same results.")] = None,
    paired: Annotated[bool, typer.Option("--paired", help="Play each deal once from every seat.")] = False,
    jobs: Annotated[int | None, typer.Option(help="Games at once.  [default: one for each core]")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="One of the game's options. Repeatable.")
    ] = None,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", help="Processor time for one decision of your own bot.")
    ] = 15,
    records: Annotated[str | None, typer.Option(metavar="FOLDER", help="Save each game's record.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster.")] = None,
    upload: Annotated[
        list[str] | None,
        typer.Option(metavar="PATH", help="More that a bot needs on the cluster. Repeatable."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Play bots against each other, seats rotating, and report their win rates."""
    from tilehall.arena import Failed, Interrupted, run
    from tilehall.cli.standings import print_standings

    failure = None
    try:
        with _progress(games) as count:
            result = run(
                game,
                [bot.strip() for bot in bots.split(",")],
                games,
                seed=seed,
                options=_read_options(option or []),
                paired=paired,
                jobs=jobs,
                scheduler=scheduler,
                upload=upload or (),
                time_limit=time_limit,
                records=records,
                progress=count,
            )
    except Interrupted as stop:
        result = stop.result
    except Failed as error:
        result, failure = error.result, error
    say(f"Played {result.games} of {games} games in {result.seconds:.1f} s.")
    if result.records:
        say(f"This run's records are in {result.records}.")
    if as_json:
        print_json(result.to_json())
        if forfeits := result.forfeits:
            say(
                f"Forfeits: {len(forfeits)}. The first: {result.bots[forfeits[0].entry]}: {forfeits[0].cause}"
            )
    else:
        print_standings(result)
    if failure:
        raise failure
    if result.games < games:
        raise typer.Exit(_INTERRUPTED_STATUS)


def _read_options(pairs: list[str]) -> dict[str, str]:
    options = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not name or not equals:
            raise BadInput(f"option: {pair!r} should read NAME=VALUE")
        if name in options:
            raise BadInput(f"option: {name!r} is given twice")
        options[name] = value
    return options


@contextmanager
def _progress(games: int) -> Iterator[Callable[[object], None]]:
    """Yields a function to call after each game. A terminal gets a bar, and a log an occasional line."""
    done, last_report = 0, time.monotonic()
    with progress_bar("Playing") as show:

        def count(_: object) -> None:
            nonlocal done, last_report
            done += 1
            show(done / games)
            if not sys.stderr.isatty() and time.monotonic() > last_report + _SECONDS_BETWEEN_LINES:
                last_report = time.monotonic()
                say(f"Played {done} of {games} games.")

        yield count
