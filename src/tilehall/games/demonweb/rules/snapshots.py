"""Converts a whole position to and from JSON, hidden cards and the seed included."""

from itertools import compress
from typing import Annotated

from pydantic import Field, RootModel

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.quoting import quote
from tilehall.core.rng import Rng
from tilehall.core.validation import check_format, parse
from tilehall.games.demonweb.rules.constants import COLOURS, FEWEST_PLAYERS, MOST_PLAYERS
from tilehall.games.demonweb.rules.match_content import MatchContent
from tilehall.games.demonweb.rules.position import Position
from tilehall.games.demonweb.rules.public_json import (
    Count,
    PlayerJson,
    PublicJson,
    read_public,
    troop_counts,
    write_player,
    write_public,
    write_troops,
)
from tilehall.games.demonweb.rules.snapshot_checks import find_fault

VERSION = 2
"""Version 2 added `hall` and `hasLeft` to each card that is resolving."""
_NO_TROOPS = bytes(len(COLOURS))


class PlayerSnapshot(PlayerJson):
    deck: list[str]
    hand: list[str]


class Snapshot(PublicJson):
    version: int
    seed: Annotated[str, Field(pattern=r"^-?[0-9]+$", max_length=4000)]
    drawn: Count
    marketDeck: list[str]
    players: list[PlayerSnapshot]


def write_snapshot(position: Position) -> Snapshot:
    counts = troop_counts(position.board)
    occupied = compress(zip(position.board.map.ids, counts, strict=True), map(_NO_TROOPS.__ne__, counts))
    return {
        "version": VERSION,
        **write_public(position, write_troops(occupied)),
        "seed": str(position.rng.seed),
        "drawn": position.rng.drawn,
        "marketDeck": position.market_deck[:],
        "players": [
            {**write_player(position, seat), "deck": player.deck[:], "hand": player.hand[:]}
            for seat, player in enumerate(position.players)
        ],
    }


def _from_version_1(data: Json) -> Json:
    """Adds the newer keys. Whatever is malformed is left as it is, for the parser to name."""
    if not isinstance(turn := data.get("turn"), dict):
        return data
    plays = {
        key: [{**play, "hall": None, "hasLeft": False} if isinstance(play, dict) else play for play in listed]
        for key in ("stack", "delayed")
        if isinstance(listed := turn.get(key), list)
    }
    return {**data, "turn": turn | plays}


def read_snapshot(content: MatchContent, seats: int, data: Json) -> Position:
    """Raises BadInput unless the game can go on from the snapshot."""
    check_format(data, "snapshot", VERSION, key="version")
    stored = parse(RootModel[Snapshot], _from_version_1(data) if data["version"] == 1 else data).root
    if len(stored["players"]) != seats or not FEWEST_PLAYERS <= seats <= MOST_PLAYERS:
        raise BadInput(f"it is not a game of {seats} seats")
    try:
        position = read_public(content, stored, stored["players"], Rng(int(stored["seed"]), stored["drawn"]))
    except KeyError as error:
        raise BadInput(f"it and this game do not agree about {quote(error.args[0])}") from None
    position.market_deck = stored["marketDeck"]
    for player, secrets in zip(position.players, stored["players"], strict=True):
        player.deck, player.hand = secrets["deck"], sorted(secrets["hand"])
    if cause := find_fault(position):
        raise BadInput(cause)
    return position
