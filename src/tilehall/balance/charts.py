"""Lays out figures as charts of intervals, which the workshop and the saved page both draw."""

from collections.abc import Callable, Collection, Iterable, Sequence
from math import floor, log10
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from tilehall.core.events import Json

_ROUGH_BELOW = 100


class BalanceMark(TypedDict):
    """An estimate and its interval. The three places are shares of the axis, from the left."""

    at: float
    low: float
    high: float
    value: str
    interval: str
    side: Literal["above", "below", "unclear"]
    """Where the whole interval lies, compared with an even result."""


class BalanceRow(TypedDict):
    name: str
    note: str
    yours: bool
    mark: BalanceMark | None
    """None until there are enough games."""


class BalanceChart(TypedDict):
    title: str
    about: str
    even: float
    """The place of an even result on the axis."""
    labels: list[str]
    """For the left end, the even result and the right end."""
    rows: list[BalanceRow]


class Entry(NamedTuple):
    row: Json
    """A row of the figures, with an `id` and a `name`."""
    note: str
    estimate: tuple[float, float, float] | None
    """The value, and the ends of its interval."""


def count_text(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def summary_of(figures: Json) -> str:
    games = count_text(figures["games"], "game")
    rough = " With so few games, treat every figure as rough." * (figures["games"] < _ROUGH_BELOW)
    return (
        f"{games} between {figures['bot']} bots, with the seed {figures['seed']}.{rough} "
        "A thing is too strong or too weak only if its whole bar is on one side of the line. "
        "Each bar is a 95% interval, so about one fair row in 20 stands out by chance."
    )


def is_highlighted(row: Json, highlight: Collection[str]) -> bool:
    return row["id"] in highlight or row["name"] in highlight


def rate_chart(
    title: str, about: str, rows: Iterable[tuple[Json, str]], highlight: Collection[str], even: float = 0.5
) -> BalanceChart:
    """Rows with a `rate` and its `interval`, each with a note, in the order given."""
    entries = [
        Entry(row, note, (row["rate"], *row["interval"]) if row["games"] else None) for row, note in rows
    ]
    return _chart(title, about, entries, highlight, (0, even, 1), "{:.0%}".format)


def effect_chart(
    title: str, about: str, entries: Sequence[Entry], highlight: Collection[str], unit: str
) -> BalanceChart:
    """The largest effect comes first."""
    reach = _round_up(max([1, *(abs(end) for it in entries for end in it.estimate or ())]))
    ranked = sorted(entries, key=lambda it: -it.estimate[0] if it.estimate else reach + 1)
    return _chart(title, about, ranked, highlight, (-reach, 0, reach), signed, unit)


def signed(value: float) -> str:
    text = f"{value:+.1f}".removesuffix(".0").replace("-", "−")
    return "0" if text[1:] == "0" else text


def _round_up(value: float) -> float:
    unit = 10.0 ** floor(log10(value))
    return next(step * unit for step in (1, 1.5, 2, 3, 4, 5, 6, 8, 10) if step * unit >= value)


def _chart(
    title: str,
    about: str,
    entries: Iterable[Entry],
    highlight: Collection[str],
    axis: tuple[float, float, float],
    text: Callable[[float], str],
    unit: str = "",
) -> BalanceChart:
    left, even, right = axis

    def place(value: float) -> float:
        return round((value - left) / (right - left), 4)

    def mark(value: float, low: float, high: float) -> BalanceMark:
        return {
            "at": place(value),
            "low": place(low),
            "high": place(high),
            "value": text(value) + unit,
            "interval": f"{text(low)} to {text(high)}",
            "side": "above" if low > even else "below" if high < even else "unclear",
        }

    rows: list[BalanceRow] = [
        {
            "name": row["name"],
            "note": note,
            "yours": is_highlighted(row, highlight),
            "mark": mark(*estimate) if estimate else None,
        }
        for row, note, estimate in entries
    ]
    return {
        "title": title,
        "about": about,
        "even": place(even),
        "labels": list(map(text, axis)),
        "rows": rows,
    }
