"""Converts the public parts of a position to and from JSON. Views and snapshots both build on them."""

from collections.abc import Iterable
from functools import lru_cache
from struct import unpack
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.core.rng import Rng
from tilehall.games.demonweb.rules.board import Board
from tilehall.games.demonweb.rules.constants import COLOUR_NUMBERS, COLOURS, NOBODY, NOWHERE
from tilehall.games.demonweb.rules.masks import bits_of, mask_of
from tilehall.games.demonweb.rules.match_content import MatchContent
from tilehall.games.demonweb.rules.position import CardPlay, Phase, Player, Position

# The limit is the largest whole number that JavaScript reads exactly.
Count = Annotated[int, Field(ge=0, le=2**53)]
TroopsJson = dict[str, dict[str, Count]]
"""By location, then by colour."""


class TodoJson(TypedDict):
    line: str
    left: Count


class PlayJson(TypedDict):
    card: str
    seat: Count
    todo: list[TodoJson]
    index: Count | None
    site: str | None
    slot: Count | None
    victim: Count | None
    attacker: Count | None
    deployed: list[str]
    kills: Count
    depth: Count
    picked: list[Count]
    hall: Count | None
    hasLeft: bool


class TurnJson(TypedDict):
    power: Count
    influence: Count
    plays: list[str]
    gone: list[Count]
    """The plays, by index, that are not in the play area."""
    paidMarkers: list[str]
    tookGem: bool
    buysDevoured: bool
    stack: list[PlayJson]
    delayed: list[PlayJson]


class PlayerJson(TypedDict):
    discard: list[str]
    innerCircle: list[str]
    trophies: dict[str, Count]
    troops: Count
    """The troops in the barracks. `spies` likewise counts those not on the map."""
    spies: Count
    spiesAt: list[str]
    gems: Count
    vp: Count
    owedPower: Count
    owedInfluence: Count


class PublicJson(TypedDict):
    phase: Phase
    round: Count
    first: Count
    active: Count
    ending: str
    troops: TroopsJson
    gems: list[str]
    market: list[str | None]
    supply: dict[str, Count]
    junk: Count
    devoured: list[str]
    turn: TurnJson


def _by_colour(counts: Iterable[int]) -> dict[str, int]:
    return {COLOURS[colour]: count for colour, count in enumerate(counts) if count}


_known_troops = lru_cache(maxsize=4096)(_by_colour)


def _or_null(number: int) -> int | None:
    return None if number < 0 else number


def _from_null(number: int | None) -> int:
    return NOBODY if number is None else number


def troop_counts(board: Board) -> tuple[bytes, ...]:
    """For each location, the number of troops of each colour."""
    return unpack(f"{len(COLOURS)}s" * len(board.map.ids), board.troop_table())


def write_troops(locations: Iterable[tuple[str, bytes]]) -> TroopsJson:
    """It takes the ids of the locations to write, each with its `troop_counts`."""
    return {name: _known_troops(counts).copy() for name, counts in locations}


def write_public(position: Position, troops: TroopsJson) -> PublicJson:
    board_map, turn = position.board.map, position.turn
    return {
        "phase": position.phase,
        "round": position.round,
        "first": position.first,
        "active": position.active,
        "ending": position.end_reason,
        "troops": troops,
        "gems": board_map.ids_of(position.board.gems),
        "market": position.market[:],
        "supply": position.supply.copy(),
        "junk": position.junk,
        "devoured": position.devoured[:],
        "turn": {
            "power": turn.power,
            "influence": turn.influence,
            "plays": turn.plays[:],
            "gone": list(bits_of(turn.removed)),
            "paidMarkers": board_map.ids_of(turn.paid_markers),
            "tookGem": turn.took_gem,
            "buysDevoured": turn.buys_devoured,
            "stack": [_write_play(position, play) for play in turn.stack],
            "delayed": [_write_play(position, play) for play in turn.delayed],
        },
    }


