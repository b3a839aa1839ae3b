"""The flags, progress and output that both duels' `balance` commands share."""

import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tilehall.cli.console import STDIN, print_json, progress_bar, say, write_bytes
from tilehall.core.errors import BadInput

if TYPE_CHECKING:
    from tilehall.balance.study import Study

Games = Annotated[int, typer.Option(metavar="N", min=1, max=20_000, help="How many to play.")]
Bot = Annotated[str, typer.Option(metavar="LEVEL", help="Who plays every seat.")]
Seed = Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same figures.")]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Games at once.  [default: one for each core]")
]
Output = Annotated[
    str | None, typer.Option("--output", "-o", metavar="FILE.html", help="Draw the figures instead.")
]

_INTERRUPTED = 130


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


def report(study: "Study[Any]", games: int, jobs: int | None, output: str | None) -> None:
    """Plays until the games are done or Ctrl-C is pressed, and prints or draws their figures."""
    from tilehall.balance.page import draw_page
    from tilehall.balance.running import play_games

    if output not in (None, STDIN) and not str(output).lower().endswith((".html", ".htm")):
        raise BadInput(f"{output}: the drawing is a web page, so its name should end in .html")
    tallies, failure = [], None
    say(f"Playing {games} games. Ctrl-C stops, and reports those that are done.")
    try:
        with (
            suppress(KeyboardInterrupt),
            closing(play_games(study, games, jobs)) as played,
            _progress(games) as show,
        ):
            for tally in played:
                tallies.append(tally)
                show(len(tallies))
    except BadInput as error:
        if not tallies:
            raise
        failure = error
    say(f"Played {len(tallies)} of {games} games.")
    if not tallies:
        raise typer.Exit(_INTERRUPTED)
    figures = study.figures(tallies)
    if output is None:
        print_json(figures)
    else:
        try:
            write_bytes(output, draw_page(figures, study.charts(figures, ())).encode())
        except BadInput:
            # The games took minutes, so their figures are not thrown away.
            print_json(figures)
            raise
        say(f"Drew their figures to {output}.")
    if failure:
        raise failure


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    """A terminal gets a bar, and a log gets a line for each tenth."""

    def show(done: int) -> None:
        bar(done / games)
        if not sys.stderr.isatty() and done < games and done * 10 // games > (done - 1) * 10 // games:
            say(f"{done} of {games}")

    with progress_bar("Playing") as bar:
        yield show
