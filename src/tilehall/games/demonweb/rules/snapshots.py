"""A whole table as JSON, secrets included."""

from typing import Annotated

from pydantic import Field, RootModel

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.rng import Rng
from tilehall.core.validation import check_format, parse, quote
from tilehall.games.demonweb.rules.constants import FEWEST_PLAYERS, MOST_PLAYERS
from tilehall.games.demonweb.rules.match_content import Content
from tilehall.games.demonweb.rules.position import Table
from tilehall.games.demonweb.rules.public_json import (
    Count,
    PlayerJson,
    PublicJson,
    read_public,
    write_player,
    write_public,
)
from tilehall.games.demonweb.rules.snapshot_checks import flaw

VERSION = 1


class PlayerSnapshot(PlayerJson):
    deck: list[str]
    hand: list[str]


class Snapshot(PublicJson):
    version: int
    seed: Annotated[str, Field(pattern=r"^-?[0-9]+$", max_length=4000)]
    drawn: Count
    marketDeck: list[str]
    players: list[PlayerSnapshot]


def write_snapshot(table: Table) -> Snapshot:
    public = write_public(table)
    public["troops"] = {name: troops for name, troops in public["troops"].items() if troops}
    return {
        "version": VERSION,
        **public,
        "seed": str(table.rng.seed),
        "drawn": table.rng.drawn,
        "marketDeck": table.market_deck[:],
        "players": [
            {**write_player(table, seat), "deck": player.deck[:], "hand": player.hand[:]}
            for seat, player in enumerate(table.players)
        ],
    }


def read_snapshot(content: Content, seats: int, data: Json) -> Table:
    check_format(data, "snapshot", VERSION, key="version")
    told = parse(RootModel[Snapshot], data).root
    if len(told["players"]) != seats or not FEWEST_PLAYERS <= seats <= MOST_PLAYERS:
        raise BadInput(f"it is not a table of {seats} seats")
    try:
        table = read_public(content, told, told["players"], Rng(int(told["seed"]), told["drawn"]))
    except KeyError as error:
        raise BadInput(f"it and this game do not agree about {quote(error.args[0])}") from None
    table.market_deck = told["marketDeck"]
    for player, secrets in zip(table.players, told["players"], strict=True):
        player.deck, player.hand = secrets["deck"], sorted(secrets["hand"])
    if cause := flaw(table):
        raise BadInput(cause)
    return table
