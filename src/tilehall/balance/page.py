"""Draws a game's balance figures as one web page, which needs no other file."""

from collections.abc import Sequence
from html import escape

from tilehall.core.events import Json

_SECTIONS = {
    "seats": ("Seats", "How often each seat won. The first seat moves first."),
    "factions": ("Factions", "How often each faction won against the others."),
    "decks": ("Decks", "How often each deck won against the field."),
    "tiles": ("Tiles", "How often the side that took the tile won."),
    "cards": (
        "Cards",
        "How often a side won when it played the card. A dear card is played only in long games, so trust "
        "“If dealt early” more: it is the change in the chance to win when luck deals the card early.",
    ),
}
_STYLE = """
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.4 system-ui, sans-serif;
  color: #f1eee7; background: #0a0f1f }
p, small { color: #aab6d6 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .5rem; text-align: right; border-bottom: 1px solid #1f2a49 }
th:first-child { text-align: left; overflow-wrap: anywhere }
tbody th { font-weight: 400 }
svg { display: block; width: 100%; min-width: 6rem; height: 1rem; overflow: visible }
td:has(svg) { width: 35% }
"""


def draw_report(figures: Json) -> str:
    title = f"The balance of {figures['game'].capitalize()}"
    about = (
        f"{figures['games']} games between {figures['bot']} bots, with the seed {figures['seed']}. "
        "A bar is a 95% interval, and the line is an even chance."
    )
    sections = [_section(*words, figures[key]) for key, words in _SECTIONS.items() if figures.get(key)]
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style>\n"
        f"<h1>{escape(title)}</h1><p>{escape(about)}</p>\n{''.join(sections)}</html>\n"
    )


def _section(heading: str, about: str, rows: Sequence[Json]) -> str:
    has_gain = "gain" in rows[0]
    headings = ["Name", "Played" if has_gain else "Games", "Wins", "Interval", *["If dealt early"] * has_gain]
    head = "".join(f"<th>{text}</th>" for text in headings)
    body = "".join(map(_table_row, rows))
    table = f"<table><thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table>"
    return f"<h2>{heading}</h2><p>{about}</p>{table}\n"


def _table_row(row: Json) -> str:
    games = f"{row['games']} of {row['playable']}" if "playable" in row else str(row["games"])
    cells = (
        [games, f"{row['rate']:.0%}", _bar(row["rate"], *row["interval"])]
        if row["games"]
        else [games, "", ""]
    )
    if "gain" in row:
        cells.append("" if row["gain"] is None else f"{row['gain']:+.0%} ± {row['gainMargin']:.0%}")
    faction = f" <small>{escape(row['faction'])}</small>" if row.get("faction") else ""
    return (
        f"<tr><th>{escape(row['name'])}{faction}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>\n"
    )


def _bar(rate: float, low: float, high: float) -> str:
    colour = "#6fb9ff" if low <= 0.5 <= high else "#ffd166"
    return (
        f'<svg role="img" aria-label="{low:.0%} to {high:.0%}">'
        f'<rect x="{low:.1%}" y="25%" width="{high - low:.1%}" height="50%" rx="4" fill="{colour}"/>'
        '<rect x="50%" width="1" height="100%" fill="#aab6d6"/>'
        f'<circle cx="{rate:.1%}" cy="50%" r="5" fill="#fff"/></svg>'
    )
