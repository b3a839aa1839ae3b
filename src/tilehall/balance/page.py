"""Draws a game's balance charts as one web page, which needs no other file."""

from collections.abc import Sequence
from html import escape

from tilehall.balance.charts import BalanceChart, BalanceMark, BalanceRow, summary_of
from tilehall.core.events import Json

_ARROWS = {"above": "▲ ", "below": "▼ ", "unclear": ""}
_STYLE = """
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.35 system-ui, sans-serif;
  color: #f1eee7; background: #0e1017 }
h2 { margin: 2.5rem 0 0 }
p, small, thead { color: #a6abbd }
small { display: block }
b { color: #ffd166; font-size: .8rem }
table { width: 100%; table-layout: fixed; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem 0; font-weight: 400; text-align: left; border-bottom: 1px solid #232736;
  overflow-wrap: anywhere }
th:last-child, td:last-child { width: 6.2rem; text-align: right }
svg { display: block; width: 90%; height: 1.2rem; margin: auto; overflow: visible; fill: currentColor;
  font-size: .75rem }
.unclear rect { fill: #6b7391 } .above rect { fill: #ffd166 } .below rect { fill: #6fb9ff }
line { stroke: #a6abbd }
@media (max-width: 36rem) {
  tr { display: grid; grid-template-columns: 1fr auto; border-bottom: 1px solid #232736 }
  th, td { border: 0 }
  tr > :nth-child(2) { grid-area: 2 / 1 / 3 / 3; padding-top: 0 }
  svg { width: 100%; overflow: hidden }
}
@media print { body, p, small, thead, b { color: #000; background: none } }
"""


def draw_page(figures: Json, charts: Sequence[BalanceChart]) -> str:
    title = f"The balance of {figures['game'].capitalize()}"
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{_STYLE}</style>\n<main><h1>{title}</h1>"
        f"<p>{escape(summary_of(figures))}</p>\n{''.join(map(_section, charts))}</main></html>\n"
    )


def _section(chart: BalanceChart) -> str:
    places = (0, "start"), (chart["even"], "middle"), (1, "end")
    axis = "".join(
        f'<text x="{at:.1%}" y="80%" text-anchor="{anchor}">{label}</text>'
        for (at, anchor), label in zip(places, chart["labels"], strict=True)
    )
    head = f'<th>Name</th><td><svg aria-hidden="true">{axis}</svg></td><th>Estimate</th>'
    body = "".join(_table_row(row, chart["even"]) for row in chart["rows"])
    return (
        f"<h2>{escape(chart['title'])}</h2><p>{escape(chart['about'])}</p>"
        f"<table><thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table>\n"
    )


def _table_row(row: BalanceRow, even: float) -> str:
    name = f"{escape(row['name'])}{' <b>Yours</b>' * row['yours']}<small>{escape(row['note'])}</small>"
    if mark := row["mark"]:
        bar, text = (
            _bar(mark, even),
            f"{_ARROWS[mark['side']]}{mark['value']}<small>{mark['interval']}</small>",
        )
    else:
        bar, text = "", "<small>Too few games</small>"
    return f'<tr><th scope="row">{name}</th><td>{bar}</td><td>{text}</td></tr>\n'


def _bar(mark: BalanceMark, even: float) -> str:
    return (
        f'<svg aria-hidden="true" class="{mark["side"]}">'
        f'<rect x="{mark["low"]:.1%}" y="30%" width="{mark["high"] - mark["low"]:.1%}" height="40%" rx="4"/>'
        f'<line x1="{even:.1%}" x2="{even:.1%}" y1="-50%" y2="150%"/>'
        f'<circle cx="{mark["at"]:.1%}" cy="50%" r="5"/></svg>'
    )
