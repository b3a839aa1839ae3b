"""The charts of a Demonweb report, and their words."""

from collections.abc import Callable, Collection

from tilehall.balance.charts import BalanceChart, Entry, count_text, effect_chart, rate_chart, signed
from tilehall.balance.demonweb.plan import COPIES, GIFTS
from tilehall.core.events import Json

_CARDS = (
    f"Players were given {COPIES} copies each of {GIFTS} random cards. This is how much one copy added to "
    "its owner’s final lead, beyond what other cards add at its cost. “Bought” is how often the bots took "
    "it when they could afford it."
)
_HALF_DECKS = "How much each card from it added, beyond the rest of the market’s cards at the same cost."
_TILES = (
    "Starting sites were dealt at random. This is how much being nearest to the tile added to a player’s "
    "final lead, beyond being nearest to another. “Held” is the share of its sites that were controlled at "
    "the end."
)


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
    ordinary = count_text(figures["games"] - figures["trials"], "ordinary game")
    seats = rate_chart(
        "Seats",
        f"How often each place in the order won, in {ordinary} with the usual head start. "
        "The line is a fair share.",
        [(row, _lead_note(row["lead"]["effect"])) for row in figures["seats"]],
        (),
        even=1 / figures["players"],
    )
    if figures["seatsOnly"]:
        return [seats]
    return [
        chart("cards", "Cards", _CARDS, card_note),
        chart("halfDecks", "Half-decks", _HALF_DECKS, lambda row: [f"{row['given']:,} cards given"]),
        chart("tiles", "Tiles", _TILES, _tile_note),
        seats,
    ]


def _tile_note(row: Json) -> list[str]:
    code = "" if row["name"] == row["id"] else row["id"]
    return [code, count_text(row["games"], "map"), _share("held", row["held"])]


def _share(word: str, share: float | None) -> str:
    return "" if share is None else f"{word} {share:.0%}"


def _lead_note(lead: float | None) -> str:
    return "" if lead is None else f"Average lead {signed(lead)} VP"
