"""A whole table as JSON, secrets included."""

from pydantic import RootModel

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.rng import Rng
from tilehall.core.validation import check_format, parse
from tilehall.games.demonweb.rules.audit import miscount
from tilehall.games.demonweb.rules.content import Content
from tilehall.games.demonweb.rules.figures import ROW
from tilehall.games.demonweb.rules.lines.line import Question
from tilehall.games.demonweb.rules.public import (
    Count,
    PlayerJson,
    PublicJson,
    read_public,
    write_player,
    write_public,
)
from tilehall.games.demonweb.rules.table import Table

VERSION = 1


class PlayerSnapshot(PlayerJson):
    deck: list[str]
    hand: list[str]


class Snapshot(PublicJson):
    version: int
    seed: str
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
    table = read_public(content, told, told["players"], Rng(int(told["seed"]), told["drawn"]))
    table.market_deck = told["marketDeck"]
    for player, secrets in zip(table.players, told["players"], strict=True):
        player.deck, player.hand = secrets["deck"], sorted(secrets["hand"])
    plays = [*table.turn.stack, *table.turn.delayed]
    named = [table.first, table.active, *(max(play.seat, play.victim, play.attacker) for play in plays)]
    if len(table.players) != seats or max(named) >= seats or len(table.market) != ROW:
        raise BadInput(f"it is not a table of {seats} seats and {ROW} market slots")
    if table.turn.stack and not isinstance(table.turn.stack[-1].todo[-1][0], Question):
        raise BadInput("it stops in the middle of a card, with nothing to decide")
    if cause := miscount(table):
        raise BadInput(cause)
    return table