def _write_play(position: Position, play: CardPlay) -> PlayJson:
    board_map = position.board.map
    return {
        "card": play.card,
        "seat": play.seat,
        "todo": [{"line": rule.path, "left": left} for rule, left in play.pending],
        "index": _or_null(play.index),
        "site": None if play.site == NOWHERE else board_map.ids[play.site],
        "slot": _or_null(play.slot),
        "victim": _or_null(play.victim),
        "attacker": _or_null(play.attacker),
        "deployed": board_map.ids_of(play.deployed),
        "kills": play.kills,
        "depth": play.depth,
        "picked": [] if play.picked[0] == NOWHERE else list(play.picked),
        "hall": _or_null(play.hall),
        "hasLeft": play.has_left,
    }


def write_player(position: Position, seat: int) -> PlayerJson:
    player = position.players[seat]
    return {
        # The pile is sorted, because its order would reveal the order of a discarded hand or deck.
        "discard": sorted(player.discard),
        "innerCircle": player.inner_circle[:],
        "trophies": _by_colour(player.trophies),
        "troops": player.troops,
        "spies": player.spies,
        "spiesAt": position.board.map.ids_of(position.board.spies[seat]),
        "gems": player.gems,
        "vp": player.vp,
        "owedPower": player.owed_power,
        "owedInfluence": player.owed_influence,
    }


def read_public(
    content: MatchContent, public: PublicJson, players: Iterable[PlayerJson], rng: Rng
) -> Position:
    """A position that has everything but its decks and hands."""
    board_map, position = content.map, Position(content, 0, rng)
    position.phase, position.round, position.end_reason = public["phase"], public["round"], public["ending"]
    position.first, position.active, position.junk = public["first"], public["active"], public["junk"]
    position.market, position.devoured = public["market"][:], public["devoured"][:]
    position.supply = {card: public["supply"][card] for card in content.catalogue.supply}
    position.board.gems = board_map.mask(public["gems"])
    for name, troops in public["troops"].items():
        if sum(troops.values()) > board_map.sizes[board_map.numbers[name]]:
            raise BadInput(f"{quote(name)} has more troops than spaces")
        for colour, count in troops.items():
            if count:
                position.board.add(board_map.numbers[name], COLOUR_NUMBERS[colour], count)
    for seat, player in enumerate(players):
        position.players.append(_read_player(player))
        position.board.spies[seat] = board_map.mask(player["spiesAt"])
    turn, stored = position.turn, public["turn"]
    turn.power, turn.influence, turn.plays = stored["power"], stored["influence"], stored["plays"][:]
    turn.removed = mask_of(index for index in stored["gone"] if index < len(turn.plays))
    turn.paid_markers = board_map.mask(stored["paidMarkers"])
    turn.took_gem, turn.buys_devoured = stored["tookGem"], stored["buysDevoured"]
    turn.stack = [_read_play(content, play) for play in stored["stack"]]
    turn.delayed = [_read_play(content, play) for play in stored["delayed"]]
    return position


def _read_player(stored: PlayerJson) -> Player:
    player = Player()
    player.discard, player.inner_circle = stored["discard"][:], stored["innerCircle"][:]
    player.trophies = [stored["trophies"].get(colour, 0) for colour in COLOURS]
    player.troops, player.spies, player.gems, player.vp = (
        stored["troops"],
        stored["spies"],
        stored["gems"],
        stored["vp"],
    )
    player.owed_power, player.owed_influence = stored["owedPower"], stored["owedInfluence"]
    return player


def _read_play(content: MatchContent, stored: PlayJson) -> CardPlay:
    pending = [(content.rules_by_path[entry["line"]], entry["left"]) for entry in stored["todo"]]
    play = CardPlay(stored["card"], stored["seat"], pending, _from_null(stored["index"]))
    play.site = NOWHERE if stored["site"] is None else content.map.numbers[stored["site"]]
    play.slot, play.victim, play.attacker = map(
        _from_null, (stored["slot"], stored["victim"], stored["attacker"])
    )
    play.deployed, play.kills, play.depth = (
        content.map.mask(stored["deployed"]),
        stored["kills"],
        stored["depth"],
    )
    play.hall, play.has_left = _from_null(stored["hall"]), stored["hasLeft"]
    if stored["picked"]:
        play.picked = stored["picked"][0], stored["picked"][-1]
    return play
