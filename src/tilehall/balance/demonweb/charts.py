"""The charts of a Demonweb report, and their words."""

from collections.abc import Callable, Collection

from tilehall.balance.charts import BalanceChart, Entry, count_text, effect_chart, rate_chart, signed
from tilehall.core.events import Json


def charts_of(figures: Json, highlight: Collection[str]) -> list[BalanceChart]:
    def chart(key: str, title: str, about: str, note: Callable[[Json], list[str]]) -> BalanceChart:
        entries = [
            Entry(
                row,
                " · ".join(filter(None, note(row))),
                row["interval"] and (row["effect"], *row["interval"]),
            )
            for row in figures[key]
        ]
        return effect_chart(title, about, entries, highlight, " VP")

    def card_note(row: Json) -> list[str]:
        return [f"Cost {row['cost']}", decks.get(row["halfDeck"], "Supply"), _share("bought", row["taken"])]

    decks = {deck["id"]: deck["name"] for deck in figures["halfDecks"]}
    gifts = figures["gifts"]
    about_cards = (
        f"Each player was given {count_text(gifts, 'random card')} at the start. This is how much a card "
        "added to its owner’s final lead, beyond what other cards add at its cost. “Bought” is how often the "
        "bots took it when they could afford it."
    )
    about_decks = "How much each card from it added, beyond the rest of the market’s cards at the same cost."
    about_tiles = (
        "How much starting nearest to the tile added to a player’s final lead. “Held” is the share of its "
        "sites that somebody controlled at the end."
    )
    about_seats = "How often each place in the order won. The line is a fair share."
    if gifts:
        about_seats += " The extra cards speed a game up, so play without them for the exact figure."
    of_cards = [
        chart("cards", "Cards", about_cards, card_note),
        chart(
            "halfDecks", "Half-decks", about_decks, lambda row: [count_text(row["given"], "card") + " given"]
        ),
    ]
    seats = [(row, _lead_note(row["lead"]["effect"])) for row in figures["seats"]]
    return [
        *(of_cards if gifts else []),
        chart("tiles", "Tiles", about_tiles, _tile_note),
        rate_chart("Seats", about_seats, seats, (), even=1 / figures["players"]),
    ]


def _tile_note(row: Json) -> list[str]:
    code = "" if row["name"] == row["id"] else row["id"]
    return [code, count_text(row["games"], "map"), _share("held", row["held"])]


def _share(word: str, share: float | None) -> str:
    return "" if share is None else f"{word} {share:.0%}"


def _lead_note(lead: float | None) -> str:
    return "" if lead is None else f"Average lead {signed(lead)} VP"
