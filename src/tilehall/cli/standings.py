"""Prints an arena's result as tables."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tilehall.arena import Rate, Result
from tilehall.core.quoting import listed
from tilehall.core.text import escape_unencodable_output, printable

_MAX_CAUSES = 10
_RATE_HEADINGS = ("Wins", "Rate", "95% interval")


def print_standings(result: Result) -> None:
    escape_unencodable_output()
    games = f"{result.games} paired games" if result.paired else f"{result.games} games"
    print(f"{result.game}: {games}, {result.unfinished} unfinished, seed {result.seed}")
    forfeiting = [forfeit.entry for forfeit in result.forfeits]
    entries = enumerate(zip(result.bots, result.by_entry, result.mean_scores, result.paces, strict=True))
    _print_table(
        ("Bot", *_RATE_HEADINGS, "Score", "Forfeits", "CPU s/turn"),
        [
            (
                bot,
                *_rate_cells(rate),
                _formatted(score, ".1f"),
                str(forfeiting.count(entry)),
                _formatted(times.mean, ".4f"),
            )
            for entry, (bot, rate, score, times) in entries
        ],
    )
    seats = [(f"Seat {seat}", *_rate_cells(rate)) for seat, rate in enumerate(result.by_seat)]
    _print_table(("Place", *_RATE_HEADINGS), [*seats, ("Moved first", *_rate_cells(result.first_mover))])
    _print_causes((f"{result.bots[f.entry]} forfeited", f.cause, f.game) for f in result.forfeits)
    _print_causes(("Unfinished", game.trouble, game.number) for game in result.played if game.trouble)


def _formatted(value: float | None, style: str) -> str:
    return "-" if value is None else format(value, style)


def _rate_cells(rate: Rate) -> tuple[str, str, str]:
    low, high = rate.interval
    return str(round(rate.wins, 2)), _formatted(rate.rate, ".1%"), f"{low:.1%} to {high:.1%}"


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="right" if place else "left")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    print()
    # The console is wide so that a narrow terminal wraps a figure instead of cutting it.
    Console(width=1000).print(table)


def _print_causes(causes: Iterable[tuple[str, str, int]]) -> None:
    games = defaultdict(list)
    for what, cause, number in causes:
        games[what, cause].append(str(number))
    if games:
        print()
    for (what, cause), numbers in list(games.items())[:_MAX_CAUSES]:
        print(printable(f"{what} game{'s' * (len(numbers) > 1)} {listed(numbers, 5)}: {cause}"))
    if len(games) > _MAX_CAUSES:
        print(f"There are {len(games) - _MAX_CAUSES} more causes, which --json lists.")
