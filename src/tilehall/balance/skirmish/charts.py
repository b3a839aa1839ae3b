"""The charts of a Skirmish report, and their words."""

from collections.abc import Collection

from tilehall.balance.charts import BalanceChart, Entry, count_text, effect_chart, is_highlighted, rate_chart
from tilehall.core.events import Json

_CARDS = (
    "How many points of the chance to win a card added when luck put it among the first eight, in place of "
    "another card of its deck."
)
_RATES = {
    "decks": ("Decks", "How often each deck won against the field."),
    "factions": ("Factions", "How often each faction won against the others."),
    "tiles": ("Tiles", "How often the side that took the tile won. It may have been ahead already."),
    "seats": ("Seats", "How often each seat won. West moves first."),
}


def charts_of(figures: Json, highlight: Collection[str]) -> list[BalanceChart]:
    factions = {row["id"]: row["name"] for row in figures["factions"]}
    cards = [
        _card_entry(row, factions.get(row["faction"], "Neutral"))
        for row in figures["cards"]
        if row["playable"] or is_highlighted(row, highlight)
    ]
    return [
        effect_chart("Cards", _CARDS, cards, highlight, " points"),
        *(
            rate_chart(*words, [(row, count_text(row["games"], "game")) for row in figures[key]], highlight)
            for key, words in _RATES.items()
        ),
    ]


def _card_entry(row: Json, faction: str) -> Entry:
    won = f", won {row['rate']:.0%}" if row["games"] else ""
    note = f"Cost {row['cost']} · {faction} · played in {row['games']} of {row['playable']}{won}"
    if row["gain"] is None:
        return Entry(row, note, None)
    gain, margin = 100 * row["gain"], 100 * row["gainMargin"]
    return Entry(row, note, (_possible(gain), _possible(gain - margin), _possible(gain + margin)))


def _possible(points: float) -> float:
    return max(-100, min(points, 100))
